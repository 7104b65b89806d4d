package dev.pcg.game.engine.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FlightTest {
    private final Flight flight = new Flight();
    private final Transform ship = new Transform();
    private final Vector3d velocity = new Vector3d();

    @Test
    void speedBuildsUpAndDiesAway() {
        Command diagonal = new Command()
                .setShare(Channel.FORWARD, 1)
                .setShare(Channel.RIGHT, 1)
                .setShare(Channel.UP, 1);
        fly(diagonal, 1);
        assertTrue(velocity.length() < Flight.TOP_SPEED / 5);
        fly(diagonal, 200);
        assertEquals(0, velocity.distance(new Vector3d(-1, 1, 1).normalize(Flight.TOP_SPEED)), 0.01);
        fly(new Command(), 120);
        assertEquals(0, velocity.length(), 0.01);
    }

    @Test
    void itCanLoopRightRound() {
        Command pull = new Command().setRadians(Channel.PITCH, Math.PI / 100);
        fly(pull, 50);
        assertEquals(1, ship.forward(new Vector3d()).y, 1e-3);
        fly(pull, 50);
        assertEquals(-1, ship.up(new Vector3d()).y, 1e-3);
        fly(pull, 100);
        assertEquals(1, ship.forward(new Vector3d()).z, 1e-3);
    }

    @Test
    void leftAloneItEasesToTheNearestAxisUnlessThatIsOff() {
        Rng rng = new Rng(2);
        for (int i = 0; i < 100; i++) {
            ship.turn(rng.unitVector(), rng.uniform(0, 6));
            Vector3d before = ship.up(new Vector3d());
            fly(new Command().set(Channel.NO_LEVELLING, 1), 200);
            assertEquals(before, ship.up(new Vector3d()));
            fly(new Command(), 300);
            assertEquals(0, ship.up(new Vector3d()).distance(Directions.nearestAxis(before, new Vector3d())), 1e-3);
        }
    }

    @Test
    void yawGoesRightAboutThatAxisAndFiringHoldsTheNose() {
        ship.turn(ship.right(new Vector3d()), 0.5);
        fly(new Command().setRadians(Channel.YAW, 0.01).set(Channel.FIRE, 1), 157);
        assertEquals(0, ship.forward(new Vector3d()).distance(-Math.cos(0.5), Math.sin(0.5), 0), 1e-3);
    }

    @Test
    void rollingClockwiseDipsTheRightWing() {
        fly(new Command().setShare(Channel.ROLL, 1), 15);
        assertTrue(ship.right(new Vector3d()).y < -0.3);
    }

    private void fly(Command command, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            flight.step(command, ship, velocity);
        }
    }
}
