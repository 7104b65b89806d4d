package dev.pcg.ship.paint;

import java.util.List;

/** A typeface of straight strokes with cut corners, as on a hull. A sign is 4 wide and 6 tall. */
final class Lettering {
    static final String LETTERS = "ACEFHKLMNPRTUVXZ";

    private static final String SIGNS = "0123456789-" + LETTERS;
    /** For each sign its strokes, and for each stroke the x and y of the points that it joins. */
    private static final List<String> STROKES = List.of(
            "103041453616050110",
            "112026 1636",
            "0110304142040646",
            "01103041423323 334445361605",
            "300444 3036",
            "400002324345361605",
            "30100105163645443303",
            "00404116",
            "13020110304142331304051636454433",
            "16364541301001021343",
            "1333",
            "060110304146 0444",
            "4130100105163645",
            "40000646 0333",
            "400006 0333",
            "0006 4046 0343",
            "0006 402303 2346",
            "000646",
            "0600234046",
            "06004640",
            "06003041423303",
            "06003041423303 2346",
            "0040 2026",
            "000516364540",
            "002640",
            "0046 4006",
            "00400646");

    private static final float ADVANCE = 6;
    private static final float HALF_STROKE = 0.58f;
    private static final float HALF_HEIGHT = 3 + HALF_STROKE;

    private Lettering() {}

    /** The width of some text over its height. */
    static double aspect(String text) {
        return (ADVANCE * text.length() - 2 + 2 * HALF_STROKE) / (2 * HALF_HEIGHT);
    }

    /** Writes text about a point. */
    static void write(Stencil stencil, String text, double x, double y, double halfHeight, Ink ink) {
        float unit = (float) halfHeight / HALF_HEIGHT;
        for (int i = 0; i < text.length(); i++) {
            String strokes = STROKES.get(SIGNS.indexOf(text.charAt(i)));
            stencil.fill(
                    x + (i - (text.length() - 1) / 2.0) * ADVANCE * unit,
                    y,
                    (2 + HALF_STROKE) * unit,
                    halfHeight,
                    0,
                    ink,
                    (u, v) -> unit * (distance(strokes, u / unit + 2, v / unit + 3) - HALF_STROKE));
        }
    }

    private static float distance(String strokes, float x, float y) {
        float least = Float.MAX_VALUE;
        for (int at = 0; at + 3 < strokes.length(); at += 2) {
            if (strokes.charAt(at + 2) == ' ') {
                at++;
                continue;
            }
            float fromX = x - (strokes.charAt(at) - '0');
            float fromY = y - (strokes.charAt(at + 1) - '0');
            float alongX = strokes.charAt(at + 2) - strokes.charAt(at);
            float alongY = strokes.charAt(at + 3) - strokes.charAt(at + 1);
            float share = PaintLayers.clamped((fromX * alongX + fromY * alongY) / (alongX * alongX + alongY * alongY));
            float offX = Math.abs(fromX - share * alongX);
            float offY = Math.abs(fromY - share * alongY);
            // An octagonal pen, which squares the ends off.
            least = Math.min(least, Math.max(Math.max(offX, offY), 0.68f * (offX + offY)));
        }
        return least;
    }
}
