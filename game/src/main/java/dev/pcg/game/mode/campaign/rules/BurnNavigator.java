package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.World;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Keeps the plan and its forecast, and makes its burns when they are due. */
final class BurnNavigator {
    /** Between planned burns, so that several small ones are not as good as a stronger engine. */
    static final int COOLING_TICKS = 4 * World.TICKS_PER_SECOND;

    /** All that a forecast depends on. */
    private record Premises(
            BurnPlan plan,
            SavedOrbit base,
            @Nullable SavedOrbit target,
            Outfit outfit,
            Arrival arrival,
            boolean isReady) {}

    private final World world;
    private final Voyage voyage;
    private final HomeBase base;
    private @Nullable Premises premises;
    private @Nullable Forecast forecast;

    BurnNavigator(World world, Voyage voyage) {
        this.world = world;
        this.voyage = voyage;
        base = voyage.base;
    }

    /** Null if there is no plan. */
    @Nullable
    Forecast forecast() {
        if (voyage.plan.phase() == BurnPlan.Phase.NONE) {
            return null;
        }
        BeltBody target = voyage.find(voyage.target);
        Premises now = new Premises(
                voyage.plan,
                base.motion.course(),
                target == null ? null : target.motion().course(),
                base.outfit,
                voyage.arrival,
                base.isReady());
        if (!now.equals(premises)) {
            premises = now;
            forecast = Forecast.of(voyage);
        }
        return forecast;
    }

    /** The sum of the burns that are still to be made. */
    double plannedSpeed() {
        Forecast ahead = forecast();
        return ahead == null
                ? 0
                : ahead.braking().length() + (voyage.plan.phase() == BurnPlan.Phase.COASTING ? 0 : voyage.plan.speed());
    }

    /** What stands in the way of the plan, if anything. */
    Refusal obstacle() {
        return voyage.plan.phase() != BurnPlan.Phase.COASTING && voyage.plan.speed() > base.outfit.topThrust()
                ? Refusal.TOO_STRONG
                : base.shortfall(plannedSpeed());
    }

    Refusal aim(int id) {
        BeltBody body = voyage.find(id);
        if (id != Ids.NONE && id != Ids.HOLE && (body == null || !voyage.knows(body))) {
            return Refusal.UNKNOWN_BODY;
        }
        if (voyage.plan.isUnderWay()) {
            return id == voyage.target ? Refusal.NONE : Refusal.UNDER_WAY;
        }
        voyage.target = id;
        return Refusal.NONE;
    }

    /** Opens or changes the draft. It replaces any plan that is under way. */
    void draft(int waitTicks, int prograde, int radial) {
        int tick = Cosmos.beatOf(voyage.tick + Math.min(BurnPlan.LONGEST_WAIT, waitTicks));
        voyage.plan = new BurnPlan(BurnPlan.Phase.DRAFT, Math.max(earliest(), tick), prograde, radial);
    }

    Refusal askComputer() {
        Optional<BurnPlan> found = FlightComputer.draft(voyage, earliest());
        found.ifPresent(plan -> voyage.plan = plan);
        return found.isPresent() ? Refusal.NONE : base.outfit.topThrust() == 0 ? Refusal.TOO_STRONG : Refusal.NO_ROUTE;
    }

    Refusal commit() {
        Refusal refusal = voyage.plan.phase() == BurnPlan.Phase.DRAFT ? obstacle() : Refusal.NOTHING_TO_DO;
        if (refusal == Refusal.NONE) {
            voyage.plan = voyage.plan.in(BurnPlan.Phase.WAITING);
        }
        return refusal;
    }

    /** Call it on each beat, once everything has moved. */
    void burnIfDue() {
        BurnPlan plan = voyage.plan;
        if (plan.phase() != BurnPlan.Phase.WAITING || plan.tick() != voyage.tick) {
            return;
        }
        if (plan.speed() > base.outfit.topThrust() || base.shortfall(plan.speed()) != Refusal.NONE) {
            upset();
            return;
        }
        boolean meets = Objects.requireNonNull(forecast()).meets();
        burn(plan.change(base.motion.position, base.motion.velocity));
        voyage.enginesReady = voyage.tick + COOLING_TICKS;
        voyage.plan = meets ? plan.in(BurnPlan.Phase.COASTING) : BurnPlan.NONE;
    }

    /** Ends the plan at its target, with any braking that can be paid for. */
    void arrive(BeltBody target) {
        Vector3d braking = Forecast.braking(base.motion, target.motion(), base.outfit, voyage.arrival);
        if (base.shortfall(braking.length()) == Refusal.NONE) {
            burn(braking);
        }
        voyage.plan = BurnPlan.NONE;
    }

    /** Whether a plan is under way that will meet its target. */
    boolean isOnCourse() {
        return voyage.plan.isUnderWay() && Objects.requireNonNull(forecast()).meets();
    }

    /** Drops a plan that can no longer do what it promised, and says so. */
    void upset() {
        voyage.plan = BurnPlan.NONE;
        world.announce(CampaignEvent.PLAN_UPSET, base.motion.position, 0);
    }

    private void burn(Vector3dc change) {
        if (change.lengthSquared() > 0) {
            base.burn(change);
            voyage.moored = Ids.NONE;
            world.announce(CampaignEvent.BURN, base.motion.position, 0)
                    .direction
                    .set(change);
        }
    }

    private int earliest() {
        return Cosmos.beatOf(Math.max(voyage.tick + Cosmos.BEAT, voyage.enginesReady));
    }
}
