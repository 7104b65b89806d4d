package dev.pcg.game.engine.ecs;

import dev.pcg.random.Rng;
import org.joml.Vector3dc;

/** Folds a simulation's state into 64 bits. It reads numbers by their bits, so the smallest drift shows. */
public final class StateHash {
    private static final long ODD = 0x9E3779B97F4A7C15L;

    private long bits;

    /** Carries on from an earlier {@link #state}, or starts from 0. */
    public StateHash(long state) {
        bits = state;
    }

    public long state() {
        return bits;
    }

    public StateHash add(long value) {
        bits = Long.rotateLeft((bits ^ value) * ODD, 29);
        return this;
    }

    public StateHash add(double value) {
        return add(Double.doubleToLongBits(value));
    }

    public StateHash add(boolean value) {
        return add(value ? 1 : 0);
    }

    public StateHash add(Vector3dc value) {
        return add(value.x()).add(value.y()).add(value.z());
    }

    public long value() {
        return Rng.mix(bits);
    }
}
