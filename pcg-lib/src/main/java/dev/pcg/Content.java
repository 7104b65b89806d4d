package dev.pcg;

import dev.pcg.data.DataWriter;
import java.util.List;

/** What a generator makes: domain data that never changes and is safe to share between threads. */
public interface Content {
    /** The recipe that makes this again. */
    Recipe<?> recipe();

    /** The parts that were replaced after it was generated, such as {@code spawns}. Its recipe makes it without them. */
    default List<String> edits() {
        return List.of();
    }

    Metrics metrics();

    /** Writes the data as one object: the {@code content} of a JSON export. */
    void write(DataWriter out);

    /** A SHA-256 of the data, in hex. Two programs that get the same hash have the same content. */
    default String hash() {
        return ContentHash.of(this::write);
    }
}
