package dev.pcg.game.combat.weapon;

import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;

/** Points the player's barrels at whatever is under the crosshair. */
public final class GunAim {
    private static final double NEAREST_FOCUS = 4;
    private static final double RANGE = 200;

    private final World world;
    private final Contact aim = new Contact();

    public GunAim(World world) {
        this.world = world;
    }

    /** Gives the muzzle on a side, -1 or 1, and the way to fire from it. */
    public void aim(int side, Vector3d muzzle, Vector3d direction) {
        Transform ship = world.transforms.get(world.player);
        world.physics.raycast(ship.position, ship.forward(direction).mul(RANGE), Layers.TARGETS, aim);
        double focus = Math.max(NEAREST_FOCUS, aim.point.distance(ship.position));
        ship.toWorld(muzzle.set(0.42 * side, -0.3, 0.2));
        Directions.between(muzzle, ship.toWorld(aim.point.set(0, 0, focus)), direction);
    }
}
