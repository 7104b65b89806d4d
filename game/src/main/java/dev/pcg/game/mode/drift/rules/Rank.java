package dev.pcg.game.mode.drift.rules;

import java.util.List;

/** The scales of play, each opened by growing to it. Replays store them by position. */
public enum Rank {
    PEBBLE(0),
    BOULDER(18),
    MOUNTAIN(60),
    MOON(180),
    WORLD(550),
    GIANT(1500),
    /** Reached only by swallowing a star. */
    STAR(Double.POSITIVE_INFINITY);

    public static final List<Rank> ALL = List.of(values());

    /** In metres. */
    public final double radius;

    Rank(double radius) {
        this.radius = radius;
    }

    /** For any number, as a replay may hold one. */
    public static Rank at(int position) {
        return ALL.get(Math.max(0, Math.min(ALL.size() - 1, position)));
    }

    public Rank next() {
        return at(ordinal() + 1);
    }
}
