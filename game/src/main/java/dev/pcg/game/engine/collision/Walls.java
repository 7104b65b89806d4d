package dev.pcg.game.engine.collision;

import dev.pcg.mesh.Bounds;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The solid boxes of a level, for rays and swept spheres. It never changes, so threads may share it. */
public final class Walls {
    /** Keeps the slab test free of infinities, whose product with zero has no value. */
    private static final double STILL = 1e-30;

    private final BoxTree tree;

    public Walls(List<Bounds> boxes) {
        tree = new BoxTree(boxes);
    }

    /**
     * The share of a straight move after which a sphere meets a wall, or {@link Sweep#MISS}. A ray has no radius. A
     * sphere that already touches a wall may move along it or away.
     *
     * @param normal set on a hit
     */
    public double sweep(Vector3dc from, Vector3dc move, double radius, Vector3d normal) {
        double[] limits = tree.limits;
        int[] after = tree.after;
        double x = from.x();
        double y = from.y();
        double z = from.z();
        double perX = inverse(move.x());
        double perY = inverse(move.y());
        double perZ = inverse(move.z());
        // Which limit of each slab the move meets first.
        int nearX = perX > 0 ? 0 : 3;
        int nearY = perY > 0 ? 1 : 4;
        int nearZ = perZ > 0 ? 2 : 5;
        double slackX = radius * Math.abs(perX);
        double slackY = radius * Math.abs(perY);
        double slackZ = radius * Math.abs(perZ);
        double first = Sweep.MISS;
        double horizon = 1;
        for (int node = 0; node < after.length; ) {
            int at = 6 * node;
            double enterX = (limits[at + nearX] - x) * perX - slackX;
            double enterY = (limits[at + nearY] - y) * perY - slackY;
            double enterZ = (limits[at + nearZ] - z) * perZ - slackZ;
            double enter = Math.max(Math.max(enterX, enterY), Math.max(enterZ, 0));
            double leave = Math.min(
                    Math.min(
                            (limits[at + 3 - nearX] - x) * perX + slackX, (limits[at + 5 - nearY] - y) * perY + slackY),
                    Math.min((limits[at + 7 - nearZ] - z) * perZ + slackZ, horizon));
            if (enter > leave) {
                node = after[node];
                continue;
            }
            if (after[node] == ++node) {
                double share = radius > 0 ? roundedTouch(at, from, move, radius, enter, horizon, normal) : enter;
                if (radius == 0) {
                    int axis = enterX >= Math.max(enterY, enterZ) ? 0 : enterY >= enterZ ? 1 : 2;
                    normal.zero().setComponent(axis, move.get(axis) > 0 ? -1 : 1);
                }
                first = Math.min(first, share);
                horizon = Math.min(horizon, share);
            }
        }
        return first;
    }

    /** Whether a sphere, or with no radius a line of sight, can go straight from one point to another. */
    public boolean isClear(Vector3dc from, Vector3dc to, double radius, Vector3d scratch, Vector3d normal) {
        return sweep(from, to.sub(from, scratch), radius, normal) == Sweep.MISS;
    }

    /** The slabs treat a sphere as a cube; this goes on from there to where it touches a face, an edge or a corner. */
    private double roundedTouch(
            int at, Vector3dc from, Vector3dc move, double radius, double start, double horizon, Vector3d normal) {
        double share = start;
        for (int step = 1; share <= horizon; step++) {
            double x = beyond(at, from.x() + share * move.x());
            double y = beyond(at + 1, from.y() + share * move.y());
            double z = beyond(at + 2, from.z() + share * move.z());
            double distance = Math.sqrt(x * x + y * y + z * z);
            double closing = -move.dot(x, y, z) / distance;
            if (closing > 0 && (distance - radius <= Sweep.TOUCHING || step == Sweep.MOST_STEPS)) {
                normal.set(x, y, z).div(distance);
                return share;
            }
            share = Sweep.advance(share, distance - radius, closing);
        }
        return Sweep.MISS;
    }

    private double beyond(int at, double value) {
        return value - Math.max(tree.limits[at], Math.min(tree.limits[at + 3], value));
    }

    private static double inverse(double move) {
        return 1 / (Math.abs(move) < STILL ? STILL : move);
    }
}
