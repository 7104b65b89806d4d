package dev.pcg.game.engine.audio;

import dev.pcg.Seed;
import dev.pcg.game.engine.audio.Wave.Note;
import dev.pcg.game.engine.audio.Wave.Timbre;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a level's music: two loops over the same eight bars, so that one can fade into the other on any beat. */
final class Composer {
    private static final int BARS = 8;
    private static final int STEPS_PER_BAR = 16;
    private static final int[] MINOR = {0, 2, 3, 5, 7, 8, 10};

    /** Degrees of the scale, two bars each. */
    private static final int[][] PROGRESSIONS = {{0, 5, 2, 6}, {0, 3, 5, 4}, {0, 0, 5, 6}, {0, 6, 5, 6}, {0, 2, 3, 5}};

    /** Stereo samples. */
    @SuppressWarnings("ArrayRecordComponent") // They are only handed on.
    record Loops(short[] calm, short[] battle) {}

    private final Rng rng;
    private final double rootHertz;
    private final double stepSeconds;
    private final int[] chords;

    private Composer(Seed seed) {
        rng = seed.rng();
        rootHertz = 55 * Math.pow(2, rng.between(-3, 4) / 12.0);
        stepSeconds = 15.0 / rng.between(108, 128);
        chords = PROGRESSIONS[rng.below(PROGRESSIONS.length)];
    }

    static Loops compose(Seed seed) {
        Composer composer = new Composer(seed);
        Wave pads = composer.pads();
        return new Loops(
                composer.spread(composer.melody(0.22, 4, Timbre.SINE).plus(pads), composer.bass(8)),
                composer.spread(
                        composer.melody(0.7, 3, Timbre.SQUARE).plus(pads),
                        composer.bass(2).plus(composer.drums())));
    }

    private Wave pads() {
        Wave wave = silence();
        for (int step = 0; step < BARS * STEPS_PER_BAR; step += 2 * STEPS_PER_BAR) {
            for (int voice = 0; voice < 6; voice++) {
                double pitch = pitch(step, voice / 2 * 2, 2) * (voice % 2 == 0 ? 0.997 : 1.003);
                wave.add(
                        step * stepSeconds,
                        0.045,
                        new Note(Timbre.SAW, 3.2 * STEPS_PER_BAR * stepSeconds, pitch, pitch, 500, 1400, 0.35));
            }
        }
        return wave;
    }

    /** A figure of one bar that follows the chords, with a different one to end each line. */
    private Wave melody(double density, int octave, Timbre timbre) {
        int[] figure = IntStream.range(0, 2 * STEPS_PER_BAR)
                .map(step -> rng.chance(step % 2 == 0 ? 1.3 * density : 0.6 * density)
                        ? rng.pick(List.of(0, 2, 4, 7, 4, 1))
                        : -1)
                .toArray();
        Wave wave = silence();
        for (int step = 0; step < BARS * STEPS_PER_BAR; step++) {
            int degree = figure[step % STEPS_PER_BAR + (step / STEPS_PER_BAR % 4 == 3 ? STEPS_PER_BAR : 0)];
            if (degree >= 0) {
                double pitch = pitch(step, degree, octave);
                wave.add(
                        step * stepSeconds,
                        0.08,
                        new Note(timbre, stepSeconds / density * 1.2, pitch, pitch, 3800, 700, 0));
            }
        }
        return wave;
    }

    private Wave bass(int every) {
        Wave wave = silence();
        for (int step = 0; step < BARS * STEPS_PER_BAR; step += every) {
            double pitch = pitch(step, 0, step % 8 == 6 ? 1 : 0);
            wave.add(
                    step * stepSeconds,
                    0.26,
                    new Note(Timbre.SAW, 1.1 * every * stepSeconds, pitch, pitch, 1800.0 / every, 140, 0));
        }
        return wave;
    }

    private Wave drums() {
        Wave wave = silence();
        for (int step = 0; step < BARS * STEPS_PER_BAR; step++) {
            double time = step * stepSeconds;
            if (step % 4 == 0) {
                wave.add(time, 0.5, Note.sine(0.2, 130, 36));
            }
            if (step % 8 == 4 || step % 64 > 60) {
                wave.add(time, 0.22, Note.noise(0.17, 7000, 2200)).add(time, 0.14, Note.sine(0.09, 230, 160));
            }
            wave.add(time, step % 4 == 2 ? 0.08 : 0.03, Note.noise(0.04, 30_000, 30_000));
        }
        return wave;
    }

    /** The two ears get different echoes. */
    private short[] spread(Wave wide, Wave centre) {
        return Wave.pcm(
                wide.echoed(3 * stepSeconds, 0.42).plus(centre),
                wide.echoed(4 * stepSeconds, 0.42).plus(centre));
    }

    private double pitch(int step, int aboveChord, int octave) {
        int degree = chords[step / (2 * STEPS_PER_BAR)] + aboveChord;
        return rootHertz
                * Math.pow(2, octave + Math.floorDiv(degree, MINOR.length) + MINOR[degree % MINOR.length] / 12.0);
    }

    private Wave silence() {
        return new Wave(BARS * STEPS_PER_BAR * stepSeconds);
    }
}
