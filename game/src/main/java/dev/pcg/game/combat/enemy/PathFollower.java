package dev.pcg.game.combat.enemy;

import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Level;
import java.util.EnumSet;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Says which way to fly to reach a place: toward the furthest point of a path there that is in plain reach. */
public final class PathFollower {
    private static final double STRIDE = 1;
    private static final double GOAL_DRIFT = 4;
    private static final int LOOK_AHEAD = 24;

    private final Level level;
    private final Walls walls;
    private final Pool<Vector3d> path = new Pool<>(Vector3d::new);
    private final Vector3d ray = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private int reached;
    private int keys;

    /** A bit for each key that is held; paths keep clear of other locks. */
    public void setKeys(int held) {
        keys = held;
    }

    public PathFollower(Level level, Walls walls) {
        this.level = level;
        this.walls = walls;
    }

    /** The point to head for now. It is valid until the next call. */
    public Vector3dc next(Vector3dc from, Vector3dc goal) {
        if (walls.isClear(from, goal, Flight.RADIUS, ray, normal)) {
            path.clear();
            return goal;
        }
        if (!leadsTo(goal) || !advance(from)) {
            plan(from, goal);
            advance(from);
        }
        // A path's first and last stretch may graze a corner, which a ship slides round.
        for (int next = reached; next < path.size(); next++) {
            if (from.distance(path.get(next)) > 2 * STRIDE) {
                return path.get(next);
            }
        }
        return goal;
    }

    private boolean leadsTo(Vector3dc goal) {
        return path.size() > 0
                && path.get(path.size() - 1).distance(goal) < GOAL_DRIFT
                && walls.isClear(path.get(path.size() - 1), goal, 0, ray, normal);
    }

    private boolean advance(Vector3dc from) {
        for (int i = Math.min(path.size() - 1, reached + LOOK_AHEAD); i >= Math.max(0, reached - 4); i--) {
            if (walls.isClear(from, path.get(i), Flight.RADIUS - 0.01, ray, normal)) {
                reached = i;
                return true;
            }
        }
        return false;
    }

    private void plan(Vector3dc from, Vector3dc goal) {
        path.clear();
        reached = 0;
        Vector3d at = new Vector3d(from);
        EnumSet<KeyColour> held = EnumSet.allOf(KeyColour.class);
        held.removeIf(key -> (keys >> key.ordinal() & 1) == 0);
        for (Vector3fc corner : level.path(from.get(new Vector3f()), goal.get(new Vector3f()), held)
                .orElse(List.of())) {
            Vector3d end = new Vector3d(corner);
            while (at.distance(end) > STRIDE) {
                path.add().set(at.fma(STRIDE, Directions.between(at, end, ray)));
            }
            path.add().set(at.set(end));
        }
        path.add().set(goal);
    }
}
