package dev.pcg.game.combat.enemy;

import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Level;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Says which way to fly to reach a place: toward the furthest point of a path there that is in plain reach. A level's
 * paths know its rock but not its props, so where one is in the way it looks for a way round.
 */
public final class PathFollower {
    private static final double STRIDE = 1;
    private static final double GOAL_DRIFT = 4;
    private static final int LOOK_AHEAD = 24;
    /** A ship that rests on a wall can still fly along it. */
    private static final double SLACK = 0.01;
    /** Calls for which a way round is kept, or for which none is looked for again. */
    private static final int DETOUR_CALLS = 30;
    /** The places round a point that are tried, from the nearest. */
    private static final List<Vector3dc> AROUND = around(1.2, 2.5, 4.5);

    private final Level level;
    private final Walls walls;
    private final double radius;
    private final Pool<Vector3d> path = new Pool<>(Vector3d::new);
    private final Vector3d ray = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d tried = new Vector3d();
    private final Vector3d detour = new Vector3d();
    private int reached;
    private int keys;
    private int detourCalls;

    public PathFollower(Stage stage, Walls walls) {
        this.walls = walls;
        level = stage.level();
        radius = stage.shipRadius();
    }

    /** A bit for each key that is held; paths keep clear of other locks. */
    public void setKeys(int held) {
        keys = held;
    }

    /** The point to head for now. It is valid until the next call. */
    public Vector3dc next(Vector3dc from, Vector3dc goal) {
        if (walls.isClear(from, goal, radius, ray, normal)) {
            path.clear();
            return goal;
        }
        detourCalls = Math.max(0, detourCalls - 1);
        if (!leadsTo(goal) || (!advance(from) && detourCalls == 0)) {
            plan(from, goal);
            advance(from);
        }
        int next = reached;
        while (next + 1 < path.size() && from.distance(path.get(next)) <= 2 * STRIDE) {
            next++;
        }
        if (isClear(from, path.get(next))) {
            return path.get(next);
        }
        if (detourCalls == 0) {
            findDetour(from, next);
        }
        return detour;
    }

    private boolean leadsTo(Vector3dc goal) {
        return path.size() > 0
                && path.get(path.size() - 1).distance(goal) < GOAL_DRIFT
                && walls.isClear(path.get(path.size() - 1), goal, 0, ray, normal);
    }

    private boolean advance(Vector3dc from) {
        for (int i = Math.min(path.size() - 1, reached + LOOK_AHEAD); i >= Math.max(0, reached - 4); i--) {
            if (isClear(from, path.get(i))) {
                reached = i;
                return true;
            }
        }
        return false;
    }

    /** The nearest place from which the path can be joined again; or else the path, as a ship slides round a corner. */
    private void findDetour(Vector3dc from, int next) {
        detourCalls = DETOUR_CALLS;
        detour.set(path.get(next));
        for (int place = 0; place < AROUND.size(); place++) {
            if (isClear(from, from.add(AROUND.get(place), tried))) {
                for (int i = next; i < Math.min(path.size(), next + LOOK_AHEAD / 2); i += 2) {
                    if (isClear(tried, path.get(i))) {
                        detour.set(tried);
                        return;
                    }
                }
            }
        }
    }

    private boolean isClear(Vector3dc from, Vector3dc to) {
        return walls.isClear(from, to, radius - SLACK, ray, normal);
    }

    private void plan(Vector3dc from, Vector3dc goal) {
        path.clear();
        reached = 0;
        detourCalls = 0;
        Vector3d at = new Vector3d(from);
        EnumSet<KeyColour> held = EnumSet.allOf(KeyColour.class);
        held.removeIf(key -> (keys >> key.ordinal() & 1) == 0);
        for (Vector3fc corner : level.path(inOpen(from), inOpen(goal), held).orElse(List.of())) {
            Vector3d end = new Vector3d(corner);
            while (at.distance(end) > STRIDE) {
                path.add().set(at.fma(STRIDE, Directions.between(at, end, ray)));
            }
            path.add().set(at.set(end));
        }
        path.add().set(goal);
    }

    /** A theme's alcoves and vaults lie in what the level's paths take for rock. */
    private Vector3f inOpen(Vector3dc point) {
        Vector3f place = point.get(new Vector3f());
        for (int i = 0; i < AROUND.size() && level.isWall(place); i++) {
            if (walls.isClear(point, point.add(AROUND.get(i), tried), 0, ray, normal)) {
                tried.get(place);
            }
        }
        return place;
    }

    private static List<Vector3dc> around(double... distances) {
        List<Vector3dc> offsets = new ArrayList<>();
        for (double distance : distances) {
            for (int i = 0; i < 27; i++) {
                Vector3d way = new Vector3d(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
                if (way.lengthSquared() > 0) {
                    offsets.add(way.normalize(distance));
                }
            }
        }
        return List.copyOf(offsets);
    }
}
