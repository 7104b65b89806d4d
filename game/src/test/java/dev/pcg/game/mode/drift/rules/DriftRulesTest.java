package dev.pcg.game.mode.drift.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.Runs;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreOrder;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.game.mode.raid.rules.symbol.Task;
import dev.pcg.planet.Planet;
import dev.pcg.space.Chunk;
import dev.pcg.space.Galaxies;
import dev.pcg.space.Universe;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DriftRulesTest {
    private final Voyage voyage = new Voyage(1);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 42})
    void aRunStartsFacingAMeal(int seed) {
        Voyage start = new Voyage(seed);
        SpaceBody meal = start.drift.bubble().find(start.drift.objective());
        assertTrue(start.ship.bulk().absorbs(meal));
        assertEquals(
                0,
                start.ship
                        .pose
                        .forward(new Vector3d())
                        .angle(new Vector3d(meal.position).sub(start.ship.pose.position)),
                0.05);
    }

    @Test
    void theGalaxyIsTheOneThatTheCommandLineGivesForTheSeed() {
        assertEquals(
                Galaxies.recipe(1).generate().hash(),
                voyage.drift.bubble().galaxy().hash());
    }

    @Test
    void aMealThatIsPassedAtSpeedIsReeledInAndNotCircled() {
        SpaceBody meal = voyage.drift.bubble().find(voyage.drift.objective());
        voyage.hover(meal, 60 / meal.radius).ship.velocity.add(220, 0, 0);
        voyage.run(World.TICKS_PER_SECOND, Voyage.holding(meal));
        assertTrue(meal.isGone);
    }

    @Test
    void theMarkerHoldsStillThroughASwing() {
        SpaceBody star = voyage.drift.bubble().find(SpaceBody.idOf(SpaceBody.systemOf(voyage.drift.objective()), 0));
        int marked = voyage.drift.objective();
        voyage.hover(star, 4).run(600, Voyage.holding(star));
        assertEquals(List.of(star, marked), List.of(voyage.drift.tether().anchor(), voyage.drift.objective()));
    }

    @Test
    void theMarkerNeverLeadsThroughAStar() {
        SpaceBody star = voyage.drift.bubble().find(SpaceBody.idOf(SpaceBody.systemOf(voyage.drift.objective()), 0));
        voyage.ship.resize(300);
        voyage.hover(star, 3);
        SpaceBody meal = voyage.drift
                .bubble()
                .find(Compass.choose(voyage.ship, voyage.drift.bubble(), voyage.drift.journal(), 0));
        for (int side : List.of(1, -1)) {
            meal.position.set(star.position).add(0, side * 2.5 * star.radius, 0);
            assertEquals(
                    side > 0,
                    meal.id == Compass.choose(voyage.ship, voyage.drift.bubble(), voyage.drift.journal(), meal.id));
        }
    }

    @Test
    void absorbingAddsMassAndOpensLargerScales() {
        SpaceBody moon = voyage.find(SpaceBody.Kind.MOON);
        voyage.ship.resize(0.99 * moon.radius);
        assertFalse(voyage.ship.bulk().absorbs(moon));
        voyage.ship.resize(1.01 * moon.radius);
        Bulk before = voyage.ship.bulk();
        int points = voyage.drift.points();
        voyage.hover(moon, 2).run(1, new Command());
        assertEquals(
                1,
                Bulk.tonnesOf(voyage.radius()) / (Bulk.tonnesOf(before.radius()) + 0.7 * Bulk.tonnesOf(moon.radius)),
                1e-9);
        assertTrue(voyage.ship.bulk().cruise() > before.cruise() && voyage.drift.points() > points);
        assertTrue(voyage.drift.journal().entries().stream()
                .anyMatch(entry -> entry.name().equals(moon.name)));
    }

    @Test
    void whatWasAbsorbedStaysGoneAndSnapshotsSaySo() {
        SpaceBody rock = voyage.find(SpaceBody.Kind.ROCK);
        voyage.ship.resize(200);
        voyage.hover(rock, 0.5).run(1, new Command());
        voyage.hover(voyage.drift.bubble().core(), 9).run(2, new Command());
        assertNull(voyage.drift.bubble().system(SpaceBody.systemOf(rock.id)));
        voyage.hover(rock, 100).run(200, new Command());
        assertNull(voyage.drift.bubble().find(rock.id));

        Bubble copy = BubbleTest.bubble(voyage.drift.bubble().galaxy());
        Snapshot view = Runs.view(voyage.simulation);
        copy.settle(Chunk.ORIGIN, view.player().pose.position, view.clock);
        assertNotNull(copy.find(rock.id));
        AbsorbedBodies.apply(view, copy);
        assertEquals(
                voyage.drift.bubble().system(SpaceBody.systemOf(rock.id)).gone(),
                copy.system(SpaceBody.systemOf(rock.id)).gone());
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 300, 20_000, 250_000})
    void aPlanetStopsTheShipOnItsGroundAtAnySpeedAndHurtsIfItIsFast(double speed) {
        SpaceBody world = voyage.drift.bubble().bodies().stream()
                .filter(body -> body.kind == SpaceBody.Kind.PLANET)
                .findFirst()
                .orElseThrow();
        voyage.hover(world, 1.06).ship.velocity.y -= speed;
        for (int tick = 0; tick < 600 && voyage.ship.velocity.y - world.velocity.y < -0.6 * speed; tick++) {
            voyage.run(1, new Command());
        }
        Vector3d local = world.pose(Runs.view(voyage.simulation).clock, new Transform())
                .rotation
                .transformInverseUnit(new Vector3d(voyage.ship.pose.position).sub(world.position));
        double ground = world.radius
                + ((Planet) world.satellite().recipe().generate()).at(local).height();
        assertEquals(ground + Bulk.FIRST_RADIUS, local.length(), 1e-6);
        assertTrue(voyage.ship.pose.position.y > world.position.y);
        assertEquals(speed > 50, voyage.radius() < Bulk.FIRST_RADIUS);
    }

    @Test
    void aCometTakesAQuarterOfTheMass() {
        voyage.hover(voyage.find(SpaceBody.Kind.COMET), 2.5).run(10, new Command());
        assertEquals(0.75, Bulk.tonnesOf(voyage.radius()) / Bulk.tonnesOf(Bulk.FIRST_RADIUS), 1e-9);
    }

    @Test
    void aStarBoilsTheShipAwayButOnlyFromNear() {
        SpaceBody star = voyage.find(SpaceBody.Kind.STAR);
        assertEquals(
                Bulk.FIRST_RADIUS,
                voyage.hover(star, 2.3).run(120, new Command()).radius());
        assertEquals(
                Outcome.LOST,
                voyage.hover(star, 1.2).run(600, new Command()).simulation.outcome());
    }

    @ParameterizedTest
    @CsvSource({"false, LOST", "true, WON"})
    void theCoreIsTheEndAndAWinOnlyAfterAStar(boolean swallows, Outcome outcome) {
        SpaceBody star = voyage.find(SpaceBody.Kind.STAR);
        voyage.ship.resize(1.01 * star.radius);
        if (swallows) {
            voyage.hover(star, 1).run(1, new Command());
        }
        voyage.hover(voyage.drift.bubble().core(), 3).ship.velocity.y = -100_000;
        assertEquals(outcome, voyage.run(120, new Command()).simulation.outcome());
    }

    @Test
    void aDerelictIsFoundEnteredAndLeftWhereItWas() {
        SpaceBody wreck = voyage.find(SpaceBody.Kind.DERELICT);
        Command use = new Command().set(Channel.USE, 1);
        voyage.hover(wreck, 9).run(1, new Command()).run(1, use);
        assertTrue(voyage.drift.journal().knows(wreck.id));
        assertEquals(0, voyage.simulation.count(RaidEvent.RAID_ENTERED));

        voyage.hover(wreck, 2).run(1, new Command());
        Vector3d outside = new Vector3d(voyage.ship.pose.position);
        voyage.run(30, use);
        assertEquals(Task.FIND_KEY.ordinal(), Runs.view(voyage.simulation).get(RaidGauge.TASK));
        voyage.run(1, use.order(RaidOrder.LEAVE, 0)).simulation.load(Listener.NONE);
        assertEquals(outside, Runs.view(voyage.simulation).player().pose.position);
        assertEquals(1, voyage.run(10, use.order(CoreOrder.NONE, 0)).simulation.count(RaidEvent.RAID_ENTERED));
        assertEquals(Bulk.FIRST_RADIUS, voyage.radius());
    }

    @Test
    void theChunkThatThePlayerIsInDecidesTheGalaxy() {
        voyage.ship.pose.position.set(0, 0, -Chunk.EDGE / 2 + 1000);
        voyage.ship.velocity.set(0, 0, -6000);
        int figure = Runs.view(voyage.simulation).player().id;
        Snapshot view = Runs.view(voyage.run(20, new Command()).simulation);
        assertEquals(
                new Universe(Seed.of(1)).galaxy(new Chunk(0, 0, -1)).generate().hash(),
                voyage.drift.bubble().galaxy().hash());
        assertEquals(Chunk.EDGE / 2 - 1000, view.player().pose.position.z, 1e-6);
        assertEquals(
                List.of(-1, 1),
                List.of(view.get(DriftGauge.CHUNK_Z), voyage.simulation.count(DriftEvent.GALAXY_ENTERED)));
        assertNull(view.find(figure));
    }
}
