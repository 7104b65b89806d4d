package dev.pcg.item;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import dev.pcg.random.Rng;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tables for tests: from short text, and at random with every feature. */
final class Tables {
    static final Path SAMPLE = Path.of("../samples/loot/emberdeep");
    static final int MAX_LEVEL = 12;

    private static final List<String> STATS = List.of("damage", "speed", "life");
    private static final int BASES = 7;
    private static final int UNIQUES = 3;
    private static final int DROPS = 5;

    private Tables() {}

    /** JSON with single quotes for double ones. */
    static DataNode parse(String json) {
        return DataFiles.readJson(
                new ByteArrayInputStream(json.replace('\'', '"').getBytes(UTF_8)), "t.json");
    }

    /** A plain rarity, some bases and the given drops. */
    static LootTable withDrops(String drops) {
        return LootTable.read(parse("""
                {'rarities': [{'id': 'plain', 'weight': 3}, {'id': 'fine'}, {'id': 'relic', 'weight': 0, 'style': 'unique'}],
                 'bases': [{'id': 'axe', 'name': 'Axe', 'type': 'weapon', 'tags': ['heavy']}, {'id': 'bow', 'name': 'Bow', 'type': 'weapon'},
                           {'id': 'cap', 'name': 'Cap', 'type': 'armour', 'minLevel': 10},
                           {'id': 'gold', 'name': 'Gold', 'type': 'money', 'weight': 0, 'stack': 100}],
                 'uniques': [{'id': 'doom', 'name': 'Doom', 'base': 'axe', 'weight': 0, 'stat': 'damage', 'range': 1}],
                 'drops': [""" + drops + "]}"));
    }

    /** Its drop tables are d0 to d4, and each may roll any that follow it. */
    static DataNode random(long seed) {
        Rng rng = Seed.of(seed).rng();
        return parse("{'maxLevel': " + MAX_LEVEL + """
                , 'stats': [{'id': 'damage', 'decimals': 0}, {'id': 'speed', 'unit': '/s', 'power': 3}, {'id': 'life', 'unit': ' hp', 'power': 0.5}],
                'behaviours': [{'id': 'chain', 'text': 'Jumps {value} times', 'power': 4}],
                'names': {'first': ['A'], 'second': {'weapon': ['B'], 'armour': ['C']}},
                'rarities': [{'id': 'plain', 'weight': 5, 'prefixes': [0, 1]}, {'id': 'magic', 'weight': 4, 'affixes': [1, 2], 'prefixes': [0, 1], 'suffixes': [0, 1]},
                  {'id': 'rare', 'weight': 3, 'style': 'named', 'multiplier': 1.5, 'minLevel': 3,
                """
                + rng.pick(List.of("'affixes': [2, 4]", "'prefixes': [1, 3], 'suffixes': [0, 2]"))
                + "}, {'id': 'relic', 'style': 'unique'}], 'bases': [" + list(BASES, i -> base(i, rng))
                + ", {'id': 'gold', 'name': 'Gold', 'type': 'money', 'weight': 0, 'stack': 20}], 'affixes': ["
                + list(14, i -> affix(i, rng))
                + "], 'uniques': ["
                + list(
                        UNIQUES,
                        i -> "{'id': 'u" + i + "', 'name': 'U', 'base': 'b" + rng.below(BASES) + "', 'weight': "
                                + rng.below(3) + ", " + modifier(rng) + "}")
                + "], 'drops': [" + list(DROPS, i -> drop(i, rng)) + "]}");
    }

    private static String base(int index, Rng rng) {
        List<String> stats = new ArrayList<>(List.of("'damage': [2, " + rng.between(2, 5) + "]", "'speed': 1.25"));
        rng.shuffle(stats);
        return "{'id': 'b" + index + "', 'name': 'B', 'type': '" + (index % 2 == 0 ? "weapon" : "armour")
                + "', 'weight': " + rng.between(1, 5)
                + ", 'stats': {" + String.join(", ", stats) + "}, 'fields': {'price': " + rng.below(100) + "}"
                + maybe(index == 0 ? 1 : 0.4, ", 'tags': ['heavy']", rng)
                + maybe(0.4, ", 'perLevel': {'damage': 0.5}", rng)
                + maybe(0.3, ", 'rarities': ['magic', 'rare']", rng)
                + maybe(index < 2 ? 0 : 0.3, ", 'minLevel': 6", rng)
                + maybe(0.3, ", 'modifiers': [{" + modifier(rng) + "}]", rng) + "}";
    }

