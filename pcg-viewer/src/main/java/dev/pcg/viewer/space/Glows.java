package dev.pcg.viewer.space;

import dev.pcg.gl.GpuMesh;
import org.joml.Vector3dc;

/** Round lights that face the eye, collected for one draw. */
final class Glows {
    /** How one is painted, in the order that {@code glow.fragment.glsl} knows. */
    enum Kind {
        HAZE,
        STAR,
        AIR,
        BALL,
        BLACK_HOLE
    }

    private final float[] places;
    private final float[] looks;
    private final int[] colours;
    private int count;

    Glows(int most) {
        places = new float[4 * most];
        looks = new float[2 * most];
        colours = new int[most];
    }

    /** Its radius is in metres, but never less than the least, which is in points. */
    void add(Kind kind, Vector3dc place, double radius, double least, int rgb, double opacity) {
        for (int axis = 0; axis < 3; axis++) {
            places[4 * count + axis] = (float) place.get(axis);
        }
        places[4 * count + 3] = (float) radius;
        looks[2 * count] = (float) least;
        looks[2 * count + 1] = kind.ordinal();
        colours[count++] = SpaceRenderer.faded(rgb, opacity);
    }

    int count() {
        return count;
    }

    GpuMesh upload() {
        return new GpuMesh()
                .attribute("place", 4, places)
                .attribute("look", 2, looks)
                .colours("colour", colours);
    }
}
