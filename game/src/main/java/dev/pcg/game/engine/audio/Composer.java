package dev.pcg.game.engine.audio;

import dev.pcg.Seed;
import dev.pcg.game.engine.audio.Wave.Note;
import dev.pcg.game.engine.audio.Wave.Timbre;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Writes a level's music: a calm and a battle arrangement of one song, so that one can fade into the other on any beat. The
 * song has a verse, a chorus and a bridge, each with its own chords and tune.
 */
final class Composer {
    private static final int BARS = 8;
    private static final int STEPS_PER_BAR = 16;
    private static final int STEPS = BARS * STEPS_PER_BAR;

    /** The last notes of a section ring on into the next. */
    private static final int TAIL_STEPS = 2 * STEPS_PER_BAR;

    /** Degrees of the scale, two bars each. */
    private static final List<List<Integer>> PROGRESSIONS = List.of(
            List.of(0, 5, 2, 6),
            List.of(0, 3, 5, 4),
            List.of(0, 0, 5, 6),
            List.of(0, 6, 5, 6),
            List.of(0, 2, 3, 5),
            List.of(3, 5, 1, 4),
            List.of(5, 3, 0, 4));

    private static final int VERSE = 0;
    private static final int CHORUS = 1;
    private static final int BRIDGE = 2;

    /** How loud the tune, the bass and the drums are over one theme's chords. */
    private record Section(int theme, double tune, double bass, double drums) {}

    private static final List<Section> SONG = List.of(
            new Section(VERSE, 0, 1, 0.8),
            new Section(VERSE, 1, 1, 1),
            new Section(CHORUS, 1.15, 1, 1.1),
            new Section(BRIDGE, 0.9, 0.4, 0.35),
            new Section(VERSE, 0.7, 0.8, 0.9),
            new Section(CHORUS, 1.3, 1.15, 1.2));

    /** Stereo samples. */
    @SuppressWarnings("ArrayRecordComponent") // They are only handed on.
    record Loops(short[] calm, short[] battle) {}

    private final MusicStyle style;
    private final Rng rng;
    private final double rootHertz;
    private final double stepSeconds;
    private final List<List<Integer>> themes = new ArrayList<>(PROGRESSIONS);

    private Composer(Seed seed, MusicStyle style) {
        this.style = style;
        rng = seed.rng();
        rootHertz = 55 * Math.pow(2, rng.between(-3, 4) / 12.0);
        stepSeconds = 15.0 / (style.beatsPerMinute + rng.between(-6, 6));
        rng.shuffle(themes);
    }

    static Loops compose(Seed seed, MusicStyle style) {
        Composer composer = new Composer(seed, style);
        List<Wave> pads = eachTheme(composer::pads);
        return new Loops(composer.arrange(pads, false), composer.arrange(pads, true));
    }

    private static List<Wave> eachTheme(IntFunction<Wave> stem) {
        return IntStream.rangeClosed(VERSE, BRIDGE).mapToObj(stem).toList();
    }

    private short[] arrange(List<Wave> pads, boolean battle) {
        List<Wave> tunes = eachTheme(theme -> battle
                ? tune(theme, 0.7, 3, style.battleLead)
                : tune(theme, 0.22, style.calmLead == Timbre.SINE ? 4 : 3, style.calmLead));
        List<Wave> basses = eachTheme(theme -> bass(theme, battle ? 2 : 8));
        Wave drums = battle ? drums() : pulse();
        Wave[] ears = new Wave[2];
        for (int ear = 0; ear < ears.length; ear++) {
            ears[ear] = new Wave(SONG.size() * STEPS * stepSeconds);
            for (int i = 0; i < SONG.size(); i++) {
                Section section = SONG.get(i);
                double start = i * STEPS * stepSeconds;
                // The two ears get different delays, which spreads the sound.
                ears[ear]
                        .mix(pads.get(section.theme), start + 0.02 * ear, 1.15)
                        .mix(basses.get(section.theme), start, section.bass)
                        .mix(drums, start, section.drums);
                for (int echo = 0; echo < 3; echo++) {
                    ears[ear].mix(
                            tunes.get(section.theme),
                            start + echo * (3 + ear) * stepSeconds,
                            section.tune * Math.pow(0.42, echo));
                }
            }
        }
        return Wave.pcm(ears);
    }

