package dev.pcg.game.mode.campaign.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** A campaign with only the bodies that a test puts into it, unless it is crowded. */
final class Sandbox {
    private static final Choice NO_EFFECT = Story.TIDE.choices().get(0);

    final Simulation simulation;
    final CampaignRules rules;
    final Voyage voyage;
    final HomeBase base;
    private final List<BeltBody> placed = new ArrayList<>();
    private final boolean isCrowded;

    Sandbox(long seed, boolean isCrowded) {
        this(seed, isCrowded, Difficulty.NORMAL);
    }

    Sandbox(long seed, boolean isCrowded, Difficulty difficulty) {
        this.isCrowded = isCrowded;
        simulation = new Simulation(new Setup(Modes.CAMPAIGN, Seed.of(seed), 0, difficulty, true, null));
        simulation.load(Listener.NONE);
        rules = (CampaignRules) simulation.rules();
        voyage = rules.voyage;
        base = voyage.base;
        sweep();
    }

    /** Empty space, and a base with full stores that has built some modules. */
    static Sandbox with(BaseModule... modules) {
        Sandbox box = new Sandbox(1, false);
        for (BaseModule module : modules) {
            box.base.outfit = box.base.outfit.with(box.base.outfit.slots().indexOf(BaseModule.EMPTY), module);
        }
        box.base.gain(100);
        box.base.charge(100);
        return box;
    }

    /** On a seed that has the event, just before it comes. */
    static Sandbox before(Story omen, BaseModule... modules) {
        for (int seed = 1; seed < 100; seed++) {
            RandomEvents randomEvents = new RandomEvents(Seed.of(seed));
            int first = randomEvents.latest(RandomEvents.INTERVAL) == omen
                    ? 1
                    : randomEvents.latest(2 * RandomEvents.INTERVAL) == omen ? 2 : 0;
            if (first > 0) {
                Sandbox box = new Sandbox(seed, false);
                box.base.outfit = with(modules).base.outfit;
                box.skipTo(first * RandomEvents.INTERVAL - Cosmos.BEAT);
                return box;
            }
        }
        throw new AssertionError(omen + " never comes early");
    }

    void skipTo(int tick) {
        voyage.tick = tick;
        // Events that are skipped leave no mark.
        while (voyage.randomEvents.open(tick) != null) {
            voyage.randomEvents.answer(NO_EFFECT);
        }
        base.motion.moveTo(tick).feel(voyage.gravity());
    }

    /** A body that in three seconds will pass the base at a speed and a distance. */
    BeltBody passing(BodyKind kind, double speed, double distance) {
        int tick = Cosmos.beatOf(voyage.tick) + 3 * World.TICKS_PER_SECOND;
        Motion then = base.motion.course().at(tick);
        Vector3d place =
                BurnPlan.outward(then.position, then.velocity).mul(distance).add(then.position);
        Vector3d velocity = BurnPlan.ahead(then.velocity).mul(-speed).add(then.velocity);
        return place(kind, new SavedOrbit(voyage.gravity(), place, velocity, tick));
    }

    BeltBody place(BodyKind kind, SavedOrbit course) {
        BeltBody body = voyage.add(kind, kind.isSite(), course);
        placed.add(body);
        return body;
    }

    /** Returns why it was refused, if it was. */
    Refusal order(Order order, int value) {
        return step(new Command().order(order, value));
    }

    Refusal draft(int waitTicks, double prograde, double radial) {
        return step(new Command()
                .order(CampaignOrder.DRAFT_BURN, waitTicks)
                .set(Channel.PROGRADE, (int) Math.round(100 * prograde))
                .set(Channel.RADIAL, (int) Math.round(100 * radial)));
    }

    /** Has the flight computer plan for a target, and commits. */
    void head(int target) {
        assertEquals(
                List.of(Refusal.NONE, Refusal.NONE, Refusal.NONE),
                List.of(
                        order(CampaignOrder.TARGET, target),
                        order(CampaignOrder.PLAN_INTERCEPT, 0),
                        order(CampaignOrder.COMMIT_PLAN, 0)));
    }

    Sandbox run(double seconds) {
        return runTo(voyage.tick + (int) Math.round(seconds * World.TICKS_PER_SECOND));
    }

    Sandbox runTo(int tick) {
        Command nothing = new Command();
        for (int left = tick - voyage.tick; left > 0 && !simulation.isOver(); left--) {
            step(nothing);
        }
        return this;
    }

    int count(EventKind kind) {
        return simulation.count(kind);
    }

    Snapshot view() {
        return Runs.view(simulation);
    }

    Refusal step(Command command) {
        simulation.step(command);
        sweep();
        Pool<Event> events = simulation.world().events;
        return events.size() > 0 && events.get(0).kind == CampaignEvent.ORDER_REFUSED
                ? Refusal.ALL.get(events.get(0).value)
                : Refusal.NONE;
    }

    private void sweep() {
        voyage.bodies.removeIf(body -> !isCrowded && body.kind() != BodyKind.METEOR && !placed.contains(body));
    }
}
