package dev.pcg.game.mode.campaign.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.random.Rng;
import dev.pcg.space.Orbit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PlannerTest {
    @Test
    void thePreviewIsBitForBitWhatThenHappens() {
        Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
        for (int seed = 0; seed < 150; seed++) {
            Rng rng = Seed.of(seed).rng();
            Sandbox box = Sandbox.with(BaseModule.ENGINE, BaseModule.SENSORS, BaseModule.SENSORS);
            box.run(rng.uniform(0, 2));
            BodyKind kind = rng.pick(List.of(BodyKind.SMALL, BodyKind.LARGE, BodyKind.MINE));
            BeltBody target = box.passing(kind, rng.uniform(-1, 1), rng.pick(List.of(-1, 1)) * rng.uniform(35, 50));
            box.order(CampaignOrder.TARGET, target.id());
            box.order(CampaignOrder.SET_ARRIVAL, rng.below(3));
            if (rng.chance(0.3) || box.order(CampaignOrder.PLAN_INTERCEPT, 0) != Refusal.NONE) {
                box.draft(rng.below(600), rng.uniform(-2, 2), rng.uniform(-2, 2));
            }
            seen.add(checkPreview(box, target));
        }
        assertEquals(
                EnumSet.of(Verdict.MISSES, Verdict.TOO_FAST, Verdict.COLLECTS, Verdict.DOCKS, Verdict.MOORS), seen);
    }

    private static Verdict checkPreview(Sandbox box, BeltBody target) {
        Forecast preview = box.rules.navigator.forecast();
        Snapshot shown = box.view();
        assertEquals(Refusal.NONE, box.order(CampaignOrder.COMMIT_PLAN, 0));
        box.runTo(box.voyage.plan.tick());
        assertEquals(preview.burn().course().conic(), box.base.motion.course().conic());
        box.runTo(preview.tick() - 1);
        assertEquals(List.of(target), box.voyage.bodies);
        Motion before = target.motion().copy();
        double mass = box.base.mass;
        box.base.mass = Math.min(mass, 7);
        double spent = 15 - mass + box.base.mass;
        box.runTo(preview.tick());
        assertEquals(0, preview.base().position.distance(box.base.motion.position));
        assertEquals(preview.target().position, before.moveTo(preview.tick()).position);
        assertEquals(
                SnapshotChart.amount(shown, CampaignGauge.APPROACH_DISTANCE),
                before.distanceTo(box.base.motion),
                0.005);
        Verdict verdict = preview.verdict();
        if (box.count(CampaignEvent.BASE_HIT) == 0) {
            assertEquals(preview.last().conic(), box.base.motion.course().conic());
            assertEquals(
                    SnapshotChart.amount(shown, CampaignGauge.APPROACH_SPEED)
                            - SnapshotChart.amount(shown, CampaignGauge.BRAKING),
                    before.speedTo(box.base.motion),
                    0.01);
        }
        spent += (verdict == Verdict.COLLECTS ? target.kind().mass : 0) - box.base.mass;
        assertEquals(SnapshotChart.amount(shown, CampaignGauge.PLAN_MASS), spent, 0.005);
        assertEquals(
                List.of(
                        verdict == Verdict.COLLECTS,
                        verdict == Verdict.DOCKS,
                        verdict == Verdict.MOORS,
                        verdict == Verdict.TOO_FAST && !target.kind().isSite()),
                Stream.of(
                                CampaignEvent.ROCK_COLLECTED,
                                CampaignEvent.ROCK_DOCKED,
                                CampaignEvent.SITE_REACHED,
                                CampaignEvent.ROCK_SHATTERED)
                        .map(kind -> box.count(kind) == 1)
                        .toList());
        return verdict;
    }

    @Test
    void theClosestApproachOfAMissIsTheLeastDistanceThatIsThenFlown() {
        Sandbox box = Sandbox.with();
        BeltBody target = box.passing(BodyKind.SMALL, 0.5, 70);
        box.order(CampaignOrder.TARGET, target.id());
        box.draft(60, 0.4, 1);
        double promised = SnapshotChart.amount(box.view(), CampaignGauge.APPROACH_DISTANCE);
        box.order(CampaignOrder.COMMIT_PLAN, 0);
        box.run(1);
        double least = IntStream.range(0, 500)
                .mapToDouble(beat -> box.run(0.2).base.motion.distanceTo(target.motion()))
                .min()
                .orElseThrow();
        assertEquals(least, promised, 0.005);
    }

    @Test
    void theGuidedRendezvousWorksOnEverySeedAndPaysForResearch() {
        for (int seed = 1; seed <= 40; seed++) {
            Sandbox box = new Sandbox(seed, true);
            List<Advice> steps = new ArrayList<>(List.of(Advice.of(box.voyage)));
            for (Order order : List.of(CampaignOrder.TARGET, CampaignOrder.PLAN_INTERCEPT, CampaignOrder.COMMIT_PLAN)) {
                assertEquals(Refusal.NONE, box.order(order, Ids.FIRST_BODY));
                steps.add(Advice.of(box.voyage));
            }
            steps.add(Advice.of(box.runTo(box.rules.navigator.forecast().tick()).voyage));
            assertEquals(Advice.ALL.subList(0, 5), steps, "seed " + seed);
        }
    }

    @Test
    void theOrbitsStandStillWhileAPlanIsDrafted() {
        Sandbox box = Sandbox.with();
        box.draft(0, 1, 0);
        assertEquals(0, box.run(5).voyage.tick);
        box.order(CampaignOrder.CANCEL_PLAN, 0);
        assertEquals(List.of(300, 0), List.of(box.run(5).voyage.tick, box.count(CampaignEvent.BURN)));
    }

    @Test
    void aBurnThatCannotBePaidForIsRefused() {
        Sandbox box = Sandbox.with();
        box.draft(0, 5, 0);
        box.base.energy = 0.9;
        assertEquals(Refusal.NO_ENERGY, box.order(CampaignOrder.COMMIT_PLAN, 0));
        box.base.mass = 4;
        assertEquals(Refusal.NO_MASS, box.order(CampaignOrder.COMMIT_PLAN, 0));
    }

    @Test
    void aPlanWhoseTargetIsKnockedAwayIsDroppedWithAWarning() {
        Sandbox box = Sandbox.with();
        BeltBody target = box.passing(BodyKind.SMALL, 0, 60);
        box.head(target.id());
        Motion soon = target.motion().course().at(120);
        box.place(
                BodyKind.LARGE,
                soon.pushed(BurnPlan.outward(soon.position, soon.velocity).mul(9)));
        box.run(3);
        assertEquals(
                List.of(1, 1, BurnPlan.NONE),
                List.of(box.count(CampaignEvent.ROCKS_COLLIDED), box.count(CampaignEvent.PLAN_UPSET), box.voyage.plan));
    }

    @Test
    void twoBurnsOfTheComputersTakeTheBaseInsideTheComingZone() {
        Sandbox box = Sandbox.with(BaseModule.DEFENCE);
        box.skipTo(84 * Cosmos.UNIT_TICKS);
        assertEquals(Advice.TAKE_SHELTER, Advice.of(box.voyage));
        for (int burn = 0; burn < 2; burn++) {
            box.head(Ids.NONE);
            box.runTo(box.voyage.plan.tick());
        }
        Conic orbit = box.base.motion.course().conic();
        assertTrue(
                orbit.periapsis() > Cosmos.LOWEST_ORBIT && orbit.apoapsis() < Cosmos.safeRadius(92 * Cosmos.UNIT_TICKS),
                orbit.periapsis() + " to " + orbit.apoapsis());
    }

    @Test
    void lambertFindsTheOrbitThatJoinsTwoPoints() {
        Rng rng = new Rng(1);
        for (int i = 0; i < 200; i++) {
            Orbit orbit = Orbit.of(
                    Cosmos.GRAVITY,
                    new Vector3d(150, 0, 0),
                    new Vector3d(rng.uniform(-5, 5), 0, rng.uniform(12, 20)),
                    0);
            double seconds = orbit.period() * rng.uniform(0.05, 0.9);
            Vector3d leaving = new Vector3d();
            Vector3d arriving = new Vector3d();
            assertTrue(Lambert.solve(
                    Cosmos.GRAVITY, orbit.positionAt(0), orbit.positionAt(seconds), seconds, leaving, arriving));
            assertEquals(
                    0, leaving.distance(orbit.velocityAt(0)) + arriving.distance(orbit.velocityAt(seconds)), 0.005);
        }
    }
}
