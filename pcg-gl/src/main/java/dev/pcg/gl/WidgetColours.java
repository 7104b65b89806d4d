package dev.pcg.gl;

/** The colours of widgets, as {@code 0xAARRGGBB}. */
public final class WidgetColours {
    public static final int BACKGROUND = 0xFF11151C;
    public static final int PANEL = 0xFF1A202A;
    public static final int CONTROL = 0xFF283140;
    public static final int HOVER = 0xFF364256;
    public static final int ACCENT = 0xFF4E9BD8;
    public static final int SELECTED = 0xFF2F5F88;
    public static final int TEXT = 0xFFE8ECF2;
    public static final int FAINT = 0xFF8E99AA;
    public static final int DISABLED = 0xFF566174;
    public static final int SHADE = 0xA0070A0E;
    public static final int GOOD = 0xFF62C795;
    public static final int WARNING = 0xFFF5C15A;
    public static final int ERROR = 0xFFFF8A80;

    private WidgetColours() {}

    /** A colour with another opacity, from 0 to 1. */
    public static int faded(int argb, double opacity) {
        return (int) Math.round(255 * opacity) << 24 | (argb & 0xFFFFFF);
    }
}
