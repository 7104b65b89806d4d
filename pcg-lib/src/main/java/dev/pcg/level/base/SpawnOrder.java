package dev.pcg.level.base;

import dev.pcg.level.Key;
import dev.pcg.level.SpawnKind;
import java.util.function.IntSupplier;

/** The order of a level's spawns: the player, then the keys by their zones, then the exit, and then all others. */
public final class SpawnOrder {
    private SpawnOrder() {}

    /** Lower comes first. The zone is that of a key's room. */
    public static int rank(SpawnKind kind, IntSupplier zone) {
        return switch (kind) {
            case PLAYER -> -1;
            case KEY -> zone.getAsInt();
            case EXIT -> Key.MOST;
            default -> Key.MOST + 1;
        };
    }
}
