package dev.pcg.level.cave.rock;

import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.dig.ChamberSite;
import dev.pcg.level.cave.dig.DigStyle;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The open space of one tunnel, as a field: a rough tube with a flat floor, which never strays from its trail nor closes it. */
final class TunnelForm {
    /** How far the tube's middle lies above the trail. */
    private static final double LIFT = 0.6;

    /** How much of its height a tunnel trades for width at most, and so how far it is from round. */
    private static final double SQUASH = 0.3;

    private static final double WEAR = 1.05;
    private static final double SWELL_DEPTH = 0.9;
    private static final double FLOOR_BUMPS = 0.4;
    private static final double FLOOR_BLEND = 0.8;
    private static final double MOUTH_BLEND = 1.5;

    /** Mouths are rounded off only above this height, so that floors stay where they are. */
    private static final double SHARP_HEIGHT = 1.2;

    /** Wear that is steeper than the distance from the trail could cut pieces off; swells add a little to this. */
    private static final double SAFE_SLOPE = 0.7;

    private static final double PLAIN_BAND = DigStyle.COARSEST_VOXEL;
    private static final double BAND_FADE = 1.8;

    // For each point: x, y and z; the way to the next, and the inverse of that way's square; and the tube there.
    private static final int WORDS = 12;
    private static final int WAY = 3;
    private static final int INVERSE_SQUARE = 6;
    private static final int RADIUS = 7;
    private static final int DROP = 8;
    private static final int WILDNESS = 9;
    private static final int FLATNESS = 10;
    private static final int SQUARE = 11;

    private final double[] words;
    private final double core;
    private final double reach;

    private final ChamberSite from;
    private final ChamberSite to;

    /** The share of the wear that leaves the tube a single sheet, with no shelves or pockets. */
    private final double safeWear;

    TunnelForm(CaveLayout layout, CaveTunnel tunnel, Grain grain, Rng rng) {
        DigStyle style = layout.style();
        List<Vector3dc> line = layout.wholeLine(tunnel);
        from = layout.sites().get(tunnel.from());
        to = layout.sites().get(tunnel.to());
        safeWear = Math.min(WEAR, SAFE_SLOPE / grain.steepestWear());
        core = style.core();
        reach = style.reach();
        words = new double[WORDS * line.size()];
        double phase = rng.uniform(0, 2 * Math.PI);
        int last = line.size() - 1;
        for (int i = 0; i <= last; i++) {
            Vector3d way = new Vector3d(line.get(Math.min(last, i + 1))).sub(line.get(i));
            for (int axis = 0; axis < 3; axis++) {
                words[WORDS * i + axis] = line.get(i).get(axis);
                words[WORDS * i + WAY + axis] = way.get(axis);
            }
            words[WORDS * i + SQUARE] = Vectors.dot(way, way);
            words[WORDS * i + INVERSE_SQUARE] = i == last ? 0 : 1 / Vectors.dot(way, way);
            double swelling = i == 1 || i == last - 1 ? 1 : StrictMath.sin(phase + 1.1 * i);
            boolean isCollar = tunnel.hasDoor() && i == CaveTunnel.DOOR_STEP + 1;
            // Its ends are thin and calm, or they would bite into what stands in the chambers.
            boolean isEnd = i == 0 || i == last;
            double radius = isEnd ? core - 1 : style.tunnelRadius() * (1 + DigStyle.SWELL * swelling);
            words[WORDS * i + RADIUS] = isCollar ? style.collar() : radius;
            words[WORDS * i + WILDNESS] = isCollar || isEnd ? 0 : 1;
            words[WORDS * i + FLATNESS] = SQUASH * StrictMath.sin(2 * phase + 0.55 * i);
            // On a steep stretch the floor falls away, and the tube is round.
            double slope = Math.max(slope(line, i - 1), slope(line, i));
            words[WORDS * i + DROP] = style.drop() + (style.walking() ? 0 : 4 * Math.max(0, slope - 0.35) * slope);
        }
    }

    private static double slope(List<Vector3dc> line, int from) {
        if (from < 0 || from + 1 == line.size()) {
            return 0;
        }
        Vector3d way = new Vector3d(line.get(from + 1)).sub(line.get(from));
        return Math.abs(way.y) / Vectors.length(way.x, 0, way.z);
    }

    /** Adds this tunnel to the open space so far, going by the nearest of some of its pieces. */
    double joined(
            double air,
            int firstPiece,
            int endPiece,
            double x,
            double y,
            double z,
            double swell,
            double facet,
            double wear) {
        double least = Double.POSITIVE_INFINITY;
        int nearest = 0;
        for (int at = WORDS * firstPiece; at < WORDS * endPiece; at += WORDS) {
            double square = squareFrom(at, x, y, z);
            nearest = square < least ? at : nearest;
            least = Math.min(least, square);
        }
        double distance = Math.sqrt(least);
        if (reach - distance < Math.max(-CaveField.FAR, air - MOUTH_BLEND)) {
            return air;
        }
        double share = shareAlong(nearest, x, y, z);
        double up = y - words[nearest + 1] - share * words[nearest + WAY + 1];
        // The collar's calm holds for a third of the piece on each side.
        double calming = Blend.ease(1.5 * between(nearest + WILDNESS, share) - 0.5);
        double radius = between(
                nearest + RADIUS, calming == 1 ? share : words[nearest + WILDNESS] == 0 ? calming : 1 - calming);
        double lift = LIFT * calming;
        double flatness = calming * between(nearest + FLATNESS, share);
        double squashed = (least - up * up) * (1 - flatness) + (up - lift) * (up - lift) * (1 + flatness);
        double tube =
                radius - Math.sqrt(Math.max(0, squashed)) + calming * (wearShare(x, y, z) * wear + SWELL_DEPTH * swell);
        double floor = up + between(nearest + DROP, share);
        double rough = Blend.min(
                Math.min(tube, reach - distance), floor - calming * FLOOR_BUMPS * Math.abs(facet), FLOOR_BLEND);
        double own = Math.max(rough, Math.min(core - distance, floor));
        double rounding = MOUTH_BLEND * Math.min(1, floor - SHARP_HEIGHT);
        return rounding > 0.01 ? Blend.max(air, own, rounding) : Math.max(air, own);
    }

    /** Where two sections meet, each must find the whole rim from its own side, so the walls there are plain. */
    private double wearShare(double x, double y, double z) {
        double fromBorder = Math.abs(Math.min(from.outside(x, y, z), to.outside(x, y, z)) - RockSections.BORDER);
        return safeWear + (WEAR - safeWear) * Blend.ease((fromBorder - PLAIN_BAND) * (1 / BAND_FADE));
    }

    private double squareFrom(int at, double x, double y, double z) {
        double inverseSquare = words[at + INVERSE_SQUARE];
        double east = x - words[at];
        double up = y - words[at + 1];
        double south = z - words[at + 2];
        double along = east * words[at + WAY] + up * words[at + WAY + 1] + south * words[at + WAY + 2];
        double share = Math.max(0, Math.min(1, along * inverseSquare));
        return Math.max(0, east * east + up * up + south * south + share * (share * words[at + SQUARE] - 2 * along));
    }

    private double shareAlong(int at, double x, double y, double z) {
        double along = (x - words[at]) * words[at + WAY]
                + (y - words[at + 1]) * words[at + WAY + 1]
                + (z - words[at + 2]) * words[at + WAY + 2];
        return Math.max(0, Math.min(1, along * words[at + INVERSE_SQUARE]));
    }

    private double between(int at, double share) {
        return words[at] + share * (words[at + WORDS] - words[at]);
    }
}
