package dev.pcg.game.combat;

import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.ecs.Transform;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns a ship that has just arrived, so that its pilot sees the way on and not a wall. */
public final class StartingPose {
    /** A view is open if a ball of this radius could fly so many metres along it. */
    private static final double VIEW_RADIUS = 0.5;

    private static final double OPEN_METRES = 8;
    private static final int HEADINGS = 36;

    /** The share of its length that a view loses for each radian that the ship must turn to it. */
    private static final double LOSS_FOR_TURN = 0.2;

    private StartingPose() {}

    /** Points its nose at a place, with its wings level. */
    public static void face(Transform ship, Vector3dc place) {
        Vector3d way = place.sub(ship.position, new Vector3d());
        ship.rotation.identity();
        ship.turn(new Vector3d(1, 0, 0), -StrictMath.atan2(way.y, Math.sqrt(way.x * way.x + way.z * way.z)));
        ship.turn(new Vector3d(0, 1, 0), StrictMath.atan2(way.x, way.z));
    }

    /** Turns it left or right, if a pillar or a corner is just ahead, to an open view that is not far off. */
    public static void lookPastWalls(Transform ship, Walls walls) {
        Vector3d up = new Vector3d(0, 1, 0);
        Transform turned = new Transform();
        double bestTurn = 0;
        double best = 0;
        for (int heading = -HEADINGS / 2; heading < HEADINGS / 2; heading++) {
            double turn = 2 * Math.PI * heading / HEADINGS;
            turned.set(ship).turn(up, turn);
            Vector3d view = turned.forward(new Vector3d()).mul(OPEN_METRES);
            double worth = Math.min(1, walls.sweep(ship.position, view, VIEW_RADIUS, new Vector3d()))
                    * (1 - LOSS_FOR_TURN * Math.abs(turn));
            if (worth > best) {
                best = worth;
                bestTurn = turn;
            }
        }
        ship.turn(up, bestTurn);
    }
}
