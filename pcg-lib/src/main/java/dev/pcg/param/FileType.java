package dev.pcg.param;

import java.util.Optional;

/**
 * A value that users keep in a file of its own. Flags name the file; a recipe names it or holds its contents, and a
 * saved recipe holds them or, as {@code {"source", "hash"}}, refers to them. The stored form null means none.
 */
public interface FileType<V> extends ValueType<V> {
    /** How the file becomes the node that {@link #read} takes. */
    enum Syntax {
        /** JSON whose {@code templates} may name files, which are read into it. */
        PLAN,
        JSON,
        /** Plain text, as a list of its lines. */
        LINES,
        /** A dungeon's map, as text or from Tiled. */
        MAP,
        /** A loot table: JSON, a folder of CSV files or a workbook. */
        TABLE
    }

    Syntax syntax();

    /** The value when no file is given, typed as {@code none}. */
    V none();

    /** Lets a value remember the file that it came from, as the user named it. */
    default V foundAt(V value, String file) {
        return value;
    }

    /** The file that {@link #foundAt} gave a value, for a type that a recipe refers to and does not hold. */
    default Optional<String> fileOf(V value) {
        return Optional.empty();
    }

    /** The hash that a recipe records, for a type that it refers to and does not hold. */
    default Optional<String> hashOf(V value) {
        return Optional.empty();
    }

    /** Whether typed text names a file, rather than being a word that {@link #parse} knows. */
    default boolean namesFile(String text) {
        return !text.equals("none");
    }

    @Override
    default V parse(String text) {
        if (text.equals("none")) {
            return none();
        }
        throw reject(text);
    }
}
