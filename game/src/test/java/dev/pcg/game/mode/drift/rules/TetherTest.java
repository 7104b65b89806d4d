package dev.pcg.game.mode.drift.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.space.Star;
import dev.pcg.space.StarClass;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TetherTest {
    private final Voyage voyage = new Voyage(1);

    @ParameterizedTest
    @EnumSource(names = {"ROCK", "MOON", "PLANET", "STAR", "DERELICT"})
    void aSwingCirclesItsBodyAndFlingsFasterThanTheEngine(SpaceBody.Kind kind) {
        SpaceBody body = voyage.find(kind);
        voyage.simulation.world().godMode = true;
        voyage.hover(body, 6);
        double rope = voyage.distanceTo(body);
        double swept = 0;
        for (int tick = 0; tick < 600; tick++) {
            Vector3d before = new Vector3d(voyage.ship.pose.position).sub(body.position);
            voyage.run(1, Voyage.holding(body));
            swept += before.angle(new Vector3d(voyage.ship.pose.position).sub(body.position));
            assertTrue(voyage.distanceTo(body) < 1.01 * rope, "the rope stretched");
        }
        assertTrue(swept > 2 * Math.PI, swept + " radians");
        Vector3d course = new Vector3d(voyage.ship.velocity).sub(body.velocity);
        assertEquals(1, course.length() / Tether.flingFrom(body, voyage.ship.bulk()), 0.05);
        assertTrue(course.length() > 3 * voyage.ship.bulk().cruise());
        assertTrue(course.angle(voyage.ship.pose.forward(new Vector3d())) < 0.15, "it is not looking where it goes");

        voyage.run(5, new Command());
        assertEquals(0, course.add(body.velocity).distance(voyage.ship.velocity), 0.01);
        assertEquals(
                List.of(1, 1),
                Stream.of(DriftEvent.TETHER_ATTACHED, DriftEvent.TETHER_RELEASED)
                        .map(voyage.simulation::count)
                        .toList());
    }

    @Test
    void theEngineAloneOnlyCruisesAndTheBrakeStops() {
        voyage.hover(voyage.find(SpaceBody.Kind.STAR), 5).run(300, new Command().setShare(Channel.FORWARD, 1));
        assertEquals(voyage.ship.bulk().cruise(), voyage.ship.velocity.length(), 0.01);
        assertEquals(
                0,
                voyage.run(300, new Command().setShare(Channel.FORWARD, -1))
                        .ship
                        .velocity
                        .length(),
                0.01);
    }

    @Test
    void takesNothingOutOfReachOrUnknown() {
        SpaceBody planet = voyage.find(SpaceBody.Kind.PLANET);
        voyage.hover(planet, 1.05 * voyage.ship.bulk().reachFor(planet) / planet.radius)
                .run(5, Voyage.holding(planet));
        for (int id : List.of(2, planet.id + 200, planet.id + 60_000, Integer.MAX_VALUE)) {
            voyage.run(1, new Command().set(Channel.TETHER, id));
        }
        assertEquals(0, voyage.simulation.count(DriftEvent.TETHER_ATTACHED));
    }

    @Test
    void reelsInASmallerBodyUnlessTheRopeIsPaidOut() {
        SpaceBody moon = voyage.find(SpaceBody.Kind.MOON);
        voyage.ship.resize(1.01 * moon.radius);
        voyage.hover(moon, 40).run(90, Voyage.holding(moon).setShare(Channel.FORWARD, -1));
        assertTrue(voyage.drift.tether().share() > 0.2);
        voyage.hover(moon, 20).run(1, new Command()).run(400, Voyage.holding(moon));
        assertTrue(moon.isGone);
        assertNull(voyage.drift.tether().anchor());
    }

    @Test
    void aimAssistPrefersTheNearestSurfaceToTheNearestBody() {
        SpaceBody giant = at(1, 1000, 1020, 8000);
        SpaceBody pebble = at(2, 10, 35, 400);
        SpaceBody behind = at(3, 50, 0, -300);
        assertEquals(giant, pick(0.1, pebble, giant, behind));
        assertEquals(pebble, pick(0.1, pebble, behind));
        assertNull(pick(0.002, pebble, giant, behind));
        assertNull(pick(0.1, at(4, 10, 0, 2000)));
        SpaceBody first = at(5, 30, 20, 500);
        assertEquals(first, pick(0, at(6, 900, 0, 5000), first, giant));
    }

    private static SpaceBody at(int id, double radius, double aside, double ahead) {
        return SpaceBody.star(id, new Star("", StarClass.RED, radius, 0, 0), new Vector3d(aside, 0, ahead));
    }

    private static SpaceBody pick(double slope, SpaceBody... bodies) {
        return AimAssist.pick(
                List.of(bodies),
                new Bulk(6, Rank.PEBBLE),
                new Vector3d(),
                new Vector3d(),
                new Vector3d(0, 0, 1),
                slope);
    }
}
