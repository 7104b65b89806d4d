package dev.pcg.game.mode.raid.rules.symbol;

import dev.pcg.game.combat.weapon.Slot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the second trigger fires. Replays store them by position. */
public enum Secondary {
    MISSILE(Slot.MISSILES),
    MINE(Slot.MINES),
    FLARE(null);

    public static final List<Secondary> ALL = List.of(values());

    /** Where its launcher is fitted. Flares need none. */
    public final @Nullable Slot slot;

    Secondary(@Nullable Slot slot) {
        this.slot = slot;
    }
}
