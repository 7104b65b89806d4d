package dev.pcg.item;

import static dev.pcg.internal.Lists.toReadOnlyList;

import java.util.List;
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
        List<DropTable> drops,
        List<Behaviour> behaviours) {
    public static final int USUAL_MAX_LEVEL = 100;

    public TableContents {
        stats = List.copyOf(stats);
        rarities = List.copyOf(rarities);
        bases = List.copyOf(bases);
        affixes = List.copyOf(affixes);
        uniques = List.copyOf(uniques);
        drops = List.copyOf(drops);
        behaviours = List.copyOf(behaviours);
    }

    /** A table that declares no behaviours. */
    public TableContents(
            int maxLevel,
            List<Stat> stats,
            List<Rarity> rarities,
            List<Base> bases,
            List<Affix> affixes,
            List<Unique> uniques,
            RareNames names,
            List<DropTable> drops) {
        this(maxLevel, stats, rarities, bases, affixes, uniques, names, drops, List.of());
    }

    /** The smallest kind of table. */
    public static TableContents of(List<Rarity> rarities, List<Base> bases, List<Affix> affixes) {
        return new TableContents(
                USUAL_MAX_LEVEL, List.of(), rarities, bases, affixes, List.of(), RareNames.NONE, List.of());
    }

    public TableContents withUniques(List<Unique> others) {
        return new TableContents(maxLevel, stats, rarities, bases, affixes, others, names, drops, behaviours);
    }

    public TableContents withDrops(List<DropTable> others) {
        return new TableContents(maxLevel, stats, rarities, bases, affixes, uniques, names, others, behaviours);
    }

    /** The types of its bases, in order. */
    public List<String> types() {
        return bases.stream().map(Base::type).distinct().collect(toReadOnlyList());
    }

    /** The id of every stat that it uses or declares, in order. */
    public List<String> statIds() {
        return Stream.of(
                        stats.stream().map(Stat::id),
                        bases.stream().flatMap(base -> base.stats().keySet().stream()),
                        effects().flatMap(effect -> effect.stats().stream()))
                .flatMap(ids -> ids)
                .distinct()
                .collect(toReadOnlyList());
    }

    /** The id of every behaviour that it grants or declares, in order. */
    public List<String> behaviourIds() {
        return Stream.concat(behaviours.stream().map(Behaviour::id), effects().map(Effect::behaviour))
                .filter(id -> !id.isEmpty())
                .distinct()
                .collect(toReadOnlyList());
    }

    /** The name of every condition that its drops test, in order. */
    public List<String> conditions() {
        return drops.stream()
                .flatMap(drop -> drop.entries().stream())
                .flatMap(entry -> entry.when().stream())
                .map(test -> test.startsWith(DropTable.Entry.NOT) ? test.substring(DropTable.Entry.NOT.length()) : test)
                .distinct()
                .collect(toReadOnlyList());
    }

    /** The name of every field that an item of it can have, in order. */
    public List<String> fieldNames() {
        return Stream.of(
                        rarities.stream().map(Rarity::fields),
                        bases.stream().map(Base::fields),
                        uniques.stream().map(Unique::fields))
                .flatMap(all -> all)
                .flatMap(fields -> fields.values().keySet().stream())
                .distinct()
                .collect(toReadOnlyList());
    }

    /** Whether a base can have a rarity, at the levels of both. Its uniques have rarities of their own. */
    public boolean admits(Base base, Rarity rarity) {
        return base.rarities().isEmpty()
                ? !base.stacks() || rarity.id().equals(rarities.get(0).id())
                : base.rarities().contains(rarity.id());
    }

    /** The modifiers of its affixes, uniques and bases. */
    public Stream<Effect> effects() {
        return Stream.of(
                        affixes.stream().map(Affix::effects),
                        uniques.stream().map(Unique::effects),
                        bases.stream().map(Base::effects))
                .flatMap(lists -> lists)
                .flatMap(List::stream);
    }
}
