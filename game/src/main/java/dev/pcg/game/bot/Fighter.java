package dev.pcg.game.bot;

import dev.pcg.game.sim.Channel;
import dev.pcg.game.sim.Command;
import dev.pcg.game.sim.Figure;
import dev.pcg.game.sim.Gauge;
import dev.pcg.game.sim.Look;
import dev.pcg.game.sim.Pilot;
import dev.pcg.game.sim.Simulation;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.ai.Guide;
import dev.pcg.game.sim.collision.Walls;
import dev.pcg.game.sim.combat.Cannon;
import dev.pcg.game.sim.ecs.Directions;
import dev.pcg.game.sim.ecs.Entities;
import dev.pcg.game.sim.ecs.Transform;
import dev.pcg.game.sim.raid.RaidRules;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Flies, mines and fights, with a person's limits: it turns no faster, reacts no sooner, and its hand wanders. */
final class Fighter implements Pilot {

    private static final double GATE_DISTANCE = 7;
    private static final double FIGHTING_DISTANCE = 13;
    private static final double MINING_DISTANCE = 6;

    /** After this long it closes in on an enemy, and gives up a crystal or shard for a while. */
    private static final int PATIENCE_TICKS = 8 * World.TICKS_PER_SECOND;

    private final Simulation simulation;
    private final World world;
    private final Rng rng;
    private final Snapshot view = new Snapshot();
    private final Skill skill;
    private final @Nullable Quartermaster quartermaster;
    private final Helm helm;
    private final Targets targets;
    private final Evasion evasion = new Evasion();
    private final Vector3d aim = new Vector3d();
    private final Vector3d thrust = new Vector3d();
    private final Vector3d circling = new Vector3d();
    private final Vector3d wobble = new Vector3d();
    private final Vector3d dodge = new Vector3d();
    private final Vector3d local = new Vector3d();
    private @Nullable Guide guide;
    private @Nullable Walls guided;
    private int target;
    private int targetSince;
    private int huntingUntil;

    Fighter(Simulation simulation, Skill skill) {
        this.skill = skill;
        helm = new Helm(skill);
        RaidRules raid = simulation.rules().raid();
        quartermaster = raid == null ? null : new Quartermaster(raid);
        targets = new Targets(simulation.world(), quartermaster);
        this.simulation = simulation;
        world = simulation.world();
        rng = simulation.setup().seed().child("bot").rng();
    }

    @Override
    public void steer(Command command) {
        if (quartermaster != null && quartermaster.manage(command)) {
            return;
        }
        simulation.show(view);
        if (guided != world.walls()) {
            target = Entities.NONE;
        }
        guide().setKeys(view.get(Gauge.KEYS));
        if (view.tick % skill.reactionTicks == 0 || view.find(target) == null) {
            reconsider();
        }
        Figure figure = view.find(target);
        if (figure == null) {
            return;
        }
        Transform ship = world.transforms.get(world.player);
        boolean shooting = Targets.isToShoot(figure) && targets.isInSight(figure);
        double distance = ship.position.distance(figure.pose.position) - bulk(figure);
        if (quartermaster != null && view.tick % skill.reactionTicks < 2) {
            quartermaster.arm(command, view, shooting ? distance : FIGHTING_DISTANCE);
        }
        if (shooting) {
            attack(ship, figure);
        } else {
            Directions.between(ship.position, guide().next(ship.position, figure.pose.position), aim);
            thrust.set(aim).mul(0.55 + 0.45 * aim.dot(ship.forward(local)));
            // The way is planned round walls alone, so it sidesteps whatever else has stopped it.
            if (world.velocity(world.player).length() < 1) {
                thrust.fma(0.8, aim.cross(circling, local));
            }
            thrust.mul(isBeforeLiveGate(ship) ? -0.3 : 1);
            command.set(Channel.USE, view.get(Gauge.DOOR) == 1 ? 1 : 0);
        }
        if (skill.dodges && view.tick % skill.reactionTicks == 0) {
            evasion.adjust(world, dodge.set(thrust));
            dodge.sub(thrust);
        }
        helm.thrust(command, ship, thrust.add(dodge));
        double alignment = helm.turn(command, ship, aim);
        command.set(Channel.FIRE, shooting && alignment > 0.985 && distance < range() + 1 ? 1 : 0);
    }

    private void reconsider() {
        int chosen = targets.choose(view, target);
        Figure figure = view.find(chosen);
        if (figure != null && figure.appearance.look != Look.ENEMY) {
            if (view.tick - targetSince > PATIENCE_TICKS && view.tick > huntingUntil + PATIENCE_TICKS) {
                huntingUntil = view.tick + PATIENCE_TICKS / 2;
            }
            chosen = view.tick < huntingUntil ? view.get(Gauge.OBJECTIVE) : chosen;
        }
        if (view.find(target) == null) {
            targetSince = view.tick;
        }
        target = chosen;
        rng.unitVector(wobble).mul(skill.wobble * rng.nextDouble());
        if (rng.chance(0.12) || circling.lengthSquared() == 0) {
            rng.unitVector(circling);
        }
    }

    private void attack(Transform ship, Figure figure) {
        boolean enemy = figure.appearance.look == Look.ENEMY;
        double distance = ship.position.distance(aim.set(targets.middle(figure))) - bulk(figure);
        if (enemy) {
            // The second term makes up for the turn's lag behind a target that moves across the view.
            double speed = quartermaster == null
                    ? Cannon.BULLET_SPEED
                    : quartermaster.gun().speed();
            aim.fma((speed > 0 ? distance / speed : 0) + 1 / Helm.TURN_RESPONSE, world.velocity(figure.id));
        }
        aim.fma(-1 / Helm.TURN_RESPONSE, world.velocity(world.player));
        Directions.between(ship.position, aim, aim);
        double wanted =
                Math.min(range() / 2, figure.appearance.look == Look.CRYSTAL ? MINING_DISTANCE : FIGHTING_DISTANCE);
        thrust.set(aim).mul(Math.max(-0.6, Math.min(0.8, (distance - wanted) / 8)));
        if (view.tick - targetSince > PATIENCE_TICKS && distance > (enemy ? 3 : MINING_DISTANCE + 2)) {
            // Keeping its distance round a corner, it would lose sight each time that it gained it.
            Directions.between(ship.position, guide().next(ship.position, figure.pose.position), thrust)
                    .mul(0.6);
        } else if (enemy) {
            thrust.fma(0.5, aim.cross(circling, local));
        }
        aim.add(wobble).normalize();
    }

    /** How much larger it is than a usual ship. */
    private double bulk(Figure figure) {
        boolean solid = world.physics.colliders.has(figure.id);
        return solid ? Math.max(0, world.physics.colliders.get(figure.id).shape.reach() - 2) : 0;
    }

    private double range() {
        return quartermaster == null
                ? Double.POSITIVE_INFINITY
                : quartermaster.gun().range();
    }

    private boolean isBeforeLiveGate(Transform ship) {
        for (int i = 0; i < view.figures.size(); i++) {
            Figure gate = view.figures.get(i);
            if (gate.appearance.look == Look.GATE && gate.appearance.glow > 0) {
                double ahead = gate.pose.position.sub(ship.position, local).dot(aim);
                if (ahead > 1.5 && local.length() < GATE_DISTANCE && world.canSee(ship.position, gate.pose.position)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Guide guide() {
        if (guide == null || guided != world.walls()) {
            guided = world.walls();
            guide = new Guide(simulation.stage().level(), guided);
        }
        return guide;
    }
}
