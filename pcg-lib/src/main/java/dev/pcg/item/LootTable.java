package dev.pcg.item;

import dev.pcg.ContentHash;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.param.ParamException;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A checked table. It never changes, and any number of threads may roll from it.
 *
 * <pre>{@code
 * List<Item> loot = LootTable.space().drop("chest", 12, 0, Seed.of(7));
 * }</pre>
 */
public final class LootTable {
    public static final int HIGHEST_LEVEL = 1000;

    private static final int MOST_CACHED_ROLLERS = 256;

    private final TableContents contents;
    private final Map<String, Stat> stats = new LinkedHashMap<>();
    private final Map<String, Base> bases = new LinkedHashMap<>();
    private final Map<String, DropTable> drops = new LinkedHashMap<>();
    private final Map<Request, Roller> rollers = new ConcurrentHashMap<>();
    private final Map<String, Integer> fineStats;
    private final Lazy<String> hash;

    private LootTable(TableContents contents) {
        this.contents = contents;
        contents.stats().forEach(stat -> stats.put(stat.id(), stat));
        contents.statIds().forEach(id -> stats.computeIfAbsent(id, Stat::of));
        contents.bases().forEach(base -> bases.put(base.id(), base));
        contents.drops().forEach(drop -> drops.put(drop.id(), drop));
        fineStats = contents.fineStats();
        hash = new Lazy<>(() -> ContentHash.of(this::write));
    }

    /** A table built in Java. Errors are thrown together, as one {@link BadInputException}. */
    public static LootTable of(TableContents contents) {
        return checked(
                contents,
                TableChecks.of(contents).stream()
                        .map(finding -> finding.in(null))
                        .toList());
    }

    /** A table from a file, as in {@code LootTable.read(DataFiles.readJson(path))}. Errors are thrown together. */
    public static LootTable read(DataNode file) {
        TableReader reader = new TableReader(file);
        return checked(reader.contents(), reader.problems(TableChecks.of(reader.contents())));
    }

    /** Every error in a file, and every warning about what could never roll, in the order of their lines. */
    public static List<Problem> lint(DataNode file) {
        TableReader reader = new TableReader(file);
        return reader.problems(
                Stream.concat(TableChecks.of(reader.contents()).stream(), PoolChecks.of(reader.contents()).stream())
                        .toList());
    }

    /** The bundled table of swords, armour, jewellery and potions. */
    public static LootTable fantasy() {
        return TableSource.FANTASY.table();
    }

    /** The bundled table of ship weapons, shields, engines, modules and supplies. */
    public static LootTable space() {
        return TableSource.SPACE.table();
    }

    public TableContents contents() {
        return contents;
    }

    /** The id of every stat that it uses, in order. */
    public Set<String> statIds() {
        return Collections.unmodifiableSet(stats.keySet());
    }

    /** A SHA-256 of what it holds. Layout and comments play no part. */
    public String hash() {
        return hash.get();
    }

    /** Rolls items of one kind. A request that nothing meets is bad input. */
    public Roller roller(Request request) {
        Roller roller = find(request);
        if (roller.isEmpty()) {
            throw new ParamException(
                    Items.LEVEL,
                    "the table has no "
                            + (request.rarity() + " " + (request.type().isEmpty() ? "item" : request.type())).strip()
                            + " at level " + request.level() + "; choose another level, type or rarity");
        }
        return roller;
    }

    /** What a drop table gives. Luck favours better rarities, and divides the weight of nothing by {@code 1 + luck}. */
    public List<Item> drop(String id, int level, double luck, Seed seed) {
        DropTable table = Names.find("drop table", id, contents.drops(), DropTable::id);
        checkLevel(level);
        List<Item> items = new ArrayList<>();
        drop(table, new Request("", "", level, luck), seed.child("drop").rng(), items);
        return items;
    }

    /**
     * The item with one of its affixes, by index, drawn again among those that its others allow. The same one may come
     * back with new values, and a unique's always does.
     */
    public Item reroll(Item item, int affix, Seed seed) {
        return roller(new Request(item.type(), item.rarity(), item.level(), 0)).reroll(item, affix, seed.rng());
    }

    /** Writes the table in the format that {@link #read} takes. */
    public void write(DataWriter out) {
        new TableWriter(out).write(contents);
    }

    /** The JSON Schema of table files. */
    public static void writeSchema(DataWriter out) {
        TableSchema.write(out);
    }

    Stat stat(String id) {
        return Objects.requireNonNull(stats.get(id));
    }

    /** The most decimals that any value of a stat has, but at least two. */
    int decimalsOf(Stat stat) {
        return fineStats.getOrDefault(stat.id(), Decimals.USUAL);
    }

    boolean hasFineStats() {
        return !fineStats.isEmpty();
    }

    Base base(String id) {
        return Objects.requireNonNull(bases.get(id));
    }

    void checkLevel(int level) {
        if (level < 1 || level > contents.maxLevel()) {
            throw new ParamException(
                    Items.LEVEL, level + " is outside the table; choose from 1 to " + contents.maxLevel());
        }
    }

    private Roller find(Request request) {
        Roller roller = rollers.get(request);
        if (roller == null) {
            if (rollers.size() >= MOST_CACHED_ROLLERS) {
                rollers.clear();
            }
            roller = rollers.computeIfAbsent(request, absent -> new Roller(this, request));
        }
        return roller;
    }

    /** Entries that have no item at the level are left out of the draw. */
    private void drop(DropTable table, Request at, Rng rng, List<Item> items) {
        Function<DropTable.Entry, Roller> rollerOf =
                entry -> find(new Request(entry.type(), entry.rarity(), at.level(), at.luck()));
        WeightedChoice<DropTable.Entry> entries =
                new WeightedChoice<>(table.entries(), entry -> switch (entry.gives()) {
                    case ITEM -> rollerOf.apply(entry).isEmpty() ? 0 : entry.weight();
                    case TABLE -> entry.weight();
                    case NOTHING -> entry.weight() / (1 + at.luck());
                });
        for (int left = table.rolls().drawCount(rng); left > 0 && !entries.isEmpty(); left--) {
            DropTable.Entry entry = entries.draw(rng);
            if (entry.gives() == DropTable.Gives.ITEM) {
                items.add(rollerOf.apply(entry).roll(rng));
            } else if (entry.gives() == DropTable.Gives.TABLE) {
                drop(Objects.requireNonNull(drops.get(entry.table())), at, rng, items);
            }
        }
    }

    private static LootTable checked(TableContents contents, List<Problem> errors) {
        if (!errors.isEmpty()) {
            throw new DataNode.PlacedException(
                    errors.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        }
        return new LootTable(contents);
    }
}
