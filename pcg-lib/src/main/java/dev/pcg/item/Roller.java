package dev.pcg.item;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rolls items for one request: a rarity, then a base or a unique, then affixes and their values. Safe to share. */
public final class Roller {
    /** Without these, a tenth more of 0.004 would be 0.004 again. */
    private static final int PERCENT_DECIMALS = 2;

    /** A rarity and all that it can be drawn as. */
    record Tier(Rarity rarity, double weight, WeightedChoice<Blank> blanks) {}

    /** A base, with either a unique or the pool of its affixes. */
    record Blank(Base base, double weight, @Nullable Unique unique, Lazy<AffixPool> pool) {}

    private final LootTable table;
    private final Request request;
    private final WeightedChoice<Tier> tiers;

    Roller(LootTable table, Request request) {
        this.table = table;
        this.request = request;
        TableContents contents = table.contents();
        table.checkLevel(request.level());
        requireKnown(Items.TYPE, request.type(), contents.types());
        requireKnown(
                Items.RARITY,
                request.rarity(),
                contents.rarities().stream().map(Rarity::id).toList());
        List<Tier> all = new ArrayList<>();
        double fortune = 1;
        for (Rarity rarity : contents.rarities()) {
            double weight = request.rarity().isEmpty()
                    ? fortune * rarity.weight()
                    : request.rarity().equals(rarity.id()) ? 1 : 0;
            if (weight > 0 && rarity.levels().contains(request.level())) {
                all.add(new Tier(rarity, weight, new WeightedChoice<>(blanks(rarity), Blank::weight)));
            }
            fortune *= 1 + request.luck();
        }
        tiers = new WeightedChoice<>(all, tier -> tier.blanks.isEmpty() ? 0 : tier.weight);
    }

    /** The item that the {@code item} generator gives for this seed. */
    public Item roll(Seed seed) {
        return roll(seed.rng());
    }

    public Item roll(Rng rng) {
        Tier tier = tiers.draw(rng);
        Blank blank = tier.blanks.draw(rng);
        Rarity rarity = tier.rarity;
        Unique unique = blank.unique;
        List<Item.Bonus> bonuses = new ArrayList<>(4);
        if (unique != null) {
            bonuses.add(
                    new Item.Bonus(unique.id(), unique.name(), AffixKind.UNIQUE, roll(unique.effects(), rarity, rng)));
        } else {
            for (AffixPool.Candidate drawn : blank.pool.get().draw(rng)) {
                Affix affix = drawn.affix();
                bonuses.add(new Item.Bonus(affix.id(), affix.name(), affix.kind(), roll(affix.effects(), rarity, rng)));
            }
        }
        Base base = blank.base;
        String name = unique != null
                ? unique.name()
                : rarity.style() == Rarity.Style.NAMED ? rareName(base, rng) : affixedName(base, bonuses);
        return new Item(
                name,
                base.id(),
                base.name(),
                base.type(),
                rarity.id(),
                rarity.colour(),
                request.level(),
                finalStats(base, bonuses),
                bonuses,
                unique == null ? "" : unique.flavour());
    }

    /** The request must be for the item's rarity and level. */
    Item reroll(Item item, int index, Rng rng) {
        Item.Bonus old = item.affixes().get(index);
        Tier tier = tiers.draw(rng);
        Blank blank = tier.blanks.items().stream()
                .filter(each -> each.base.id().equals(item.base())
                        && (each.unique == null || each.unique.id().equals(old.id())))
                .findFirst()
                .orElseThrow(() -> new BadInputException("this table cannot give " + Names.quote(item.name())));
        List<Item.Bonus> bonuses = new ArrayList<>(item.affixes());
        bonuses.remove(index);
        if (blank.unique != null) {
            bonuses.add(
                    index,
                    new Item.Bonus(old.id(), old.name(), old.kind(), roll(blank.unique.effects(), tier.rarity, rng)));
        } else {
            Affix affix = blank.pool
                    .get()
                    .drawBeside(bonuses.stream().map(Item.Bonus::id).toList(), old.kind(), rng);
            bonuses.add(
                    index,
                    new Item.Bonus(affix.id(), affix.name(), affix.kind(), roll(affix.effects(), tier.rarity, rng)));
        }
        String name = tier.rarity.style() == Rarity.Style.AFFIXED ? affixedName(blank.base, bonuses) : item.name();
        return new Item(
                name,
                item.base(),
                item.baseName(),
                item.type(),
                item.rarity(),
                item.colour(),
                item.level(),
                finalStats(blank.base, bonuses),
                bonuses,
                item.flavour());
    }

