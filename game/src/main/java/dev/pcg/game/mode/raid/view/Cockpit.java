package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.view.model.GearShapes;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The canopy round the player's eye, and the chosen guns, which kick as they fire. */
final class Cockpit {
    /** It is drawn small and near, so that no wall can cut it. */
    private static final double SCALE = 0.3;

    /** The tangent of half the field of view that it is shaped for. */
    private static final double SHAPED_FOR = 0.7;

    private static final double GUN_SCALE = 0.62;
    private static final Vector3dc MOUNT = new Vector3d(0.62, -0.74, 1.62);

    /** By the position of each gun. */
    private static final List<Integer> LIGHTS = List.of(0x46FFB4, 0xFF9A3C, 0xFF9A3C, 0x3CA8FF, 0x3CA8FF, 0xFF5030);

    private final Machines machines;
    private final Camera camera;
    private final Transform pose = new Transform();
    private Slot gun = Slot.PISTOL;
    private double kick;
    private double lowered;
    private double spunSeconds;

    Cockpit(Machines machines, Camera camera) {
        this.machines = machines;
        this.camera = camera;
    }

    void react(Event event) {
        kick = event.kind == CombatEvent.WEAPON_FIRED ? 1 : kick;
    }

    void advance(Snapshot view, double seconds) {
        spunSeconds += 6 * kick * seconds;
        kick *= Math.exp(-11 * seconds);
        lowered = Slot.weapon(view.get(RaidGauge.WEAPON)) == gun ? lowered * Math.exp(-12 * seconds) : 1;
        gun = Slot.weapon(view.get(RaidGauge.WEAPON));
    }

    void submit(Transform ship, Snapshot view) {
        // Moved along the line of sight, it frames any field of view alike.
        double ahead = SHAPED_FOR * camera.projection.m11() - 1;
        place(ship, 0, 0, ahead);
        machines.of("cockpit", GearShapes::cockpit).submit(pose, SCALE, 2, 0);
        float power = (float) (1.5 + 12 * kick + 0.12 * view.get(RaidGauge.CHARGE));
        double thrust = (gun == Slot.RAM ? 0.7 : -0.16) * kick;
        for (int side = -1; side <= 1; side += 2) {
            place(ship, side * MOUNT.x(), MOUNT.y() - 0.5 * lowered, MOUNT.z() + ahead + thrust);
            machines.item(gun, LIGHTS.get(gun.ordinal())).submit(pose, SCALE * GUN_SCALE, power, spunSeconds);
        }
    }

    private void place(Transform ship, double x, double y, double z) {
        ship.toWorld(pose.set(ship).position.set(x, y, z).mul(SCALE));
    }
}
