package dev.pcg.item;

import dev.pcg.Seed;
import dev.pcg.item.balance.Odds;
import dev.pcg.item.odds.LazyYield;
import dev.pcg.item.roll.DropPlan;
import dev.pcg.item.roll.ItemChoice;
import dev.pcg.item.roll.Rulebook;
import dev.pcg.random.Rng;

/** Rolls items for one request: a rarity, then a base or a unique, then affixes and their values. Safe to share. */
public final class Roller {
    private final Rulebook rules;
    private final ItemChoice choice;

    Roller(Rulebook rules, ItemChoice choice) {
        this.rules = rules;
        this.choice = choice;
    }

    /** The item that the {@code item} generator gives for this seed. */
    public Item roll(Seed seed) {
        return roll(seed.rng());
    }

    public Item roll(Rng rng) {
        return choice.roll(rng);
    }

    /** The chance of each rarity, base and affix. */
    public Odds odds() {
        return Odds.of(new LazyYield(rules, 1, level -> DropPlan.of(choice)));
    }
}
