package dev.pcg.item;

import dev.pcg.item.odds.Condition;
import dev.pcg.item.roll.Rulebook;
import java.util.function.Predicate;

/** A test of items that the odds can be asked about. Get one from {@link LootTable#filter}. */
public final class ItemFilter implements Predicate<Item> {
    private final String text;
    private final Condition condition;
    private final Rulebook rules;

    ItemFilter(String text, Condition condition, Rulebook rules) {
        this.text = text;
        this.rules = rules;
        this.condition = condition;
    }

    @Override
    public boolean test(Item item) {
        return condition.holdsFor(item, rules);
    }

    Condition condition() {
        return condition;
    }

    @Override
    public String toString() {
        return text;
    }
}
