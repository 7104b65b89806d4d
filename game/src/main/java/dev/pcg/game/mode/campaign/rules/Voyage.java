package dev.pcg.game.mode.campaign.rules;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.RaidShip;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole state of a campaign. Chance comes from the seed and these counters, so no generator need be saved. */
public final class Voyage implements Saved {
    private static final int MOST_BODIES = 100;
    /** More than the ids that a whole campaign uses. */
    private static final int SPARE_IDS = 4000;

    final Seed seed;
    final RandomEvents randomEvents;
    final HomeBase base;
    final List<BeltBody> bodies = new ArrayList<>();
    final RaidShip ship;
    /** The orbits' own time, which stands still in raids and while a plan is drawn up. */
    int tick;

    int lastId = Ids.FIRST_BODY - 1;
    BurnPlan plan = BurnPlan.NONE;
    int target = Ids.NONE;
    Arrival arrival = Arrival.BRAKE;
    /** The site that the base is moored to. */
    int moored = Ids.NONE;
    /** The ticks from which the engines and the guns can fire again. */
    int enginesReady;

    int gunsReady;
    /** The hits that it would take to destroy every raider. */
    int raiderHull;

    int catches;
    int raids;
    boolean isShipLost;
    Story story = Story.CRASH;
    int storyTick;

    private Voyage(Seed seed, RandomEvents randomEvents, HomeBase base, RaidShip ship) {
        this.seed = seed;
        this.base = base;
        this.ship = ship;
        this.randomEvents = randomEvents;
    }

    /** With the base on a circle, and nothing else in orbit yet. */
    static Voyage start(Seed seed, boolean adapts) {
        SavedOrbit home =
                BeltTraffic.circle(Cosmos.HOME_RADIUS, seed.child("home").rng().uniform(0, 2 * Math.PI));
        return new Voyage(seed, new RandomEvents(seed), new HomeBase(home.at(0)), RaidShip.start(adapts));
    }

    public static Voyage read(DataNode node, Seed seed) {
        int tick = SaveFields.whole(node, "tick", 0, Cosmos.END_TICK - 1);
        RandomEvents events = RandomEvents.read(node, seed, tick);
        double gravity = events.gravity(tick);
        int beat = Cosmos.beatOf(tick);
        Voyage voyage = new Voyage(
                seed,
                events,
                HomeBase.read(node.required("base"), gravity, beat),
                RaidShip.read(node.required("ship")));
        voyage.tick = tick;
        voyage.lastId = SaveFields.whole(node, "lastId", Ids.FIRST_BODY, Ids.LAST_BODY - SPARE_IDS);
        for (DataNode item : SaveFields.list(node, "bodies", MOST_BODIES)) {
            BeltBody body = BeltBody.read(item, voyage.lastId, gravity, beat);
            if (voyage.find(body.id()) != null) {
                throw item.required("id").error("two bodies have the id " + body.id());
            }
            voyage.bodies.add(body);
        }
        voyage.plan = BurnPlan.read(node.required("plan"), tick);
        voyage.target = SaveFields.whole(node, "target", 0, voyage.lastId);
        if (voyage.target != Ids.NONE && voyage.target != Ids.HOLE && voyage.find(voyage.target) == null) {
            throw node.required("target").error("no body has the id " + voyage.target);
        }
        voyage.moored = SaveFields.whole(node, "moored", 0, voyage.lastId);
        BeltBody site = voyage.find(voyage.moored);
        if (voyage.moored != Ids.NONE && (site == null || !site.kind().isSite())) {
            throw node.required("moored").error("no mine or station has the id " + voyage.moored);
        }
        if (voyage.ship.isAway() && site == null) {
            throw node.required("moored").error("the ship is in a raid, so the base must be moored to its site");
        }
        voyage.arrival = SaveFields.choice(node, "arrival", Arrival.class);
        voyage.enginesReady = SaveFields.whole(node, "enginesReady", 0, tick + BurnNavigator.COOLING_TICKS);
        voyage.gunsReady = SaveFields.whole(node, "gunsReady", 0, tick + Threats.RELOAD_TICKS);
        voyage.raiderHull = SaveFields.whole(node, "raiderHull", 0, Threats.MOST_RAIDERS * Threats.RAIDER_HULL);
        voyage.catches = SaveFields.whole(node, "catches", 0, Ids.LAST_BODY);
        voyage.raids = SaveFields.whole(node, "raids", 0, Ids.LAST_BODY);
        voyage.isShipLost = node.required("shipLost").truth();
        voyage.story = SaveFields.choice(node, "story", Story.class);
        voyage.storyTick = SaveFields.whole(node, "storyTick", 0, tick);
        return voyage;
    }

