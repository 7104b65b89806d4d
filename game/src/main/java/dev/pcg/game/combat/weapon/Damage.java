package dev.pcg.game.combat.weapon;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.sim.World;
import java.util.function.DoubleConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Takes the toll of shots and blasts. */
public final class Damage {
    /** The player takes this share of their own blasts. */
    private static final double OWN_BLAST = 0.4;

    public final Store<Hull> hulls;

    private final World world;
    private final DoubleConsumer hurtPlayer;
    private final Vector3d toSource = new Vector3d();
    private int directHits;

    public Damage(World world, DoubleConsumer hurtPlayer) {
        this.world = world;
        this.hurtPlayer = hurtPlayer;
        hulls = world.entities.store(Hull::new);
    }

    /** How many of the player's shots have hit something that can be destroyed. */
    public int directHits() {
        return directHits;
    }

    /** A shot meets the contact's second, with a share of its strength. */
    public void land(Warhead warhead, double share, Contact contact, Vector3dc direction) {
        if (contact.second == world.player) {
            hurtPlayer(warhead.damage() * share, contact.point, direction.negate(toSource));
        } else if (hulls.has(contact.second)) {
            directHits++;
            boolean critical = warhead.criticalChance() > 0 && world.rng.chance(warhead.criticalChance());
            harm(contact.second, warhead, critical ? 2 * share : share, contact.point, contact.normal);
        } else {
            world.announce(CombatEvent.WALL_HIT, contact.point, warhead.rank())
                    .direction
                    .set(contact.normal);
        }
        if (warhead.blastRadius() > 0) {
            explode(warhead, contact.point.fma(0.3, contact.normal), contact.second);
        }
    }

    /** Harms all that is in sight of a point, less with distance, except what was hit directly. */
    public void explode(Warhead warhead, Vector3dc at, int spared) {
        world.announce(CombatEvent.BLAST, at, (int) Math.round(warhead.blastRadius()));
        for (int place = 0; place < hulls.size(); place++) {
            int id = hulls.id(place);
            double share = id == spared ? 0 : blastShare(warhead, at, id);
            if (share > 0) {
                harm(id, warhead, share, world.position(id), Directions.between(world.position(id), at, toSource));
            }
        }
        double share = blastShare(warhead, at, world.player) * (warhead.rank() == 0 ? OWN_BLAST : 1);
        if (share > 0) {
            hurtPlayer(warhead.damage() * share, at, Directions.between(world.position(world.player), at, toSource));
        }
    }

    public void hurtPlayer(double points, Vector3dc at, Vector3dc from) {
        hurtPlayer.accept(world.godMode ? 0 : points);
        world.announce(CombatEvent.PLAYER_HIT, at, (int) points).direction.set(from);
    }

    private double blastShare(Warhead warhead, Vector3dc at, int id) {
        double distance = Math.max(
                0,
                at.distance(world.position(id))
                        - world.physics.colliders.get(id).shape.reach());
        return distance < warhead.blastRadius() && world.canSee(at, world.position(id))
                ? 1 - distance / warhead.blastRadius()
                : 0;
    }

    private void harm(int id, Warhead warhead, double share, Vector3dc at, Vector3dc normal) {
        Hull hull = hulls.get(id);
        hull.points -= hull.armour >= 1 ? 0 : warhead.damage() * share * (1 - hull.armour * (1 - warhead.pierce()));
        if (world.appearances.has(id)) {
            world.announce(
                            hull.armour >= 1 ? CombatEvent.WALL_HIT : CombatEvent.ENEMY_HIT,
                            at,
                            hull.armour >= 1 ? 0 : id)
                    .direction
                    .set(normal);
        }
    }
}
