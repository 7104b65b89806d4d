package dev.pcg.space;

import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Draws points that keep their distance from each other and from the centre, using a flat grid of linked lists. */
final class PoissonDisk {
    /** Each failure widens the features a little, so that a crowded galaxy spills out instead of trying for ever. */
    private static final double BLUR_PER_TRY = 0.04;

    private static final int TRIES_BY_SHAPE = 60;
    /** Allows for rounding to whole metres. */
    private static final double MARGIN = 1.001;

    private final double gap;
    private final int side;
    /** One more than the index of a cell's latest point, and of the point before each in its cell. */
    private final int[] latest;

    private final int[] earlier;
    private final List<Vector3d> points = new ArrayList<>();

    private PoissonDisk(int count, double gap) {
        this.gap = MARGIN * gap;
        side = (int) (2 / this.gap) + 4;
        latest = new int[side * side];
        earlier = new int[count];
    }

    /** Within the unit ball, which must have room to spare for them. */
    static List<Vector3d> scatter(int count, double gap, Swirl swirl, Rng rng) {
        PoissonDisk spacing = new PoissonDisk(count, gap);
        for (int tries = 0; spacing.points.size() < count; ) {
            Vector3d point = tries < TRIES_BY_SHAPE
                    ? swirl.draw(rng, 1 + BLUR_PER_TRY * tries)
                    : rng.unitVector().mul(rng.nextDouble());
            tries = spacing.add(point.mul(1 / MARGIN)) ? 0 : tries + 1;
        }
        return spacing.points;
    }

    private boolean add(Vector3d point) {
        if (Vectors.length(point.x, point.y, point.z) < 1.5 * gap) {
            return false;
        }
        int row = (int) ((point.z + 1) / gap + 1);
        int column = (int) ((point.x + 1) / gap + 1);
        int cell = row * side + column;
        for (int near = 0; near < 9; near++) {
            for (int other = latest[cell + (near / 3 - 1) * side + near % 3 - 1];
                    other > 0;
                    other = earlier[other - 1]) {
                if (Vectors.distance(points.get(other - 1), point) < gap) {
                    return false;
                }
            }
        }
        earlier[points.size()] = latest[cell];
        points.add(point);
        latest[cell] = points.size();
        return true;
    }
}
