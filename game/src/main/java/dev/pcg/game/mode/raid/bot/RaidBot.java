package dev.pcg.game.mode.raid.bot;

import dev.pcg.Seed;
import dev.pcg.game.combat.bot.Evasion;
import dev.pcg.game.engine.bot.Steering;
import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.fight.EnemyFire;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import dev.pcg.game.mode.raid.rules.mission.Ground;
import dev.pcg.game.mode.raid.rules.mission.Sortie;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Flies a raid with a person's limits: it turns no faster, reacts no sooner, and its hand wanders. It knows the map. */
public final class RaidBot implements Pilot {
    private static final double ON_THE_MARK = 0.99;
    private static final double CHANGES_CIRCLE = 0.12;
    private static final double CRYSTAL_REACH = 5;

    /** After this long without a hit it closes in. */
    private static final int CLOSES_IN_TICKS = 5 * World.TICKS_PER_SECOND;

    /** All that starts afresh with each level. */
    private record Crew(Ground ground, Navigator navigator, Errands errands, Threats threats, Gunner gunner) {}

    private final Simulation simulation;
    private final World world;
    private final Sortie sortie;
    private final Skill skill;
    private final Rng rng;
    private final Outfitter outfitter;
    private final Steering steering;
    private final Evasion evasion = new Evasion();
    private final Vector3d aim = new Vector3d();
    private final Vector3d thrust = new Vector3d();
    private final Vector3d circling = new Vector3d(0, 1, 0);
    private final Vector3d wobble = new Vector3d();
    private final Vector3d dodge = new Vector3d();
    private final Vector3d local = new Vector3d();
    private @Nullable Crew crew;
    private int target;
    private int destination;
    private int crystal;
    private boolean waits;

    public RaidBot(Simulation simulation, Skill skill) {
        RaidRules raid = simulation.rules(RaidRules.class);
        this.simulation = simulation;
        this.skill = skill;
        world = simulation.world();
        sortie = raid.sortie();
        // A site that another mode tries again is the same, so the bot must not make the very same mistakes there.
        rng = Seed.of(simulation.setup().seed().child("bot").bits() + simulation.tick())
                .rng();
        outfitter = new Outfitter(raid, rng, simulation.setup().levels() > Tuning.RUN.lastLevel());
        steering = new Steering(skill);
    }

    @Override
    public void steer(Command command) {
        if (outfitter.manage(command)) {
            return;
        }
        Crew now = crew();
        Transform ship = world.transforms.get(world.player);
        int tick = simulation.tick();
        boolean thinks = tick % skill.reactionTicks == 0;
        boolean hasTarget = sortie.field.harm.targets.has(target);
        if (thinks || (!hasTarget && !world.entities.exists(destination))) {
            reconsider(now, tick);
            hasTarget = target != Entities.NONE;
        }
        double distance = hasTarget
                ? ship.position.distance(world.position(target)) - sortie.field.harm.targets.get(target).radius
                : Appraisal.FIGHTING_DISTANCE;
        if (hasTarget) {
            attack(now, ship, distance, tick);
        } else {
            travel(now, ship, tick, command);
        }
        boolean isDigging = !hasTarget && aimAtCrystalInTheWay(ship);
        if (thinks) {
            now.gunner.prepare(command, target, distance, tick);
            evade();
        }
        steering.thrust(command, ship, thrust.add(dodge));
        boolean isAimed = steering.turn(command, ship, aim) > ON_THE_MARK;
        boolean isOnTheMark = isAimed
                && hasTarget
                && distance < now.gunner.gun().range()
                && sortie.field.harm.targets.get(target).isVulnerable();
        now.gunner.fire(command, isOnTheMark, hasTarget, tick);
        if (isDigging && isAimed) {
            // It taps the trigger, as a gun that charges fires only when that is let go.
            command.set(Channel.FIRE, tick % 2);
        }
    }

    private Crew crew() {
        if (crew == null || !crew.ground.equals(sortie.ground())) {
            crew = new Crew(
                    sortie.ground(),
                    new Navigator(world, sortie, rng),
                    new Errands(world, sortie, rng),
                    new Threats(world, sortie),
                    new Gunner(world, sortie));
            target = Entities.NONE;
            destination = Entities.NONE;
            crystal = Entities.NONE;
        }
        return crew;
    }

