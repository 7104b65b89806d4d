package dev.pcg.game.mode.raid.rules.place;

import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Room;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds room for things by feeling for the walls, props included. */
public final class OpenSpace {
    /** Toward the faces and corners of a cube. */
    private static final List<Vector3dc> FEELERS = IntStream.range(0, 27)
            .mapToObj(i -> new Vector3d(i % 3 - 1, Math.floorDiv(i, 3) % 3 - 1, Math.floorDiv(i, 9) - 1))
            .filter(way -> way.lengthSquared() % 2 == 1)
            .<Vector3dc>map(Vector3d::normalize)
            .toList();

    private static final int EASINGS = 3;
    private static final double AMPLE = 9;
    private static final int LATTICE = 5;

    /** A metre further from a room's middle costs as much as this much less space. */
    private static final double PULL_TO_MIDDLE = 0.15;

    private final World world;
    private final Vector3d ray = new Vector3d();
    private final Vector3d back = new Vector3d();
    private final Vector3d normal = new Vector3d();

    public OpenSpace(World world) {
        this.world = world;
    }

    /** The distance to the first wall along a unit direction, up to a reach. */
    public double reach(Vector3dc from, Vector3dc direction, double most) {
        return most * Math.min(1, world.walls().sweep(from, direction.mul(most, ray), 0, normal));
    }

    /** Moves a point away from any walls that a sphere there would be in. It never passes through one. */
    public Vector3d ease(Vector3d point, double radius) {
        for (int i = 0; i < EASINGS * FEELERS.size(); i++) {
            Vector3dc way = FEELERS.get(i % FEELERS.size());
            double overlap = radius - reach(point, way, radius);
            if (overlap > 0) {
                double behind = -reach(point, way.negate(back), 2 * overlap);
                point.fma(behind / 2, way);
            }
        }
        return point;
    }

    /** Moves a point by up to an offset, and stops well short of any wall. */
    public Vector3d shift(Vector3d point, Vector3dc offset, double radius) {
        return point.fma(0.9 * Math.min(1, world.walls().sweep(point, offset, radius, normal)), offset);
    }

    /** The place with the most space round it near the middle of a room, in sight of one of its waypoints. */
    public Vector3d heartOf(Room room, Waypoints waypoints) {
        Vector3dc middle = new Vector3d(room.bounds().centre());
        List<Vector3dc> inside = IntStream.range(0, waypoints.count())
                .mapToObj(waypoints::position)
                .sorted(Comparator.comparingDouble(middle::distanceSquared))
                .limit(LATTICE)
                .toList();
        Vector3d best = new Vector3d(inside.get(0));
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < LATTICE * LATTICE * LATTICE; i++) {
            Vector3d point = new Vector3d(
                            i % LATTICE, Math.floorDiv(i, LATTICE) % LATTICE, Math.floorDiv(i, LATTICE * LATTICE))
                    .sub(2, 2, 2)
                    .div(8)
                    .mul(room.bounds().size())
                    .add(middle);
            double penalty = PULL_TO_MIDDLE * point.distance(middle);
            double space = AMPLE;
            for (int feeler = 0; feeler < FEELERS.size() && space - penalty > most; feeler++) {
                space = reach(point, FEELERS.get(feeler), space);
            }
            if (space - penalty > most && inside.stream().anyMatch(node -> world.isClear(node, point, Flight.RADIUS))) {
                most = space - penalty;
                best = point;
            }
        }
        return best;
    }
}
