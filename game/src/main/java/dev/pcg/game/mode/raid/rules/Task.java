package dev.pcg.game.mode.raid.rules;

import java.util.List;

/** What there is to do next. Replays store them by position. */
public enum Task {
    NONE,
    FIND_KEY,
    DESTROY_BOSS,
    DESTROY_REACTOR,
    ESCAPE;

    public static final List<Task> ALL = List.of(values());
}
