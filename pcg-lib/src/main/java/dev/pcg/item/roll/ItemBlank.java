package dev.pcg.item.roll;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.GameFields;
import dev.pcg.item.Item;
import dev.pcg.item.RareNames;
import dev.pcg.item.Rarity;
import dev.pcg.item.Unique;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A base of one rarity and level, perhaps as a unique: an item but for what is still to be rolled. Safe to share. */
public final class ItemBlank {
    private final Rulebook rules;
    private final BaseRoll base;
    private final Rarity rarity;
    private final int level;
    private final @Nullable Unique unique;
    // Made on first use. Two threads may both make it, which does no harm: it is immutable.
    private @Nullable Parts parts;

    private record Parts(
            @Nullable BonusRoll implicit,
            @Nullable BonusRoll unique,
            @Nullable AffixPool pool,
            GameFields fields) {}

    public ItemBlank(Rulebook rules, BaseRoll base, Rarity rarity, int level, @Nullable Unique unique) {
        this.rules = rules;
        this.base = base;
        this.rarity = rarity;
        this.level = level;
        this.unique = unique;
    }

    public Base base() {
        return base.base();
    }

    public BaseRoll baseRoll() {
        return base;
    }

    public Rarity rarity() {
        return rarity;
    }

    public int level() {
        return level;
    }

    public @Nullable Unique unique() {
        return unique;
    }

    /** Its affixes; a unique has none. */
    public AffixPool pool() {
        return rules.pool(base, rarity, level);
    }

    /** Its base's own modifiers, which no rarity scales. */
    public @Nullable BonusRoll implicit() {
        Base own = base();
        return own.effects().isEmpty()
                ? null
                : rules.bonus(own.id(), own.name(), AffixKind.IMPLICIT, GameFields.NONE, own.effects(), rarity);
    }

    public @Nullable BonusRoll uniqueBonus() {
        return unique == null
                ? null
                : rules.bonus(unique.id(), unique.name(), AffixKind.UNIQUE, GameFields.NONE, unique.effects(), rarity);
    }

    public GameFields fields() {
        return rarity.fields().and(base().fields()).and(unique == null ? GameFields.NONE : unique.fields());
    }

    public Item roll(Rng rng) {
        Parts ready = parts;
        if (ready == null) {
            ready = new Parts(implicit(), uniqueBonus(), unique == null ? pool() : null, fields());
            parts = ready;
        }
        Item.Bonus[] affixes;
        if (ready.pool == null) {
            affixes = new Item.Bonus[] {Objects.requireNonNull(ready.unique).roll(level, rng)};
        } else {
            List<AffixPool.Candidate> drawn = ready.pool.draw(rng);
            affixes = new Item.Bonus[drawn.size()];
            for (int i = 0; i < affixes.length; i++) {
                affixes[i] = drawn.get(i).bonus().roll(level, rng);
            }
        }
        String name = name(affixes, rng);
        List<Item.Value> rolled = base.roll(level, rng);
        Item.Bonus implicit = ready.implicit == null ? null : ready.implicit.roll(level, rng);
        List<Item.Value> stats = FinalStats.of(rules, rolled.isEmpty() ? base.stats() : rolled, all(implicit, affixes));
        return new Item(
                name,
                base().id(),
                base().name(),
                base().type(),
                rarity.id(),
                rarity.colour(),
                level,
                stats,
                List.of(affixes),
                unique == null ? "" : unique.flavour(),
                1,
                implicit,
                rolled,
                ready.fields);
    }

    /** An item of this base with other affixes, and this rarity. It keeps a name of two words unless its rarity changes. */
    public Item remake(Item item, List<Item.Bonus> others, Rng rng) {
        Item.Bonus[] affixes = others.toArray(new Item.Bonus[0]);
        boolean same = item.rarity().equals(rarity.id());
        List<Item.Value> start = (item.baseStats().isEmpty() ? base.stats() : item.baseStats())
                .stream()
                        .map(value -> new Item.Value(rules.stat(value.stat().id()), value.value()))
                        .collect(toReadOnlyList());
        Item.Bonus[] bonuses = Arrays.stream(all(item.implicit(), affixes))
                .map(this::withOwnStats)
                .toArray(Item.Bonus[]::new);
        return new Item(
                same && rarity.style() != Rarity.Style.AFFIXED ? item.name() : name(affixes, rng),
                item.base(),
                item.baseName(),
                item.type(),
                rarity.id(),
                same ? item.colour() : rarity.colour(),
                item.level(),
                FinalStats.of(rules, start, bonuses),
                others,
                item.flavour(),
                item.count(),
                item.implicit(),
                item.baseStats(),
                same ? item.fields() : fields());
    }

    /** An item that was read from a file has stats that only equal the table's. */
    private Item.Bonus withOwnStats(Item.Bonus bonus) {
        return new Item.Bonus(
                bonus.id(),
                bonus.name(),
                bonus.kind(),
                bonus.modifiers().stream()
                        .map(each -> new Item.Modifier(
                                rules.stat(each.stat().id()), each.op(), each.value(), each.params(), null))
                        .collect(toReadOnlyList()));
    }

    private static Item.Bonus[] all(Item.@Nullable Bonus implicit, Item.Bonus[] affixes) {
        if (implicit == null) {
            return affixes;
        }
        Item.Bonus[] all = new Item.Bonus[affixes.length + 1];
        all[0] = implicit;
        System.arraycopy(affixes, 0, all, 1, affixes.length);
        return all;
    }

    private String name(Item.Bonus[] affixes, Rng rng) {
        if (unique != null) {
            return unique.name();
        }
        if (rarity.style() == Rarity.Style.NAMED && !base().stacks()) {
            RareNames names = rules.contents().names();
            return rng.pick(names.first()) + " " + rng.pick(names.secondFor(base().type()));
        }
        String prefix = "";
        String suffix = "";
        for (int i = affixes.length - 1; i >= 0; i--) {
            prefix = affixes[i].kind() == AffixKind.PREFIX ? affixes[i].name() : prefix;
            suffix = affixes[i].kind() == AffixKind.SUFFIX ? affixes[i].name() : suffix;
        }
        return (affixes.length == 0 ? base().name() : prefix + " " + base().name() + " " + suffix).strip();
    }
}