    private void reconsider(Crew now, int tick) {
        target = now.threats.choose(tick);
        destination = target == Entities.NONE ? now.errands.choose(tick, skill.reactionTicks) : sortie.objective();
        rng.unitVector(wobble).mul(skill.wobble * rng.nextDouble());
        if (rng.chance(CHANGES_CIRCLE)) {
            rng.unitVector(circling);
        }
    }

    private void travel(Crew now, Transform ship, int tick, Command command) {
        now.navigator.toward(world.position(destination), tick, aim);
        double ahead = aim.dot(ship.forward(local));
        boolean isHurried = sortie.secondsLeft() > 0;
        if (tick % 5 == 0) {
            waits = !isHurried && now.navigator.mustWait(aim, tick);
        }
        // Drift across its course is steered out, or it would swing wide at each corner.
        Vector3dc velocity = world.velocity(world.player);
        velocity.fma(-velocity.dot(aim), aim, local);
        thrust.set(aim).mul(waits ? -0.2 : 0.7 + 0.3 * ahead).fma(-1 / Flight.TOP_SPEED, local);
        command.set(
                Channel.BOOST,
                isHurried && ahead > 0.9 && sortie.field.systems.boostSeconds > 0 && tick / 60 % 4 == 0 ? 1 : 0);
    }

    /** In a small room one can plug the only door. It blasts any that it has run into, while that is near. */
    private boolean aimAtCrystalInTheWay(Transform ship) {
        for (int i = 0; i < world.physics.contacts.size(); i++) {
            Contact contact = world.physics.contacts.get(i);
            if (contact.first == world.player && sortie.crystals.isCluster(contact.second)) {
                crystal = contact.second;
            }
        }
        boolean isNear =
                world.entities.exists(crystal) && world.position(crystal).distance(ship.position) < CRYSTAL_REACH;
        if (isNear) {
            Directions.between(ship.position, world.position(crystal), aim);
        }
        return isNear;
    }

    private void attack(Crew now, Transform ship, double distance, int tick) {
        Gun gun = now.gunner.gun();
        int owner = sortie.foes.ownerOf(target);
        aim.set(world.position(target));
        if (world.physics.colliders.has(owner)) {
            // The second term makes up for the turn's lag behind a target that moves across the view.
            aim.fma((gun.speed() > 0 ? distance / gun.speed() : 0) + 1 / Steering.TURN_RESPONSE, world.velocity(owner));
        }
        Directions.between(ship.position, aim.fma(-1 / Steering.TURN_RESPONSE, world.velocity(world.player)), aim);
        if (now.threats.ticksStalled(tick) > CLOSES_IN_TICKS && distance > Appraisal.FIGHTING_DISTANCE / 2) {
            // Keeping its distance round a corner, it would lose sight each time that it gained it.
            now.navigator.toward(world.position(target), tick, thrust).mul(0.7);
        } else {
            thrust.set(aim).mul(Math.max(-0.7, Math.min(0.9, (distance - Appraisal.standOff(gun)) / 6)));
            if (sortie.foes.all.has(owner)) {
                thrust.fma(0.6 / Math.max(0.3, aim.cross(circling, local).length()), local);
            }
        }
        aim.add(wobble).normalize();
    }

    private void evade() {
        dodge.zero();
        if (!skill.dodges) {
            return;
        }
        evasion.clear();
        Store<EnemyFire.Bolt> bolts = sortie.field.enemyFire.bolts;
        for (int place = 0; place < bolts.size(); place++) {
            evasion.notice(
                    world,
                    world.position(bolts.id(place)),
                    bolts.at(place).direction.mul(bolts.at(place).speed, local));
        }
        for (int place = 0; place < sortie.foes.all.size(); place++) {
            int id = sortie.foes.all.id(place);
            if (sortie.foes.all.at(place).dashSeconds > 0) {
                evasion.notice(world, world.position(id), world.velocity(id));
            }
        }
        evasion.adjust(world, dodge.set(thrust));
        dodge.sub(thrust);
    }
}
