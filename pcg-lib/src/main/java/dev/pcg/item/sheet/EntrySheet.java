package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static dev.pcg.item.sheet.Column.child;
import static dev.pcg.item.sheet.Column.own;

import dev.pcg.item.sheet.Column.Family;
import dev.pcg.item.sheet.Column.Form;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A sheet that lists entries, with its columns in the order in which they are written.
 *
 * @param children the key of an entry's list of modifiers or of outcomes, which take a row each; empty if it has none
 */
record EntrySheet(String name, String children, List<Column> columns, List<Family> families) {
    private static final Column NAME = own("name", Form.TEXT);
    private static final Column WEIGHT = own("weight", Form.WEIGHT);
    private static final Column MIN_LEVEL = own("minLevel", Form.NUMBER);
    private static final Column MAX_LEVEL = own("maxLevel", Form.NUMBER);
    private static final Column RARITIES_OF = own("rarities", Form.LIST);
    private static final Column POWER = own("power", Form.FACTOR);
    private static final Column TEXT = own("text", Form.TEXT);
    private static final List<Column> MODIFIER = List.of(
            Column.STAT,
            Column.BEHAVIOUR,
            Column.OP,
            Column.RANGE,
            child("perLevel", Form.GROWTH),
            child("text", Form.TEXT));
    private static final List<Family> OF_MODIFIERS = List.of(Family.TIER, Family.PARAM, Family.FIELD);

    static final EntrySheet STATS = new EntrySheet(
            "stats",
            "",
            List.of(Column.ID, NAME, own("unit", Form.UNIT), own("decimals", Form.NUMBER), POWER, TEXT),
            List.of());
    static final EntrySheet BEHAVIOURS = new EntrySheet("behaviours", "", List.of(Column.ID, TEXT, POWER), List.of());
    static final EntrySheet RARITIES = new EntrySheet(
            "rarities",
            "",
            List.of(
                    Column.ID,
                    WEIGHT,
                    own("affixes", Form.COUNT),
                    own("prefixes", Form.COUNT),
                    own("suffixes", Form.COUNT),
                    own("multiplier", Form.FACTOR),
                    own("style", Form.TEXT),
                    own("colour", Form.TEXT),
                    MIN_LEVEL,
                    MAX_LEVEL),
            List.of(Family.FIELD));
    static final EntrySheet BASES = new EntrySheet(
            "bases",
            "modifiers",
            withModifier(
                    Column.ID,
                    NAME,
                    own("type", Form.TEXT),
                    own("tags", Form.LIST),
                    WEIGHT,
                    MIN_LEVEL,
                    MAX_LEVEL,
                    RARITIES_OF,
                    own("stack", Form.STACK),
                    Column.STAT_ORDER),
            List.of(Family.STAT, Family.GROWTH, Family.TIER, Family.PARAM, Family.FIELD));
    static final EntrySheet AFFIXES = new EntrySheet(
            "affixes",
            "modifiers",
            withModifier(
                    Column.ID,
                    NAME,
                    own("kind", Form.TEXT),
                    own("group", Form.TEXT),
                    WEIGHT,
                    own("types", Form.LIST),
                    own("tags", Form.LIST),
                    own("notTags", Form.LIST),
                    own("tagWeights", Form.TAG_WEIGHTS),
                    RARITIES_OF,
                    own("crafted", Form.TRUTH),
                    MIN_LEVEL,
                    MAX_LEVEL),
            OF_MODIFIERS);
    static final EntrySheet UNIQUES = new EntrySheet(
            "uniques",
            "modifiers",
            withModifier(
                    Column.ID,
                    NAME,
                    own("base", Form.TEXT),
                    RARITIES_OF,
                    WEIGHT,
                    MIN_LEVEL,
                    MAX_LEVEL,
                    own("flavour", Form.TEXT)),
            OF_MODIFIERS);
    static final EntrySheet DROPS = new EntrySheet(
            "drops",
            "entries",
            List.of(
                    Column.ID,
                    own("rolls", Form.COUNT),
                    own("distinct", Form.TRUTH),
                    Column.GIVES,
                    child("table", Form.TEXT),
                    child("base", Form.TEXT),
                    child("unique", Form.TEXT),
                    child("type", Form.TEXT),
                    child("tag", Form.TEXT),
                    child("rarity", Form.TEXT),
                    child("nothing", Form.TRUTH),
                    child("weight", Form.WEIGHT),
                    child("always", Form.TRUTH),
                    child("chance", Form.FACTOR),
                    child("count", Form.COUNT),
                    child("perLevel", Form.NUMBER),
                    child("minLevel", Form.NUMBER),
                    child("maxLevel", Form.NUMBER),
                    child("when", Form.LIST),
                    child("pity", Form.NUMBER)),
            List.of(Family.BOOST));

    /** In the order in which they are written. */
    static final List<EntrySheet> ALL = List.of(RARITIES, BASES, AFFIXES, UNIQUES, DROPS, STATS, BEHAVIOURS);

    /** Other words that designers use for a column: its key, and then the words. */
    private static final List<List<String>> SYNONYMS = List.of(
            List.of("id", "code", "key"),
            List.of("weight", "frequency", "spawnweight", "dropweight", "chance", "probability"),
            List.of("minLevel", "level", "minlvl", "fromlevel", "minimumlevel"),
            List.of("maxLevel", "maxlvl", "tolevel", "maximumlevel"),
            List.of("colour", "color"),
            List.of("flavour", "flavor", "flavourtext", "flavortext"),
            List.of("behaviour", "behavior", "grants"),
            List.of("stat", "stats", "modifier"),
            List.of("range", "value", "values"),
            List.of("op", "operation"),
            List.of("text", "wording"),
            List.of("decimals", "precision"),
            List.of("types", "type", "itemtypes"),
            List.of("rarities", "rarity"),
            List.of("tags", "tag"),
            List.of("notTags", "excludetags", "exclude"),
            List.of("stack", "stackable", "maxstack", "stacksize"),
            List.of("rolls", "picks"),
            List.of("gives", "item", "entry"),
            List.of("count", "quantity", "amount", "qty"),
            List.of("when", "condition", "conditions"));

    /** The column whose key is a heading, which must be {@linkplain CellText#squeezed squeezed}. */
    Optional<Column> column(String heading) {
        return List.of("notes", "note", "comment", "comments", "remarks").contains(heading)
                ? Optional.of(Column.NOTES)
                : columns.stream()
                        .filter(column -> CellText.squeezed(column.key()).equals(heading))
                        .findFirst();
    }

    /** The column that a heading is another word for. */
    Optional<Column> synonym(String heading) {
        if (name.equals("drops") && List.of("drop", "source").contains(heading)) {
            return Optional.of(Column.ID);
        }
        return SYNONYMS.stream()
                .filter(words -> words.contains(heading))
                .flatMap(words -> column(CellText.squeezed(words.get(0))).stream())
                .findFirst();
    }

    private static List<Column> withModifier(Column... own) {
        return Stream.concat(Stream.of(own), MODIFIER.stream()).collect(toReadOnlyList());
    }
}
