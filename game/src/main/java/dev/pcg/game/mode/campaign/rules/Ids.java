package dev.pcg.game.mode.campaign.rules;

/** The ids of a campaign's figures. */
public final class Ids {
    public static final int NONE = 0;
    public static final int BASE = 1;
    /** It has no figure, but can be the target. */
    public static final int HOLE = 2;
    /** Where the planned burn is made. Its path is the orbit that the burn gives. */
    public static final int BURN = 3;
    /** The base at its closest to the target. Its path is the orbit after any braking. */
    public static final int MEETING = 4;
    /** The target at that moment. */
    public static final int QUARRY = 5;

    public static final int FIRST_RAIDER = 8;
    public static final int FIRST_SLOT = 16;
    /** It is the asteroid of the first, guided rendezvous. */
    public static final int FIRST_BODY = 64;

    /** Bodies come no faster than would use a quarter of these. */
    static final int LAST_BODY = 0x3FFF;

    private Ids() {}

    /** The figure that holds another's {@link Conic}. */
    public static int pathOf(int id) {
        return id + LAST_BODY + 1;
    }
}
