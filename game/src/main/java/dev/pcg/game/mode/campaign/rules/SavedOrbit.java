package dev.pcg.game.mode.campaign.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.sim.World;
import dev.pcg.space.Orbit;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An orbit with the state that it began from, so that a save gives back its very bits. It never changes. */
final class SavedOrbit {
    private static final double FURTHEST = 1e6;
    private static final double FASTEST = 1e4;

    private final Vector3dc position;
    private final Vector3dc velocity;
    private final int tick;
    private final Orbit orbit;
    private final Conic conic;

    SavedOrbit(double gravity, Vector3dc position, Vector3dc velocity, int tick) {
        this.position = new Vector3d(position.x(), 0, position.z());
        this.velocity = new Vector3d(velocity.x(), 0, velocity.z());
        this.tick = tick;
        orbit = Orbit.of(gravity, this.position, this.velocity, tick * World.TICK_SECONDS);
        conic = Conic.of(gravity, position, velocity);
    }

    static SavedOrbit read(DataNode node, double gravity) {
        Vector3d position = new Vector3d(
                SaveFields.number(node, "x", -FURTHEST, FURTHEST),
                0,
                SaveFields.number(node, "z", -FURTHEST, FURTHEST));
        if (position.length() < 1e-3) {
            throw node.error("'x' and 'z' must not be at the centre of the hole");
        }
        Vector3d velocity = new Vector3d(
                SaveFields.number(node, "vx", -FASTEST, FASTEST), 0, SaveFields.number(node, "vz", -FASTEST, FASTEST));
        return new SavedOrbit(
                gravity, position, velocity, SaveFields.whole(node, "tick", -Cosmos.END_TICK, 2 * Cosmos.END_TICK));
    }

    void write(DataWriter out) {
        out.beginObject().name("x").value(position.x()).name("z").value(position.z());
        out.name("vx").value(velocity.x()).name("vz").value(velocity.z());
        out.name("tick").value(tick).endObject();
    }

    double gravity() {
        return orbit.gravity();
    }

    Conic conic() {
        return conic;
    }

    /** Where it has got to at a tick. */
    Motion at(int when) {
        return new Motion(this, when);
    }

    /** The same path, flown some ticks later. */
    SavedOrbit delayed(int ticks) {
        return new SavedOrbit(gravity(), position, velocity, tick + ticks);
    }

    void stateAt(int when, Vector3d place, Vector3d speed) {
        orbit.stateAt(when * World.TICK_SECONDS, place, speed);
    }
}
