package dev.pcg.item;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a chest or an enemy leaves: the entries that have a chance of their own, and then one by weight, so many times.
 *
 * @param distinct whether an entry that was picked is left out of the later rolls
 * @param boost multiplies the weights of rarities, by id, here and in the tables within
 */
public record DropTable(String id, Span rolls, List<Entry> entries, boolean distinct, Map<String, Double> boost) {
    public enum Gives {
        ITEM,
        TABLE,
        NOTHING
    }

    /**
     * One outcome. What is left empty of an item is drawn by weight.
     *
     * @param table the id of the table to roll, for {@link Gives#TABLE}
     * @param count how many items, or rolls of the table; of a base that stacks, the size of the pile
     * @param perLevel what the count gains with each level above 1, rounded down
     * @param chance above 0, it is tried once beside the rolls and its weight plays no part; 1 is always
     * @param when conditions that must all hold, each a name or "not" and a name
     * @param pity above 0, it is given at the latest in this many drops that could give it
     */
    public record Entry(
            Gives gives,
            double weight,
            String table,
            String type,
            String rarity,
            String base,
            String unique,
            String tag,
            Span count,
            double perLevel,
            double chance,
            Span levels,
            List<String> when,
            int pity) {
        /** Starts a condition that must not hold. */
        public static final String NOT = "not ";

        public Entry {
            when = List.copyOf(when);
        }

        /** One of a thing, by weight, at every level. */
        public Entry(Gives gives, double weight, String table, String type, String rarity) {
            this(gives, weight, table, type, rarity, "", "", "", Span.of(1), 0, 0, Span.ALWAYS, List.of(), 0);
        }

        public static Entry item(double weight, String type, String rarity) {
            return new Entry(Gives.ITEM, weight, "", type, rarity);
        }

        public static Entry base(double weight, String id) {
            return new Entry(Gives.ITEM, weight, "", "", "", id, "", "", Span.of(1), 0, 0, Span.ALWAYS, List.of(), 0);
        }

        public static Entry unique(double weight, String id) {
            return new Entry(Gives.ITEM, weight, "", "", "", "", id, "", Span.of(1), 0, 0, Span.ALWAYS, List.of(), 0);
        }

        public static Entry table(double weight, String id) {
            return new Entry(Gives.TABLE, weight, id, "", "");
        }

        public static Entry nothing(double weight) {
            return new Entry(Gives.NOTHING, weight, "", "", "");
        }

        public Entry withCount(int min, int max) {
            return with(new Span(min, max), chance, levels, when, pity);
        }

        public Entry withChance(double own) {
            return with(count, own, levels, when, pity);
        }

        public Entry always() {
            return withChance(1);
        }

        public Entry atLevels(int min, int max) {
            return with(count, chance, new Span(min, max), when, pity);
        }

        public Entry onlyWhen(String... conditions) {
            return with(count, chance, levels, List.of(conditions), pity);
        }

        public Entry withPity(int drops) {
            return with(count, chance, levels, when, drops);
        }

        /** Its count at a level. */
        public Span countAt(int level) {
            // The nudge keeps 0.29 a level, over 100 levels, from rounding down to 28.
            double more = Math.floor(perLevel * (level - 1) + 1e-9);
            return new Span(count.min() + more, count.max() + more);
        }

        /** What it gives, in the table's ids: "rare weapon". */
        public String label() {
            String named = Stream.of(table, rarity, tag, type, base, unique)
                    .filter(word -> !word.isEmpty())
                    .collect(Collectors.joining(" "));
            return gives == Gives.NOTHING ? "nothing" : named.isEmpty() ? Items.ANY : named;
        }

        private Entry with(Span count, double chance, Span levels, List<String> when, int pity) {
            return new Entry(
                    gives, weight, table, type, rarity, base, unique, tag, count, perLevel, chance, levels, when, pity);
        }
    }

    public DropTable {
        entries = List.copyOf(entries);
        boost = Collections.unmodifiableMap(new TreeMap<>(boost));
    }

    /** A table whose entries can come up again, and which favours no rarity. */
    public DropTable(String id, Span rolls, List<Entry> entries) {
        this(id, rolls, entries, false, Map.of());
    }
}
