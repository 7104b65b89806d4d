package dev.pcg.game.mode.drift.rules;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import java.util.Comparator;
import org.joml.Vector3d;

/** A drift for tests to set up and fly. */
final class Voyage {
    final Simulation simulation;
    final DriftRules drift;
    final DriftShip ship;

    Voyage(long seed) {
        simulation = new Simulation(new Setup(Modes.DRIFT, Seed.of(seed), 0));
        simulation.load(Listener.NONE);
        drift = (DriftRules) simulation.rules();
        ship = drift.ship();
        run(World.TICKS_PER_SECOND, new Command());
    }

    /** The largest of a kind in the bubble. */
    SpaceBody find(SpaceBody.Kind kind) {
        return drift.bubble().bodies().stream()
                .filter(body -> body.kind == kind)
                .max(Comparator.comparingDouble(body -> body.radius))
                .orElseThrow();
    }

    /** At rest, so many of a body's radii above it and clear of the system's plane, with the nose along +z. */
    Voyage hover(SpaceBody body, double radii) {
        ship.pose.set(new Vector3d(0, radii * body.radius, 0).add(body.position));
        ship.velocity.set(body.velocity);
        return this;
    }

    Voyage run(int ticks, Command command) {
        for (int i = 0; i < ticks && !simulation.isOver(); i++) {
            simulation.step(command);
        }
        return this;
    }

    static Command holding(SpaceBody body) {
        return new Command().set(Channel.TETHER, body.id);
    }

    double radius() {
        return ship.bulk().radius();
    }

    double distanceTo(SpaceBody body) {
        return body.position.distance(ship.pose.position);
    }
}
