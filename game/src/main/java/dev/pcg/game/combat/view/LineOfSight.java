package dev.pcg.game.combat.view;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.level.Door;
import dev.pcg.level.Level;
import dev.pcg.mesh.Bounds;
import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** What can be seen from where in a snapshot, with its walls and whichever doors it has closed. */
public final class LineOfSight {
    private final Walls walls;
    private final List<Bounds> doors;
    private final Vector3d point = new Vector3d();
    private final Vector3d ray = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3f start = new Vector3f();
    private final Vector3f heading = new Vector3f();
    private final Vector3d way = new Vector3d();
    private final Vector2f span = new Vector2f();

    LineOfSight(Level level, Walls walls) {
        this.walls = walls;
        doors = level.doors().stream().map(Door::bounds).toList();
    }

    /** A door does not hide itself. */
    public boolean reaches(Vector3dc from, Figure figure, Snapshot view) {
        double apart = from.distance(figure.pose.toWorld(point.set(0, 0.5, 0)));
        return distance(from, Directions.between(from, point, way), apart, view, figure.id) >= apart;
    }

    /** To the first wall or closed door in a direction, or else the reach. */
    double distance(Vector3dc from, Vector3dc direction, double reach, Snapshot view) {
        return distance(from, direction, reach, view, Entities.NONE);
    }

    private double distance(Vector3dc from, Vector3dc direction, double reach, Snapshot view, int ignored) {
        double nearest = reach * Math.min(1, walls.sweep(from, direction.mul(reach, ray), 0, normal));
        for (int i = 0; i < view.figures.size(); i++) {
            Appearance door = view.figures.get(i).appearance;
            if (door.look == CombatLook.DOOR
                    && door.scale < 0.5
                    && door.variant < doors.size()
                    && view.figures.get(i).id != ignored) {
                Bounds slab = doors.get(door.variant);
                if (Intersectionf.intersectRayAab(
                        from.get(start), direction.get(heading), slab.min(), slab.max(), span)) {
                    nearest = Math.min(nearest, Math.max(0, span.x));
                }
            }
        }
        return nearest;
    }
}
