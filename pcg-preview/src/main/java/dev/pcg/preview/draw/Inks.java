package dev.pcg.preview.draw;

import dev.pcg.level.KeyColour;
import dev.pcg.mesh.Colours;
import java.awt.Color;

/** The colours of pictures. */
public final class Inks {
    public static final Color BACKGROUND = new Color(0x11151C);
    public static final Color PANEL = new Color(0x1A202A);
    public static final Color TEXT = new Color(0xE8ECF2);
    public static final Color FAINT_TEXT = new Color(0x8E99AA);
    public static final Color PASSAGE = new Color(0x66748A);
    public static final Color TUNNEL = new Color(0xB9835A);
    public static final Color DOOR = new Color(0xD9DEE7);
    public static final Color ROUTE = new Color(0xFFF3C4);

    private Inks() {}

    public static Color of(KeyColour key) {
        return new Color(key.rgb());
    }

    public static Color fade(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }

    /** A colour as it looks with only a share of the light. */
    public static Color shade(Color colour, double light) {
        return new Color(Colours.mix(BACKGROUND.getRGB(), colour.getRGB(), light));
    }
}
