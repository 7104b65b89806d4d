package dev.pcg.game.mode.classic.rules;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.weapon.Bullets;
import dev.pcg.game.combat.weapon.GunAim;
import dev.pcg.game.combat.weapon.Warhead;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;

/** The player's weapon: two barrels that fire in turn, at whatever is under the crosshair. */
public final class Cannon {
    public static final double BULLET_SPEED = 60;

    private static final Warhead BOLT = new Warhead(0, 1);

    private final World world;
    private final Bullets bullets;
    private final GunAim sights;
    private final Vector3d muzzle = new Vector3d();
    private final Vector3d direction = new Vector3d();
    double cooldownSeconds;
    int side = 1;

    public Cannon(World world, Bullets bullets) {
        this.world = world;
        this.bullets = bullets;
        sights = new GunAim(world);
    }

    public void step(boolean firing, int weaponLevel) {
        cooldownSeconds -= World.TICK_SECONDS;
        // What is left of a tick carries over, so that every level is faster than the last.
        while (firing && cooldownSeconds <= 0) {
            cooldownSeconds += Progression.cooldownSeconds(weaponLevel);
            fire(weaponLevel);
        }
        cooldownSeconds = Math.max(0, cooldownSeconds);
    }

    public void addTo(StateHash hash) {
        hash.add(cooldownSeconds).add(side);
    }

    private void fire(int weaponLevel) {
        side = -side;
        sights.aim(side, muzzle, direction);
        bullets.fire(muzzle, direction, BULLET_SPEED, BOLT, CombatLook.PLAYER_BULLET);
        world.announce(CombatEvent.SHOT_FIRED, muzzle, weaponLevel).direction.set(direction);
    }
}
