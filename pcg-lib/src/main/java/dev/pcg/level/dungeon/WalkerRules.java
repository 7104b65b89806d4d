package dev.pcg.level.dungeon;

import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.relief.ReliefStyle;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.Settings;
import java.util.List;

/** Makes sure that the walker fits: between any two walls, under any ceiling and up any stairs. */
final class WalkerRules {
    /** The narrowest gap is one tile, and it is at least so many radii wide, so that a baked mesh keeps it open. */
    private static final double RADII_IN_A_TILE = 2.8;
    /** A corridor is at least so many times as high as the walker. */
    private static final double HEADROOM = 1.15;

    private static final int LONGEST_FLIGHT = 64;

    private WalkerRules() {}

    static void apply(Settings<DungeonLevel> settings) {
        double height = settings.get(Dungeon.WALKER_HEIGHT);
        settings.adjust(Dungeon.WALKER_STEP, Math.min(settings.get(Dungeon.WALKER_STEP), height / 2));
        if (settings.get(Dungeon.WALKER_STEP) > height / 2 + 1e-6) {
            throw new ParamException(
                    Dungeon.WALKER_STEP, "a walker climbs at most half its height; lower it, or raise walker-height");
        }
        atLeast(
                Dungeon.CELL_SIZE,
                RADII_IN_A_TILE * settings.get(Dungeon.WALKER_RADIUS),
                Dungeon.WALKER_RADIUS,
                settings);
        atLeast(Dungeon.FLOOR_HEIGHT, HEADROOM * height / ReliefStyle.CORRIDOR, Dungeon.WALKER_HEIGHT, settings);
        int flight = Dungeon.styleOf(settings.values()).shortestFlight();
        if (flight > LONGEST_FLIGHT
                && (settings.get(Dungeon.FLOORS) > 1
                        || settings.get(Dungeon.PLAN).floors() > 1)) {
            throw new ParamException(
                    Dungeon.WALKER_SLOPE,
                    "stairs would be " + flight + " tiles long, and may be " + LONGEST_FLIGHT
                            + "; raise it or cell-size, or lower floor-height");
        }
        for (Stairs stairs : settings.get(Dungeon.MAP).map(Layout::stairs).orElse(List.of())) {
            if (stairs.length() < flight) {
                throw new ParamException(
                        Dungeon.MAP,
                        "the stairs at tile " + stairs.x() + ", " + stairs.y() + " of floor " + stairs.floor()
                                + " are too steep for the walker; make them " + flight
                                + " tiles long, or lower floor-height");
            }
        }
    }

    private static void atLeast(
            Param<DungeonLevel, Double> size,
            double exact,
            Param<DungeonLevel, Double> cause,
            Settings<DungeonLevel> settings) {
        double least = Math.ceil(10 * exact) / 10;
        settings.adjust(size, Math.max(settings.get(size), least));
        if (settings.get(size) < least) {
            throw new ParamException(
                    size, "the walker needs at least " + NumberType.text(least) + " m; raise it, or lower " + cause);
        }
    }
}
