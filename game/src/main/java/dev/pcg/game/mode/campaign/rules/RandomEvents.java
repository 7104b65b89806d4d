package dev.pcg.game.mode.campaign.rules;

import dev.pcg.Seed;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The random events of one universe. Their lasting effects follow from the tick alone, so there is nothing to save. */
final class RandomEvents {
    static final int INTERVAL = 10 * Cosmos.UNIT_TICKS;
    static final int DURATION = 2 * Cosmos.UNIT_TICKS;

    private final List<Story> order = new ArrayList<>();

    /** It starts gently, and the second half always has a storm and raiders. */
    RandomEvents(Seed seed) {
        Rng rng = seed.child("omens").rng();
        List<Story> kind = new ArrayList<>(List.of(Story.PILGRIMS, Story.SIGNAL, Story.SCHOLARS, Story.FLARE));
        List<Story> harsh = new ArrayList<>(List.of(Story.TIDE, Story.FEAST, Story.QUAKE));
        rng.shuffle(kind);
        rng.shuffle(harsh);
        List<Story> early =
                new ArrayList<>(List.of(kind.get(1), harsh.get(0), rng.pick(List.of(Story.STORM, Story.RAIDERS))));
        List<Story> late = new ArrayList<>(List.of(kind.get(2), harsh.get(1), Story.STORM, Story.RAIDERS));
        rng.shuffle(early);
        rng.shuffle(late);
        order.add(kind.get(0));
        order.addAll(early);
        order.addAll(late);
        order.add(Story.STORM);
    }

    /** The one that came last by a tick, if any has. */
    @Nullable
    Story latest(int tick) {
        return tick < INTERVAL ? null : order.get(Math.min(order.size(), tick / INTERVAL) - 1);
    }

    /** Ticks until the timed one ends; 0 if none is on. */
    int ticksLeft(int tick) {
        Story latest = latest(tick);
        return latest != null && latest.span == Story.Span.TIMED && tick < Cosmos.END_TICK
                ? Math.max(0, DURATION - tick % INTERVAL)
                : 0;
    }

    boolean isOn(Story timed, int tick) {
        return latest(tick) == timed && ticksLeft(tick) > 0;
    }

    int gravity(int tick) {
        int percent = 100 + (hasCome(Story.FEAST, tick) ? 8 : 0) + (isOn(Story.TIDE, tick) ? 12 : 0);
        return Cosmos.GRAVITY / 100 * percent;
    }

    double brightness(int tick) {
        return isOn(Story.FLARE, tick) ? 3 : 1;
    }

    /** A multiple of the sensors' range. */
    double clarity(int tick) {
        return isOn(Story.FLARE, tick) ? 0.5 : 1;
    }

    double insight(int tick) {
        return hasCome(Story.SCHOLARS, tick) ? 1.15 : 1;
    }

    private boolean hasCome(Story story, int tick) {
        return order.contains(story) && tick >= (order.indexOf(story) + 1) * INTERVAL;
    }
}
