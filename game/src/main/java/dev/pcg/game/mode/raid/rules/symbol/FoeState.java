package dev.pcg.game.mode.raid.rules.symbol;

/** How an enemy's or a part's state is packed into the variant of its figure. */
public final class FoeState {
    /** Nothing can harm it. */
    public static final int SHIELDED = 1 << 7;

    public static final int STUNNED = 1 << 8;
    public static final int CLOAKED = 1 << 9;

    /** A hive that is hatching, or a shield that is lowered. */
    public static final int OPEN = 1 << 10;

    /** A thief with its loot. */
    public static final int LADEN = 1 << 11;

    public static final int WORST_DAMAGE = 3;

    private static final int DAMAGE_SHIFT = 3;
    private static final int PHASE_SHIFT = 5;

    private FoeState() {}

    public static int of(int rank, double hullShare, int phase) {
        int damage = (int) Math.min(WORST_DAMAGE, (1 - hullShare) * (WORST_DAMAGE + 1));
        return rank | damage << DAMAGE_SHIFT | phase << PHASE_SHIFT;
    }

    /** From 1 to 5. */
    public static int rank(int variant) {
        return variant & 7;
    }

    /** From 0 for a whole one to {@link #WORST_DAMAGE}. */
    public static int damage(int variant) {
        return variant >> DAMAGE_SHIFT & 3;
    }

    public static int phase(int variant) {
        return variant >> PHASE_SHIFT & 3;
    }

    public static boolean is(int variant, int flag) {
        return (variant & flag) != 0;
    }
}
