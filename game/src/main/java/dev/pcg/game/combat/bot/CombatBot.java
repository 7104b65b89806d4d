package dev.pcg.game.combat.bot;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.enemy.PathFollower;
import dev.pcg.game.engine.bot.Steering;
import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Flies, mines and fights, with a person's limits: it turns no faster, reacts no sooner, and its hand wanders. */
public final class CombatBot implements Pilot {

    private static final double FIGHTING_DISTANCE = 13;
    private static final double MINING_DISTANCE = 6;
    private static final double NOOK_METRES = 2;
    private static final int FEELERS = 12;

    /** After this long it closes in on an enemy, and gives up a crystal or shard for a while. */
    private static final int PATIENCE_TICKS = 8 * World.TICKS_PER_SECOND;

    private final Simulation simulation;
    private final World world;
    private final Rng rng;
    private final Snapshot view = new Snapshot();
    private final Skill skill;
    private final double shotSpeed;
    private final Steering steering;
    private final Targets targets;
    private final Evasion evasion = new Evasion();
    private final Vector3d aim = new Vector3d();
    private final Vector3d thrust = new Vector3d();
    private final Vector3d circling = new Vector3d();
    private final Vector3d wobble = new Vector3d();
    private final Vector3d dodge = new Vector3d();
    private final Vector3d local = new Vector3d();
    private final Vector3d lastPlace = new Vector3d();
    private final Vector3d wayOut = new Vector3d();
    private @Nullable PathFollower guide;
    private @Nullable Walls guided;
    private int target;
    private int targetSince;
    private int huntingUntil;
    private int lastMoved;
    private int breakingOutUntil;

    /** The speed of its bullets is in metres a second. */
    public CombatBot(Simulation simulation, Skill skill, double shotSpeed) {
        this.skill = skill;
        steering = new Steering(skill);
        this.shotSpeed = shotSpeed;
        targets = new Targets(simulation.world());
        this.simulation = simulation;
        world = simulation.world();
        rng = simulation.setup().seed().child("bot").rng();
    }

    @Override
    public void steer(Command command) {
        simulation.show(view);
        if (guided != world.walls()) {
            target = Entities.NONE;
        }
        guide().setKeys(view.get(CombatGauge.KEYS));
        if (view.tick % skill.reactionTicks == 0 || view.find(target) == null) {
            reconsider();
        }
        Figure figure = view.find(target);
        if (figure == null) {
            return;
        }
        Transform ship = world.transforms.get(world.player);
        boolean shooting = targets.isToShoot(figure) && targets.isInSight(figure);
        if (shooting) {
            attack(ship, figure);
        } else {
            Directions.between(ship.position, guide().next(ship.position, figure.pose.position), aim);
            thrust.set(aim).mul(0.55 + 0.45 * aim.dot(ship.forward(local)));
            // The way is planned round walls alone, so it sidesteps whatever else has stopped it.
            if (world.velocity(world.player).length() < 1) {
                thrust.fma(0.8, aim.cross(circling, local));
            }
            command.set(Channel.USE, view.get(CombatGauge.DOOR) == 1 ? 1 : 0);
        }
        breakOutIfTrapped(ship, shooting);
        if (skill.dodges && view.tick % skill.reactionTicks == 0) {
            noticeBullets();
            evasion.adjust(world, dodge.set(thrust));
            dodge.sub(thrust);
        }
        steering.thrust(command, ship, thrust.add(dodge));
        double alignment = steering.turn(command, ship, aim);
        command.set(Channel.FIRE, shooting && alignment > 0.985 ? 1 : 0);
    }

    /** In a nook among props, each way round can lead back into it. After a while it makes for open space instead. */
    private void breakOutIfTrapped(Transform ship, boolean shooting) {
        if (shooting || ship.position.distance(lastPlace) > NOOK_METRES) {
            lastPlace.set(ship.position);
            lastMoved = view.tick;
        } else if (view.tick - lastMoved > PATIENCE_TICKS) {
            lastMoved = view.tick;
            breakingOutUntil = view.tick + World.TICKS_PER_SECOND;
            double most = -1;
            for (int feeler = 0; feeler < FEELERS; feeler++) {
                Vector3d way = rng.unitVector();
                double clear = world.walls().sweep(ship.position, way.mul(Flight.TOP_SPEED, local), Flight.RADIUS, aim);
                if (clear > most) {
                    most = clear;
                    wayOut.set(way);
                }
            }
        }
        if (view.tick < breakingOutUntil) {
            thrust.set(aim.set(wayOut));
        }
    }

    private void noticeBullets() {
        evasion.clear();
        for (int place = 0; place < world.appearances.size(); place++) {
            int id = world.appearances.id(place);
            if (world.appearances.at(place).look == CombatLook.ENEMY_BULLET) {
                evasion.notice(world, world.position(id), world.velocity(id));
            }
        }
    }

    private void reconsider() {
        int chosen = targets.choose(view, target);
        Figure figure = view.find(chosen);
        if (figure != null && figure.appearance.look != CombatLook.ENEMY) {
            if (view.tick - targetSince > PATIENCE_TICKS && view.tick > huntingUntil + PATIENCE_TICKS) {
                huntingUntil = view.tick + PATIENCE_TICKS / 2;
            }
            chosen = view.tick < huntingUntil ? view.get(CoreGauge.OBJECTIVE) : chosen;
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
        boolean enemy = figure.appearance.look == CombatLook.ENEMY;
        double distance = ship.position.distance(aim.set(targets.middle(figure))) - bulk(figure);
        if (enemy) {
            // The second term makes up for the turn's lag behind a target that moves across the view.
            aim.fma(distance / shotSpeed + 1 / Steering.TURN_RESPONSE, world.velocity(figure.id));
        }
        aim.fma(-1 / Steering.TURN_RESPONSE, world.velocity(world.player));
        Directions.between(ship.position, aim, aim);
        double wanted = figure.appearance.look == CombatLook.CRYSTAL ? MINING_DISTANCE : FIGHTING_DISTANCE;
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

    private PathFollower guide() {
        if (guide == null || guided != world.walls()) {
            guided = world.walls();
            guide = new PathFollower(simulation.stage(), guided);
        }
        return guide;
    }
}
