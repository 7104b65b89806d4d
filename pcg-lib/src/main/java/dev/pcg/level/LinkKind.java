package dev.pcg.level;

/** How a link between two rooms, or a door on it, can be passed. A lock comes on top of this. */
public enum LinkKind {
    /** An ordinary door. */
    DOOR,
    /** A doorway with nothing in it. */
    OPEN,
    /** A door that looks like the wall until it is found. */
    SECRET,
    /** It leads from the link's first room to its second, and not back. A door of this kind is entered from its front. */
    ONE_WAY,
    /** It is barred until opened from the link's second room, or the back of its door, and then leads both ways. */
    SHORTCUT;

    /** Whether it matters from which side one comes. */
    public boolean isDirected() {
        return this == ONE_WAY || this == SHORTCUT;
    }
}
