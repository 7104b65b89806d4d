package dev.pcg.item.roll;

import dev.pcg.item.Item;
import dev.pcg.item.Loot;
import dev.pcg.item.Pity;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Rolls one drop. */
public final class DropRoll {
    private final Rng rng;
    private final List<Item> items = new ArrayList<>();
    /** The pity keys of the entries that came up. */
    private final List<String> hits = new ArrayList<>(0);

    private DropRoll(Rng rng) {
        this.rng = rng;
    }

    /** Bad-luck protection adds to a drop, and takes nothing from it. What it adds counts for no other entry. */
    public static Loot roll(DropPlan plan, Pity pity, Rng rng) {
        DropRoll drop = new DropRoll(rng);
        drop.open(plan);
        if (plan.guarded().isEmpty()) {
            return new Loot(drop.items, pity);
        }
        Set<String> natural = new TreeSet<>(drop.hits);
        Map<String, Integer> misses = new TreeMap<>(pity.misses());
        for (DropPlan.Outcome outcome : plan.guarded()) {
            int before = Objects.requireNonNullElse(misses.remove(outcome.pityKey()), 0);
            if (natural.contains(outcome.pityKey())) {
                continue;
            }
            if (before >= outcome.entry().pity() - 1) {
                drop.give(outcome);
            } else {
                misses.put(outcome.pityKey(), before + 1);
            }
        }
        return new Loot(drop.items, new Pity(misses));
    }

    private void open(DropPlan plan) {
        for (int i = 0; i < plan.beside().size(); i++) {
            DropPlan.Outcome outcome = plan.beside().get(i);
            if (outcome.entry().chance() == 1 || rng.chance(outcome.entry().chance())) {
                give(outcome);
            }
        }
        int rolls = Dice.count(plan.table().rolls(), rng);
        if (plan.table().distinct()) {
            pickDistinct(plan.picks(), rolls);
            return;
        }
        for (int left = rolls; left > 0 && !plan.picks().isEmpty(); left--) {
            give(plan.picks().draw(rng));
        }
    }

    private void pickDistinct(WeightedChoice<DropPlan.Outcome> picks, int rolls) {
        List<DropPlan.Outcome> all = picks.items();
        BitSet taken = new BitSet();
        for (int left = Math.min(rolls, all.size()); left > 0; left--) {
            int chosen = picks.drawIndex(rng);
            if (taken.get(chosen)) {
                double total = 0;
                for (int i = taken.nextClearBit(0); i < all.size(); i = taken.nextClearBit(i + 1)) {
                    total += picks.chance(i);
                    chosen = rng.nextDouble() * total <= picks.chance(i) ? i : chosen;
                }
            }
            taken.set(chosen);
            give(all.get(chosen));
        }
    }

    private void give(DropPlan.Outcome outcome) {
        if (!outcome.pityKey().isEmpty()) {
            hits.add(outcome.pityKey());
        }
        int count = Dice.count(outcome.count(), rng);
        ItemChoice choice = outcome.items();
        DropPlan table = outcome.table();
        if (choice != null && outcome.stack() > 1) {
            Item one = choice.roll(rng);
            for (int left = count; left > 0; left -= outcome.stack()) {
                items.add(one.withCount(Math.min(left, outcome.stack())));
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            if (choice != null) {
                items.add(choice.roll(rng));
            } else if (table != null) {
                open(table);
            }
        }
    }
}
