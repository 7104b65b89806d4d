package dev.pcg.level.dungeon.edit;

/** What a {@link Paint} makes of its tile. */
public enum Brush {
    FLOOR,
    /** Floor that, between two doors, is a corridor and not a room. */
    CORRIDOR,
    WALL,
    DOOR,
    /** A doorway with nothing in it. */
    OPEN,
    SECRET,
    /** A door that is entered only from the side that the paint names, such as {@code north}. */
    ONE_WAY,
    /** A door that is barred from the side that the paint names. */
    SHORTCUT,
    /** A door that needs the key that the paint names. */
    LOCK,
    /** Floor with the key that the paint names. If that key lay elsewhere, it moves here. */
    KEY,
    /** Floor with the spawn that the paint names. The {@code player} and the {@code exit} move here. */
    SPAWN;

    /** Whether a paint must name a side, a key or a spawn. */
    public boolean needsName() {
        return ordinal() >= ONE_WAY.ordinal();
    }

    public boolean isDoor() {
        return ordinal() >= DOOR.ordinal() && ordinal() <= LOCK.ordinal();
    }
}
