package dev.pcg.io.tiled;

import dev.pcg.data.BadInputException;

/**
 * How much XML may still be read. A map shares one with the tilesets and object templates that it names, so that a small
 * file cannot take much time or memory by naming a large one again and again.
 */
public final class XmlAllowance {
    private static final int MOST_BYTES = 1 << 26;
    private static final int MOST_ELEMENTS = 500_000;
    private static final int MOST_ATTRIBUTES = 1_750_000;
    /** Of all the maps of one plan. */
    private static final long MOST_BYTES_IN_ALL = 1 << 27;

    private long bytesInAll;
    private long bytes;
    private int elements;
    private int attributes;

    /** Starts on another map of the same plan. */
    XmlAllowance forNextMap() {
        bytes = 0;
        elements = 0;
        attributes = 0;
        return this;
    }

    void takeBytes(int count, String file) {
        bytes += count;
        bytesInAll += count;
        if (bytes > MOST_BYTES || bytesInAll > MOST_BYTES_IN_ALL) {
            throw new BadInputException(file + ": too large: a Tiled file may have " + MOST_BYTES
                    + " bytes with those that it names, and all the maps of a plan " + MOST_BYTES_IN_ALL);
        }
    }

    /** Counts one element, without those in it. */
    void take(Element element) {
        attributes += element.attributes.size();
        if (++elements > MOST_ELEMENTS || attributes > MOST_ATTRIBUTES) {
            throw element.error("too large: a Tiled file may have " + MOST_ELEMENTS + " elements and " + MOST_ATTRIBUTES
                    + " attributes, with those of the files that it names");
        }
    }
}
