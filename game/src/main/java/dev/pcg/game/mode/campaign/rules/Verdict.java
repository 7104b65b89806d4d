package dev.pcg.game.mode.campaign.rules;

import java.util.List;

/** What a plan leads to. Replays store them by position. */
public enum Verdict {
    NEW_ORBIT("A new orbit"),
    MISSES("Misses the target"),
    TOO_FAST("Too fast to catch it"),
    COLLECTS("Collects the asteroid"),
    DOCKS("Docks the asteroid: 3 more slots"),
    MOORS("Moors there, ready to fly in"),
    FALLS_IN("Falls into the hole unprepared"),
    ESCAPES("Enters the hole, and escapes");

    public static final List<Verdict> ALL = List.of(values());

    public final String text;

    Verdict(String text) {
        this.text = text;
    }

    /** Whether the target is met slowly enough. */
    public boolean isCatch() {
        return this == COLLECTS || this == DOCKS || this == MOORS;
    }

    /** For a body that is met at a speed. */
    static Verdict of(BodyKind kind, double speed, Outfit outfit, boolean wantsToDock) {
        if (speed > outfit.catchSpeed() || kind == BodyKind.METEOR) {
            return TOO_FAST;
        }
        return kind.isSite() ? MOORS : wantsToDock && kind.canDock() && outfit.canGrow() ? DOCKS : COLLECTS;
    }
}
