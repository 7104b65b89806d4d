package dev.pcg.level.nav;

import dev.pcg.level.Door;
import dev.pcg.level.Key;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Which doors someone can pass. It never changes; each {@code with} gives a new one.
 *
 * <pre>{@code
 * Access player = Access.NONE.withKeys("red", "skull").withOpened(7);
 * }</pre>
 */
public final class Access {
    /** No key, no shortcut opened and no secret known. */
    public static final Access NONE = new Access(new TreeSet<>(), new TreeSet<>(), false, false);
    /** Every key, shortcut and secret. One-way doors still lead one way. */
    public static final Access ALL = new Access(new TreeSet<>(), new TreeSet<>(), true, true);

    private final Set<String> keys;
    private final Set<Integer> opened;
    private final boolean knowsSecrets;
    private final boolean hasAll;

    private Access(Set<String> keys, Set<Integer> opened, boolean knowsSecrets, boolean hasAll) {
        this.keys = keys;
        this.opened = opened;
        this.knowsSecrets = knowsSecrets;
        this.hasAll = hasAll;
    }

    /** With the keys of these {@link Key#name() names} as well. */
    public Access withKeys(Collection<String> names) {
        Set<String> more = new TreeSet<>(keys);
        more.addAll(names);
        return new Access(more, opened, knowsSecrets, hasAll);
    }

    public Access withKeys(String... names) {
        return withKeys(List.of(names));
    }

    /** With one more shortcut opened or secret door found, by its index in the level's doors. Its lock stays. */
    public Access withOpened(int door) {
        Set<Integer> more = new TreeSet<>(opened);
        more.add(door);
        return new Access(keys, more, knowsSecrets, hasAll);
    }

    /** Knowing every secret door. */
    public Access withSecrets() {
        return new Access(keys, opened, true, hasAll);
    }

    /** Whether a door, which has this index in its level, lets one through from its front or from its back. */
    public boolean passes(int index, Door door, boolean fromFront) {
        Key key = door.namedKey();
        return (key == null || hasAll || keys.contains(key.name()))
                && switch (door.kind()) {
                    case DOOR, OPEN -> true;
                    case SECRET -> knowsSecrets || opened.contains(index);
                    case ONE_WAY -> fromFront;
                    case SHORTCUT -> !fromFront || hasAll || opened.contains(index);
                };
    }
}
