package dev.pcg;

import dev.pcg.data.DataWriter;

/** What a generator makes: domain data that never changes and is safe to share between threads. */
public interface Content {
    /** The recipe that makes this again. */
    Recipe<?> recipe();

    Metrics metrics();

    /** Writes the data as one object: the {@code content} of a JSON export. */
    void write(DataWriter out);

    /** A SHA-256 of the data, in hex. Two programs that get the same hash have the same content. */
    default String hash() {
        return ContentHash.of(this::write);
    }
}
