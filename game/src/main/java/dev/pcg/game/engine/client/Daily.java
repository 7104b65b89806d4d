package dev.pcg.game.engine.client;

import dev.pcg.Seed;
import dev.pcg.game.engine.sim.Mode;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** The seed of the day. */
public final class Daily {
    private Daily() {}

    /** It goes by UTC, so that everyone has the same at the same moment. */
    public static Seed seed() {
        return Seed.of("daily-" + LocalDate.now(ZoneOffset.UTC));
    }

    /** The first on the menu. */
    public static Mode mode() {
        return Mode.all().get(0);
    }
}
