package dev.pcg.game.mode.campaign.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.Sweep;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Outcome;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OrbitsTest {
    @Test
    @Tag("slow")
    void doingNothingAlwaysLosesAndEveryBodyThatIsLostIsReplaced() {
        int seeds = Sweep.cases(8, 100);
        IntStream.rangeClosed(1, seeds).parallel().forEach(seed -> {
            Sandbox box = new Sandbox(seed, true);
            int early = 0;
            while (!box.simulation.isOver()) {
                box.run(10);
                assertTrue(box.voyage.bodies.stream().allMatch(body -> body.motion().position.y == 0));
                long rocks = box.voyage.bodies.stream()
                        .filter(body -> body.kind().ordinal() <= BodyKind.LARGE.ordinal())
                        .count();
                assertTrue(rocks <= BeltTraffic.ROCKS && rocks >= BeltTraffic.ROCKS - 3, rocks + " on seed " + seed);
                early = box.voyage.tick < Cosmos.SHRINK_TICK ? box.count(CampaignEvent.ROCK_LOST) : early;
            }
            assertEquals(Outcome.LOST, box.simulation.outcome());
            assertTrue(early > 0 && box.count(CampaignEvent.ROCKS_COLLIDED) > 0, "seed " + seed);
        });
    }

    @Test
    void someAsteroidsAreBoundForTheHoleAndSomeForTheEdge() {
        List<Conic> orbits = IntStream.range(0, 10)
                .boxed()
                .flatMap(seed -> new Sandbox(seed, true).voyage.bodies.stream())
                .map(body -> body.motion().course().conic())
                .toList();
        assertTrue(orbits.stream()
                        .filter(orbit -> orbit.periapsis() < Cosmos.HOLE_RADIUS)
                        .count()
                > 8);
        assertTrue(orbits.stream()
                        .filter(orbit -> orbit.apoapsis() > Cosmos.FIRST_SAFE_RADIUS)
                        .count()
                > 8);
    }

    @ParameterizedTest
    @CsvSource({"EASY, 1.5", "NORMAL, 0", "HARD, 0"})
    void onlyOnEasyDoesAnEmptyBaseGatherDust(Difficulty difficulty, double mass) {
        Sandbox box = new Sandbox(1, false, difficulty);
        box.base.mass = 0;
        box.runTo(5 * Cosmos.UNIT_TICKS);
        assertEquals(mass, box.base.mass, 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"SMALL, 1, 3", "MEDIUM, 1, 5", "LARGE, 1, 8", "LARGE, 4, 0"})
    void anAsteroidGivesItsMassOnlyIfItIsMetSlowly(BodyKind kind, double speed, double mass) {
        Sandbox box = Sandbox.with();
        box.base.mass = 0;
        box.passing(kind, speed, 14);
        box.run(4);
        assertEquals(
                List.of(mass, mass == 0 ? 1 : 0, 100.0, List.of()),
                List.of(box.base.mass, box.count(CampaignEvent.ROCK_SHATTERED), box.base.hull, box.voyage.bodies));
    }

    @Test
    void aRockThatStrikesTheBaseHurtsItAndChangesItsOrbit() {
        Sandbox box = Sandbox.with();
        box.passing(BodyKind.LARGE, 10, 0);
        box.run(4);
        assertEquals(94, box.base.hull, 0.5);
        assertTrue(box.base.motion.course().conic().periapsis() < Cosmos.HOME_RADIUS - 20);
        assertEquals(Refusal.NONE, box.order(CampaignOrder.REPAIR, 0));
        assertEquals(List.of(100.0, 14.0), List.of(box.base.hull, box.base.mass));
    }

    @Test
    void aCollisionChangesBothOrbitsAndKeepsTheirAngularMomentum() {
        Sandbox box = Sandbox.with();
        Motion meeting = BeltTraffic.circle(260, 1).at(180);
        List<BeltBody> pair = List.of(
                box.place(BodyKind.SMALL, meeting.course()),
                box.place(BodyKind.LARGE, meeting.pushed(new Vector3d(5, 0, 2))));
        List<Conic> before =
                pair.stream().map(body -> body.motion().course().conic()).toList();
        double spin = spin(pair);
        box.run(6);
        assertTrue(pair.stream()
                .noneMatch(body -> before.contains(body.motion().course().conic())));
        assertEquals(spin, spin(pair), 1e-6);
    }

    @Test
    void outsideTheZoneTheBaseTakesDamageUntilItIsDestroyed() {
        Sandbox box = Sandbox.with();
        box.draft(0, 5.9, 0);
        box.order(CampaignOrder.COMMIT_PLAN, 0);
        while (box.count(CampaignEvent.ZONE_LEFT) == 0) {
            assertEquals(100, box.base.hull);
            box.run(0.2);
        }
        assertEquals(Cosmos.FIRST_SAFE_RADIUS, box.base.motion.position.length(), 3);
        assertEquals(85, box.run(10).base.hull, 1.5);
        assertEquals(Outcome.LOST, box.run(60).simulation.outcome());
    }

    @Test
    void anEventComesEveryTenUnitsAndTheSecondHalfHasAStormAndRaiders() {
        for (int seed = 0; seed < 50; seed++) {
            RandomEvents randomEvents = new RandomEvents(Seed.of(seed));
            assertNull(randomEvents.latest(RandomEvents.INTERVAL - 1));
            List<Story> all = IntStream.rangeClosed(1, 9)
                    .mapToObj(nth -> randomEvents.latest(nth * RandomEvents.INTERVAL))
                    .toList();
            assertTrue(
                    all.stream().distinct().count() >= 7
                            && all.subList(4, 9).containsAll(List.of(Story.STORM, Story.RAIDERS)),
                    all.toString());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PILGRIMS", "SIGNAL", "QUAKE", "FLARE", "TIDE", "SCHOLARS", "FEAST"})
    void anEventIsToldAndLastsAsLongAsItSays(Story omen) {
        Sandbox box = Sandbox.before(omen, BaseModule.RESEARCH);
        box.base.mass = 1;
        box.base.energy = 8;
        ToDoubleFunction<Sandbox> measure = switch (omen) {
            case PILGRIMS -> any -> any.base.mass;
            case SIGNAL -> any -> any.base.research;
            case QUAKE -> any -> -any.base.hull;
            case FLARE -> any -> -any.view().get(CombatGauge.SENSOR_RANGE);
            case SCHOLARS -> any -> any.voyage.randomEvents.multiple(Choice.Rates::research, any.voyage.tick);
            default -> any -> any.base.motion.course().gravity();
        };
        double before = measure.applyAsDouble(box);
        double during = measure.applyAsDouble(box.run(1));
        assertTrue(during > before + 0.1);
        assertEquals(omen, SnapshotChart.choice(box.view(), CampaignGauge.STORY, Story.ALL));
        assertEquals(omen.span == Story.Span.TIMED, box.view().get(CampaignGauge.OMEN_SECONDS) > 0);
        assertEquals(omen.span == Story.Span.TIMED, measure.applyAsDouble(box.run(40)) == before);
    }

    @Test
    void aStormCanBeDodged() {
        Sandbox still = Sandbox.before(Story.STORM).run(1);
        Sandbox dodging = Sandbox.before(Story.STORM).run(1);
        dodging.draft(0, 0, 3);
        dodging.order(CampaignOrder.COMMIT_PLAN, 0);
        assertEquals(
                List.of(1, 0),
                List.of(
                        still.run(10).count(CampaignEvent.BASE_HIT),
                        dodging.run(10).count(CampaignEvent.BASE_HIT)));
    }

    private static double spin(List<BeltBody> bodies) {
        return bodies.stream()
                .mapToDouble(body ->
                        body.kind().mass * body.motion().position.cross(body.motion().velocity, new Vector3d()).y)
                .sum();
    }
}
