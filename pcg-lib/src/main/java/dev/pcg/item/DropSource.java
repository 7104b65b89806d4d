package dev.pcg.item;

import dev.pcg.Seed;
import dev.pcg.item.balance.Chance;
import dev.pcg.item.balance.Yield;
import dev.pcg.item.odds.DropChance;
import dev.pcg.item.odds.LazyYield;
import dev.pcg.item.roll.DropPlan;
import dev.pcg.item.roll.DropRoll;
import dev.pcg.param.IntRange;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A drop table in one situation: a level, the player's luck and the conditions that hold. It rolls drops, and knows their
 * odds. It never changes, and is cheap to make for each kill.
 *
 * <pre>{@code
 * Loot loot = table.source("dragon", 30).withLuck(0.5).when("hard").roll(seed, pity);
 * }</pre>
 */
public final class DropSource {
    private final LootTable table;
    /** Empty if each drop is one item of the request. */
    private final String drop;
    /** With the lowest level. */
    private final Request request;

    private final int highestLevel;
    private final Set<String> conditions;

    DropSource(LootTable table, String drop, Request request, int highestLevel, Set<String> conditions) {
        table.checkLevel(request.level());
        table.checkLevel(highestLevel);
        this.table = table;
        this.drop = drop;
        this.request = request;
        this.highestLevel = highestLevel;
        this.conditions = conditions;
    }

    /** The same, where each drop has a level from a range, evenly. */
    public DropSource atLevels(int lowest, int highest) {
        return new DropSource(table, drop, at(IntRange.of(lowest, highest).min(), request.luck()), highest, conditions);
    }

    /** Luck favours better rarities, and divides the weight of nothing by {@code 1 + luck}. */
    public DropSource withLuck(double luck) {
        return new DropSource(table, drop, at(request.level(), luck), highestLevel, conditions);
    }

    /** The same, where more conditions hold. Those that the table never tests do no harm. */
    public DropSource when(String... holding) {
        return when(List.of(holding));
    }

    public DropSource when(Collection<String> holding) {
        Set<String> all = new TreeSet<>(conditions);
        all.addAll(holding);
        return new DropSource(table, drop, request, highestLevel, all);
    }

    /** One drop, for a player who has had no bad luck. */
    public List<Item> roll(Seed seed) {
        return roll(seed, Pity.NONE).items();
    }

    /** One drop, with bad-luck protection. Keep the result's {@link Loot#pity} for the player's next. */
    public Loot roll(Seed seed, Pity pity) {
        int above = levels() == 1 ? 0 : seed.child("level").rng().below(levels());
        return DropRoll.roll(
                plan(above),
                pity,
                drop.isEmpty() ? seed.rng() : seed.child("drop").rng());
    }

    /** What one drop gives on average, in the long run, with bad-luck protection. */
    public Yield average() {
        return new LazyYield(table.rules(), levels(), this::plan);
    }

    /** How likely a drop is to have an item that passes a filter, and how many drops that takes. */
    public Chance chanceOf(ItemFilter filter) {
        return DropChance.of(table.rules(), filter.condition(), levels(), this::plan);
    }

    /** The same for the text of a filter, such as {@code "unique = ashbringer"}. */
    public Chance chanceOf(String condition) {
        return chanceOf(table.filter(condition));
    }

    private int levels() {
        return highestLevel - request.level() + 1;
    }

    private DropPlan plan(int aboveLowest) {
        int level = request.level() + aboveLowest;
        return drop.isEmpty()
                ? DropPlan.of(table.choice(at(level, request.luck())))
                : table.rules().plan(new DropPlan.Key(drop, level, request.luck(), conditions));
    }

    private Request at(int level, double luck) {
        return new Request(request.type(), request.rarity(), level, luck);
    }
}
