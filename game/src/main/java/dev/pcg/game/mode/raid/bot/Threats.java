package dev.pcg.game.mode.raid.bot;

import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Attack;
import dev.pcg.game.mode.raid.rules.enemy.Foe;
import dev.pcg.game.mode.raid.rules.fight.Target;
import dev.pcg.game.mode.raid.rules.mission.Sortie;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Picks what the bot shoots at. It sees nothing that is cloaked, and lets go of what it cannot hurt. */
final class Threats {
    private static final double SIGHT_RANGE = 55;
    private static final double HAZARD_RANGE = 20;

    /** In the meltdown it shoots only at what is this near, and roughly ahead. */
    private static final double IN_THE_WAY = 7;

    private static final double HELD_UP_SPEED = 2;

    // Each counts as so many metres nearer or further.
    private static final double SAME_AGAIN = -8;
    private static final double URGENT = -14;
    private static final double A_PART = -10;
    private static final double UNHURTABLE = 60;

    private static final int PATIENCE_TICKS = 12 * World.TICKS_PER_SECOND;

    private final World world;
    private final Sortie sortie;
    private final Store<Target> targets;
    private final Vector3d way = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private int current;
    private int lastHurtTick;
    private double leastPoints;
    private int ignored;
    private int ignoredUntil;

    Threats(World world, Sortie sortie) {
        this.world = world;
        this.sortie = sortie;
        targets = sortie.field.harm.targets;
    }

    /** For how long the present target, with all its parts, has come to no new harm. */
    int ticksStalled(int tick) {
        return tick - lastHurtTick;
    }

    /** Or {@link Entities#NONE}. */
    int choose(int tick) {
        if (targets.has(current) && targets.get(current).points < leastPoints) {
            leastPoints = targets.get(current).points;
            lastHurtTick = tick;
        }
        if (targets.has(current)
                && ticksStalled(tick) > PATIENCE_TICKS
                && sortie.foes.ownerOf(current) != sortie.objective()) {
            ignored = current;
            ignoredUntil = tick + PATIENCE_TICKS;
        }
        Vector3dc from = world.position(world.player);
        int best = Entities.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int place = 0; place < targets.size(); place++) {
            int id = targets.id(place);
            double distance = world.position(id).distance(from);
            if (distance < SIGHT_RANGE && (id != ignored || tick > ignoredUntil)) {
                double cost = cost(id, targets.at(place), distance) + (id == current ? SAME_AGAIN : 0);
                if (cost < least && isInSight(id)) {
                    least = cost;
                    best = id;
                }
            }
        }
        if (best != current && best != Entities.NONE) {
            // Parts that circle in and out of sight would otherwise pass for progress.
            lastHurtTick = sortie.foes.ownerOf(best) == sortie.foes.ownerOf(current) ? lastHurtTick : tick;
            current = best;
            leastPoints = targets.get(best).points;
        }
        return best;
    }

    /** It outruns what can move, unless that has plugged a narrow passage. */
    private boolean isHeldUp() {
        return world.velocity(world.player).length() < HELD_UP_SPEED;
    }

    private boolean isInSight(int id) {
        Vector3dc from = world.position(world.player);
        int owner = sortie.foes.ownerOf(id);
        if (owner != id) {
            double distance = world.position(id).sub(from, way).length();
            double along = world.position(owner).sub(from, offset).dot(way.div(distance));
            if (along > 0 && along < distance && offset.fma(-along, way).length() < targets.get(owner).radius + 0.3) {
                return false;
            }
        }
        return sortie.field.doors.isInSight(from, world.position(id)) && world.isClear(from, world.position(id), 0.35);
    }

    private double cost(int id, Target target, double distance) {
        int owner = sortie.foes.ownerOf(id);
        boolean isHurried = sortie.secondsLeft() > 0;
        if (!sortie.foes.all.has(owner)) {
            boolean isIdle = world.appearances.get(id).glow == 0 && distance > IN_THE_WAY;
            return distance < HAZARD_RANGE && isIdle && !isHurried ? distance : Double.POSITIVE_INFINITY;
        }
        Foe foe = sortie.foes.all.get(owner);
        if (foe.isCloaked
                || foe.isGuarded
                || target.isCover
                || (isHurried && (distance > IN_THE_WAY || (foe.type.moves() && id != current && !isHeldUp())))) {
            return Double.POSITIVE_INFINITY;
        }
        Attack attack = foe.phase().attack();
        boolean isUrgent = attack != null
                && (attack.kind() == Attack.Kind.HEAL
                        || attack.kind() == Attack.Kind.DETONATE
                        || attack.kind() == Attack.Kind.HATCH);
        return distance
                + (isUrgent && foe.isCommon() ? URGENT : 0)
                + (owner == id ? 0 : A_PART)
                + (target.isShielded ? UNHURTABLE : 0);
    }
}
