package dev.pcg.game.combat.enemy;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.weapon.Bullets;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns an enemy toward the player, and fires when it faces them. */
final class Gunnery {
    private static final double FACING_RADIANS = 0.1;
    private static final double LEVELLING_RATE = 1.5;

    private final World world;
    private final Bullets bullets;
    private final Vector3d aim = new Vector3d();
    private final Vector3d forward = new Vector3d();
    private final Vector3d across = new Vector3d();
    private final Vector3d muzzle = new Vector3d();
    private final Vector3d shot = new Vector3d();

    Gunnery(World world, Bullets bullets) {
        this.world = world;
        this.bullets = bullets;
    }

    void step(int id, Mind mind) {
        boolean seesPlayer = mind.seesPlayer;
        double warning = Enemies.WARNING_SECONDS;
        // Out of sight it stops short of firing, so the player always gets the warning glow.
        mind.secondsToShot = Math.max(seesPlayer ? 0 : warning, mind.secondsToShot - World.TICK_SECONDS);
        double charge = seesPlayer ? Math.max(0, 1 - mind.secondsToShot / warning) : 0;
        world.appearances.get(id).glow = 1 + (int) (charge * (Appearance.FULL_GLOW - 1));
        if (!seesPlayer) {
            return;
        }
        EnemyRank rank = mind.rank;
        Transform ship = world.transforms.get(id);
        Vector3dc player = world.position(world.player);
        double leadSeconds = rank.lead() * ship.position.distance(player) / rank.bulletSpeed();
        Directions.between(ship.position, player.fma(leadSeconds, world.velocity(world.player), shot), aim);
        double off = ship.turnToward(ship.forward(forward), aim, rank.turnRate() * World.TICK_SECONDS, across);
        ship.turn(ship.forward(forward), ship.right(across).y * LEVELLING_RATE * World.TICK_SECONDS);
        if (off < FACING_RADIANS && mind.secondsToShot < World.TICK_SECONDS / 2) {
            fire(ship, mind);
            boolean last = --mind.shotsLeft == 0;
            mind.shotsLeft = last ? mind.sequenceLength : mind.shotsLeft;
            mind.secondsToShot = last ? rank.restSeconds() : rank.shotSeconds();
        }
    }

    private void fire(Transform ship, Mind mind) {
        ship.toWorld(muzzle.set(0, 0, 0.6 * Enemies.REACH));
        forward.fma(mind.rank.aimError() * world.rng.nextDouble(), world.rng.unitVector(shot), aim)
                .normalize();
        if (mind.pattern.hasStraight) {
            bullets.fire(muzzle, aim, mind.rank.bulletSpeed(), mind.warhead, CombatLook.ENEMY_BULLET);
        }
        Directions.across(aim, across);
        for (int i = 0; i < 4 && mind.pattern.cone > 0; i++) {
            bullets.fire(
                    muzzle,
                    aim.fma(mind.pattern.cone, across, shot).normalize(),
                    mind.rank.bulletSpeed(),
                    mind.warhead,
                    CombatLook.ENEMY_BULLET);
            across.cross(aim);
        }
        world.announce(CombatEvent.ENEMY_FIRED, muzzle, mind.rank.number())
                .direction
                .set(aim);
    }
}
