package dev.pcg.item;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The words that named items are called by.
 *
 * @param second the second words, by type
 */
public record RareNames(List<String> first, Map<String, List<String>> second) {
    public static final RareNames NONE = new RareNames(List.of(), Map.of());

    public RareNames {
        first = List.copyOf(first);
        Map<String, List<String>> copy = new TreeMap<>(second);
        copy.replaceAll((type, words) -> List.copyOf(words));
        second = Collections.unmodifiableMap(copy);
    }

    public List<String> secondFor(String type) {
        return second.getOrDefault(type, List.of());
    }
}
