package dev.pcg.item;

import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The errors that stop a table from being used, whether it came from a file or from Java. */
final class TableChecks {
    static final int MOST_ENTRIES = 20_000;
    static final int MOST_RARITIES = 32;

    private static final double LARGEST_NUMBER = 1e5;
    private static final double LARGEST_WEIGHT = 1e12;
    private static final int MOST_AFFIXES_OF_A_KIND = 16;
    private static final int MOST_ROLLS = 10_000;
    private static final int DEEPEST_DROP = 32;

    private final TableContents table;
    private final List<Finding> findings = new ArrayList<>();
    private final Set<String> stats;
    private final Set<String> rarities;
    private final Set<String> types;
    private final Set<String> tags;
    private final Map<String, Integer> dropIndices = new LinkedHashMap<>();
    /** For each drop table looked at, the most rolls that it can lead to. */
    private final Map<String, Double> mostRolls = new LinkedHashMap<>();

    private TableChecks(TableContents table) {
        this.table = table;
        stats = ids("stats", table.stats(), Stat::id);
        rarities = ids("rarities", table.rarities(), Rarity::id);
        types = new LinkedHashSet<>(table.types());
        tags = new LinkedHashSet<>(types);
        table.bases().forEach(base -> tags.addAll(base.tags()));
    }

    static List<Finding> of(TableContents table) {
        TableChecks checks = new TableChecks(table);
        checks.checkAll();
        return checks.findings;
    }

    private void checkAll() {
        require(
                !table.rarities().isEmpty() && table.rarities().size() <= MOST_RARITIES,
                List.of("rarities"),
                "a table needs from 1 to " + MOST_RARITIES + " rarities");
        require(!table.bases().isEmpty(), List.of("bases"), "a table needs at least one base");
        require(
                Span.ALWAYS.contains(table.maxLevel()),
                List.of("maxLevel"),
                "levels run from 1 to " + LootTable.HIGHEST_LEVEL);
        Set<String> bases = ids("bases", table.bases(), Base::id);
        ids("affixes", table.affixes(), Affix::id);
        ids("uniques", table.uniques(), Unique::id);
        ids("drops", table.drops(), DropTable::id);
        each(List.of("stats"), table.stats(), (stat, at) -> checkNumber(stat.power(), Finding.path(at, "power")));
        each(List.of("rarities"), table.rarities(), this::checkRarity);
        each(List.of("bases"), table.bases(), this::checkBase);
        each(List.of("affixes"), table.affixes(), this::checkAffix);
        each(List.of("uniques"), table.uniques(), (unique, at) -> {
            checkChances(unique.weight(), unique.levels(), at);
            require(!unique.base().isEmpty(), Finding.path(at, "base"), "a unique needs a base");
            refer("base", unique.base(), bases, Finding.path(at, "base"));
            checkEffects(unique.effects(), at);
        });
        table.names().second().keySet().forEach(type -> refer("type", type, types, List.of("names", "second", type)));
        IntStream.range(0, table.drops().size())
                .forEach(index ->
                        dropIndices.putIfAbsent(table.drops().get(index).id(), index));
        each(List.of("drops"), table.drops(), this::checkDrop);
    }

    private void checkRarity(Rarity rarity, List<Object> at) {
        checkChances(rarity.weight(), rarity.levels(), at);
        checkCount(rarity.prefixes(), MOST_AFFIXES_OF_A_KIND, Finding.path(at, "prefixes"));
        checkCount(rarity.suffixes(), MOST_AFFIXES_OF_A_KIND, Finding.path(at, "suffixes"));
        require(
                rarity.multiplier() > 0 && rarity.multiplier() <= 100,
                Finding.path(at, "multiplier"),
                "a multiplier is above 0, and at most 100");
        for (String type : rarity.style() == Rarity.Style.NAMED ? types : List.<String>of()) {
            require(
                    !table.names().first().isEmpty()
                            && !table.names().secondFor(type).isEmpty(),
                    Finding.path(at, "style"),
                    "named items need words in names.first, and in names.second for " + Names.quote(type));
        }
    }

    private void checkBase(Base base, List<Object> at) {
        checkChances(base.weight(), base.levels(), at);
        require(!base.name().isBlank(), Finding.path(at, "name"), "the name is empty");
        require(
                !base.type().isBlank() && !base.type().equals(Items.ANY),
                Finding.path(at, "type"),
                "a type must be a word other than 'any'");
        base.stats().forEach((stat, value) -> {
            referToStat(stat, Finding.path(at, "stats", stat));
            checkNumber(value, Finding.path(at, "stats", stat));
        });
    }

    private void checkAffix(Affix affix, List<Object> at) {
        checkChances(affix.weight(), affix.levels(), at);
        require(affix.kind() != AffixKind.UNIQUE, Finding.path(at, "kind"), "an affix is a prefix or a suffix");
        each(Finding.path(at, "types"), affix.types(), (type, place) -> refer("type", type, types, place));
        each(Finding.path(at, "tagWeights"), affix.tagWeights(), (rule, place) -> {
            refer("tag", rule.tag(), tags, Finding.path(place, "tag"));
            checkChances(rule.weight(), Span.ALWAYS, place);
        });
        checkEffects(affix.effects(), at);
    }

