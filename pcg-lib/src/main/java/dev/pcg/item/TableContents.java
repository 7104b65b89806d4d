package dev.pcg.item;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a loot table holds, before it is checked. Pass it to {@link LootTable#of}.
 *
 * @param maxLevel the highest item level that the table is meant for
 */
public record TableContents(
        int maxLevel,
        List<Stat> stats,
        List<Rarity> rarities,
        List<Base> bases,
        List<Affix> affixes,
        List<Unique> uniques,
        RareNames names,
        List<DropTable> drops) {
    static final int USUAL_MAX_LEVEL = 100;

    public TableContents {
        stats = List.copyOf(stats);
        rarities = List.copyOf(rarities);
        bases = List.copyOf(bases);
        affixes = List.copyOf(affixes);
        uniques = List.copyOf(uniques);
        drops = List.copyOf(drops);
    }

    /** The smallest kind of table. */
    public static TableContents of(List<Rarity> rarities, List<Base> bases, List<Affix> affixes) {
        return new TableContents(
                USUAL_MAX_LEVEL, List.of(), rarities, bases, affixes, List.of(), RareNames.NONE, List.of());
    }

    public TableContents withUniques(List<Unique> others) {
        return new TableContents(maxLevel, stats, rarities, bases, affixes, others, names, drops);
    }

    public TableContents withDrops(List<DropTable> others) {
        return new TableContents(maxLevel, stats, rarities, bases, affixes, uniques, names, others);
    }

    /** The types of its bases, in order. */
    public List<String> types() {
        return bases.stream().map(Base::type).distinct().toList();
    }

    /** The id of every stat that it uses or declares, in order. */
    List<String> statIds() {
        return Stream.of(
                        stats.stream().map(Stat::id),
                        bases.stream().flatMap(base -> base.stats().keySet().stream()),
                        effects().map(Effect::stat))
                .flatMap(ids -> ids)
                .distinct()
                .toList();
    }

    /** For each stat that has a value of over two decimals anywhere, the most that one has. */
    Map<String, Integer> fineStats() {
        Map<String, Integer> decimals = new LinkedHashMap<>();
        bases.forEach(base -> base.stats().forEach((id, value) -> decimals.merge(id, Decimals.of(value), Math::max)));
        effects().forEach(effect -> decimals.merge(effect.stat(), effect.decimals(), Math::max));
        decimals.values().removeIf(count -> count == Decimals.USUAL);
        return decimals;
    }

    private Stream<Effect> effects() {
        return Stream.concat(
                        affixes.stream().map(Affix::effects), uniques.stream().map(Unique::effects))
                .flatMap(List::stream);
    }
}
