package dev.pcg.game.combat;

import java.util.List;

/** What is collected by touch, besides keys and items. Replays store them by position, so new ones go last. */
public enum Supply {
    HEALTH,
    ARMOUR,
    AMMUNITION,
    SCRAP,
    /** Missiles and mines. */
    ORDNANCE;

    public static final List<Supply> ALL = List.of(values());
}
