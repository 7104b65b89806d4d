package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;

/** One beat of everything in orbit. */
final class Orbits {

    /** Points of hull for each metre a second, of a rock that strikes the base. */
    private static final double IMPACT_DAMAGE = 0.6;
    /** The base's weight in a collision, against an asteroid's mass. */
    private static final double BASE_WEIGHT = 60;
    /** A moored site flies the base's own orbit, this far ahead or behind. */
    private static final double MOORING_METRES = 24;

    private final World world;
    private final Voyage voyage;
    private final HomeBase base;
    private final BurnNavigator navigator;
    private final BeltTraffic belt;
    final Threats threats;
    /** How the difficulty scales research: by half as much as it does a countdown. */
    private final double pace;

    private final double dustPerBeat;

    Orbits(World world, Voyage voyage, BurnNavigator navigator, Difficulty difficulty) {
        this.world = world;
        this.voyage = voyage;
        this.navigator = navigator;
        base = voyage.base;
        pace = (1 + difficulty.time) / 2;
        dustPerBeat = difficulty.dust * Cosmos.BEAT / Cosmos.UNIT_TICKS;
        belt = new BeltTraffic(world, voyage);
        threats = new Threats(world, voyage, difficulty);
    }

    /** Moves on by one tick. */
    Rules.Standing step() {
        if ((voyage.tick + 1) % Cosmos.BEAT != 0) {
            voyage.tick++;
            return Rules.Standing.PLAYING;
        }
        boolean wasOnCourse = navigator.isOnCourse();
        boolean wasComputing = base.research < HomeBase.RESEARCH_NEEDED;
        work(base);
        base.gain(dustPerBeat);
        voyage.tick++;
        base.motion.moveTo(voyage.tick);
        belt.move();
        navigator.burnIfDue();
        for (int i = voyage.bodies.size() - 1; i >= 0; i--) {
            meetIfNear(voyage.bodies.get(i));
        }
        unfoldOmens();
        belt.step();
        threats.step();
        if ((wasOnCourse || voyage.plan.phase() == BurnPlan.Phase.COASTING)
                && voyage.plan.isUnderWay()
                && !navigator.isOnCourse()) {
            navigator.upset();
        }
        if (wasComputing && base.research >= HomeBase.RESEARCH_NEEDED) {
            voyage.tell(Story.ENTRY_COMPUTED, world);
        }
        return standing();
    }

    /** Answers the event that waits, if the base can pay for that answer. */
    Refusal choose(int position) {
        Story event = voyage.randomEvents.open(voyage.tick);
        if (event == null || position >= event.choices().size()) {
            return Refusal.NOTHING_TO_DO;
        }
        Choice choice = event.choices().get(position);
        Refusal refusal = choice.refusal(base.mass, base.energy, base.research);
        if (refusal == Refusal.NONE) {
            voyage.randomEvents.answer(choice);
            world.announce(CampaignEvent.CHOICE_MADE, base.motion.position, position);
            carryOut(choice);
            gauge();
        }
        return refusal;
    }

    /** Brings the flows on the gauges up to date, for when the orbits stand still. */
    void gauge() {
        HomeBase trial = base.copy();
        work(trial);
        base.energyFlow = trial.energyFlow;
        base.researchFlow = trial.researchFlow;
    }

    private void carryOut(Choice choice) {
        Choice.Stores cost = choice.cost();
        Choice.Stores gain = choice.gain();
        boolean wasComputing = base.research < HomeBase.RESEARCH_NEEDED;
        base.gain(gain.mass() - cost.mass());
        base.charge(choice.drainsEnergy() ? -base.energy : gain.energy() - cost.energy());
        base.learn(gain.research() - cost.research());
        base.hull = Math.min(HomeBase.FULL_HULL, base.hull + gain.hull());
        voyage.ship.addScrap(gain.scrap());
        if (choice.damage() > 0) {
            threats.hurt(choice.damage());
        }
        switch (choice.brings()) {
            case METEORS -> threats.throwMeteor();
            case RAIDERS -> threats.summonRaiders();
            case NONE -> {}
        }
        if (wasComputing && base.research >= HomeBase.RESEARCH_NEEDED) {
            voyage.tell(Story.ENTRY_COMPUTED, world);
        }
    }

    private void work(HomeBase worker) {
        worker.work(
                voyage.randomEvents.multiple(Choice.Rates::light, voyage.tick),
                pace * voyage.randomEvents.multiple(Choice.Rates::research, voyage.tick),
                navigator.plannedSpeed());
    }

