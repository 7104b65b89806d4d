package dev.pcg.item.odds;

import dev.pcg.item.roll.DropPlan;
import dev.pcg.item.roll.ItemChoice;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The chance that a drop has a hit, before any bad-luck protection: an item that is wanted, or one of some entries. */
final class Hits {
    private final ToDoubleFunction<ItemChoice> wanted;
    private final Set<String> entries;
    private final IdentityHashMap<DropPlan, Double> known = new IdentityHashMap<>();

    /** From the chance that an item of a choice is wanted, and the pity keys of the entries that count as hits. */
    Hits(ToDoubleFunction<ItemChoice> wanted, Set<String> entries) {
        this.wanted = wanted;
        this.entries = entries;
    }

    /** When a table is opened. */
    double in(DropPlan plan) {
        Double chance = known.get(plan);
        if (chance == null) {
            chance = Picks.anyHit(
                    plan, plan.picks().items().stream().mapToDouble(this::in).toArray());
            for (DropPlan.Outcome outcome : plan.beside()) {
                chance = Picks.either(chance, outcome.entry().chance() * in(outcome));
            }
            known.put(plan, chance);
        }
        return chance;
    }

    /** When an entry comes up. */
    double in(DropPlan.Outcome outcome) {
        if (entries.contains(outcome.pityKey())) {
            return 1;
        }
        ItemChoice items = outcome.items();
        DropPlan table = outcome.table();
        double one = items != null ? wanted.applyAsDouble(items) : table != null ? in(table) : 0;
        // A pile is one roll, however large it is.
        return outcome.stack() > 1
                ? one * (outcome.count().min() == 0 ? 1 - 1 / Picks.choices(outcome.count()) : 1)
                : Picks.anyOf(outcome.count(), one);
    }
}
