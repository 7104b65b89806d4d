package dev.pcg.ship.paint;

import dev.pcg.Seed;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.bake.Atlas;
import dev.pcg.random.Rng;
import dev.pcg.ship.yard.Faction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One ship on its way through the paint shop.
 *
 * @param openness the ambient occlusion of each cell of the atlas
 * @param length the ship's, in metres
 */
@SuppressWarnings("ArrayRecordComponent") // Jobs are never compared.
record PaintJob(
        Atlas atlas,
        float[] openness,
        PaintLayers canvas,
        Faction.Paints paints,
        Livery scheme,
        Seed seed,
        double length) {
    /** A ship of more metres than this has decks, and so rows of windows and no visible rivets. */
    private static final double DECKED = 45;
    /** Dots to a metre. */
    private static final double LEGIBLE = 10;
    /** The usual length of a plate, in metres, and its bounds in dots, which keep it readable on a ship of any size. */
    private static final double PLATE = 3;

    private static final double SMALLEST_PLATE = 40;
    private static final double LARGEST_PLATE = 92;

    double dotsPerMetre() {
        return atlas.density() * PaintLayers.DOTS;
    }

    boolean hasDecks() {
        return length > DECKED;
    }

    /** Whether a sign for its crew to read would be smaller than a dot. */
    boolean isVast() {
        return dotsPerMetre() < LEGIBLE;
    }

    /** In dots. */
    double plateSize() {
        return scheme.plateScale() * Math.max(SMALLEST_PLATE, Math.min(LARGEST_PLATE, PLATE * dotsPerMetre()));
    }

    Rng rngOf(HullPlate plate, String purpose) {
        return plate.rng(seed.child(purpose), dotsPerMetre() / 3);
    }

    /** A stencil at the middle of a plate, whose x runs along a direction in the plate. */
    Stencil stencil(HullPlate plate, Vector3dc right) {
        return new Stencil(canvas, plate, plate.centre(), right, dotsPerMetre());
    }

    Stencil upright(HullPlate plate) {
        return stencil(plate, levelOn(plate));
    }

    /** The way that lettering runs so as to stand upright, or on a deck to have its top toward the nose. */
    static Vector3d levelOn(HullPlate plate) {
        Vector3dc normal = plate.facet().normal();
        Vector3d up = Math.abs(normal.y()) < 0.85 ? new Vector3d(0, 1, 0) : new Vector3d(0, 0, 1);
        return Vectors.unit(Vectors.cross(up, normal));
    }

    /** How much of the sky a point of the canvas sees. */
    float opennessAt(double x, double y) {
        int last = Atlas.CELLS - 1;
        return openness[
                Math.min(last, (int) (y * Atlas.CELLS / canvas.side)) * Atlas.CELLS
                        + Math.min(last, (int) (x * Atlas.CELLS / canvas.side))];
    }
}
