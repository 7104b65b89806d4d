package dev.pcg.bench;

import dev.pcg.item.Affix;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.DropTable;
import dev.pcg.item.Effect;
import dev.pcg.item.Item;
import dev.pcg.item.Op;
import dev.pcg.item.Rarity;
import dev.pcg.item.Span;
import dev.pcg.item.Stat;
import dev.pcg.item.TableContents;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The peer of {@link ItemBenchmark}: it filters what can roll once, and then makes each pick by scanning the weights. */
final class ScanningLoot {
    private record Pools(List<Affix> prefixes, List<Affix> suffixes) {}

    private final TableContents table;
    private final int level;
    private final Map<String, List<Base>> bases = new HashMap<>();
    private final Map<String, Pools> pools = new HashMap<>();
    private final Map<String, DropTable> drops = new HashMap<>();
    private final Map<String, Stat> stats = new HashMap<>();

    ScanningLoot(TableContents table, int level) {
        this.table = table;
        this.level = level;
        table.drops().forEach(drop -> drops.put(drop.id(), drop));
    }

    List<Item> drop(String id, Rng rng) {
        List<Item> items = new ArrayList<>();
        drop(id, rng, items);
        return items;
    }

    Item item(String type, Rng rng) {
        Rarity rarity = pick(table.rarities(), Rarity::weight, rng);
        Base base = pick(bases.computeIfAbsent(type, this::basesOf), Base::weight, rng);
        Pools pool = pools.computeIfAbsent(base.type(), this::poolsOf);
        Set<String> taken = new HashSet<>();
        List<Item.Bonus> bonuses = new ArrayList<>();
        int prefixes = (int) rarity.prefixes().max();
        for (int i = 0; i < prefixes + rarity.suffixes().max(); i++) {
            Affix affix = pick(
                    i < prefixes ? pool.prefixes : pool.suffixes,
                    each -> taken.contains(each.group()) ? 0 : each.weight(),
                    rng);
            taken.add(affix.group());
            Effect effect = affix.effects().get(0);
            Span range = Objects.requireNonNull(effect.range());
            Item.Modifier modifier = new Item.Modifier(
                    stat(effect.stat()), effect.op(), rng.between((int) range.min(), (int) range.max()));
            bonuses.add(new Item.Bonus(affix.id(), affix.name(), affix.kind(), List.of(modifier)));
        }
        String name = bonuses.get(0).name() + " " + base.name() + " "
                + bonuses.get(prefixes).name();
        return new Item(
                name,
                base.id(),
                base.name(),
                base.type(),
                rarity.id(),
                rarity.colour(),
                level,
                finalStats(base, bonuses),
                bonuses,
                "");
    }

    private void drop(String id, Rng rng, List<Item> items) {
        DropTable drop = Objects.requireNonNull(drops.get(id));
        for (int left = rng.between((int) drop.rolls().min(), (int) drop.rolls().max()); left > 0; left--) {
            DropTable.Entry entry = pick(drop.entries(), DropTable.Entry::weight, rng);
            if (entry.gives() == DropTable.Gives.ITEM) {
                items.add(item(entry.type(), rng));
            } else if (entry.gives() == DropTable.Gives.TABLE) {
                drop(entry.table(), rng, items);
            }
        }
    }

    private List<Base> basesOf(String type) {
        List<Base> found = new ArrayList<>();
        for (Base base : table.bases()) {
            if (base.levels().contains(level) && (type.isEmpty() || type.equals(base.type()))) {
                found.add(base);
            }
        }
        return found;
    }

    private Pools poolsOf(String type) {
        Pools found = new Pools(new ArrayList<>(), new ArrayList<>());
        for (Affix affix : table.affixes()) {
            if (affix.levels().contains(level) && affix.types().contains(type)) {
                (affix.kind() == AffixKind.PREFIX ? found.prefixes : found.suffixes).add(affix);
            }
        }
        return found;
    }

    private List<Item.Value> finalStats(Base base, List<Item.Bonus> bonuses) {
        Map<String, Double> flat = new LinkedHashMap<>(base.stats());
        Map<String, Double> percent = new HashMap<>();
        bonuses.forEach(bonus -> bonus.modifiers()
                .forEach(each ->
                        (each.op() == Op.ADD ? flat : percent).merge(each.stat().id(), each.value(), Double::sum)));
        List<Item.Value> values = new ArrayList<>();
        flat.forEach((id, sum) ->
                values.add(new Item.Value(stat(id), Math.round(sum * (100 + percent.getOrDefault(id, 0.0))) / 100.0)));
        return values;
    }

    private Stat stat(String id) {
        return stats.computeIfAbsent(id, Stat::of);
    }

    private static <T> T pick(List<T> all, ToDoubleFunction<T> weightOf, Rng rng) {
        double total = 0;
        for (T each : all) {
            total += weightOf.applyAsDouble(each);
        }
        double roll = rng.nextDouble() * total;
        for (T each : all) {
            roll -= weightOf.applyAsDouble(each);
            if (roll < 0) {
                return each;
            }
        }
        return all.get(all.size() - 1);
    }
}
