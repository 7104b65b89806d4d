package dev.pcg.game.mode.raid.rules.enemy;

import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Attack;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Part;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.fight.Battlefield;
import dev.pcg.game.mode.raid.rules.fight.Flares;
import dev.pcg.game.mode.raid.rules.fight.Target;
import dev.pcg.game.mode.raid.rules.place.OpenSpace;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The life of every enemy: it is placed, wakes, goes through its phases, and is destroyed. */
public final class Foes {
    private static final int SIGHT_EVERY_TICKS = 8;
    private static final double SIGHT_RANGE = 65;
    private static final double AMBUSH_RANGE = 15;
    private static final double REVEALED_SECONDS = 1.6;
    private static final double WALL_GAP = 0.15;

    /** Hears of each that is destroyed, while it is still there. */
    public interface DeathListener {
        void destroyed(Vector3dc at, Foe foe);
    }

    public final Store<Foe> all;

    private final World world;
    private final Battlefield field;
    private final Store<Target> targets;
    private final Parts parts;
    private final Movement movement;
    private final Attacks attacks;
    private final OpenSpace space;
    private final DeathListener deathListener;
    private final double difficulty;
    private final List<Shape> shapes =
            FoeType.ALL.stream().map(type -> Shape.sphere(type.radius())).toList();
    private final Transform pose = new Transform();
    private final Vector3d way = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private int level;
    private int ticks;

    public Foes(World world, Battlefield field, Difficulty difficulty, DeathListener deathListener) {
        this.world = world;
        this.field = field;
        this.difficulty = difficulty.hull;
        this.deathListener = deathListener;
        targets = field.harm.targets;
        all = world.entities.store(Foe::new);
        parts = new Parts(world, all, targets);
        movement = new Movement(world, field.doors, field.harm);
        attacks = new Attacks(world, all, field, this::hatch);
        space = new OpenSpace(world);
    }

    public void enter(Waypoints waypoints, int number) {
        level = number;
        ticks = 0;
        attacks.strength = Tuning.RUN.growth().damage(number);
        movement.enter(waypoints);
    }

    public void leave() {
        movement.leave();
    }

    /** Places a sleeping one as near a point as it fits. */
    public int spawn(FoeType type, int rank, Vector3dc at, Vector3dc facing) {
        space.ease(pose.set(at).position, type.radius() + WALL_GAP);
        pose.turnToward(way.set(0, 0, 1), facing, Math.PI, scratch);
        int id = world.spawn(pose);
        Foe foe = all.add(id);
        foe.set(type, rank, pose.position);
        world.appearances.add(id).set(RaidLook.FOE, foe.kind, 0, type.radius());
        world.physics
                .colliders
                .add(id)
                .set(
                        shapes.get(foe.kind),
                        type.moves() ? Collider.Response.SLIDE : Collider.Response.FIXED,
                        Layers.ENEMY,
                        Layers.ENEMY | Layers.DOOR);
        targets.add(id).set(type.radius(), type.hull() * toughness(foe), type.armour()).isSteadfast = !foe.isCommon();
        attacks.armaments.add(id);
        beginPhase(id, foe, 0);
        show(id, foe, targets.get(id));
        return id;
    }

    /** The enemy that a part belongs to; anything else belongs to itself. */
    public int ownerOf(int id) {
        return parts.ownerOf(id);
    }

    public void guard(int id, boolean isGuarded) {
        if (all.get(id).isGuarded != isGuarded) {
            all.get(id).isGuarded = isGuarded;
            parts.refresh(id);
            show(id, all.get(id), targets.get(id));
        }
    }

    public void wake(int id) {
        Foe foe = all.get(id);
        if (!foe.awake && !foe.isGuarded) {
            foe.awake = true;
            world.appearances.get(id).glow = 1;
            if (!foe.isCloaked) {
                world.announce(RaidEvent.FOE_WOKE, world.position(id), foe.kind);
            }
        }
    }

    public void step() {
        ticks++;
        movement.startTick();
        for (int place = 0; place < all.size(); place++) {
            int id = all.id(place);
            Foe foe = all.at(place);
            Target body = targets.get(id);
            if (body.points <= 0) {
                destroy(id, foe);
                continue;
            }
            if (body.points <= body.floor) {
                beginPhase(id, foe, foe.phaseIndex + 1);
                world.announce(RaidEvent.BOSS_PHASE, world.position(id), foe.phaseIndex);
            }
            if (body.wasHit || (ticks + Entities.slot(id)) % SIGHT_EVERY_TICKS == 0) {
                sense(id, foe, body);
            }
            if (foe.awake) {
                act(id, foe, body);
            } else if (foe.type.moves()) {
                world.velocity(id).zero();
            }
        }
        parts.step();
        attacks.step(ticks);
    }

    private double toughness(Foe foe) {
        return difficulty * Tuning.RUN.growth().hull(level, foe.rank);
    }

