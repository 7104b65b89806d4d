package dev.pcg.internal;

import java.util.stream.IntStream;

/** Work on the rows of an image or a grid from one up to another, which is left out. */
public interface RowRange {
    void accept(int first, int end);

    /** Hands some rows out in bands of a height, to several threads if it is told to. */
    static void inBands(int first, int end, int height, boolean parallel, RowRange action) {
        IntStream bands = IntStream.range(0, (end - first + height - 1) / height);
        (parallel ? bands.parallel() : bands)
                .forEach(band -> action.accept(first + band * height, Math.min(end, first + (band + 1) * height)));
    }
}
