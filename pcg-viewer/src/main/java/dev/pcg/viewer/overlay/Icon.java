package dev.pcg.viewer.overlay;

import dev.pcg.level.SpawnKind;

/** The signs that stand for things in a level. */
public enum Icon {
    START,
    EXIT,
    KEY,
    LOCK,
    ENEMY,
    TRAP,
    CHEST,
    HEALTH,
    CRYSTAL,
    /** A designer's own kind, shown by its first letter. */
    OTHER;

    public static Icon of(SpawnKind kind) {
        return switch (kind) {
            case PLAYER -> START;
            case EXIT -> EXIT;
            case KEY -> KEY;
            case ENEMY -> ENEMY;
            case CHEST -> CHEST;
            case HEALTH -> HEALTH;
            case TRAP -> TRAP;
            case CRYSTAL -> CRYSTAL;
            case CUSTOM -> OTHER;
        };
    }

    /** Whether it tells the way through a level, and so is never merged with others. */
    public boolean isLandmark() {
        return this == START || this == EXIT || this == KEY || this == LOCK;
    }
}