    private Wave pads(int theme) {
        Wave wave = silence();
        for (int step = 0; step < STEPS; step += 2 * STEPS_PER_BAR) {
            for (int voice = 0; voice < 4; voice++) {
                double pitch = pitch(theme, step, voice % 3 * 2, 2) * (voice % 2 == 0 ? 0.997 : 1.003);
                wave.add(
                        step * stepSeconds,
                        0.055,
                        new Note(
                                Timbre.SAW,
                                3.2 * STEPS_PER_BAR * stepSeconds,
                                pitch,
                                pitch,
                                500,
                                style.padCutoff,
                                0.35));
            }
        }
        return wave;
    }

    /** A figure of one bar that follows the chords, with a different one to end each line. A chorus is busier and higher. */
    private Wave tune(int theme, double density, int octave, Timbre timbre) {
        double busy = density * (theme == CHORUS ? 1.25 : theme == BRIDGE ? 0.6 : 1);
        int[] figure = IntStream.range(0, 2 * STEPS_PER_BAR)
                .map(step -> step == 0 || rng.chance(Math.min(1, step % 2 == 0 ? 1.3 * busy : 0.6 * busy))
                        ? rng.pick(theme == CHORUS ? List.of(4, 7, 9, 7, 11, 8) : List.of(0, 2, 4, 7, 4, 1))
                        : -1)
                .toArray();
        Wave wave = silence();
        for (int step = 0; step < STEPS; step++) {
            int degree = figure[step % STEPS_PER_BAR + (step / STEPS_PER_BAR % 4 == 3 ? STEPS_PER_BAR : 0)];
            if (degree >= 0) {
                double pitch = pitch(theme, step, degree, octave);
                wave.add(
                        step * stepSeconds,
                        0.08,
                        new Note(timbre, stepSeconds / busy * 1.2, pitch, pitch, 3800, 700, 0));
            }
        }
        return wave;
    }

    private Wave bass(int theme, int every) {
        Wave wave = silence();
        for (int step = 0; step < STEPS; step += every) {
            double pitch = pitch(theme, step, 0, step % 8 == 6 ? 1 : 0);
            wave.add(
                    step * stepSeconds,
                    0.26,
                    new Note(Timbre.SAW, 1.1 * every * stepSeconds, pitch, pitch, 1800.0 / every, 140, 0));
        }
        return wave;
    }

    /** A roll leads into the next section. */
    private Wave drums() {
        Wave wave = silence();
        for (int step = 0; step < STEPS; step++) {
            double time = step * stepSeconds;
            if (strikes(style.kicks, step)) {
                wave.add(time, 0.5, Note.sine(0.2, 130, 36));
            }
            if (strikes(style.snares, step) || step >= STEPS - 6) {
                wave.add(time, 0.22, Note.noise(0.17, 7000, 2200)).add(time, 0.14, Note.sine(0.09, 230, 160));
            }
            wave.add(time, step % 4 == 2 ? 0.08 : 0.03, Note.noise(0.04, 30_000, 30_000));
        }
        return wave.add(0, 0.1, Note.noise(1.4, 14_000, 5000));
    }

    /** The same beat, from far away. */
    private Wave pulse() {
        Wave wave = silence();
        for (int step = 0; step < STEPS; step++) {
            if (strikes(style.snares, step)) {
                wave.add(step * stepSeconds, 0.025, Note.noise(0.09, 5000, 1500));
            }
        }
        return wave;
    }

    private static boolean strikes(String bar, int step) {
        return bar.charAt(step % STEPS_PER_BAR) == 'x';
    }

    private double pitch(int theme, int step, int aboveChord, int octave) {
        int degree = themes.get(theme).get(step / (2 * STEPS_PER_BAR)) + aboveChord;
        int notes = style.scale.size();
        return rootHertz * Math.pow(2, octave + Math.floorDiv(degree, notes) + style.scale.get(degree % notes) / 12.0);
    }

    private Wave silence() {
        return new Wave((STEPS + TAIL_STEPS) * stepSeconds);
    }
}
