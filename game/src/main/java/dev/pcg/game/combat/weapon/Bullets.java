package dev.pcg.game.combat.weapon;

import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Shots in flight. */
public final class Bullets {
    private static final Shape PLAYER_BULLET = Shape.sphere(0.22);
    private static final Shape ENEMY_BULLET = Shape.sphere(0.16);

    private static final class Bullet implements Component {
        final Vector3d direction = new Vector3d();
        Warhead warhead = new Warhead(0, 0);

        @Override
        public void addTo(StateHash hash) {
            hash.add(warhead.damage());
        }
    }

    private final World world;
    private final Damage damage;
    private final Store<Bullet> bullets;
    private final Transform muzzle = new Transform();
    private final Vector3d nose = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    public Bullets(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
        bullets = world.entities.store(Bullet::new);
    }

    public void fire(Vector3dc from, Vector3dc direction, double speed, Warhead warhead, Look look) {
        muzzle.set(from).turnToward(nose.set(0, 0, 1), direction, Math.PI, scratch);
        int id = world.spawn(muzzle);
        Bullet bullet = bullets.add(id);
        bullet.warhead = warhead;
        bullet.direction.set(direction);
        world.appearances.add(id).set(look, 0, warhead.rank(), 1);
        boolean hostile = warhead.rank() > 0;
        Collider collider = world.physics.colliders.add(id);
        collider.set(
                hostile ? ENEMY_BULLET : PLAYER_BULLET,
                Collider.Response.PROJECTILE,
                Layers.SEEKER,
                hostile ? Layers.PLAYER | Layers.DOOR : Layers.TARGETS);
        direction.mul(speed, collider.velocity);
    }

    /** Ends the bullets that hit something in this tick. */
    public void land() {
        for (int i = 0; i < world.physics.contacts.size(); i++) {
            Contact contact = world.physics.contacts.get(i);
            if (contact.kind == Contact.Kind.HIT && bullets.has(contact.first)) {
                world.entities.delete(contact.first);
                damage.land(bullets.get(contact.first).warhead, contact, bullets.get(contact.first).direction);
            }
        }
    }

    /** Removes every enemy bullet. */
    public void ceaseFire() {
        for (int place = 0; place < bullets.size(); place++) {
            if (bullets.at(place).warhead.rank() > 0) {
                world.entities.delete(bullets.id(place));
            }
        }
    }
}
