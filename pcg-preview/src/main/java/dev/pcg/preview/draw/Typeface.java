package dev.pcg.preview.draw;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The bundled font, so that pictures look the same on every machine. */
public final class Typeface {
    private static final class Loaded {
        static final Font INTER = load();
    }

    private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

    private Typeface() {}

    /** The font file, for other renderers. */
    public static InputStream open() {
        return Objects.requireNonNull(Typeface.class.getResourceAsStream("Inter-Medium.otf"));
    }

    /** The font for some text: the system's own for scripts that the bundled one lacks. */
    static Font of(String text, double size) {
        return (Loaded.INTER.canDisplayUpTo(text) < 0 ? Loaded.INTER : Font.decode(Font.SANS_SERIF))
                .deriveFont((float) size);
    }

    public static double width(String text, double size) {
        return of(text, size).getStringBounds(text, CONTEXT).getWidth();
    }

    /** The text, cut short with an ellipsis if it is wider than there is space for. */
    public static String fit(String text, double size, double space) {
        String fitted = text;
        for (int kept = text.codePointCount(0, text.length()) - 1;
                kept > 0 && width(fitted, size) > space;
                kept = kept * 15 / 16) {
            fitted = text.substring(0, text.offsetByCodePoints(0, kept)) + "\u2026";
        }
        return fitted;
    }

    private static Font load() {
        try (InputStream in = open()) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException fault) {
            throw new IllegalStateException("Java cannot load fonts here; install fontconfig", fault);
        }
    }
}
