package dev.pcg.level.check;

import dev.pcg.level.Door;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.solid.Segment;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A door as a flat rectangle within its slab, which parts the open space. A point in the plane counts as lying on its
 * positive side, so that every line either crosses it or does not.
 *
 * @param axis the one that the door faces along
 * @param plane where it lies on that axis
 * @param slack how far it reaches beyond the slab
 */
record Gate(Door door, int axis, double plane, double slack) {
    /** Shares of the slab's thickness at which to look, as a slab need not be sunk evenly into its doorway. */
    private static final List<Double> DEPTHS = List.of(0.5, 0.05, 0.95);

    /** A rectangle that fills the doorway; if there is none, reports that and gives the middle one. */
    static Gate of(Door door, SealedMesh walls, Findings findings) {
        int axis = 0;
        for (int other = 1; other < 3; other++) {
            axis = Math.abs(door.facing().get(other)) > Math.abs(door.facing().get(axis)) ? other : axis;
        }
        Bounds slab = door.bounds();
        for (double depth : DEPTHS) {
            Gate gate = new Gate(
                    door, axis, slab.min().get(axis) + depth * slab.size().get(axis), walls.slack());
            if (gate.isSealed(walls)) {
                return gate;
            }
        }
        findings.add(Fault.Kind.DOOR_GAP, "a door does not fill its doorway", new Vector3d(slab.centre()));
        return new Gate(door, axis, slab.centre().get(axis), walls.slack());
    }

    Vector3d centre() {
        return new Vector3d(door.bounds().centre());
    }

    boolean isInFront(Vector3dc point) {
        return (point.get(axis) >= plane) == (door.facing().get(axis) > 0);
    }

    /** The share at which a segment passes through it, or NaN. */
    double crossing(Segment segment) {
        double share = planeCrossing(segment);
        return !Double.isNaN(share) && spans(segment.at(share)) ? share : Double.NaN;
    }

    /** The triangles of the walls, not of props, that may meet it. */
    int[] trianglesNear(SealedMesh walls) {
        int[] near = walls.near(
                new Vector3d(door.bounds().min()).setComponent(axis, plane),
                new Vector3d(door.bounds().max()).setComponent(axis, plane),
                slack);
        return Arrays.stream(near).filter(triangle -> !walls.isProp(triangle)).toArray();
    }

    /**
     * The plane cuts the walls in closed outlines. The doorway is sealed if none of them crosses the rectangle's rim,
     * and those within it enclose open space.
     */
    private boolean isSealed(SealedMesh walls) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        Vector3d centre = centre();
        double area = 0;
        for (int triangle : trianglesNear(walls)) {
            Vector3d rising = null;
            Vector3d falling = null;
            int within = 0;
            for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                Segment edge = walls.mesh().edge(corner);
                double share = planeCrossing(edge);
                if (!Double.isNaN(share)) {
                    within += Double.isNaN(crossing(edge)) ? 0 : 1;
                    if (edge.from().get(axis) < plane) {
                        rising = edge.at(share).sub(centre);
                    } else {
                        falling = edge.at(share).sub(centre);
                    }
                }
            }
            if (within == 1) {
                return false;
            }
            if (within == 2 && rising != null && falling != null) {
                area += rising.get(u) * falling.get(v) - rising.get(v) * falling.get(u);
            }
        }
        return area > 0;
    }

    private double planeCrossing(Segment segment) {
        double from = segment.from().get(axis);
        double to = segment.to().get(axis);
        return (from >= plane) == (to >= plane) ? Double.NaN : (plane - from) / (to - from);
    }

    private boolean spans(Vector3dc point) {
        for (int other = 0; other < 3; other++) {
            if (other != axis
                    && (point.get(other) < door.bounds().min().get(other) - slack
                            || point.get(other) > door.bounds().max().get(other) + slack)) {
                return false;
            }
        }
        return true;
    }
}