    @Override
    public void write(DataWriter out) {
        base.write(out.beginObject().name("tick").value(tick).name("base"));
        plan.write(out.name("plan"));
        randomEvents.writeFields(out);
        out.name("target")
                .value(target)
                .name("arrival")
                .constant(arrival)
                .name("moored")
                .value(moored);
        out.name("enginesReady").value(enginesReady).name("gunsReady").value(gunsReady);
        out.name("raiderHull")
                .value(raiderHull)
                .name("catches")
                .value(catches)
                .name("raids")
                .value(raids);
        out.name("shipLost")
                .value(isShipLost)
                .name("story")
                .constant(story)
                .name("storyTick")
                .value(storyTick);
        ship.write(out.name("lastId")
                .value(lastId)
                .name("bodies")
                .list(bodies, BeltBody::write)
                .name("ship"));
        out.endObject();
    }

    /** Ticks of the orbits' time until the universe ends. */
    public int ticksLeft() {
        return Cosmos.END_TICK - tick;
    }

    Voyage copy() {
        Voyage copy = new Voyage(seed, randomEvents.copy(seed), base.copy(), ship.copy());
        bodies.forEach(body -> copy.bodies.add(body.copy()));
        copy.tick = tick;
        copy.lastId = lastId;
        copy.plan = plan;
        copy.target = target;
        copy.arrival = arrival;
        copy.moored = moored;
        copy.enginesReady = enginesReady;
        copy.gunsReady = gunsReady;
        copy.raiderHull = raiderHull;
        copy.catches = catches;
        copy.raids = raids;
        copy.isShipLost = isShipLost;
        copy.story = story;
        copy.storyTick = storyTick;
        return copy;
    }

    double gravity() {
        return randomEvents.gravity(tick);
    }

    double sensorRange() {
        return base.outfit.sensorRange() * randomEvents.multiple(Choice.Rates::sensors, tick);
    }

    /** Whether the player is shown what a body is and where it is going. The target stays tracked at any range. */
    boolean knows(BeltBody body) {
        return body.id() == target
                || body.kind() == BodyKind.METEOR
                || body.motion().distanceTo(base.motion) < sensorRange();
    }

    @Nullable
    BeltBody find(int id) {
        for (int i = 0; i < bodies.size(); i++) {
            if (bodies.get(i).id() == id) {
                return bodies.get(i);
            }
        }
        return null;
    }

    BeltBody add(BodyKind kind, boolean hasPart, SavedOrbit course) {
        BeltBody body = new BeltBody(++lastId, kind, hasPart, course.at(Cosmos.beatOf(tick)));
        bodies.add(body);
        return body;
    }

    void remove(BeltBody body) {
        bodies.remove(body);
        target = target == body.id() ? Ids.NONE : target;
        moored = moored == body.id() ? Ids.NONE : moored;
    }

    /** For the next body. */
    Rng chance() {
        return seed.child("bodies").child(lastId).rng();
    }

    void tell(Story next, World world) {
        story = next;
        storyTick = tick;
        world.announce(CampaignEvent.STORY_TOLD, base.motion.position, next.ordinal());
    }

    void addTo(StateHash hash) {
        hash.add(tick).add(lastId).add(target).add(arrival.ordinal()).add(moored);
        hash.add(enginesReady)
                .add(gunsReady)
                .add(raiderHull)
                .add(raids)
                .add(isShipLost)
                .add(randomEvents.lastAnswer());
        hash.add(plan.phase().ordinal()).add(plan.tick()).add(plan.prograde()).add(plan.radial());
        base.addTo(hash);
        for (int i = 0; i < bodies.size() && tick % Cosmos.BEAT == 0; i++) {
            bodies.get(i).motion().addTo(hash.add(bodies.get(i).id()));
        }
    }
}
