package dev.pcg.game.mode.raid.rules.symbol;

import java.util.List;

/** What there is to do next. Replays store them by position. */
public enum Task {
    NONE,
    FIND_KEY,
    DESTROY_BOSS,
    DESTROY_REACTOR,
    ESCAPE,
    /** The doors are sealed until every wave is destroyed. */
    SURVIVE;

    public static final List<Task> ALL = List.of(values());
}
