package dev.pcg.item.check;

import dev.pcg.item.Base;
import dev.pcg.item.DropTable;
import dev.pcg.item.TableContents;
import dev.pcg.item.roll.DropPlan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The errors of a table's drops. */
final class DropChecks {
    private static final int MOST_ROLLS = 10_000;
    private static final int MOST_DISTINCT_ROLLS = 32;
    private static final int DEEPEST_DROP = 32;
    private static final double LARGEST_BOOST = 1e6;
    private static final Pattern CONDITION = Pattern.compile("(not )?(?!.*\\b(?i:not|and|or) )[^!<>=&|,]+");

    /** The names that entries may use. */
    record Known(Set<String> rarities, Set<String> types, Set<String> tags, Set<String> uniques) {}

    private final TableContents table;
    private final Errors errors;
    private final Known known;
    private final Map<String, Base> bases = new LinkedHashMap<>();
    private final Map<String, Integer> indices = new LinkedHashMap<>();
    /** For each drop table looked at, the most rolls that it can lead to. */
    private final Map<String, Double> mostRolls = new LinkedHashMap<>();

    private final Set<String> pityKeys = new LinkedHashSet<>();

    DropChecks(TableContents table, Errors errors, Known known) {
        this.table = table;
        this.errors = errors;
        this.known = known;
        table.bases().forEach(base -> bases.put(base.id(), base));
        for (int i = 0; i < table.drops().size(); i++) {
            indices.putIfAbsent(table.drops().get(i).id(), i);
        }
    }

    void checkAll() {
        errors.ids("drops", table.drops(), DropTable::id);
        errors.each(List.of("drops"), table.drops(), this::checkDrop);
    }

    private void checkDrop(DropTable drop, List<Object> at) {
        errors.checkCount(drop.rolls(), drop.distinct() ? MOST_DISTINCT_ROLLS : MOST_ROLLS, Finding.path(at, "rolls"));
        errors.require(!drop.entries().isEmpty(), Finding.path(at, "entries"), "a drop table needs entries");
        drop.boost().forEach((rarity, factor) -> {
            errors.refer("rarity", rarity, known.rarities, Finding.path(at, "boost", rarity));
            errors.require(
                    factor >= 0 && factor <= LARGEST_BOOST,
                    Finding.path(at, "boost", rarity),
                    "a boost is from 0 to 1000000");
        });
        errors.each(Finding.path(at, "entries"), drop.entries(), (entry, place) -> {
            checkTarget(entry, place);
            checkTerms(drop, entry, place);
        });
        errors.require(
                follow(drop.id(), new ArrayList<>()) <= MOST_ROLLS,
                at,
                "with the tables within it, one drop could take over " + MOST_ROLLS + " rolls"
                        + (drop.entries().stream()
                                        .anyMatch(entry -> entry.count().max() > 1)
                                ? "; give a base that drops in large counts a stack"
                                : ""));
    }

    private void checkTarget(DropTable.Entry entry, List<Object> at) {
        errors.refer("drop table", entry.table(), indices.keySet(), Finding.path(at, "table"));
        errors.refer("type", entry.type(), known.types, Finding.path(at, "type"));
        errors.refer("tag", entry.tag(), known.tags, Finding.path(at, "tag"));
        errors.refer("rarity", entry.rarity(), known.rarities, Finding.path(at, "rarity"));
        errors.refer("base", entry.base(), bases.keySet(), Finding.path(at, "base"));
        errors.refer("unique", entry.unique(), known.uniques, Finding.path(at, "unique"));
        boolean item = !(entry.type() + entry.tag() + entry.rarity() + entry.base() + entry.unique()).isEmpty();
        errors.require(
                (entry.gives() == DropTable.Gives.ITEM || !item)
                        && entry.table().isEmpty() == (entry.gives() != DropTable.Gives.TABLE),
                at,
                "an entry gives an item, a table or nothing, and only one of them; to favour a rarity in a table, use a boost");
    }

    private void checkTerms(DropTable drop, DropTable.Entry entry, List<Object> at) {
        errors.checkChances(entry.weight(), entry.levels(), at);
        errors.checkCount(entry.count(), Base.LARGEST_STACK, Finding.path(at, "count"));
        errors.require(
                entry.perLevel() >= 0
                        && entry.countAt(table.maxLevel()).max()
                                <= Math.max(Base.LARGEST_STACK, entry.count().max()),
                Finding.path(at, "perLevel"),
                "a count can only grow, and to at most " + Base.LARGEST_STACK);
        errors.require(
                entry.chance() >= 0 && entry.chance() <= 1,
                Finding.path(at, "chance"),
                "a chance is from 0 to 1, so 5% is 0.05");
        errors.each(
                Finding.path(at, "when"),
                entry.when(),
                (test, place) -> errors.require(
                        CONDITION.matcher(test).matches(),
                        place,
                        "a condition is a name that the game supplies, or 'not' and a name; list several that must all hold"));
        if (entry.pity() != 0) {
            errors.require(
                    entry.pity() > 1
                            && entry.gives() != DropTable.Gives.NOTHING
                            && entry.count().min() >= 1,
                    Finding.path(at, "pity"),
                    "pity is 2 drops or more, for an entry that gives at least one thing");
            errors.require(
                    pityKeys.add(DropPlan.pityKey(drop, entry)),
                    Finding.path(at, "pity"),
                    "another entry of this table gives the same with pity; move one of them to a table of its own");
        }
    }

    /** Walks into a drop table, notes any way back into one that is open, and returns the most rolls that it can take. */
    private double follow(String id, List<String> open) {
        Integer index = indices.get(id);
        if (index == null || mostRolls.containsKey(id)) {
            return mostRolls.getOrDefault(id, 0.0);
        }
        DropTable drop = table.drops().get(index);
        open.add(id);
        double dearestPick = 1;
        double beside = 0;
        for (int i = 0; i < drop.entries().size(); i++) {
            DropTable.Entry entry = drop.entries().get(i);
            String next = entry.table();
            List<Object> at = List.of("drops", index, "entries", i, "table");
            double within = 0;
            if (open.contains(next) && !next.isEmpty()) {
                errors.require(
                        false,
                        at,
                        "drop tables form a cycle: " + String.join(" > ", open.subList(open.indexOf(next), open.size()))
                                + " > " + next);
            } else if (open.size() > DEEPEST_DROP) {
                errors.require(false, at, "drop tables may be nested " + DEEPEST_DROP + " deep");
            } else if (!next.isEmpty()) {
                within = follow(next, open);
            }
            Base base = bases.get(entry.base());
            double rolls =
                    Math.ceil(entry.countAt(table.maxLevel()).max() / (base == null ? 1 : base.stack())) * (1 + within);
            dearestPick = Math.max(dearestPick, entry.chance() > 0 ? 0 : rolls);
            beside += (entry.chance() > 0 || entry.pity() > 0) ? rolls : 0;
        }
        open.remove(open.size() - 1);
        mostRolls.put(id, beside + drop.rolls().max() * dearestPick);
        return beside + drop.rolls().max() * dearestPick;
    }
}
