package dev.pcg.game.mode.drift.rules;

import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;

/**
 * Which bodies are gone, as a snapshot carries it. All else about a system follows from the seed and the clock. Each
 * figure stands for a run of places in one system, with a bit of its variant for each.
 */
public final class AbsorbedBodies {
    private static final int BITS = 30;
    private static final int RUNS_IN_SYSTEM = 512;

    private AbsorbedBodies() {}

    static void show(Bubble bubble, Snapshot snapshot) {
        for (int i = 0; i < bubble.systems().size(); i++) {
            LiveSystem system = bubble.systems().get(i);
            Figure run = null;
            for (int place = system.gone().nextSetBit(0);
                    place >= 0;
                    place = system.gone().nextSetBit(place + 1)) {
                int id = SpaceBody.idOf(system.index, (i + 1) * RUNS_IN_SYSTEM + place / BITS);
                if (run == null || run.id != id) {
                    run = snapshot.add(id);
                    run.pose.position.zero();
                    run.pose.rotation.identity();
                    run.appearance.set(DriftLook.ABSORBED, 0, 0, 0);
                }
                run.appearance.variant |= 1 << (place % BITS);
            }
        }
    }

    /** Removes from a bubble's systems what a snapshot says is gone. */
    public static void apply(Snapshot snapshot, Bubble bubble) {
        for (int i = 0; i < snapshot.figures.size(); i++) {
            Figure run = snapshot.figures.get(i);
            LiveSystem system =
                    run.appearance.look == DriftLook.ABSORBED ? bubble.system(SpaceBody.systemOf(run.id)) : null;
            for (int bits = run.appearance.variant; system != null && bits != 0; bits &= bits - 1) {
                system.remove(SpaceBody.placeOf(run.id) % RUNS_IN_SYSTEM * BITS + Integer.numberOfTrailingZeros(bits));
            }
        }
    }
}
