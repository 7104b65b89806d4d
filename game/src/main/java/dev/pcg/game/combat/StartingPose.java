package dev.pcg.game.combat;

import dev.pcg.game.engine.ecs.Transform;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns a ship that has just arrived, so that its pilot sees the way on and not a wall. */
public final class StartingPose {
    private StartingPose() {}

    /** Points its nose at a place, with its wings level. */
    public static void face(Transform ship, Vector3dc place) {
        Vector3d way = place.sub(ship.position, new Vector3d());
        ship.rotation.identity();
        ship.turn(new Vector3d(1, 0, 0), -StrictMath.atan2(way.y, Math.sqrt(way.x * way.x + way.z * way.z)));
        ship.turn(new Vector3d(0, 1, 0), StrictMath.atan2(way.x, way.z));
    }
}
