package dev.pcg.level;

import dev.pcg.data.Names;
import java.util.List;

/** What a spawn point suits. */
public enum SpawnKind {
    PLAYER,
    EXIT,
    KEY,
    ENEMY,
    CHEST,
    HEALTH,
    TRAP,
    CRYSTAL,
    /** A kind of the designer's own, which {@link Spawn#name()} tells. */
    CUSTOM;

    private static final List<SpawnKind> ALL = List.of(values());

    private final String word = Names.of(this);

    /** The kind that files call by this name; {@link #CUSTOM} for any name that is not one of the library's. */
    public static SpawnKind named(String name) {
        for (SpawnKind kind : ALL) {
            if (kind.word.equals(name)) {
                return kind;
            }
        }
        return CUSTOM;
    }

    /** Its name in files, such as {@code enemy}. */
    public String word() {
        return word;
    }

    /** Whether a level cannot do without it: the player, the exit and the keys. */
    public boolean isEssential() {
        return this == PLAYER || this == EXIT || this == KEY;
    }

    /** Whether a safe room has none of it. */
    public boolean isHostile() {
        return this == ENEMY || this == TRAP;
    }
}
