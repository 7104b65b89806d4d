package dev.pcg.item;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.ContentHash;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.item.check.PoolChecks;
import dev.pcg.item.check.TableChecks;
import dev.pcg.item.format.TableReader;
import dev.pcg.item.format.TableSchema;
import dev.pcg.item.format.TableWriter;
import dev.pcg.item.odds.Condition;
import dev.pcg.item.roll.ItemChoice;
import dev.pcg.item.roll.Rulebook;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    private final TableContents contents;
    private final Rulebook rules;
    private final List<String> types;
    private final List<String> behaviourIds;
    private final List<String> fieldNames;
    private final boolean hasStacks;
    private final Lazy<String> hash;

    private LootTable(TableContents contents) {
        this.contents = contents;
        rules = new Rulebook(contents);
        types = contents.types();
        behaviourIds = contents.behaviourIds();
        fieldNames = contents.fieldNames();
        hasStacks = contents.bases().stream().anyMatch(Base::stacks);
        hash = new Lazy<>(() -> ContentHash.of(this::write));
    }

    /** A table built in Java. Errors are thrown together, as one {@link BadInputException}. */
    public static LootTable of(TableContents contents) {
        return checked(
                contents,
                TableChecks.of(contents).stream()
                        .map(finding -> finding.in(null))
                        .collect(toReadOnlyList()));
    }

    /** A table from a document; {@code LootFiles.read} takes a path. Errors are thrown together. */
    public static LootTable read(DataNode file) {
        TableReader reader = new TableReader(file);
        return checked(reader.contents(), reader.problems(TableChecks.of(reader.contents())));
    }

    /** One of the library's own files, which its tests check. */
    static LootTable bundled(DataNode file) {
        return new LootTable(new TableReader(file).contents());
    }

    /** Every error in a file, and every warning about what could never roll, in the order of their lines. */
    public static List<Problem> lint(DataNode file) {
        TableReader reader = new TableReader(file);
        return reader.problems(
                Stream.concat(TableChecks.of(reader.contents()).stream(), PoolChecks.of(reader.contents()).stream())
                        .collect(toReadOnlyList()));
    }

    /** What {@link #lint} warns of, by field and with no places in a file. */
    public List<Problem> warnings() {
        return PoolChecks.of(contents).stream().map(finding -> finding.in(null)).collect(toReadOnlyList());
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
        return rules.statIds();
    }

    /** The id of every behaviour that it can grant, so that a game can check that it knows them all. */
    public List<String> behaviourIds() {
        return behaviourIds;
    }

    /** The name of every field that its items can have. */
    public List<String> fieldNames() {
        return fieldNames;
    }

    /** Whether any of its bases stacks. */
    public boolean hasStacks() {
        return hasStacks;
    }

    /** A SHA-256 of what it holds. Layout and comments play no part. */
    public String hash() {
        return hash.get();
    }

    /** Rolls items of one kind. A request that nothing meets is bad input. */
    public Roller roller(Request request) {
        ItemChoice choice = choice(request);
        if (choice.isEmpty()) {
            throw new ParamException(
                    Items.LEVEL,
                    "the table has no "
                            + (request.rarity() + " " + (request.type().isEmpty() ? "item" : request.type())).strip()
                            + " at level " + request.level() + "; choose another level, type or rarity");
        }
        return new Roller(rules, choice);
    }

    /** What a drop table gives. Luck favours better rarities, and divides the weight of nothing by {@code 1 + luck}. */
    public List<Item> drop(String id, int level, double luck, Seed seed) {
        return source(id, level).withLuck(luck).roll(seed);
    }

    /** A drop table at a level, to roll with conditions or bad-luck protection, or to ask about its odds. */
    public DropSource source(String drop, int level) {
        rules.drop(drop);
        return new DropSource(this, drop, new Request("", "", level, 0), level, Set.of());
    }

    /** A source whose every drop is one item of a request. */
    public DropSource source(Request request) {
        roller(request);
        return new DropSource(this, "", request, request.level(), Set.of());
    }

    /** Changes this table's items. */
    public Crafting crafting() {
        return new Crafting(rules);
    }

    /** A test of this table's items, such as {@code "rarity >= rare and damage >= 20"}. */
    public ItemFilter filter(String condition) {
        return new ItemFilter(condition, Condition.parse(condition, rules), rules);
    }

    /** The test for one rarity, whatever signs its id has. */
    public ItemFilter filter(Rarity rarity) {
        return new ItemFilter(
                "rarity = " + rarity.id(),
                new Condition(List.of(traits -> traits.rarity().equals(rarity.id())), List.of()),
                rules);
    }

    /**
     * The item with one of its affixes, by index, drawn again among those that its others allow. The same one may come
     * back with new values, and a unique's always does.
     */
    public Item reroll(Item item, int affix, Seed seed) {
        return crafting().reroll(item, affix, seed);
    }

    /** Writes the table in the format that {@link #read} takes. */
    public void write(DataWriter out) {
        new TableWriter(out).write(contents);
    }

    /** The JSON Schema of table files. */
    public static void writeSchema(DataWriter out) {
        TableSchema.write(out);
    }

    Rulebook rules() {
        return rules;
    }

    void checkLevel(int level) {
        if (level < 1 || level > contents.maxLevel()) {
            throw new ParamException(
                    Items.LEVEL, level + " is outside the table; choose from 1 to " + contents.maxLevel());
        }
    }

    ItemChoice choice(Request request) {
        checkLevel(request.level());
        if (!request.type().isEmpty()) {
            requireKnown(Items.TYPE, request.type(), types);
        }
        if (!request.rarity().isEmpty()) {
            requireKnown(
                    Items.RARITY,
                    request.rarity(),
                    contents.rarities().stream().map(Rarity::id).collect(toReadOnlyList()));
        }
        return rules.choice(new ItemChoice.Key(
                request.type(), "", "", "", request.rarity(), request.level(), request.luck(), Map.of()));
    }

    private static void requireKnown(Param<?, ?> param, String name, List<String> known) {
        if (!known.contains(name)) {
            throw new ParamException(param, Names.unknown(param.name(), name, known));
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
