package dev.pcg.game;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIf;

/** How much a test does: a little in every build, and all of it in the profile {@code sweep}. */
public final class Sweep {
    private static final int USUAL_SEEDS = 40;
    private static final int SEEDS = Integer.getInteger("sweep.seeds", USUAL_SEEDS);

    /** For a claim about many runs, which a few cannot bear out. */
    @Target(ElementType.METHOD)
    @Retention(RetentionPolicy.RUNTIME)
    @EnabledIf(value = "dev.pcg.game.Sweep#isOn", disabledReason = "it needs -Psweep")
    public @interface Only {}

    private Sweep() {}

    public static boolean isOn() {
        return SEEDS > USUAL_SEEDS;
    }

    public static int cases(int usual, int mostInSweep) {
        return isOn() ? Math.max(usual, Math.min(mostInSweep, SEEDS)) : usual;
    }
}
