package dev.pcg.game.combat.weapon;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.sim.World;
import java.util.function.DoubleConsumer;
import org.joml.Vector3dc;

/** Takes the toll of bullets. */
public final class Damage {
    public final Store<Hull> hulls;

    private final World world;
    private final DoubleConsumer hurtPlayer;

    public Damage(World world, DoubleConsumer hurtPlayer) {
        this.world = world;
        this.hurtPlayer = hurtPlayer;
        hulls = world.entities.store(Hull::new);
    }

    /** A bullet meets the contact's second. */
    void land(Warhead warhead, Contact contact, Vector3dc direction) {
        int struck = contact.second;
        if (struck == world.player) {
            hurtPlayer.accept(world.godMode ? 0 : warhead.damage());
            direction.negate(world.announce(CombatEvent.PLAYER_HIT, contact.point, (int) warhead.damage()).direction);
        } else if (!hulls.has(struck)) {
            world.announce(CombatEvent.WALL_HIT, contact.point, warhead.rank())
                    .direction
                    .set(contact.normal);
        } else {
            hulls.get(struck).points -= warhead.damage();
            if (world.appearances.has(struck)) {
                world.announce(CombatEvent.ENEMY_HIT, contact.point, struck)
                        .direction
                        .set(contact.normal);
            }
        }
    }
}
