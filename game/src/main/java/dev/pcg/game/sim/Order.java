package dev.pcg.game.sim;

import java.util.List;

/** A choice made in a raid, with a value that says what it is about. Replays store them by position. */
public enum Order {
    NONE,
    /** The position of a weapon's slot. */
    CHOOSE_WEAPON,
    USE_SUPPLY,
    /** The place of an item in the hold. The world stands still for this and all that follow. */
    EQUIP,
    SALVAGE,
    /** The position of an upgrade. This and those that follow work only between levels. */
    UPGRADE,
    REPAIR,
    /** The position of a slot times {@link #AFFIX_STEP}, plus the index of an affix of the item in it. */
    REROLL,
    LAUNCH,
    /** Gives up a raid that was flown from another mode. */
    LEAVE;

    public static final List<Order> ALL = List.of(values());
    public static final int AFFIX_STEP = 16;

    public boolean pausesTheWorld() {
        return compareTo(EQUIP) >= 0;
    }
}
