package dev.pcg.level;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A key by its name, such as {@code red} or {@code skull}. It opens every lock of that name, and is never used up.
 *
 * @param colour how maps and door frames show it; a level with more than eight keys has some that share a colour
 */
public record Key(String name, KeyColour colour) {
    /** The most keys that one level may have. */
    public static final int MOST = 64;

    private static final List<Key> PLAIN = Stream.of(KeyColour.values())
            .map(colour -> new Key(Names.of(colour), colour))
            .collect(toReadOnlyList());

    public Key {
        name = DesignerNames.check("key", name);
    }

    /** The key that is named after its colour. */
    public static Key of(KeyColour colour) {
        return PLAIN.get(colour.ordinal());
    }

    /** Gives each name a colour: its own if it is the name of one, and otherwise the next that is free. */
    public static List<Key> named(List<String> names) {
        List<Key> free = PLAIN.stream().filter(key -> !names.contains(key.name)).collect(toReadOnlyList());
        List<Key> spare = free.isEmpty() ? PLAIN : free;
        List<Key> keys = new ArrayList<>();
        int given = 0;
        for (String name : names) {
            Optional<Key> plain =
                    PLAIN.stream().filter(key -> key.name.equals(name)).findFirst();
            keys.add(plain.isPresent() ? plain.get() : new Key(name, spare.get(given++ % spare.size()).colour));
        }
        return keys;
    }

    /** Whether it is named after its colour. */
    public boolean isPlain() {
        return equals(of(colour));
    }

    static @Nullable Key ofNullable(@Nullable KeyColour colour) {
        return colour == null ? null : of(colour);
    }

    static @Nullable KeyColour colourOf(@Nullable Key key) {
        return key == null ? null : key.colour;
    }

    /** Written out, since Java takes 15 ms to make a record's own the first time. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key that && name.equals(that.name) && colour == that.colour;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
