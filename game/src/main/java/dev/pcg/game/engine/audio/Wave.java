package dev.pcg.game.engine.audio;

import dev.pcg.random.Rng;

/** Samples to add tones and noise to. What runs past the end comes round to the start, so any wave loops cleanly. */
final class Wave {
    static final int RATE = 32_000;

    private static final double ATTACK_SECONDS = 0.003;

    /** The shape of a cycle. */
    enum Timbre {
        SINE,
        SAW,
        SQUARE,
        NOISE
    }

    /**
     * One sound. Its pitch and the cutoff of its low-pass filter each glide from their first value to their second.
     *
     * @param swell the share of its length over which it grows; for the rest it dies away
     */
    record Note(
            Timbre timbre,
            double seconds,
            double fromHertz,
            double toHertz,
            double fromCutoff,
            double toCutoff,
            double swell) {
        static Note sine(double seconds, double fromHertz, double toHertz) {
            return new Note(Timbre.SINE, seconds, fromHertz, toHertz, RATE, RATE, 0);
        }

        static Note noise(double seconds, double fromCutoff, double toCutoff) {
            return new Note(Timbre.NOISE, seconds, 1, 1, fromCutoff, toCutoff, 0);
        }
    }

    private final float[] samples;
    private final Rng noise = new Rng(1);

    Wave(double seconds) {
        samples = new float[(int) Math.round(seconds * RATE)];
    }

    Wave add(double startSeconds, double gain, Note note) {
        int length = (int) (note.seconds * RATE);
        double attack = Math.max(ATTACK_SECONDS * RATE, note.swell * length);
        double step = note.fromHertz / RATE;
        double glide = Math.pow(note.toHertz / note.fromHertz, 1.0 / length);
        double cutoff = 2 * Math.PI * note.fromCutoff / RATE;
        double sweep = Math.pow(note.toCutoff / note.fromCutoff, 1.0 / length);
        double phase = 0;
        double once = 0;
        double twice = 0;
        for (int i = 0, at = (int) (startSeconds * RATE); i < length; i++, step *= glide, cutoff *= sweep) {
            phase += phase + step >= 1 ? step - 1 : step;
            double raw = switch (note.timbre) {
                case SINE -> Math.sin(2 * Math.PI * phase);
                case SAW -> saw(phase, step);
                case SQUARE -> 0.7 * (saw(phase, step) - saw(phase < 0.5 ? phase + 0.5 : phase - 0.5, step));
                case NOISE -> noise.uniform(-1.5, 1.5);
            };
            once += (raw - once) * cutoff / (1 + cutoff);
            twice += (once - twice) * cutoff / (1 + cutoff);
            double left = Math.min(1, (length - i) / (length - attack));
            samples[(at + i) % samples.length] += (float) (gain * twice * Math.min(1, i / attack) * left * left);
        }
        return this;
    }

    /** A copy with three echoes, each a share of the one before. */
    Wave echoed(double delaySeconds, double share) {
        Wave result = new Wave((double) samples.length / RATE);
        for (int echo = 0; echo <= 3; echo++) {
            int delay = (int) (echo * delaySeconds * RATE);
            float gain = (float) Math.pow(share, echo);
            for (int i = 0; i < samples.length; i++) {
                result.samples[(i + delay) % samples.length] += gain * samples[i];
            }
        }
        return result;
    }

    /** Adds another wave, from a time on. */
    Wave mix(Wave other, double startSeconds, double gain) {
        int at = (int) (startSeconds * RATE) % samples.length;
        for (float sample : other.samples) {
            samples[at] += (float) gain * sample;
            at = at + 1 == samples.length ? 0 : at + 1;
        }
        return this;
    }

    /** One channel for each wave, interleaved, and limited softly. */
    static short[] pcm(Wave... channels) {
        short[] pcm = new short[channels.length * channels[0].samples.length];
        for (int i = 0; i < pcm.length; i++) {
            float sample = channels[i % channels.length].samples[i / channels.length];
            pcm[i] = (short) (Short.MAX_VALUE * sample / Math.sqrt(1 + sample * sample));
        }
        return pcm;
    }

    /** Its drop is rounded over a sample each side, or it would whistle at pitches that are not in it. */
    private static double saw(double phase, double step) {
        double after = Math.max(0, 1 - phase / step);
        double before = Math.max(0, 1 - (1 - phase) / step);
        return 2 * phase - 1 + after * after - before * before;
    }
}
