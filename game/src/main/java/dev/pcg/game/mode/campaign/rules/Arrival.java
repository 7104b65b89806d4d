package dev.pcg.game.mode.campaign.rules;

import java.util.List;

/** What the base does when a plan brings it to its target. Replays store them by position. */
public enum Arrival {
    /** It burns again if it is too fast to catch it. */
    BRAKE,
    /** It brakes, and keeps a medium or large asteroid whole for its slots. */
    DOCK,
    COAST;

    public static final List<Arrival> ALL = List.of(values());
}
