package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What a plan will do, worked out with the steps that will carry it out, so it is exact unless something else interferes.
 *
 * @param burn the base just after the burn
 * @param base the base when it meets its target or comes closest, before any braking
 * @param target the target then; with none, the base again
 * @param tick when that is
 * @param braking the change of velocity that is made there
 */
record Forecast(Verdict verdict, Motion burn, Motion base, Motion target, int tick, Vector3dc braking) {
    private static final int HORIZON = 100 * World.TICKS_PER_SECOND;
    /** It looks a second ahead at a time while the gap is wider than a second's flight and this. */
    private static final double STRIDE_MARGIN = 40;
    /** It brakes to this share of the fastest that it can catch. */
    private static final double BRAKING_SHARE = 0.95;

    static Forecast of(Voyage voyage) {
        BurnPlan plan = voyage.plan;
        Motion burn = voyage.base.motion.copy();
        if (plan.phase() != BurnPlan.Phase.COASTING) {
            burn.moveTo(plan.tick()).push(plan.change(burn.position, burn.velocity));
        }
        BeltBody body = voyage.find(voyage.target);
        Verdict alone = burn.course().conic().periapsis() >= Cosmos.HOLE_RADIUS
                ? body == null ? Verdict.NEW_ORBIT : Verdict.MISSES
                : voyage.base.isReady() ? Verdict.ESCAPES : Verdict.FALLS_IN;
        if (body == null) {
            return new Forecast(alone, burn, burn, burn, plan.tick(), new Vector3d());
        }
        Outfit outfit = voyage.base.outfit;
        double reach = outfit.reach() + body.kind().radius;
        Motion base = burn.copy();
        Motion target = body.motion().copy();
        int from = Math.max(plan.tick(), Cosmos.beatOf(voyage.tick) + Cosmos.BEAT);
        int tick = closest(base, target, from, plan.tick() + HORIZON, reach, World.TICKS_PER_SECOND);
        if (base.distanceTo(target) >= reach) {
            int start = Math.max(from, tick - World.TICKS_PER_SECOND);
            tick = closest(base, target, start, tick + World.TICKS_PER_SECOND, reach, Cosmos.BEAT);
        }
        if (base.distanceTo(target) >= reach) {
            return new Forecast(alone, burn, base, target, tick, new Vector3d());
        }
        Vector3d braking = braking(base, target, outfit, voyage.arrival);
        double speed = base.speedTo(target) - braking.length();
        Verdict verdict = Verdict.of(body.kind(), speed, outfit, voyage.arrival == Arrival.DOCK);
        return new Forecast(verdict, burn, base, target, tick, braking);
    }

    /** The burn that slows a meeting enough; none if none is wanted or needed, or the engines are too weak. */
    static Vector3d braking(Motion base, Motion target, Outfit outfit, Arrival arrival) {
        double speed = base.speedTo(target);
        double excess = speed - BRAKING_SHARE * outfit.catchSpeed();
        return arrival == Arrival.COAST || speed <= outfit.catchSpeed() || excess > outfit.topThrust()
                ? new Vector3d()
                : target.velocity.sub(base.velocity, new Vector3d()).mul(excess / speed);
    }

    boolean meets() {
        return verdict.isCatch() || verdict == Verdict.TOO_FAST;
    }

    /** The course that the base is left on. */
    SavedOrbit last() {
        return braking.lengthSquared() == 0 ? burn.course() : base.pushed(braking);
    }

    /** Moves both to the first beat on which they are within reach, or else to the nearest, and returns it. */
    private static int closest(Motion base, Motion target, int from, int to, double reach, int stride) {
        int best = from;
        double least = Double.POSITIVE_INFINITY;
        for (int tick = from; tick <= to && least >= reach; ) {
            double distance = base.moveTo(tick).distanceTo(target.moveTo(tick));
            if (Cosmos.swallows(base) || Cosmos.swallows(target)) {
                break;
            }
            best = distance < least ? tick : best;
            least = Math.min(least, distance);
            tick += distance - reach > base.speedTo(target) + STRIDE_MARGIN ? stride : Cosmos.BEAT;
        }
        base.moveTo(best);
        target.moveTo(best);
        return best;
    }
}
