package dev.pcg.item.roll;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.item.Affix;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.Behaviour;
import dev.pcg.item.DropTable;
import dev.pcg.item.Effect;
import dev.pcg.item.GameFields;
import dev.pcg.item.LootTable;
import dev.pcg.item.Rarity;
import dev.pcg.item.Span;
import dev.pcg.item.Stat;
import dev.pcg.item.TableContents;
import dev.pcg.item.Unique;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A checked table, indexed, with what has lately been worked out from it. Any number of threads may use it. */
public final class Rulebook {
    /** Without these, a tenth more of 0.004 would be 0.004 again. */
    private static final int PERCENT_DECIMALS = 2;
    /** What is kept may take about this many bytes; then all of it is forgotten, and worked out again as needed. */
    private static final long MOST_KEPT_BYTES = 48L << 20;

    private static final int BYTES_PER_CANDIDATE = 28;
    private static final int BYTES_PER_BLANK = 100;
    private static final int BYTES_PER_ENTRY = 600;

    private record PoolKey(int kind, String rarity, int band) {
        /** Written out, since Java takes 15 ms to make a record's own the first time. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof PoolKey that
                    && kind == that.kind
                    && rarity.equals(that.rarity)
                    && band == that.band;
        }

        @Override
        public int hashCode() {
            return 31 * (31 * kind + rarity.hashCode()) + band;
        }
    }

    private final TableContents contents;
    private final AffixIndex affixIndex;
    private final Map<String, Stat> stats = new LinkedHashMap<>();
    private final Map<String, Behaviour> behaviours = new LinkedHashMap<>();
    private final Map<String, BaseRoll> bases = new LinkedHashMap<>();
    private final Map<String, Unique> uniques = new LinkedHashMap<>();
    private final Map<String, List<Unique>> uniquesByBase = new LinkedHashMap<>();
    private final Map<String, Affix> affixes = new LinkedHashMap<>();
    private final Map<String, Integer> groups = new LinkedHashMap<>();
    private final Map<String, DropTable> drops = new LinkedHashMap<>();
    /** For each stat that has a value of over two decimals anywhere, the most that one has. */
    private final Map<String, Integer> fineStats = new LinkedHashMap<>();
    /** The levels at which some affix starts or stops rolling. From one to the next, pools are the same. */
    private final BitSet bandStarts = new BitSet();

    private final Map<String, AffixPool.@Nullable Candidate[]> candidates = new ConcurrentHashMap<>();
    private final Map<PoolKey, AffixPool> pools = new ConcurrentHashMap<>();
    private final Map<ItemChoice.Key, ItemChoice> choices = new ConcurrentHashMap<>();
    private final Map<DropPlan.Key, DropPlan> plans = new ConcurrentHashMap<>();
    private final AtomicLong keptBytes = new AtomicLong();

    public Rulebook(TableContents contents) {
        this.contents = contents;
        affixIndex = new AffixIndex(contents.affixes());
        contents.stats().forEach(stat -> stats.put(stat.id(), stat));
        contents.statIds().forEach(id -> stats.computeIfAbsent(id, Stat::of));
        contents.behaviours().forEach(behaviour -> behaviours.put(behaviour.id(), behaviour));
        Map<List<Object>, Integer> kinds = new LinkedHashMap<>();
        for (Base base : contents.bases()) {
            int kind = kinds.computeIfAbsent(BaseRoll.signature(base), absent -> kinds.size());
            bases.put(base.id(), new BaseRoll(this, base, kind));
            base.stats()
                    .keySet()
                    .forEach(id -> noteDecimals(
                            id, List.of(base.range(id)), base.perLevel().getOrDefault(id, 0.0)));
        }
        contents.effects()
                .forEach(effect -> effect.stats().forEach(id -> noteDecimals(id, effect.ranges(), effect.perLevel())));
        for (Unique unique : contents.uniques()) {
            uniques.put(unique.id(), unique);
            uniquesByBase
                    .computeIfAbsent(unique.base(), absent -> new ArrayList<>())
                    .add(unique);
        }
        for (Affix affix : contents.affixes()) {
            affixes.put(affix.id(), affix);
            groups.putIfAbsent(affix.group(), groups.size());
            bandStarts.set(levelWithin(Math.ceil(affix.levels().min())));
            bandStarts.set(levelWithin(Math.floor(affix.levels().max()) + 1));
        }
        contents.drops().forEach(drop -> drops.put(drop.id(), drop));
    }

    public TableContents contents() {
        return contents;
    }

    public Set<String> statIds() {
        return Collections.unmodifiableSet(stats.keySet());
    }

    public Stat stat(String id) {
        return find("stat", id, stats);
    }

    public BaseRoll base(String id) {
        return find("base", id, bases);
    }

    public Unique unique(String id) {
        return find("unique", id, uniques);
    }

    public Affix affix(String id) {
        return find("affix", id, affixes);
    }

    public DropTable drop(String id) {
        return find("drop table", id, drops);
    }

