package dev.pcg.item.sheet;

import static dev.pcg.item.sheet.Column.child;
import static dev.pcg.item.sheet.Column.own;

import dev.pcg.item.sheet.Column.Family;
import dev.pcg.item.sheet.Column.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A sheet that lists entries, with its columns in the order in which they are written.
 *
 * @param children the key of an entry's list of modifiers or of outcomes, which take a row each; empty if it has none
 */
record Section(String name, String children, List<Column> columns, List<Family> families) {
    private static final Column NAME = own("name", Type.TEXT);
    private static final Column WEIGHT = own("weight", Type.WEIGHT);
    private static final Column MIN_LEVEL = own("minLevel", Type.NUMBER);
    private static final Column MAX_LEVEL = own("maxLevel", Type.NUMBER);
    private static final Column RARITIES_OF = own("rarities", Type.LIST);
    private static final Column POWER = own("power", Type.FACTOR);
    private static final Column TEXT = own("text", Type.TEXT);
    private static final List<Column> MODIFIER = List.of(
            Column.STAT,
            Column.BEHAVIOUR,
            Column.OP,
            Column.RANGE,
            child("perLevel", Type.GROWTH),
            child("text", Type.TEXT));
    private static final List<Family> OF_MODIFIERS = List.of(Family.TIER, Family.PARAM, Family.FIELD);

    static final Section STATS = new Section(
            "stats",
            "",
            List.of(Column.ID, NAME, own("unit", Type.UNIT), own("decimals", Type.NUMBER), POWER, TEXT),
            List.of());
    static final Section BEHAVIOURS = new Section("behaviours", "", List.of(Column.ID, TEXT, POWER), List.of());
    static final Section RARITIES = new Section(
            "rarities",
            "",
            List.of(
                    Column.ID,
                    WEIGHT,
                    own("affixes", Type.COUNT),
                    own("prefixes", Type.COUNT),
                    own("suffixes", Type.COUNT),
                    own("multiplier", Type.FACTOR),
                    own("style", Type.TEXT),
                    own("colour", Type.TEXT),
                    MIN_LEVEL,
                    MAX_LEVEL),
            List.of(Family.FIELD));
    static final Section BASES = new Section(
            "bases",
            "modifiers",
            withModifier(
                    Column.ID,
                    NAME,
                    own("type", Type.TEXT),
                    own("tags", Type.LIST),
                    WEIGHT,
                    MIN_LEVEL,
                    MAX_LEVEL,
                    RARITIES_OF,
                    own("stack", Type.STACK),
                    Column.STAT_ORDER),
            List.of(Family.STAT, Family.GROWTH, Family.TIER, Family.PARAM, Family.FIELD));
    static final Section AFFIXES = new Section(
            "affixes",
            "modifiers",
            withModifier(
                    Column.ID,
                    NAME,
                    own("kind", Type.TEXT),
                    own("group", Type.TEXT),
                    WEIGHT,
                    own("types", Type.LIST),
                    own("tags", Type.LIST),
                    own("notTags", Type.LIST),
                    own("tagWeights", Type.TAG_WEIGHTS),
                    RARITIES_OF,
                    own("crafted", Type.TRUTH),
                    MIN_LEVEL,
                    MAX_LEVEL),
            OF_MODIFIERS);
    static final Section UNIQUES = new Section(
            "uniques",
            "modifiers",
            withModifier(
                    Column.ID,
                    NAME,
                    own("base", Type.TEXT),
                    RARITIES_OF,
                    WEIGHT,
                    MIN_LEVEL,
                    MAX_LEVEL,
                    own("flavour", Type.TEXT)),
            OF_MODIFIERS);
    static final Section DROPS = new Section(
            "drops",
            "entries",
            List.of(
                    Column.ID,
                    own("rolls", Type.COUNT),
                    own("distinct", Type.TRUTH),
                    Column.GIVES,
                    child("table", Type.TEXT),
                    child("base", Type.TEXT),
                    child("unique", Type.TEXT),
                    child("type", Type.TEXT),
                    child("tag", Type.TEXT),
                    child("rarity", Type.TEXT),
                    child("nothing", Type.TRUTH),
                    child("weight", Type.WEIGHT),
                    child("always", Type.TRUTH),
                    child("chance", Type.FACTOR),
                    child("count", Type.COUNT),
                    child("perLevel", Type.NUMBER),
                    child("minLevel", Type.NUMBER),
                    child("maxLevel", Type.NUMBER),
                    child("when", Type.LIST),
                    child("pity", Type.NUMBER)),
            List.of(Family.BOOST));

    /** In the order in which they are written. */
    static final List<Section> ALL = List.of(RARITIES, BASES, AFFIXES, UNIQUES, DROPS, STATS, BEHAVIOURS);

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

    /** The column whose key is a heading, which must be {@linkplain Words#squeezed squeezed}. */
    Optional<Column> column(String heading) {
        return List.of("notes", "note", "comment", "comments", "remarks").contains(heading)
                ? Optional.of(Column.NOTES)
                : columns.stream()
                        .filter(column -> Words.squeezed(column.key()).equals(heading))
                        .findFirst();
    }

    /** The column that a heading is another word for. */
    Optional<Column> synonym(String heading) {
        if (name.equals("drops") && List.of("drop", "source").contains(heading)) {
            return Optional.of(Column.ID);
        }
        return SYNONYMS.stream()
                .filter(words -> words.contains(heading))
                .flatMap(words -> column(Words.squeezed(words.get(0))).stream())
                .findFirst();
    }

    private static List<Column> withModifier(Column... own) {
        return Stream.concat(Stream.of(own), MODIFIER.stream()).toList();
    }
}
