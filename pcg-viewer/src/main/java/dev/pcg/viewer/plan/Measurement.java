package dev.pcg.viewer.plan;

import dev.pcg.param.NumberType;
import java.math.BigDecimal;
import java.math.MathContext;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** A line between two places on a plan, by their x and z in metres. */
record Measurement(Vector2fc from, Vector2fc to) {
    /** The least of 1, 2, 5, 10, 20 and so on, or of their fractions, that is at least so long. */
    static double roundLength(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }

    /** Each coordinate moves to the nearest line of a grid, if that is within reach. */
    static Vector2f snapped(Vector2fc place, float spacing, float reach) {
        Vector2f near = new Vector2f(place).div(spacing).round().mul(spacing);
        return new Vector2f(
                Math.abs(near.x - place.x()) <= reach ? near.x : place.x(),
                Math.abs(near.y - place.y()) <= reach ? near.y : place.y());
    }

    static String metres(double length) {
        return number(length) + " m";
    }

    /** To four digits. */
    static String number(double value) {
        return NumberType.text(new BigDecimal(value, new MathContext(4)).doubleValue());
    }

    /** @param tile the width of one, or 0 if the level has none */
    String describe(float tile) {
        float across = Math.abs(to.x() - from.x());
        float down = Math.abs(to.y() - from.y());
        float length = from.distance(to);
        String tiles = tile == 0 ? "" : ", " + number(length / tile) + (length == tile ? " tile" : " tiles");
        return metres(length)
                + tiles
                + (across > 0 && down > 0 ? " (" + number(across) + " by " + metres(down) + ")" : "");
    }
}