    private void beginPhase(int id, Foe foe, int index) {
        foe.phaseIndex = index;
        targets.get(id).floor = foe.phase().untilHull() * targets.get(id).most;
        attacks.armaments.get(id).set(foe.phase().attack(), id, world.rng.uniform(0.2, 1.5));
        for (Part part : foe.phase().parts()) {
            if (part.fromLevel() <= level) {
                int limb = parts.grow(id, part, toughness(foe));
                attacks.armaments.add(limb).set(part.attack(), id, world.rng.uniform(0.2, 3));
            }
        }
    }

    private void sense(int id, Foe foe, Target body) {
        Vector3dc at = world.position(id);
        Vector3dc player = world.position(world.player);
        double distance = at.distance(player);
        foe.seesPlayer = (foe.awake || distance < SIGHT_RANGE) && field.doors.isInSight(at, player);
        boolean isShown =
                foe.phase().cloaks() && (body.wasHit || field.flares.near(at, Flares.LIGHT_RADIUS) != Entities.NONE);
        if (isShown) {
            foe.exposedSeconds = Math.max(foe.exposedSeconds, REVEALED_SECONDS);
        }
        if (body.wasHit || isShown || (foe.seesPlayer && (!foe.phase().cloaks() || distance < AMBUSH_RANGE))) {
            wake(id);
        }
        body.wasHit = false;
        Attack attack = foe.phase().attack();
        if (foe.awake && attack != null && attack.kind() == Attack.Kind.HEAL) {
            foe.patient = mostHurt(id, attack.range());
        }
    }

    /** Healers do not heal their own kind, or two could keep each other alive. */
    private int mostHurt(int healer, double range) {
        int worst = Entities.NONE;
        double least = 1;
        for (int place = 0; place < all.size(); place++) {
            int id = all.id(place);
            double share = targets.get(id).points / targets.get(id).most;
            if (share < least
                    && all.at(place).isCommon()
                    && all.at(place).kind != all.get(healer).kind
                    && world.position(id).distance(world.position(healer)) < range
                    && field.doors.isInSight(world.position(healer), world.position(id))) {
                least = share;
                worst = id;
            }
        }
        return worst;
    }

    private void act(int id, Foe foe, Target body) {
        foe.seconds += World.TICK_SECONDS;
        foe.exposedSeconds = Math.max(0, foe.exposedSeconds - World.TICK_SECONDS);
        body.stunSeconds = Math.max(0, body.stunSeconds - World.TICK_SECONDS);
        movement.step(id, foe);
        if (body.stunSeconds > 0 && !foe.wasStunned) {
            world.announce(RaidEvent.FOE_STUNNED, world.position(id), foe.kind);
        }
        foe.wasStunned = body.stunSeconds > 0;
        boolean isCloaked = foe.phase().cloaks() && foe.exposedSeconds == 0;
        if (foe.isCloaked && !isCloaked) {
            world.announce(RaidEvent.FOE_REVEALED, world.position(id), foe.kind);
        }
        foe.isCloaked = isCloaked;
        show(id, foe, body);
    }

    private void show(int id, Foe foe, Target body) {
        Attack attack = foe.phase().attack();
        boolean isOpen = foe.exposedSeconds > 0 && attack != null && attack.kind() == Attack.Kind.HATCH;
        body.armour = isOpen ? 0 : foe.type.armour();
        body.isShielded = foe.isGuarded || foe.generators > 0;
        body.isSought = !foe.isCloaked;
        world.appearances.get(id).variant = FoeState.of(foe.rank, body.points / body.most, foe.phaseIndex)
                | (body.isShielded ? FoeState.SHIELDED : 0)
                | (body.stunSeconds > 0 ? FoeState.STUNNED : 0)
                | (foe.isCloaked ? FoeState.CLOAKED : 0)
                | (isOpen ? FoeState.OPEN : 0)
                | (foe.hasStolen ? FoeState.LADEN : 0);
    }

    private void hatch(String type, int parent, Vector3dc at) {
        int id = spawn(
                FoeType.named(type),
                all.get(parent).rank,
                at,
                world.transforms.get(parent).forward(new Vector3d()));
        all.get(id).parent = parent;
        all.get(id).awake = true;
        world.announce(RaidEvent.FOE_HATCHED, at, all.get(id).kind);
    }

    private void destroy(int id, Foe foe) {
        Vector3dc at = world.position(id);
        world.entities.delete(id);
        attacks.dieWith(id, foe);
        world.announce(RaidEvent.FOE_DESTROYED, at, foe.kind);
        if (foe.type.tier() != FoeType.Tier.REACTOR) {
            world.announce(CoreEvent.ENEMY_DESTROYED, at, (int) foe.type.radius());
        }
        if (foe.type.tier() == FoeType.Tier.BOSS) {
            world.announce(RaidEvent.BOSS_DESTROYED, at, foe.kind);
        }
        deathListener.destroyed(at, foe);
    }
}