    /** The chance of each rarity, base and affix. */
    public Odds odds() {
        return Odds.of(table.contents(), tiers);
    }

    boolean isEmpty() {
        return tiers.isEmpty();
    }

    private List<Blank> blanks(Rarity rarity) {
        Map<List<Object>, Lazy<AffixPool>> pools = new LinkedHashMap<>();
        Function<Base, Lazy<AffixPool>> poolOf = base -> pools.computeIfAbsent(
                base.signature(),
                absent -> new Lazy<>(() -> new AffixPool(table.contents().affixes(), base, rarity, request.level())));
        Stream<Blank> all = rarity.style() != Rarity.Style.UNIQUE
                ? table.contents().bases().stream()
                        .map(base -> new Blank(base, base.weight(), null, poolOf.apply(base)))
                : table.contents().uniques().stream()
                        .filter(unique -> unique.levels().contains(request.level())
                                && unique.effects().stream().allMatch(effect -> effect.suits(rarity)))
                        .map(unique -> new Blank(
                                table.base(unique.base()),
                                unique.weight(),
                                unique,
                                poolOf.apply(table.base(unique.base()))));
        return all.filter(blank -> blank.base.levels().contains(request.level())
                        && (request.type().isEmpty() || request.type().equals(blank.base.type())))
                .toList();
    }

    private List<Item.Modifier> roll(List<Effect> effects, Rarity rarity, Rng rng) {
        Item.Modifier[] modifiers = new Item.Modifier[effects.size()];
        for (int i = 0; i < modifiers.length; i++) {
            Effect effect = effects.get(i);
            modifiers[i] = new Item.Modifier(table.stat(effect.stat()), effect.op(), effect.roll(rarity, rng));
        }
        return List.of(modifiers);
    }

    /** The base's stats, then any that are added. A percentage of a stat that the item lacks adds none. */
    private List<Item.Value> finalStats(Base base, List<Item.Bonus> bonuses) {
        List<Item.Value> values = new ArrayList<>();
        base.stats().forEach((id, value) -> values.add(withBonuses(table.stat(id), value, bonuses)));
        for (Item.Bonus bonus : bonuses) {
            for (Item.Modifier modifier : bonus.modifiers()) {
                if (modifier.op() == Op.ADD && Item.find(values, modifier.stat().id()) == null) {
                    values.add(withBonuses(modifier.stat(), 0, bonuses));
                }
            }
        }
        return values;
    }

    private Item.Value withBonuses(Stat stat, double base, List<Item.Bonus> bonuses) {
        double flat = base;
        double percent = 100;
        for (Item.Bonus bonus : bonuses) {
            for (Item.Modifier modifier : bonus.modifiers()) {
                if (modifier.stat().id().equals(stat.id())) {
                    flat += modifier.op() == Op.ADD ? modifier.value() : 0;
                    percent += modifier.op() == Op.PERCENT ? modifier.value() : 0;
                }
            }
        }
        int decimals = table.decimalsOf(stat);
        return new Item.Value(
                stat,
                decimals == Decimals.USUAL
                        ? Math.round(flat * percent) / 100.0
                        : Decimals.round(flat * percent / 100, decimals + PERCENT_DECIMALS));
    }

    private String rareName(Base base, Rng rng) {
        RareNames names = table.contents().names();
        return rng.pick(names.first()) + " " + rng.pick(names.secondFor(base.type()));
    }

    private static String affixedName(Base base, List<Item.Bonus> bonuses) {
        String prefix = "";
        String suffix = "";
        for (int i = bonuses.size() - 1; i >= 0; i--) {
            prefix = bonuses.get(i).kind() == AffixKind.PREFIX ? bonuses.get(i).name() : prefix;
            suffix = bonuses.get(i).kind() == AffixKind.SUFFIX ? bonuses.get(i).name() : suffix;
        }
        return (prefix + " " + base.name() + " " + suffix).strip();
    }

    private static void requireKnown(Param<?, ?> param, String name, List<String> known) {
        if (!name.isEmpty() && !known.contains(name)) {
            throw new ParamException(param, Names.unknown(param.name(), name, known));
        }
    }
}
