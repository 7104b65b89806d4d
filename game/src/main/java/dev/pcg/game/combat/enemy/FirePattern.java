package dev.pcg.game.combat.enemy;

import java.util.List;

/** The bullets of one enemy shot. */
public enum FirePattern {
    SINGLE(true, 0),
    WIDE_FIVE(true, 0.16),
    NARROW_FOUR(false, 0.045);

    public static final List<FirePattern> ALL = List.of(values());

    public final boolean hasStraight;

    /** How far four more bullets spread for each metre flown; 0 if there are none. */
    public final double cone;

    FirePattern(boolean hasStraight, double cone) {
        this.hasStraight = hasStraight;
        this.cone = cone;
    }
}