    public Rarity rarity(String id) {
        return Names.find("rarity", id, contents.rarities(), Rarity::id);
    }

    /** The group of an affix as a small number; -1 if the table has no such affix. */
    public int groupOf(String affix) {
        Affix known = affixes.get(affix);
        return known == null ? -1 : groups.getOrDefault(known.group(), -1);
    }

    public boolean hasFineStats() {
        return !fineStats.isEmpty();
    }

    /** A stat from the sum of its base and adds, and from 100 plus its percentages. */
    public double finalValue(Stat stat, double flat, double percent) {
        if (stat.decimals() != Stat.AS_WRITTEN) {
            return Decimals.round(flat * percent / 100, stat.decimals());
        }
        Integer fine = fineStats.isEmpty() ? null : fineStats.get(stat.id());
        return fine == null
                ? Math.round(flat * percent) / 100.0
                : Decimals.round(flat * percent / 100, fine + PERCENT_DECIMALS);
    }

    public ItemChoice choice(ItemChoice.Key key) {
        return kept(choices, key, () -> new ItemChoice(this, key), choice -> choice.size() * BYTES_PER_BLANK);
    }

    public DropPlan plan(DropPlan.Key key) {
        DropPlan plan = plans.get(key);
        if (plan != null) {
            return plan;
        }
        DropPlanner planner = new DropPlanner(this, key);
        return kept(plans, key, planner::plan, made -> planner.outcomes() * BYTES_PER_BLANK);
    }

    /** The modifiers of an affix on a rarity that it suits. */
    public BonusRoll bonus(Affix affix, Rarity rarity) {
        return bonus(affix.id(), affix.name(), affix.kind(), affix.fields(), affix.effects(), rarity);
    }

    BonusRoll bonus(String id, String name, AffixKind kind, GameFields fields, List<Effect> effects, Rarity rarity) {
        double multiplier = kind == AffixKind.IMPLICIT ? 1 : rarity.multiplier();
        return new BonusRoll(
                id,
                name,
                kind,
                fields,
                effects.stream()
                        .map(effect -> new EffectRoll(this, effect, rarity, multiplier))
                        .collect(toReadOnlyList()));
    }

    Behaviour behaviour(String id) {
        return behaviours.getOrDefault(id, Behaviour.of(id));
    }

    Collection<BaseRoll> bases() {
        return bases.values();
    }

    /** All of them, if no base is named. */
    List<Unique> uniquesOn(String base) {
        return base.isEmpty() ? contents.uniques() : uniquesByBase.getOrDefault(base, List.of());
    }

    AffixPool pool(BaseRoll base, Rarity rarity, int level) {
        return kept(
                pools,
                new PoolKey(base.kind(), rarity.id(), bandStarts.previousSetBit(levelWithin(level))),
                () -> new AffixPool(affixIndex, candidatesOn(rarity), base.base(), rarity, level),
                pool -> pool.size() * BYTES_PER_CANDIDATE);
    }

    private AffixPool.@Nullable Candidate[] candidatesOn(Rarity rarity) {
        return kept(
                candidates,
                rarity.id(),
                () -> {
                    AffixPool.@Nullable Candidate[] all =
                            new AffixPool.Candidate[contents.affixes().size()];
                    for (int i = 0; i < all.length && rarity.total().max() > 0; i++) {
                        Affix affix = contents.affixes().get(i);
                        if (affix.suits(rarity)) {
                            all[i] = new AffixPool.Candidate(affix, i, groupOf(affix.id()), bonus(affix, rarity));
                        }
                    }
                    return all;
                },
                all -> all.length * (rarity.total().max() > 0 ? BYTES_PER_ENTRY : Integer.BYTES));
    }

    private <K, V> V kept(Map<K, V> cache, K key, Supplier<V> making, ToIntFunction<V> bytes) {
        V value = cache.get(key);
        if (value == null) {
            value = making.get();
            if (keptBytes.addAndGet((long) BYTES_PER_ENTRY + bytes.applyAsInt(value)) > MOST_KEPT_BYTES) {
                // They hold one another, so forgetting only one would free nothing.
                keptBytes.set(0);
                List.of(candidates, pools, choices, plans).forEach(Map::clear);
            }
            cache.put(key, value);
        }
        return value;
    }

    private void noteDecimals(String stat, List<Span> ranges, double perLevel) {
        int decimals = ranges.stream().mapToInt(Span::decimals).reduce(Decimals.of(perLevel), Math::max);
        if (decimals > Decimals.USUAL) {
            fineStats.merge(stat, decimals, Math::max);
        }
    }

    private static int levelWithin(double level) {
        return (int) Math.max(0, Math.min(level, LootTable.HIGHEST_LEVEL + 1));
    }

    private static <T> T find(String what, String id, Map<String, T> known) {
        T found = known.get(id);
        if (found == null) {
            throw new BadInputException(Names.unknown(what, id, known.keySet()));
        }
        return found;
    }
}
