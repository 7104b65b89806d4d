package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Drafts a burn for the player: to meet a body, to enter the hole, or to stay inside the safe zone. */
public final class FlightComputer {
    /** An orbit counts as safe if it will still be inside the zone after this long. */
    public static final int FORESIGHT_TICKS = 100 * World.TICKS_PER_SECOND;

    private static final int STEP_TICKS = 4 * World.TICKS_PER_SECOND;
    private static final int DEPARTURES = 8;
    private static final int SHORTEST_FLIGHT = 2;
    private static final int LONGEST_FLIGHT = 19;
    /** What a second's wait is worth, in metres a second of burning. */
    private static final double HASTE = 0.035;

    private static final double ENTRY_PERIAPSIS = 0.7 * Cosmos.HOLE_RADIUS;
    private static final double SEARCH_STEP = 0.1;
    private static final int STEPS_IN_AN_ORBIT = 20;

    private final Voyage voyage;
    private final Outfit outfit;
    private final int earliest;
    private @Nullable BurnPlan best;
    private double leastCost = Double.POSITIVE_INFINITY;

    private FlightComputer(Voyage voyage, int earliest) {
        this.voyage = voyage;
        this.earliest = earliest;
        outfit = voyage.base.outfit;
    }

    /** For the voyage's target, if there is a way. */
    static Optional<BurnPlan> draft(Voyage voyage, int earliest) {
        FlightComputer computer = new FlightComputer(voyage, earliest);
        BeltBody target = voyage.find(voyage.target);
        if (target != null) {
            computer.intercept(target);
        } else {
            computer.reshape(voyage.target == Ids.HOLE ? FlightComputer::entryFault : computer::shelterFault);
        }
        return Optional.ofNullable(computer.best);
    }

    /** Tries each time of leaving with each time of arriving. */
    private void intercept(BeltBody target) {
        List<Motion> meetings = new ArrayList<>();
        for (int step = 0; step < DEPARTURES + LONGEST_FLIGHT; step++) {
            Motion then = target.motion().course().at(tickOf(step));
            if (then.position.length() > Cosmos.safeRadius(tickOf(step + 1))) {
                break;
            }
            meetings.add(then);
        }
        Vector3d leaving = new Vector3d();
        Vector3d arriving = new Vector3d();
        for (int start = 0; start < DEPARTURES; start++) {
            Motion base = voyage.base.motion.course().at(tickOf(start));
            for (int end = start + SHORTEST_FLIGHT; end <= start + LONGEST_FLIGHT && end < meetings.size(); end++) {
                Motion meeting = meetings.get(end);
                double seconds = (end - start) * STEP_TICKS * World.TICK_SECONDS;
                if (!Lambert.solve(voyage.gravity(), base.position, meeting.position, seconds, leaving, arriving)) {
                    continue;
                }
                double burn = leaving.distance(base.velocity);
                double speed = arriving.distance(meeting.velocity);
                double braking = Math.max(0, speed - outfit.catchSpeed());
                arriving.lerp(meeting.velocity, braking / Math.max(speed, 1e-9));
                if (Math.max(burn, braking + 1) < outfit.topThrust() - SEARCH_STEP
                        && isSafe(Conic.of(voyage.gravity(), base.position, leaving), tickOf(end))
                        && isSafe(
                                Conic.of(voyage.gravity(), meeting.position, arriving),
                                tickOf(end) + FORESIGHT_TICKS)) {
                    consider(base, start, leaving, burn + braking + HASTE * end * STEP_TICKS * World.TICK_SECONDS);
                }
            }
        }
    }

    /** Tries burns all round the orbit, for the one that best mends its shape. */
    private void reshape(ToDoubleFunction<Conic> fault) {
        Vector3d velocity = new Vector3d();
        for (int step = 0; step < STEPS_IN_AN_ORBIT; step++) {
            Motion base = voyage.base.motion.course().at(tickOf(step));
            if (step > 0 && (isFalling(base) || tickOf(step + DEPARTURES) > Cosmos.END_TICK)) {
                break;
            }
            Vector3d up = base.position.normalize(new Vector3d());
            Vector3d along = new Vector3d(-up.z, 0, up.x);
            int most = (int) (outfit.topThrust() / SEARCH_STEP);
            for (int push = -most; push <= most; push++) {
                for (double levelling = 0; levelling <= 1; levelling += 0.5) {
                    velocity.set(base.velocity)
                            .fma(push * SEARCH_STEP, along)
                            .fma(-levelling * base.velocity.dot(up), up);
                    double burn = velocity.distance(base.velocity);
                    double wait = HASTE * step * STEP_TICKS * World.TICK_SECONDS;
                    if (burn < outfit.topThrust() - SEARCH_STEP / 2) {
                        Conic result = Conic.of(voyage.gravity(), base.position, velocity);
                        consider(base, step, velocity, burn + wait + fault.applyAsDouble(result));
                    }
                }
            }
        }
    }

    private static boolean isFalling(Motion base) {
        return base.course().conic().periapsis() < Cosmos.HOLE_RADIUS;
    }

    private static double entryFault(Conic orbit) {
        return 10 * Math.max(0, orbit.periapsis() - ENTRY_PERIAPSIS);
    }

    /** From outside the coming zone it takes two burns: one to dip into it, and one to stay there. */
    private double shelterFault(Conic orbit) {
        double ceiling = Math.max(1.2 * Cosmos.LOWEST_ORBIT, 0.92 * Cosmos.safeRadius(earliest + 2 * FORESIGHT_TICKS));
        return 2 * Math.max(0, 1.1 * Cosmos.LOWEST_ORBIT - orbit.periapsis())
                + 0.5 * Math.max(0, Math.min(1e4, orbit.apoapsis()) - ceiling)
                + 0.5 * Math.max(0, orbit.periapsis() - 0.9 * ceiling);
    }

    private static boolean isSafe(Conic orbit, int until) {
        return orbit.periapsis() > Cosmos.LOWEST_ORBIT && orbit.apoapsis() < Cosmos.safeRadius(until);
    }

    private void consider(Motion base, int step, Vector3dc velocity, double cost) {
        if (cost < leastCost) {
            leastCost = cost;
            best = BurnPlan.of(base.position, base.velocity, tickOf(step), velocity.sub(base.velocity, new Vector3d()));
        }
    }

    private int tickOf(int step) {
        return earliest + step * STEP_TICKS;
    }
}
