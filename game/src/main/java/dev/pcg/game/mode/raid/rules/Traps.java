package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.combat.weapon.Damage;
import dev.pcg.game.combat.weapon.Warhead;
import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Mines and laser gates. Both show themselves, and give warning, before they hurt. */
final class Traps {
    static final double MINE_SENSES = 4;
    static final double FUSE_SECONDS = 0.8;

    private static final Shape MINE = Shape.sphere(0.7);
    private static final Warhead CHARGE = new Warhead(1, 36, 0, 0, 6);
    private static final double WIDEST_GATE = 9;
    private static final double GATE_DAMAGE = 18;
    private static final double GATE_CYCLE_SECONDS = 4.6;
    private static final double GATE_WARNS_AT = 2.2;
    private static final double GATE_BURNS_AT = 3;
    private static final double BURN_EVERY_SECONDS = 0.6;

    private static final class Trap implements Component {
        /** Into a gate's cycle, or since a mine was set off. */
        double seconds;

        double sinceBurn;

        @Override
        public void addTo(StateHash hash) {
            hash.add(seconds).add(sinceBurn);
        }
    }

    private final World world;
    private final Damage damage;
    private final Store<Trap> mines;
    private final Store<Trap> gates;
    private final Vector3d scratch = new Vector3d();

    Traps(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
        mines = world.entities.store(Trap::new);
        gates = world.entities.store(Trap::new);
    }

    /** A gate where there is a passage for it to span, and otherwise a mine. */
    void place(Spawn spawn) {
        Vector3d up = new Vector3d(spawn.facing());
        Vector3d at = new Vector3d(spawn.position()).fma(1.2, up);
        Vector3d one = Directions.across(up, new Vector3d());
        Vector3d other = up.cross(one, new Vector3d());
        Vector3d across = centre(new Vector3d(at), one) < centre(new Vector3d(at), other) ? one : other;
        Transform pose = new Transform().set(at);
        double half = Math.max(centre(pose.position, up), centre(pose.position, across)) / 2;
        boolean isGate = spawn.room() == Room.NONE && 2 * half < WIDEST_GATE;
        pose.turnToward(new Vector3d(0, 0, 1), across.cross(up, other), Math.PI, scratch);
        int id = world.spawn(isGate ? pose : pose.set(at));
        Trap trap = (isGate ? gates : mines).add(id);
        trap.seconds = isGate ? world.rng.uniform(0, GATE_CYCLE_SECONDS) : 0;
        trap.sinceBurn = 0;
        world.appearances.add(id).set(isGate ? RaidLook.GATE : RaidLook.MINE, 0, 0, isGate ? half : 1);
        if (isGate) {
            world.physics
                    .colliders
                    .add(id)
                    .set(
                            Shape.box(new Vector3d(half, half, 0.05)),
                            Collider.Response.TRIGGER,
                            Layers.SEEKER,
                            Layers.PLAYER);
        } else {
            world.physics.colliders.add(id).set(MINE, Collider.Response.FIXED, Layers.FIXTURE, 0);
            damage.hulls.add(id).set(1, 0);
        }
    }

    void step() {
        for (int place = 0; place < mines.size(); place++) {
            tick(mines.id(place), mines.at(place));
        }
        for (int place = 0; place < gates.size(); place++) {
            Trap gate = gates.at(place);
            gate.seconds = (gate.seconds + World.TICK_SECONDS) % GATE_CYCLE_SECONDS;
            gate.sinceBurn += World.TICK_SECONDS;
            world.appearances.get(gates.id(place)).glow =
                    gate.seconds > GATE_BURNS_AT ? Appearance.FULL_GLOW : gate.seconds > GATE_WARNS_AT ? 1 : 0;
        }
        for (int i = 0; i < world.physics.contacts.size(); i++) {
            Contact contact = world.physics.contacts.get(i);
            if (contact.kind != Contact.Kind.EXIT && gates.has(contact.first)) {
                Trap gate = gates.get(contact.first);
                if (gate.seconds > GATE_BURNS_AT && gate.sinceBurn > BURN_EVERY_SECONDS) {
                    gate.sinceBurn = 0;
                    damage.hurtPlayer(GATE_DAMAGE, world.position(world.player), contact.normal);
                }
            }
        }
    }

    private void tick(int id, Trap mine) {
        Vector3dc at = world.position(id);
        Vector3dc player = world.position(world.player);
        if (mine.seconds > 0 || (at.distance(player) < MINE_SENSES && world.canSee(at, player))) {
            if (mine.seconds == 0) {
                world.announce(RaidEvent.MINE_ARMED, at, 0);
                world.appearances.get(id).glow = Appearance.FULL_GLOW;
            }
            mine.seconds += World.TICK_SECONDS;
        }
        if (mine.seconds > FUSE_SECONDS || damage.hulls.get(id).points <= 0) {
            world.entities.delete(id);
            damage.explode(CHARGE, at, id);
        }
    }

    /** Moves a point along an axis to midway between the walls, and returns how far apart they are. */
    private double centre(Vector3d point, Vector3dc axis) {
        double ahead = Math.min(1, world.walls().sweep(point, axis.mul(50, new Vector3d()), 0, scratch));
        double behind = Math.min(1, world.walls().sweep(point, axis.mul(-50, new Vector3d()), 0, scratch));
        point.fma(25 * (ahead - behind), axis);
        return 50 * (ahead + behind);
    }
}
