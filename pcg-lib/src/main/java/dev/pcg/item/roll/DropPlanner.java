package dev.pcg.item.roll;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.item.DropTable;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes the plan of one drop table and of those within it. */
final class DropPlanner {
    /** A table is planned once for each boost that reaches it, and boosts multiply along every way in. */
    private static final int MOST_OUTCOMES = 200_000;

    private record Visit(String drop, Map<String, Double> boost) {}

    private final Rulebook rules;
    private final DropPlan.Key key;
    private final Map<Visit, DropPlan> planned = new LinkedHashMap<>();
    private final Map<String, DropPlan.Outcome> guarded = new LinkedHashMap<>();
    private int outcomes;
    private int boosted;

    DropPlanner(Rulebook rules, DropPlan.Key key) {
        this.rules = rules;
        this.key = key;
    }

    DropPlan plan() {
        DropPlan top = plan(key.drop(), Map.of());
        return new DropPlan(top.table(), top.beside(), top.picks(), List.copyOf(guarded.values()));
    }

    int outcomes() {
        return outcomes;
    }

    private DropPlan plan(String id, Map<String, Double> outer) {
        DropPlan plan = planned.get(new Visit(id, outer));
        if (plan != null) {
            return plan;
        }
        DropTable table = rules.drop(id);
        Map<String, Double> boost = new TreeMap<>(outer);
        table.boost().forEach((rarity, factor) -> boost.merge(rarity, factor, (a, b) -> a * b));
        outcomes += table.entries().size();
        boosted += boost.isEmpty() ? 0 : table.entries().size();
        if (boosted > MOST_OUTCOMES) {
            throw new BadInputException("the tables within " + Names.quote(key.drop())
                    + " are reached with too many different boosts; set boosts only on the outer tables");
        }
        List<DropPlan.Outcome> beside = new ArrayList<>();
        List<DropPlan.Outcome> picks = new ArrayList<>();
        for (DropTable.Entry entry : table.entries()) {
            DropPlan.Outcome outcome = applies(entry, table) ? outcome(table, entry, boost) : null;
            if (outcome != null) {
                (entry.chance() > 0 ? beside : picks).add(outcome);
                if (entry.pity() > 0) {
                    guarded.putIfAbsent(outcome.pityKey(), outcome);
                }
            }
        }
        plan = new DropPlan(
                table, beside, new WeightedChoice<>(picks, outcome -> weightOf(outcome.entry())), List.of());
        planned.put(new Visit(id, outer), plan);
        return plan;
    }

    private boolean applies(DropTable.Entry entry, DropTable table) {
        String not = DropTable.Entry.NOT;
        return entry.levels().contains(key.level())
                && ((entry.weight() > 0 && table.rolls().max() > 0) || entry.chance() > 0 || entry.pity() > 0)
                && entry.when().stream()
                        .allMatch(test -> test.startsWith(not)
                                ? !key.conditions().contains(test.substring(not.length()))
                                : key.conditions().contains(test));
    }

    /** Null for an entry that has no item at the level. */
    private DropPlan.@Nullable Outcome outcome(DropTable table, DropTable.Entry entry, Map<String, Double> boost) {
        ItemChoice items = entry.gives() == DropTable.Gives.ITEM
                ? rules.choice(new ItemChoice.Key(
                        entry.type(),
                        entry.tag(),
                        entry.base(),
                        entry.unique(),
                        entry.rarity(),
                        key.level(),
                        key.luck(),
                        boost))
                : null;
        return items != null && items.isEmpty()
                ? null
                : new DropPlan.Outcome(
                        entry,
                        entry.countAt(key.level()),
                        items,
                        entry.gives() == DropTable.Gives.TABLE ? plan(entry.table(), boost) : null,
                        entry.base().isEmpty()
                                ? 1
                                : rules.base(entry.base()).base().stack(),
                        entry.pity() > 0 ? DropPlan.pityKey(table, entry) : "");
    }

    private double weightOf(DropTable.Entry entry) {
        return entry.gives() == DropTable.Gives.NOTHING ? entry.weight() / (1 + key.luck()) : entry.weight();
    }
}
