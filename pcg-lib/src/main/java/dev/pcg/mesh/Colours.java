package dev.pcg.mesh;

import dev.pcg.internal.Bytes;

/** Arithmetic on sRGB colours written as {@code 0xRRGGBB}. */
public final class Colours {
    private Colours() {}

    /** From one colour at 0 to the other at 1. */
    public static int mix(int from, int to, double share) {
        int weight = (int) (256 * share);
        int redAndBlue = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight;
        int green = (from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight;
        return ((redAndBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8;
    }

    /** Darker below 1, reaching black at 0; paler above it, reaching white at 2. */
    public static int shade(int colour, double light) {
        return mix(colour, light < 1 ? 0 : 0xFFFFFF, Math.min(1, Math.abs(light - 1)));
    }

    /** A colour from its hue, in turns from red, and its saturation and value, from 0 to 1. */
    public static int hsv(double hue, double saturation, double value) {
        int rgb = 0;
        for (int phase = 5; phase > 0; phase -= 2) {
            double sixths = (phase + 6 * (hue - Math.floor(hue))) % 6;
            double fade = Math.max(0, Math.min(1, Math.min(sixths, 4 - sixths)));
            rgb = (rgb << 8) | (int) Math.round(255 * value * (1 - saturation * fade));
        }
        return rgb;
    }

    /** The amount of light that one channel, from 0 to 255, stands for. */
    public static float linear(int channel) {
        return Curve.LINEAR[channel];
    }

    /** As {@code #rrggbb}. */
    public static String hex(int colour) {
        return "#" + Bytes.hex((byte) (colour >> 16), (byte) (colour >> 8), (byte) colour);
    }

    private static final class Curve {
        static final float[] LINEAR = new float[256];

        static {
            for (int channel = 0; channel < LINEAR.length; channel++) {
                double share = channel / 255.0;
                LINEAR[channel] =
                        (float) (share <= 0.04045 ? share / 12.92 : StrictMath.pow((share + 0.055) / 1.055, 2.4));
            }
        }
    }
}
