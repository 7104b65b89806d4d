package dev.pcg.level.cave.edit;

import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.param.IntRange;
import org.jspecify.annotations.Nullable;

/**
 * All that a plan says of one chamber's form and height. An {@link ArrangedChamber} stays while this is the same.
 *
 * @param size in the plan's tiles
 * @param isBoss whether it is made larger for its role
 */
public record PlannedChamber(
        @Nullable ChamberKind kind,
        @Nullable Landmark landmark,
        @Nullable IntRange size,
        boolean isBoss,
        int floor) {
    /** Of a room on the bottom floor that may be any chamber. */
    public static final PlannedChamber ANY = new PlannedChamber(null, null, null, false, 0);
}
