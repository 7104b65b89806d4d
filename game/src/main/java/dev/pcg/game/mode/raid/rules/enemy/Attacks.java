package dev.pcg.game.mode.raid.rules.enemy;

import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Attack;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.content.Hazard;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.fight.Battlefield;
import dev.pcg.game.mode.raid.rules.fight.Cones;
import dev.pcg.game.mode.raid.rules.fight.Target;
import dev.pcg.game.mode.raid.rules.fight.Tracer;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.place.OpenSpace;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Winds up each enemy's attacks, always with a warning, and makes them. */
final class Attacks {
    private static final double FACING_COSINE = 0.95;

    /** A rail stops following the player this long before it fires. */
    private static final double RAIL_LOCK_SECONDS = 0.4;

    private static final double RAIL_RADIUS = 0.35;
    private static final int AIM_EVERY_TICKS = 4;
    private static final double EXPOSED_SECONDS = 1.3;
    private static final double RING_TWIST = 0.381966;
    private static final double DASH_OVERSHOOT = 1.5;
    private static final double RECOIL_SPEED = 8;
    private static final double STOLEN_SHARE = 0.3;
    private static final int MOST_STOLEN = 60;
    private static final double ROCK_SCATTER = 3;

    /** Hatches an enemy beside another. */
    interface Nursery {
        void hatch(String type, int parent, Vector3dc at);
    }

    final Store<Armament> armaments;

    /** The multiple of their damage on this level. */
    double strength = 1;

    private final World world;
    private final Store<Foe> foes;
    private final Battlefield field;
    private final Nursery nursery;
    private final Tracer tracer;
    private final OpenSpace space;
    private final Vector3d aim = new Vector3d();
    private final Vector3d muzzle = new Vector3d();
    private final Vector3d way = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    Attacks(World world, Store<Foe> foes, Battlefield field, Nursery nursery) {
        this.world = world;
        this.foes = foes;
        this.field = field;
        this.nursery = nursery;
        tracer = new Tracer(world, field.doors, field.harm.targets);
        space = new OpenSpace(world);
        armaments = world.entities.store(Armament::new);
    }

    void step(int tick) {
        for (int place = 0; place < armaments.size(); place++) {
            Armament armament = armaments.at(place);
            int id = armaments.id(place);
            Attack attack = armament.attack;
            if (attack != null && world.entities.isAlive(id) && foes.get(armament.owner).awake) {
                windUp(id, armament, attack, tick);
            }
        }
    }

    /** What an enemy's attack does when it is destroyed before making it. */
    void dieWith(int id, Foe foe) {
        Attack attack = foe.phase().attack();
        if (attack != null && attack.kind() == Attack.Kind.DETONATE) {
            field.harm.explode(world.position(id), attack.radius(), strength * attack.damage(), Cause.ofFoe(foe.kind));
        }
    }

    private void windUp(int id, Armament armament, Attack attack, int tick) {
        Foe foe = foes.get(armament.owner);
        double warning = attack.warningSeconds();
        boolean isLit = attack.kind() == Attack.Kind.DETONATE && armament.secondsToShot < warning;
        boolean isReady = isLit || isReady(id, armament, attack, foe);
        // Unless it is ready it stops short of firing, so the player always gets the warning glow.
        armament.secondsToShot = Math.max(isReady ? 0 : warning, armament.secondsToShot - World.TICK_SECONDS);
        double charge = isReady ? Math.max(0, 1 - armament.secondsToShot / warning) : 0;
        world.appearances.get(id).glow = 1 + (int) (charge * (Appearance.FULL_GLOW - 1));
        if (charge == 0) {
            return;
        }
        foe.exposedSeconds = Math.max(foe.exposedSeconds, EXPOSED_SECONDS);
        if (attack.kind() == Attack.Kind.RAIL) {
            drawBead(id, armament, attack, tick);
        }
        if (armament.secondsToShot < World.TICK_SECONDS / 2 && isFacing(id, armament, attack)) {
            make(id, armament, attack, foe);
            armament.shotsMade++;
            boolean last = --armament.shotsLeft == 0;
            armament.shotsLeft = last ? attack.shots() : armament.shotsLeft;
            armament.secondsToShot =
                    last ? attack.restSeconds() / Tuning.RUN.growth().pace(foe.rank) : attack.shotSeconds();
        }
    }

    private boolean isReady(int id, Armament armament, Attack attack, Foe foe) {
        if (foe.dashSeconds > 0 || field.harm.targets.get(armament.owner).stunSeconds > 0) {
            return false;
        }
        boolean isInRange = world.position(id).distance(world.position(world.player)) < attack.range();
        return switch (attack.kind()) {
            case HEAL -> world.entities.isAlive(foe.patient);
            case MINE -> isInRange && armament.shotsMade < attack.most();
            case STEAL -> isInRange && foe.seesPlayer && !foe.hasStolen;
            case HATCH -> isInRange && foe.seesPlayer && broodOf(armament.owner) < attack.most();
            default -> isInRange && foe.seesPlayer;
        };
    }

    /** An ordinary enemy's guns, and any dash, point where its nose does. */
    private boolean isFacing(int id, Armament armament, Attack attack) {
        boolean isFixedGun = id == armament.owner
                && foes.get(id).isCommon()
                && (attack.kind() == Attack.Kind.BOLTS || attack.kind() == Attack.Kind.FAN);
        if (!isFixedGun && attack.kind() != Attack.Kind.DASH) {
            return true;
        }
        Transform ship = world.transforms.get(armament.owner);
        return Directions.between(ship.position, world.position(world.player), way)
                        .dot(ship.forward(scratch))
                > FACING_COSINE;
    }

