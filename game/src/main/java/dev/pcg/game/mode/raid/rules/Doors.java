package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.enemy.Mind;
import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Door;
import dev.pcg.level.Level;
import org.joml.Vector3d;

/** Doors, which stop ships, shots and sight until they have slid open. */
final class Doors {
    static final double USE_RANGE = 14;

    private static final double SLIDE_SECONDS = 0.5;
    private static final double PASSABLE = 0.6;
    private static final double TRIGGER_DEPTH = 4;
    private static final double FIRST_HOLD_SECONDS = 3;
    private static final double HOLD_SECONDS = 1;

    /** The trigger around a door. */
    private static final class Doorway implements Component {
        int slab;
        int keyBit;
        double holdSeconds;

        @Override
        public void addTo(StateHash hash) {
            hash.add(holdSeconds);
        }
    }

    private final World world;
    private final Store<Mind> minds;
    private final Store<Doorway> doorways;
    private final Contact aim = new Contact();
    private final Vector3d ray = new Vector3d();
    private int prompt;
    private boolean wasUsing;

    Doors(World world, Store<Mind> minds) {
        this.world = world;
        this.minds = minds;
        doorways = world.entities.store(Doorway::new);
    }

    void populate(Level level) {
        prompt = 0;
        wasUsing = false;
        for (int index = 0; index < level.doors().size(); index++) {
            Door door = level.doors().get(index);
            Transform pose = new Transform().set(new Vector3d(door.bounds().centre()));
            Vector3d half = new Vector3d(door.bounds().size()).mul(0.5);
            int slab = world.spawn(pose);
            world.physics.colliders.add(slab).set(Shape.box(half), Collider.Response.FIXED, Layers.DOOR, 0);
            world.appearances.add(slab).set(CombatLook.DOOR, 0, index, 0);
            int trigger = world.spawn(pose);
            Shape around = Shape.box(half.fma(TRIGGER_DEPTH, new Vector3d(door.facing()).absolute()));
            world.physics
                    .colliders
                    .add(trigger)
                    .set(around, Collider.Response.TRIGGER, Layers.SEEKER, Layers.PLAYER | Layers.ENEMY);
            Doorway doorway = doorways.add(trigger);
            doorway.slab = slab;
            doorway.keyBit = door.key() == null ? 0 : 1 << door.key().ordinal();
            doorway.holdSeconds = 0;
        }
    }

    /** As {@link Gauge#DOOR} has it. */
    int prompt() {
        return prompt;
    }

    void step(boolean using, int keys) {
        for (int i = 0; i < world.physics.contacts.size(); i++) {
            Contact contact = world.physics.contacts.get(i);
            if (contact.kind != Contact.Kind.EXIT && doorways.has(contact.first)) {
                Doorway doorway = doorways.get(contact.first);
                boolean hunter = minds.has(contact.second)
                        && minds.get(contact.second).awake
                        && minds.get(contact.second).rank.speed() > 0;
                if (world.appearances.get(doorway.slab).scale > 0 || (hunter && (doorway.keyBit & ~keys) == 0)) {
                    open(doorway, HOLD_SECONDS);
                }
            }
        }
        Transform ship = world.transforms.get(world.player);
        world.physics.raycast(ship.position, ship.forward(ray).mul(USE_RANGE), Layers.DOOR, aim);
        prompt = 0;
        for (int place = 0; place < doorways.size(); place++) {
            Doorway doorway = doorways.at(place);
            if (doorway.slab == aim.second && doorway.holdSeconds == 0) {
                use(doorway, using, keys);
            }
            slide(doorway);
        }
        wasUsing = using;
    }

    private void use(Doorway doorway, boolean using, int keys) {
        boolean locked = (doorway.keyBit & ~keys) != 0;
        prompt = locked ? 2 + Integer.numberOfTrailingZeros(doorway.keyBit) : 1;
        if (using && !locked) {
            open(doorway, FIRST_HOLD_SECONDS);
        } else if (using && !wasUsing) {
            world.announce(RaidEvent.DOOR_REFUSED, aim.point, prompt - 2);
        }
    }

    private void open(Doorway doorway, double seconds) {
        if (doorway.keyBit != 0) {
            doorway.keyBit = 0;
            world.announce(RaidEvent.DOOR_UNLOCKED, world.position(doorway.slab), 0);
        }
        if (doorway.holdSeconds == 0) {
            world.announce(RaidEvent.DOOR_OPENED, world.position(doorway.slab), 0);
        }
        doorway.holdSeconds = Math.max(doorway.holdSeconds, seconds);
    }

    private void slide(Doorway doorway) {
        if (doorway.holdSeconds > 0 && doorway.holdSeconds <= World.TICK_SECONDS) {
            world.announce(RaidEvent.DOOR_CLOSED, world.position(doorway.slab), 0);
        }
        doorway.holdSeconds = Math.max(0, doorway.holdSeconds - World.TICK_SECONDS);
        Appearance slab = world.appearances.get(doorway.slab);
        slab.scale = Math.max(
                0, Math.min(1, slab.scale + (doorway.holdSeconds > 0 ? 1 : -1) * World.TICK_SECONDS / SLIDE_SECONDS));
        Collider collider = world.physics.colliders.get(doorway.slab);
        collider.set(collider.shape, Collider.Response.FIXED, slab.scale < PASSABLE ? Layers.DOOR : 0, 0);
    }
}
