package dev.pcg.game.combat.view;

import dev.pcg.game.engine.client.Viewpoint;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.mesh.Bounds;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Puts the camera at each viewpoint. The free camera and the map are flown with the ship's own controls. */
final class CameraRig {
    private static final Vector3dc BEHIND = new Vector3d(0, 1.5, -4.8);
    private static final double CHASE_RESPONSE = 7;
    private static final double MAP_ZOOM_RATE = 1.4;
    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    private final Transform pose = new Transform();
    private final Flight flight = new Flight();
    private final Command command = new Command();
    private final Vector3d velocity = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d mapCentre = new Vector3d();
    private @Nullable Viewpoint last;
    private double owedTicks;
    private double mapDistance;

    void zoom(double steps) {
        mapDistance = Math.max(15, Math.min(2000, mapDistance * Math.exp(-0.12 * steps)));
    }

    Transform place(Viewpoint viewpoint, Transform ship, StageView stage, Pilot playerInput, double seconds) {
        if (viewpoint != last) {
            begin(viewpoint, ship, stage);
        }
        switch (viewpoint) {
            case COCKPIT -> pose.set(ship);
            case CHASE -> {
                pose.rotation.nlerp(ship.rotation, 1 - Math.exp(-CHASE_RESPONSE * seconds));
                pose.rotation.transformUnit(BEHIND, offset);
                ship.position.fma(
                        Math.min(1, stage.walls().sweep(ship.position, offset, 0.3, normal)), offset, pose.position);
            }
            case FREE, MAP -> {
                for (owedTicks += seconds * World.TICKS_PER_SECOND; owedTicks >= 1; owedTicks--) {
                    playerInput.steer(command.clear());
                    fly(viewpoint);
                }
                if (viewpoint == Viewpoint.MAP) {
                    mapCentre.fma(-mapDistance, pose.forward(offset), pose.position);
                }
            }
        }
        return pose;
    }

    private void begin(Viewpoint viewpoint, Transform ship, StageView stage) {
        last = viewpoint;
        pose.set(ship);
        velocity.zero();
        if (viewpoint == Viewpoint.MAP) {
            Bounds seen = stage.mapBounds();
            mapCentre.set(seen.centre());
            mapDistance = 18 + 0.88 * seen.size().length();
            pose.rotation
                    .identity()
                    .rotateY(seen.size().x() > seen.size().z() ? 0.45 : 1.1)
                    .rotateX(0.5);
        }
    }

    private void fly(Viewpoint viewpoint) {
        if (viewpoint == Viewpoint.FREE) {
            flight.step(command, pose, velocity);
            pose.position.fma(World.TICK_SECONDS, velocity);
            return;
        }
        pose.turn(UP, -command.radians(Channel.YAW));
        pose.turn(pose.right(offset), command.radians(Channel.PITCH));
        mapDistance =
                Math.max(15, mapDistance * (1 - command.share(Channel.FORWARD) * MAP_ZOOM_RATE * World.TICK_SECONDS));
        pose.rotation.transformUnit(offset.set(-command.share(Channel.RIGHT), command.share(Channel.UP), 0));
        mapCentre.fma(0.6 * mapDistance * World.TICK_SECONDS, offset);
    }
}