    Rules.Standing standing() {
        boolean isIn = Cosmos.swallows(base.motion);
        if (isIn && base.isReady()) {
            world.announce(CampaignEvent.HOLE_ENTERED, base.motion.position, 0);
            return Rules.Standing.WON;
        }
        if (isIn || base.hull == 0 || voyage.tick >= Cosmos.END_TICK) {
            base.hull = 0;
            world.announce(CampaignEvent.BASE_DESTROYED, base.motion.position, 0);
            return Rules.Standing.LOST;
        }
        return Rules.Standing.PLAYING;
    }

    private void unfoldOmens() {
        Story omen = voyage.randomEvents.latest(voyage.tick);
        if (omen != null && voyage.tick % RandomEvents.INTERVAL == 0 && voyage.tick < Cosmos.END_TICK) {
            voyage.tell(omen, world);
        }
        // It is told when the zone has visibly begun to close, and not on top of an omen.
        if (voyage.tick == Cosmos.SHRINK_TICK + RandomEvents.INTERVAL / 2) {
            voyage.tell(Story.COLLAPSE, world);
        }
        if (omen == Story.TIDE && voyage.tick % RandomEvents.INTERVAL == RandomEvents.DURATION) {
            voyage.tell(Story.CALM, world);
        }
        if (voyage.gravity() != base.motion.course().gravity()) {
            base.motion.feel(voyage.gravity());
            voyage.bodies.forEach(body -> body.motion().feel(voyage.gravity()));
            keepMooring();
        }
    }

    /** A site is met only on purpose, and an asteroid whenever it comes within reach. */
    private void meetIfNear(BeltBody body) {
        Motion motion = body.motion();
        if (motion.distanceTo(base.motion) >= base.outfit.reach() + body.kind().radius || body.id() == voyage.moored) {
            return;
        }
        boolean isTarget = body.id() == voyage.target;
        boolean isPlanned = isTarget && voyage.plan.phase() == BurnPlan.Phase.COASTING;
        if (isPlanned) {
            navigator.arrive(body);
        }
        boolean docks = isTarget && voyage.arrival == Arrival.DOCK;
        Verdict verdict = Verdict.of(body.kind(), motion.speedTo(base.motion), base.outfit, docks);
        if (body.kind().isSite()) {
            if (isTarget && verdict == Verdict.MOORS) {
                moor(body);
                voyage.target = Ids.NONE;
                voyage.plan = BurnPlan.NONE;
                world.announce(CampaignEvent.SITE_REACHED, motion.position, 0);
            } else if (isPlanned) {
                navigator.upset();
            }
            return;
        }
        voyage.plan = isTarget ? BurnPlan.NONE : voyage.plan;
        voyage.remove(body);
        if (verdict == Verdict.TOO_FAST) {
            shatter(body);
        } else if (verdict == Verdict.DOCKS) {
            base.outfit = base.outfit.withAnnex();
            voyage.arrival = Arrival.BRAKE;
            world.announce(CampaignEvent.ROCK_DOCKED, motion.position, 0);
        } else {
            voyage.catches++;
            base.gain(body.kind().mass);
            world.announce(CampaignEvent.ROCK_COLLECTED, motion.position, body.kind().mass);
        }
    }

    private void shatter(BeltBody body) {
        Motion motion = body.motion();
        world.announce(CampaignEvent.ROCK_SHATTERED, motion.position, body.kind().mass);
        if (Threats.wouldStrike(body, base)) {
            threats.hurt(IMPACT_DAMAGE * motion.speedTo(base.motion));
            double share = Math.max(1, body.kind().mass) / BASE_WEIGHT;
            base.motion.push(
                    motion.velocity.sub(base.motion.velocity, new Vector3d()).mul(share));
            keepMooring();
        }
    }

    /** For when the base's orbit has changed without a burn. */
    private void keepMooring() {
        BeltBody site = voyage.find(voyage.moored);
        if (site != null) {
            moor(site);
        }
    }

    private void moor(BeltBody site) {
        Motion home = base.motion;
        boolean isAhead = site.motion().position.dot(home.velocity) > home.position.dot(home.velocity);
        int lag = (int) (MOORING_METRES / Math.max(1, home.velocity.length()) * World.TICKS_PER_SECOND);
        site.motion().follow(home.pushed(new Vector3d()).delayed(isAhead ? -lag : lag));
        voyage.moored = site.id();
    }
}