    private void checkEffects(List<Effect> effects, List<Object> owner) {
        require(!effects.isEmpty(), Finding.path(owner, "modifiers"), "the list is empty");
        each(Finding.path(owner, "modifiers"), effects, (effect, at) -> {
            referToStat(effect.stat(), Finding.path(at, "stat"));
            require(
                    effect.range() != null || !effect.tiers().isEmpty(),
                    Finding.path(at, "tiers"),
                    "give its values as a range, or as tiers by rarity");
            if (effect.range() != null) {
                checkSpan(effect.range(), Finding.path(at, "range"));
            }
            effect.tiers().forEach((rarity, span) -> {
                refer("rarity", rarity, rarities, Finding.path(at, "tiers", rarity));
                checkSpan(span, Finding.path(at, "tiers", rarity));
            });
        });
    }

    private void checkDrop(DropTable drop, List<Object> at) {
        checkCount(drop.rolls(), MOST_ROLLS, Finding.path(at, "rolls"));
        require(!drop.entries().isEmpty(), Finding.path(at, "entries"), "a drop table needs entries");
        each(Finding.path(at, "entries"), drop.entries(), (entry, place) -> {
            checkChances(entry.weight(), Span.ALWAYS, place);
            refer("drop table", entry.table(), dropIndices.keySet(), Finding.path(place, "table"));
            refer("type", entry.type(), types, Finding.path(place, "type"));
            refer("rarity", entry.rarity(), rarities, Finding.path(place, "rarity"));
        });
        require(
                follow(drop.id(), new ArrayList<>()) <= MOST_ROLLS,
                at,
                "with the tables within it, one drop could take over " + MOST_ROLLS + " rolls");
    }

    /** Walks into a drop table, notes any way back into one that is open, and returns the most rolls that it can take. */
    private double follow(String id, List<String> open) {
        Integer index = dropIndices.get(id);
        if (index == null || mostRolls.containsKey(id)) {
            return mostRolls.getOrDefault(id, 0.0);
        }
        DropTable drop = table.drops().get(index);
        open.add(id);
        double most = 0;
        for (int i = 0; i < drop.entries().size(); i++) {
            String next = drop.entries().get(i).table();
            List<Object> at = List.of("drops", index, "entries", i, "table");
            if (open.contains(next) && !next.isEmpty()) {
                require(
                        false,
                        at,
                        "drop tables form a cycle: " + String.join(" > ", open.subList(open.indexOf(next), open.size()))
                                + " > " + next);
            } else if (open.size() > DEEPEST_DROP) {
                require(false, at, "drop tables may be nested " + DEEPEST_DROP + " deep");
            } else if (!next.isEmpty()) {
                most = Math.max(most, follow(next, open));
            }
        }
        open.remove(open.size() - 1);
        mostRolls.put(id, drop.rolls().max() * (1 + most));
        return drop.rolls().max() * (1 + most);
    }

    private <T> Set<String> ids(String section, List<T> entries, Function<T, String> idOf) {
        Set<String> ids = new LinkedHashSet<>();
        each(List.of(section), entries, (entry, at) -> {
            String id = idOf.apply(entry);
            boolean usable = !id.isBlank() && !id.equals(Items.ANY);
            require(
                    usable && ids.add(id),
                    Finding.path(at, "id"),
                    usable ? "the id " + Names.quote(id) + " is used twice" : "an id must be a word other than 'any'");
        });
        return ids;
    }

    private void checkChances(double weight, Span levels, List<Object> at) {
        require(weight >= 0 && weight <= LARGEST_WEIGHT, Finding.path(at, "weight"), "a weight is from 0 to 1e12");
        require(
                levels.min() <= levels.max(),
                Finding.path(at, "minLevel"),
                "the levels are reversed: minLevel is above maxLevel");
    }

    private void checkCount(Span count, int most, List<Object> at) {
        checkSpan(count, at);
        require(
                count.isWhole() && count.min() >= 0 && count.max() <= most,
                at,
                "a count is a whole number from 0 to " + most);
    }

    private void checkSpan(Span span, List<Object> at) {
        checkNumber(Math.max(Math.abs(span.min()), Math.abs(span.max())), at);
        if (span.min() > span.max()) {
            require(
                    false,
                    at,
                    "the range is reversed; write [" + Decimals.text(span.max()) + ", " + Decimals.text(span.min())
                            + "]");
        }
    }

    private void checkNumber(double value, List<Object> at) {
        require(Math.abs(value) <= LARGEST_NUMBER, at, "a value is from -100000 to 100000");
    }

    private void referToStat(String stat, List<Object> at) {
        if (!stats.isEmpty()) {
            refer("stat", stat, stats, at);
        }
    }

    private void refer(String what, String name, Set<String> known, List<Object> at) {
        if (!name.isEmpty() && !known.contains(name) && findings.size() < Finding.MOST) {
            require(false, at, Names.unknown(what, name, known));
        }
    }

    private void require(boolean holds, List<Object> at, String problem) {
        if (!holds && findings.size() < Finding.MOST) {
            findings.add(new Finding(true, at, problem));
        }
    }

    private <T> void each(List<Object> list, List<T> items, BiConsumer<T, List<Object>> check) {
        require(
                items.size() <= MOST_ENTRIES,
                list,
                "a table may have " + MOST_ENTRIES + " " + list.get(list.size() - 1));
        for (int i = 0; i < items.size(); i++) {
            check.accept(items.get(i), Finding.path(list, i));
        }
    }
}
