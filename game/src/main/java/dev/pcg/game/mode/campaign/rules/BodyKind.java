package dev.pcg.game.mode.campaign.rules;

import java.util.List;

/** What is in orbit besides the base. Replays store them by position. */
public enum BodyKind {
    SMALL("Small asteroid", 3, 3),
    MEDIUM("Medium asteroid", 5, 4.2),
    LARGE("Large asteroid", 8, 5.6),
    /** Thrown by a storm, and too brittle to collect. */
    METEOR("Storm rock", 0, 2),
    MINE("Asteroid with a mine", 10, 6.5),
    STATION("Wreck with a station", 10, 6.5);

    public static final List<BodyKind> ALL = List.of(values());

    public final String title;
    /** What collecting or raiding it gives. */
    public final int mass;

    public final double radius;

    BodyKind(String title, int mass, double radius) {
        this.title = title;
        this.mass = mass;
        this.radius = radius;
    }

    /** Whether it is raided rather than collected. */
    public boolean isSite() {
        return this == MINE || this == STATION;
    }

    public boolean canDock() {
        return this == MEDIUM || this == LARGE;
    }
}
