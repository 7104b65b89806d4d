package dev.pcg.game.engine.audio;

import dev.pcg.game.engine.audio.Wave.Note;
import dev.pcg.game.engine.audio.Wave.Timbre;
import dev.pcg.random.Rng;

/** Every effect, and how it is made. */
public enum Sound {
    SHOT,
    ENEMY_SHOT,
    RICOCHET,
    BUMP,
    ALARM,
    CLANG,
    EXPLOSION,
    HURT,
    SHATTER,
    BLUE_SHARD,
    RED_SHARD,
    UPGRADE,
    JUMP,
    PISTOL,
    CHAINGUN,
    SHOTGUN,
    RAM,
    PLASMA,
    ROCKETS,
    EMPTY,
    DOOR,
    REFUSED,
    KEY,
    BEEP,
    SIREN,
    LATCH,
    FLING,
    ABSORB,
    ARRIVAL,
    MENU_MOVE,
    MENU_CHOOSE,
    BURN,
    BUILD,
    OMEN,
    CHIRP,
    SERVO,
    BELLOW,
    PING,
    GONG,
    SKITTER,
    RATTLE,
    HISS,
    WARBLE,
    CACKLE,
    BUZZ,
    STOMP,
    FUSE,
    GRIND,
    SHRIEK,
    CHANT,
    HUM,
    RAIL,
    ZAP,
    KLAXON,
    RUMBLE,
    WARP;

