package dev.pcg.game.mode.campaign.hud;

/** What a click or a key asks for in a campaign. Each comes with a number. */
public enum Intent {
    /** A pane, which only keeps clicks from what is behind it. */
    NOTHING,
    /** An id. */
    TARGET,
    /** 1 or -1, for the next or the one before. */
    NEXT_TARGET,
    ASK_COMPUTER,
    /** So many steps, as are the next two. */
    NUDGE_PROGRADE,
    NUDGE_RADIAL,
    NUDGE_WAIT,
    DRAG_BURN,
    NEXT_ARRIVAL,
    /** The plan; or with none, to a raid. */
    COMMIT,
    CANCEL,
    /** An index into {@link HudState#WARPS}. */
    WARP,
    SWITCH_VIEW,
    CHOOSE_SLOT,
    /** The position of a module. */
    BUILD,
    DEMOLISH,
    REPAIR,
    REFINE,
    /** The position of an answer to an event. */
    CHOOSE
}
