package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.World;

/** The black hole at the origin, and the time that is left. Every orbit lies in the plane where y is 0. */
public final class Cosmos {
    /** Bodies meet, engines fire and modules work only on every so many ticks, which keeps time warp cheap. */
    public static final int BEAT = 12;
    /** Rates are for one unit of time. */
    public static final int UNIT_TICKS = 20 * World.TICKS_PER_SECOND;

    public static final int END_TICK = 100 * UNIT_TICKS;
    public static final int SHRINK_TICK = 50 * UNIT_TICKS;
    /** In metres, as are all lengths. */
    public static final double HOLE_RADIUS = 20;

    public static final double FIRST_SAFE_RADIUS = 340;
    public static final double HOME_RADIUS = 170;
    /** The flight computer plans no orbit that dips below this, unless it is told to enter. */
    public static final double LOWEST_ORBIT = 50;
    /** At the start, in cubic metres for each second squared. The base's first orbit takes 70 seconds. */
    static final int GRAVITY = 40_000;
    /** Half of the way that a body at the horizon flies in a beat. */
    private static final double GRAZE = 7;

    private Cosmos() {}

    /** It shrinks ever faster, and reaches the hole at the end. */
    public static double safeRadius(int tick) {
        double share = Math.max(0, Math.min(1, (tick - SHRINK_TICK) / (double) (END_TICK - SHRINK_TICK)));
        return FIRST_SAFE_RADIUS - (FIRST_SAFE_RADIUS - HOLE_RADIUS) * share * share;
    }

    /** How fast production and research run at a distance from the hole. Orbits keep the far clock's time. */
    public static double clockRate(double distance) {
        return Math.sqrt(Math.max(0, 1 - HOLE_RADIUS / distance));
    }

    /** The disc's light, which is 1 on the first orbit. */
    static double light(double distance) {
        return Math.min(2.5, HOME_RADIUS * HOME_RADIUS / (distance * distance));
    }

    static boolean swallows(Motion motion) {
        double distance = motion.position.length();
        return distance < HOLE_RADIUS
                || (distance < HOLE_RADIUS + GRAZE && motion.course().conic().periapsis() < HOLE_RADIUS);
    }

    /** The last beat that is not after a tick. */
    static int beatOf(int tick) {
        return tick - tick % BEAT;
    }
}
