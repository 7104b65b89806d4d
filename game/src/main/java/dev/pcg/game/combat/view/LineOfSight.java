package dev.pcg.game.combat.view;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.engine.collision.Walls;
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
    private final Vector3f end = new Vector3f();
    private final Vector2f span = new Vector2f();

    LineOfSight(Level level, Walls walls) {
        this.walls = walls;
        doors = level.doors().stream().map(Door::bounds).toList();
    }

    /** A door does not hide itself. */
    public boolean reaches(Vector3dc from, Figure figure, Snapshot view) {
        return isClear(from, figure.pose.toWorld(point.set(0, 0.5, 0)), view, figure.id);
    }

    boolean isClear(Vector3dc from, Vector3dc to, Snapshot view) {
        return isClear(from, to, view, Entities.NONE);
    }

    private boolean isClear(Vector3dc from, Vector3dc to, Snapshot view, int ignored) {
        if (!walls.isClear(from, to, 0, ray, normal)) {
            return false;
        }
        for (int i = 0; i < view.figures.size(); i++) {
            Appearance door = view.figures.get(i).appearance;
            if (door.look == CombatLook.DOOR
                    && door.scale < 0.5
                    && door.variant < doors.size()
                    && view.figures.get(i).id != ignored) {
                Bounds slab = doors.get(door.variant);
                if (Intersectionf.intersectLineSegmentAab(from.get(start), to.get(end), slab.min(), slab.max(), span)
                        != Intersectionf.OUTSIDE) {
                    return false;
                }
            }
        }
        return true;
    }
}