    Wave wave() {
        return switch (this) {
            case SHOT ->
                new Wave(0.3)
                        .add(0, 0.4, new Note(Timbre.SAW, 0.18, 1500, 190, 7000, 900, 0))
                        .add(0, 0.4, Note.sine(0.1, 210, 60))
                        .add(0, 0.15, Note.noise(0.04, 9000, 2000));
            case ENEMY_SHOT ->
                new Wave(0.6)
                        .add(0, 0.6, new Note(Timbre.SQUARE, 0.26, 560, 110, 3500, 500, 0))
                        .echoed(0.09, 0.25);
            case RICOCHET ->
                new Wave(0.2).add(0, 0.4, Note.noise(0.14, 5000, 500)).add(0, 0.2, Note.sine(0.08, 320, 120));
            case BUMP -> new Wave(0.35).add(0, 0.6, Note.sine(0.25, 95, 45)).add(0, 0.6, Note.noise(0.2, 700, 120));
            case ALARM ->
                new Wave(0.8)
                        .add(0, 0.35, new Note(Timbre.SAW, 0.16, 330, 700, 2500, 2500, 0.5))
                        .add(0.17, 0.35, new Note(Timbre.SAW, 0.2, 440, 990, 2500, 2500, 0.5))
                        .echoed(0.12, 0.3);
            case CLANG ->
                chime(new Wave(0.35), 0, 0.3, 0.25, 523, 1247, 1931).add(0, 0.5, Note.noise(0.06, 8000, 1500));
            case EXPLOSION ->
                new Wave(2.4)
                        .add(0, 2.4, Note.noise(1.7, 1800, 60))
                        .add(0, 0.8, Note.noise(0.25, 9000, 900))
                        .add(0, 1.2, Note.sine(0.9, 105, 28))
                        .echoed(0.17, 0.3);
            case HURT ->
                new Wave(0.45)
                        .add(0, 0.9, new Note(Timbre.SAW, 0.35, 150, 50, 2400, 250, 0))
                        .add(0, 0.9, Note.noise(0.22, 4000, 250));
            case SHATTER -> shatter();
            case BLUE_SHARD -> chime(new Wave(0.3), 0.045, 0.14, 0.2, 1319, 1976);
            case RED_SHARD -> chime(new Wave(0.3), 0.045, 0.18, 0.2, 659, 880);
            case UPGRADE ->
                chime(new Wave(1.4), 0.08, 0.25, 0.5, 440, 554, 659, 880, 1319).echoed(0.16, 0.35);
            case JUMP ->
                chime(new Wave(3.6), 0.13, 0.25, 0.9, 392, 523, 784)
                        .add(0.3, 0.3, new Note(Timbre.SAW, 3.2, 55, 660, 200, 4000, 0.85))
                        .add(0.3, 0.4, new Note(Timbre.NOISE, 3.2, 1, 1, 150, 5000, 0.85));
            case PISTOL ->
                new Wave(0.5)
                        .add(0, 0.9, Note.noise(0.13, 7000, 500))
                        .add(0, 0.6, Note.sine(0.12, 340, 70))
                        .echoed(0.08, 0.2);
            case CHAINGUN ->
                new Wave(0.12)
                        .add(0, 0.7, Note.noise(0.06, 9000, 1500))
                        .add(0, 0.4, new Note(Timbre.SQUARE, 0.07, 170, 90, 2500, 600, 0));
            case SHOTGUN ->
                new Wave(0.8)
                        .add(0, 1.8, Note.noise(0.42, 5000, 160))
                        .add(0, 0.9, Note.sine(0.22, 140, 40))
                        .add(0.5, 0.3, Note.noise(0.05, 3000, 6000));
            case RAM ->
                new Wave(0.5)
                        .add(0, 0.9, new Note(Timbre.NOISE, 0.2, 1, 1, 200, 2500, 0.5))
                        .add(0.1, 1, Note.sine(0.3, 110, 35));
            case PLASMA ->
                new Wave(0.6)
                        .add(0, 0.4, new Note(Timbre.SAW, 0.28, 240, 880, 900, 4000, 0.1))
                        .add(0, 0.3, Note.sine(0.28, 1300, 300))
                        .echoed(0.06, 0.3);
            case ROCKETS ->
                new Wave(1)
                        .add(0, 1.1, new Note(Timbre.NOISE, 0.9, 1, 1, 600, 3500, 0.1))
                        .add(0, 0.7, Note.sine(0.2, 120, 45));
            case EMPTY -> new Wave(0.06).add(0, 0.4, Note.noise(0.03, 6000, 3000));
            case DOOR ->
                new Wave(0.8)
                        .add(0, 0.6, new Note(Timbre.NOISE, 0.5, 1, 1, 2500, 500, 0.2))
                        .add(0, 0.3, new Note(Timbre.SAW, 0.5, 70, 110, 400, 400, 0.3))
                        .add(0.48, 0.5, Note.sine(0.2, 90, 45));
            case REFUSED ->
                new Wave(0.45)
                        .add(0, 0.4, new Note(Timbre.SQUARE, 0.16, 150, 150, 1500, 1500, 0))
                        .add(0.18, 0.4, new Note(Timbre.SQUARE, 0.24, 110, 110, 1500, 1500, 0));
            case KEY -> chime(new Wave(1.2), 0.11, 0.3, 0.45, 784, 1047, 1568).echoed(0.14, 0.3);
            case BEEP -> chime(new Wave(0.8), 0.13, 0.4, 0.08, 1800, 1800, 1800, 1800, 1800, 1800);
            case SIREN -> new Wave(0.8).add(0, 0.4, new Note(Timbre.SAW, 0.7, 380, 620, 1800, 1800, 0.4));
            case LATCH ->
                new Wave(0.6)
                        .add(0, 0.3, new Note(Timbre.SAW, 0.09, 300, 1400, 3000, 6000, 0))
                        .add(0.08, 0.5, new Note(Timbre.SAW, 0.4, 98, 92, 2200, 300, 0))
                        .echoed(0.07, 0.25);
            case FLING ->
                new Wave(1.1)
                        .add(0, 0.9, new Note(Timbre.NOISE, 1, 1, 1, 3500, 250, 0.12))
                        .add(0, 0.3, Note.sine(0.3, 180, 520));
            case ABSORB ->
                new Wave(0.6)
                        .add(0, 0.6, Note.sine(0.25, 70, 190))
                        .add(0, 0.4, Note.noise(0.12, 1500, 300))
                        .add(0.08, 0.15, Note.sine(0.4, 587, 587));
            case ARRIVAL ->
                chime(new Wave(3), 0.22, 0.2, 1.4, 294, 440, 659, 740).echoed(0.33, 0.4);
            case BURN ->
                new Wave(1.8)
                        .add(0, 2, new Note(Timbre.NOISE, 1.7, 1, 1, 900, 180, 0.12))
                        .add(0, 0.5, new Note(Timbre.SAW, 1.5, 48, 62, 300, 160, 0.15));
            case BUILD ->
                new Wave(1.1)
                        .add(0, 0.6, Note.noise(0.07, 5000, 900))
                        .add(0.12, 0.6, Note.noise(0.07, 5000, 900))
                        .add(0.24, 0.8, Note.sine(0.25, 130, 55))
                        .add(0.36, 0.25, new Note(Timbre.SAW, 0.6, 220, 440, 900, 3000, 0.4));
            case OMEN -> chime(new Wave(3.4), 0.3, 0.3, 1.6, 147, 220, 311).echoed(0.36, 0.4);
            case CHIRP -> repeat(3, 0.09, 0.3, new Note(Timbre.SQUARE, 0.07, 900, 1600, 5000, 5000, 0));
            case SERVO ->
                repeat(2, 0.26, 0.35, new Note(Timbre.SAW, 0.22, 180, 420, 1500, 2500, 0.7))
                        .add(0.46, 0.5, Note.noise(0.05, 6000, 2000));
            case BELLOW ->
                new Wave(1)
                        .add(0, 0.8, new Note(Timbre.SAW, 0.9, 75, 140, 400, 1600, 0.5))
                        .add(0, 0.5, new Note(Timbre.NOISE, 0.9, 1, 1, 300, 1400, 0.5));
            case PING -> new Wave(1.2).add(0, 0.35, Note.sine(0.4, 2100, 2050)).echoed(0.22, 0.4);
            case GONG ->
                chime(new Wave(1.2), 0, 0.25, 1.1, 147, 233, 391, 587).add(0, 0.4, Note.noise(0.05, 4000, 800));
            case SKITTER -> repeat(7, 0.035, 0.25, new Note(Timbre.SAW, 0.025, 3200, 2200, 9000, 9000, 0));
            case RATTLE -> repeat(5, 0.1, 0.5, new Note(Timbre.SQUARE, 0.05, 260, 150, 3000, 700, 0));
            case HISS -> new Wave(0.8).add(0, 0.5, new Note(Timbre.NOISE, 0.7, 1, 1, 1500, 12_000, 0.75));
            case WARBLE -> repeat(4, 0.1, 0.22, new Note(Timbre.SINE, 0.16, 620, 830, 8000, 8000, 0.4));
            case CACKLE -> repeat(6, 0.085, 0.35, new Note(Timbre.SAW, 0.07, 1150, 620, 3500, 1800, 0));
            case BUZZ -> repeat(3, 0.03, 0.25, new Note(Timbre.SAW, 0.9, 150, 172, 2200, 2800, 0.4));
            case STOMP -> repeat(2, 0.36, 0.9, new Note(Timbre.SQUARE, 0.32, 85, 36, 1200, 150, 0));
            case FUSE ->
                repeat(9, 0.06, 0.4, Note.noise(0.035, 12_000, 3000))
                        .add(0, 0.2, new Note(Timbre.SINE, 0.5, 700, 2400, 8000, 8000, 0.8));
            case GRIND ->
                repeat(22, 0.065, 0.7, new Note(Timbre.SAW, 0.14, 90, 50, 2500, 400, 0))
                        .add(0, 0.4, new Note(Timbre.NOISE, 1.4, 1, 1, 900, 3500, 0.5));
            case SHRIEK -> repeat(3, 0.045, 0.25, new Note(Timbre.SAW, 1.4, 1900, 700, 6000, 2500, 0.2));
            case CHANT ->
                new Wave(2.2)
                        .add(0, 0.45, new Note(Timbre.SAW, 2, 55, 55, 200, 1600, 0.5))
                        .add(0, 0.35, new Note(Timbre.SAW, 2, 78, 78, 200, 1600, 0.5))
                        .add(0.3, 0.25, new Note(Timbre.SQUARE, 1.7, 233, 220, 900, 900, 0.4));
            case HUM -> repeat(3, 0.4, 0.5, new Note(Timbre.SQUARE, 0.6, 60, 120, 300, 1200, 0.6));
            case RAIL ->
                new Wave(0.9)
                        .add(0, 0.6, new Note(Timbre.SAW, 0.45, 3200, 90, 12_000, 900, 0))
                        .add(0, 0.9, Note.noise(0.1, 14_000, 2000))
                        .echoed(0.13, 0.3);
            case ZAP -> repeat(5, 0.028, 0.35, new Note(Timbre.SAW, 0.05, 2600, 140, 12_000, 6000, 0));
            case KLAXON ->
                new Wave(1)
                        .add(0, 0.7, new Note(Timbre.SAW, 0.9, 290, 520, 2600, 2600, 0.6))
                        .add(0, 0.5, new Note(Timbre.SQUARE, 0.9, 147, 262, 1500, 1500, 0.6));
            case RUMBLE ->
                new Wave(2.1)
                        .add(0, 4.5, new Note(Timbre.NOISE, 2, 1, 1, 320, 70, 0.12))
                        .add(0, 0.8, Note.sine(1.5, 52, 30));
            case WARP -> new Wave(1.1).add(0, 0.4, new Note(Timbre.SQUARE, 1, 80, 1300, 400, 5000, 0.85));
            case MENU_MOVE -> new Wave(0.06).add(0, 0.15, Note.sine(0.05, 880, 880));
            case MENU_CHOOSE -> chime(new Wave(0.25), 0.06, 0.2, 0.15, 660, 990);
        };
    }

    private static Wave chime(Wave wave, double gapSeconds, double gain, double seconds, double... pitches) {
        for (int i = 0; i < pitches.length; i++) {
            wave.add(i * gapSeconds, gain, Note.sine(seconds, pitches[i], pitches[i]));
        }
        return wave;
    }

    private static Wave repeat(int times, double gapSeconds, double gain, Note note) {
        Wave wave = new Wave(times * gapSeconds + note.seconds());
        for (int i = 0; i < times; i++) {
            wave.add(i * gapSeconds, gain, note);
        }
        return wave;
    }

    private static Wave shatter() {
        Wave wave = new Wave(1).add(0, 0.5, Note.noise(0.14, 14_000, 4000));
        Rng rng = new Rng(7);
        for (int i = 0; i < 14; i++) {
            double pitch = rng.uniform(1800, 6200);
            wave.add(0.002 * i * i, 0.2 - 0.01 * i, Note.sine(rng.uniform(0.15, 0.5), pitch, pitch));
        }
        return wave;
    }
}