    private int broodOf(int parent) {
        int count = 0;
        for (int place = 0; place < foes.size(); place++) {
            count += foes.at(place).parent == parent ? 1 : 0;
        }
        return count;
    }

    private void drawBead(int id, Armament armament, Attack attack, int tick) {
        boolean isLocked = armament.secondsToShot < RAIL_LOCK_SECONDS;
        if (!isLocked) {
            Directions.between(world.position(id), ahead(attack.lead() * RAIL_LOCK_SECONDS), armament.aim);
        }
        if (tick % AIM_EVERY_TICKS == 0) {
            tracer.atWalls(world.position(id), armament.aim, attack.range());
            armament.aim.mul(
                    tracer.metres, world.announce(RaidEvent.AIM, world.position(id), isLocked ? 1 : 0).direction);
        }
    }

    /** Where the player will be after some seconds, if they hold their course. */
    private Vector3d ahead(double seconds) {
        return world.position(world.player).fma(seconds, world.velocity(world.player), way);
    }

    private void make(int id, Armament armament, Attack attack, Foe foe) {
        Vector3dc at = world.position(id);
        double damage = strength * attack.damage();
        int cause = Cause.ofFoe(foe.kind);
        double flight = attack.speed() > 0 ? at.distance(world.position(world.player)) / attack.speed() : 0;
        Directions.between(at, ahead(attack.lead() * flight), aim);
        switch (attack.kind()) {
            case BOLTS, FAN, MISSILE -> volley(id, armament, attack, foe);
            case RAIL -> {
                tracer.atPlayer(at, armament.aim, attack.range(), RAIL_RADIUS);
                armament.aim.mul(tracer.metres, world.announce(RaidEvent.RAIL, at, foe.kind).direction);
                if (tracer.entity == world.player) {
                    field.harm.hurtPlayer(damage, cause, at);
                }
            }
            case DASH -> {
                foe.dashSpeed = attack.speed();
                foe.dashDamage = damage;
                foe.dashSeconds = DASH_OVERSHOOT * attack.range() / attack.speed();
                Directions.between(world.position(armament.owner), ahead(attack.lead() * flight), aim);
                aim.mul(attack.speed(), world.velocity(armament.owner));
                world.announce(RaidEvent.FOE_DASHED, at, foe.kind).direction.set(aim);
            }
            case BITE -> {
                field.harm.hurtPlayer(damage, cause, at);
                aim.mul(-RECOIL_SPEED, world.velocity(id));
                world.announce(RaidEvent.FOE_FIRED, at, foe.kind).direction.set(aim);
            }
            case DETONATE -> field.harm.targets.get(id).points = 0;
            case MINE -> {
                field.hazards.place(Hazard.MINE, at, aim);
                world.announce(RaidEvent.FOE_FIRED, at, foe.kind);
            }
            case HEAL -> {
                Target patient = field.harm.targets.get(foe.patient);
                patient.points = patient.points > 0 ? Math.min(patient.most, patient.points + damage) : 0;
                world.position(foe.patient).sub(at, world.announce(RaidEvent.HEAL_BEAM, at, foe.kind).direction);
            }
            case STEAL -> steal(at, foe);
            case HATCH -> {
                Vector3dc body = world.position(armament.owner);
                world.rng.unitVector(way).add(aim).mul(foe.type.radius());
                nursery.hatch(attack.spawns(), armament.owner, space.shift(muzzle.set(body), way, Flight.RADIUS));
            }
            case ROCKFALL -> {
                ahead(attack.lead()).sub(world.position(world.player)).fma(ROCK_SCATTER, world.rng.unitVector(scratch));
                field.hazards.place(
                        Hazard.ROCK, space.shift(muzzle.set(world.position(world.player)), way, Flight.RADIUS), aim);
                world.announce(RaidEvent.QUAKE, at, 3);
            }
        }
    }

    private void volley(int id, Armament armament, Attack attack, Foe foe) {
        Vector3dc at = world.position(id);
        aim.fma(attack.stray() * world.rng.nextDouble(), world.rng.unitVector(way))
                .normalize();
        space.shift(muzzle.set(at), aim.mul(field.harm.targets.get(id).radius, way), 0);
        double twist = RING_TWIST * armament.shotsMade;
        int others = attack.pellets() - 1;
        for (int i = 0; i <= others; i++) {
            if (attack.kind() == Attack.Kind.FAN) {
                Cones.onRing(aim, attack.cone() * (2.0 * i / Math.max(1, others) - 1), twist / 4, way, scratch);
            } else {
                Cones.onRing(aim, i == 0 ? 0 : attack.cone(), twist + i / Math.max(1.0, others), way, scratch);
            }
            field.enemyFire.fire(attack, strength * attack.damage(), muzzle, way, foe.kind, foe.rank);
        }
        world.announce(RaidEvent.FOE_FIRED, muzzle, foe.kind).direction.set(aim);
    }

    private void steal(Vector3dc at, Foe thief) {
        Career career = field.career;
        thief.hasStolen = true;
        thief.rethinkSeconds = 0;
        thief.stolenScrap = Math.min(MOST_STOLEN, (int) Math.ceil(STOLEN_SHARE * career.scrap));
        thief.stolenMissiles = (career.rounds(Slot.MISSILES) + 1) / 2;
        career.scrap -= thief.stolenScrap;
        career.addRounds(Slot.MISSILES, -thief.stolenMissiles);
        world.announce(RaidEvent.STOLEN, at, thief.stolenScrap);
    }
}