    private static String affix(int index, Rng rng) {
        return "{'id': 'a" + index + "', 'name': 'A', 'kind': '" + (index % 2 == 0 ? "prefix" : "suffix")
                + "', 'group': 'g" + rng.below(8)
                + "', 'weight': " + rng.pick(List.of(1, 10, 30, 100)) + maybe(0.2, ", 'types': ['weapon']", rng)
                + maybe(0.15, ", 'notTags': ['heavy']", rng)
                + maybe(0.2, ", 'tagWeights': [{'tag': 'heavy', 'weight': 2.5}]", rng)
                + maybe(0.15, ", 'rarities': ['magic']", rng)
                + maybe(0.2, ", 'maxLevel': 5", rng) + ", 'modifiers': ["
                + list(rng.between(1, 2), i -> "{" + modifier(rng) + "}") + "]}";
    }

    private static String modifier(Rng rng) {
        String stat = "'stat': '" + rng.pick(STATS) + "'";
        return rng.pick(List.of(
                stat + ", 'range': [1, 3]",
                stat + ", 'range': [-1, 1], 'perLevel': 0.25",
                stat + ", 'op': 'percent', 'range': [20, 22]",
                "'stat': ['damage', 'life'], 'range': [2, 3], 'text': '{+value} to both'",
                "'behaviour': 'chain', 'range': [1, 2]",
                stat + ", 'range': 2, 'tiers': {'rare': [5, 6]}",
                "'stat': 'life', 'range': [1, 2], 'params': {'who': ['ally', 'pet'], 'turns': [2, 3]}"));
    }

    private static String drop(int index, Rng rng) {
        int fewest = rng.below(3);
        return "{'id': 'd" + index + "', 'rolls': [" + fewest + ", " + rng.between(Math.max(1, fewest), 3)
                + "], 'distinct': " + rng.chance(0.4) + maybe(0.3, ", 'boost': {'rare': 3}", rng) + ", 'entries': ["
                + list(rng.between(3, 6), i -> entry(index, i, rng)) + "]}";
    }

    private static String entry(int drop, int index, Rng rng) {
        String table = drop < DROPS - 1 ? "'table': 'd" + rng.between(drop + 1, DROPS - 1) + "'" : "'type': 'armour'";
        String gift = index == 0
                ? table
                : rng.pick(List.of(
                        table,
                        "'nothing': true",
                        "'type': 'weapon'",
                        "'tag': 'heavy', 'rarity': 'magic'",
                        "'base': 'b" + rng.below(BASES) + "'",
                        "'unique': 'u" + rng.below(UNIQUES) + "'",
                        "'base': 'gold', 'count': [5, 50], 'perLevel': 1.5"));
        String count =
                gift.contains("count") ? "" : maybe(0.25, index == 1 ? ", 'count': [1, 2]" : ", 'count': [0, 2]", rng);
        return "{" + gift + count
                + rng.pick(List.of(
                        ", 'always': true", ", 'chance': 0.15", "", ", 'weight': 2", ", 'weight': 3", ", 'weight': 9"))
                + maybe(index == 1 && !gift.contains("nothing") ? 0.6 : 0, ", 'pity': " + rng.between(2, 9), rng)
                + maybe(0.15, ", 'minLevel': 5", rng)
                + maybe(0.2, ", 'when': ['" + rng.pick(List.of("hard", "not hard")) + "']", rng) + "}";
    }

    private static String maybe(double chance, String text, Rng rng) {
        return rng.chance(chance) ? text : "";
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }
}
