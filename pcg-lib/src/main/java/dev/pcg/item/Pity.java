package dev.pcg.item;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.IntType;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * One player's run of bad luck. It is plain data: keep it with the saved game, and pass it to each drop.
 *
 * @param misses for each protected entry, such as {@code "dragon/ashbringer"}, the drops in a row that have not given it
 */
public record Pity(Map<String, Integer> misses) {
    /** A new player's. */
    public static final Pity NONE = new Pity(Map.of());

    public Pity {
        misses = Collections.unmodifiableMap(new TreeMap<>(misses));
    }

    /** Reads what {@link #write} wrote. */
    public static Pity read(DataNode node) {
        Map<String, Integer> misses = new TreeMap<>();
        node.fields().forEach((entry, count) -> misses.put(entry, new IntType(0, Integer.MAX_VALUE).load(count)));
        return new Pity(misses);
    }

    public void write(DataWriter out) {
        out.beginObject();
        misses.forEach((entry, count) -> out.name(entry).value(count.longValue()));
        out.endObject();
    }
}
