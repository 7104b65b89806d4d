package dev.pcg.item;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * An item before its affixes.
 *
 * @param stats in the order in which they are shown; of a stat that is rolled, its lowest value
 * @param tags what affixes and drops can test, along with its type
 * @param highest the highest value of each stat that is rolled
 * @param perLevel what a stat gains with each level above 1
 * @param effects its implicit modifiers, which every item of it has
 * @param rarities those that it can have; empty for all or, if it stacks, for the first
 * @param stack the most in one stack. A base that stacks, with more than 1, takes no affixes
 */
public record Base(
        String id,
        String name,
        String type,
        double weight,
        Map<String, Double> stats,
        List<String> tags,
        Span levels,
        Map<String, Double> highest,
        Map<String, Double> perLevel,
        List<Effect> effects,
        List<String> rarities,
        int stack,
        GameFields fields) {
    /** The largest stack, and so the largest count. */
    public static final int LARGEST_STACK = 1_000_000_000;

    public Base {
        stats = Collections.unmodifiableMap(
                stats instanceof LinkedHashMap ? new LinkedHashMap<>(stats) : new TreeMap<>(stats));
        tags = List.copyOf(tags);
        highest = Collections.unmodifiableMap(new TreeMap<>(highest));
        perLevel = Collections.unmodifiableMap(new TreeMap<>(perLevel));
        effects = List.copyOf(effects);
        rarities = List.copyOf(rarities);
    }

    /** A base of fixed stats and every rarity. */
    public Base(
            String id,
            String name,
            String type,
            double weight,
            Map<String, Double> stats,
            List<String> tags,
            Span levels) {
        this(id, name, type, weight, stats, tags, levels, Map.of(), Map.of(), List.of(), List.of(), 1, GameFields.NONE);
    }

    /** A base of weight 1 and of all levels. Unless the stats are a {@code LinkedHashMap}, they are put in id order. */
    public static Base of(String id, String name, String type, Map<String, Double> stats, String... tags) {
        return new Base(id, name, type, 1, stats, List.of(tags), Span.ALWAYS);
    }

    /** The values of one of its stats at level 1. */
    public Span range(String stat) {
        double lowest = Objects.requireNonNull(stats.get(stat), stat);
        return new Span(lowest, highest.getOrDefault(stat, lowest));
    }

    /** Whether it has a tag, counting its type. */
    public boolean has(String tag) {
        return type.equals(tag) || tags.contains(tag);
    }

    public boolean stacks() {
        return stack > 1;
    }
}
