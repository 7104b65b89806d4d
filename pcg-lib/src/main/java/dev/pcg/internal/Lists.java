package dev.pcg.internal;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Android 8 has no {@code Stream.toList}. */
public final class Lists {
    private Lists() {}

    public static <T> Collector<T, ?, List<T>> toReadOnlyList() {
        return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
    }
}
