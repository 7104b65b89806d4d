package dev.pcg.game.mode.raid.bot;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.mission.Sortie;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.FlowField;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Says which way to fly to reach a place, and notices when the ship is getting nowhere. */
final class Navigator {
    private static final int SPREAD_TICKS = 90;
    private static final int FOLLOW_TICKS = 5;
    private static final int SNAG_TICKS = 45;
    private static final int LONGEST_WAIT_TICKS = 160;
    private static final double GOAL_DRIFT = 4;
    private static final double LEAST_HEADWAY = 1.2;
    private static final double GAP_RANGE = 7.5;

    private final World world;
    private final Doors doors;
    private final FlowField ways;
    private final double radius;
    private final Rng rng;
    private final Vector3d goal = new Vector3d();
    private final Vector3d heading = new Vector3d();
    private final Vector3d lastPlace = new Vector3d();
    private final Vector3d sidestep = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private int waypoint = Waypoints.NONE;
    private int ticks;
    private int lastTick;
    private int lastBlocked;
    private int blockedSince;
    private boolean isSpread;

    Navigator(World world, Sortie sortie, Rng rng) {
        this.world = world;
        this.rng = rng;
        doors = sortie.field.doors;
        ways = new FlowField(sortie.ground().waypoints, Doors.Traveller.PLAYER);
        radius = 0.98 * sortie.ground().stage.shipRadius();
    }

    /** Sets the unit direction in which to fly. */
    Vector3d toward(Vector3dc to, int tick, Vector3d result) {
        Vector3dc from = world.position(world.player);
        if (tick != lastTick + 1 || goal.distance(to) > GOAL_DRIFT) {
            ticks = 0;
            isSpread &= goal.distance(to) <= GOAL_DRIFT;
            goal.set(isSpread ? goal : to);
            lastPlace.set(from);
            sidestep.zero();
        }
        lastTick = tick;
        if (ticks % FOLLOW_TICKS == 0 || from.distance(heading) < 1) {
            findHeading(from, to);
        }
        if (++ticks % SNAG_TICKS == 0) {
            // The way is planned round walls alone, so it sidesteps whatever else has stopped it.
            boolean isSnagged = lastPlace.distance(from) < LEAST_HEADWAY;
            rng.unitVector(sidestep).mul(isSnagged ? 1.5 : 0);
            waypoint = isSnagged ? Waypoints.NONE : waypoint;
            lastPlace.set(from);
        }
        isSpread &= ticks % SPREAD_TICKS != 0;
        return Directions.between(from, heading, result).add(sidestep).normalize();
    }

    /** Several geysers may never all be quiet at once, so after a while it takes its chance. */
    boolean mustWait(Vector3dc direction, int tick) {
        boolean isBlocked = isBeforeHazard(direction);
        blockedSince = isBlocked && tick - lastBlocked > 2 * LONGEST_WAIT_TICKS ? tick : blockedSince;
        lastBlocked = isBlocked ? tick : lastBlocked;
        boolean waits = isBlocked && (tick - blockedSince) / LONGEST_WAIT_TICKS % 2 == 0;
        if (waits) {
            lastPlace.set(Double.MAX_VALUE);
        }
        return waits;
    }

    /** Whether a gate or a geyser that is burning, or about to, lies just ahead. */
    private boolean isBeforeHazard(Vector3dc direction) {
        Vector3dc from = world.position(world.player);
        for (int place = 0; place < world.appearances.size(); place++) {
            Appearance hazard = world.appearances.at(place);
            if (hazard.glow > 0 && (hazard.look == RaidLook.GATE || hazard.look == RaidLook.GEYSER)) {
                world.position(world.appearances.id(place)).sub(from, offset);
                if (hazard.look == RaidLook.GEYSER) {
                    offset.y += Math.max(0, Math.min(hazard.scale, -offset.y));
                }
                double ahead = offset.dot(direction);
                if (ahead > 2.5
                        && ahead < GAP_RANGE
                        && offset.fma(-ahead, direction).length() < 3) {
                    return true;
                }
            }
        }
        return false;
    }

    private void findHeading(Vector3dc from, Vector3dc to) {
        heading.set(to);
        if (doors.isWayOpen(from, to, radius, Doors.Traveller.PLAYER)) {
            waypoint = Waypoints.NONE;
            return;
        }
        if (!isSpread) {
            isSpread = true;
            ways.spread(goal.set(to), Double.POSITIVE_INFINITY);
        }
        waypoint = ways.follow(from, radius, waypoint, heading);
    }
}
