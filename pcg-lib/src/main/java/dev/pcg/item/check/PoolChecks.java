package dev.pcg.item.check;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.DropTable;
import dev.pcg.item.Effect;
import dev.pcg.item.Rarity;
import dev.pcg.item.Span;
import dev.pcg.item.TableContents;
import dev.pcg.item.Unique;
import dev.pcg.item.roll.AffixIndex;
import dev.pcg.item.roll.BaseRoll;
import dev.pcg.param.IntRange;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Warnings about a table that loads: levels with nothing to draw from, entries that can never roll, and likely slips. */
public final class PoolChecks {
    private static final int MOST_COMBINATIONS = 50_000_000;
    private static final int MOST_SPELLINGS = 200;

    private final TableContents table;
    private final List<Finding> findings = new ArrayList<>();
    private final BitSet rollable = new BitSet();
    /** Those that a drop's entry names, and which so need no weight. */
    private final Set<String> namedBases = new LinkedHashSet<>();

    private final Set<String> namedUniques = new LinkedHashSet<>();

    private PoolChecks(TableContents table) {
        this.table = table;
        table.drops().stream().flatMap(drop -> drop.entries().stream()).forEach(entry -> {
            namedBases.add(entry.base());
            namedUniques.add(entry.unique());
        });
    }

    public static List<Finding> of(TableContents table) {
        PoolChecks checks = new PoolChecks(table);
        if (!table.rarities().isEmpty()
                && table.rarities().size() <= TableChecks.MOST_RARITIES
                && table.bases().size() <= TableChecks.MOST_ENTRIES) {
            checks.checkAll();
            checks.checkSpelling();
            checks.checkDrops();
        }
        return checks.findings;
    }

    private void checkAll() {
        Map<String, BitSet> typeLevels = new LinkedHashMap<>();
        Map<List<Object>, List<Integer>> alike = new LinkedHashMap<>();
        Map<String, BitSet> baseLevels = new LinkedHashMap<>();
        Set<String> carriers =
                new LinkedHashSet<>(table.uniques().stream().map(Unique::base).collect(toReadOnlyList()));
        for (int i = 0; i < table.bases().size(); i++) {
            Base base = table.bases().get(i);
            BitSet levels = levelsOf(base);
            baseLevels.put(base.id(), levelsOf(base.levels(), 1));
            typeLevels.computeIfAbsent(base.type(), absent -> new BitSet()).or(levels);
            alike.computeIfAbsent(List.of(BaseRoll.signature(base), base.rarities()), absent -> new ArrayList<>())
                    .add(i);
            boolean isNamed = base.weight() == 0 && (namedBases.contains(base.id()) || carriers.contains(base.id()));
            warnIf(
                    levels.isEmpty() && !isNamed,
                    List.of("bases", i),
                    Names.quote(base.id()) + " can never drop: it has no weight, or no level within the table's");
        }
        typeLevels.forEach((type, levels) -> warnOfGaps(
                levelsOf(Span.ALWAYS, 1), levels, List.of("bases"), "there is no base of type " + Names.quote(type)));
        if ((long) alike.size() * table.rarities().size() * table.affixes().size() > MOST_COMBINATIONS) {
            warnIf(
                    true,
                    List.of("affixes"),
                    "the pools were not checked: there are over " + MOST_COMBINATIONS
                            + " combinations of kinds of base, rarities and affixes");
            return;
        }
        AffixIndex index = new AffixIndex(table.affixes());
        List<BitSet[]> levelsByRarity =
                table.rarities().stream().map(this::affixLevelsOn).collect(toReadOnlyList());
        alike.values().forEach(bases -> checkPools(bases, index, levelsByRarity));
        for (int i = 0; i < table.affixes().size(); i++) {
            warnIf(
                    !rollable.get(i) && !table.affixes().get(i).crafted(),
                    List.of("affixes", i),
                    Names.quote(table.affixes().get(i).id())
                            + " can never roll: no base and rarity meet its types, tag weights, tiers and levels together");
        }
        checkUniques(baseLevels);
    }

    /** A table that declares no stats takes any word for one, so a slip would quietly make another. */
    private void checkSpelling() {
        List<String> ids = table.statIds();
        for (int i = 0; i < table.affixes().size() && table.stats().isEmpty() && ids.size() <= MOST_SPELLINGS; i++) {
            for (Effect effect : table.affixes().get(i).effects()) {
                for (String earlier : ids.subList(0, Math.max(0, ids.indexOf(effect.stat())))) {
                    if (Names.areAlike(effect.stat(), earlier)) {
                        warnIf(
                                true,
                                List.of("affixes", i, "stat"),
                                Names.quote(effect.stat()) + " makes a new stat; did you mean " + Names.quote(earlier)
                                        + "? If not, declare both in \"stats\"");
                    }
                }
            }
        }
    }

    /** The levels of each affix; none for one that does not suit the rarity. */
    private BitSet[] affixLevelsOn(Rarity rarity) {
        return table.affixes().stream()
                .map(affix -> levelsOf(affix.levels(), affix.suits(rarity) ? 1 : 0))
                .toArray(BitSet[]::new);
    }

    /** Checks the pools of bases that draw from the same affixes. */
    private void checkPools(List<Integer> alike, AffixIndex index, List<BitSet[]> levelsByRarity) {
        Base first = table.bases().get(alike.get(0));
        BitSet present = new BitSet();
        alike.stream().map(table.bases()::get).forEach(base -> present.or(levelsOf(base)));
        int[] affixes = index.findFor(first);
        for (int r = 0; r < table.rarities().size(); r++) {
            Rarity rarity = table.rarities().get(r);
            if (first.stacks() || !table.admits(first, rarity) || rarity.total().max() == 0) {
                continue;
            }
            // A rarity with no weight can still be asked for by name.
            BitSet needed = levelsOf(rarity.levels(), 1);
            needed.and(present);
            BitSet either = new BitSet();
            for (AffixKind kind : List.of(AffixKind.PREFIX, AffixKind.SUFFIX)) {
                BitSet covered = new BitSet();
                for (int i : rarity.count(kind).max() > 0 ? affixes : new int[0]) {
                    if (table.affixes().get(i).kind() == kind && index.weightOf(i, first, rarity) > 0) {
                        BitSet levels = levelsByRarity.get(r)[i];
                        covered.or(levels);
                        rollable.set(i, rollable.get(i) || levels.intersects(needed));
                    }
                }
                either.or(covered);
                // With a total, one kind can stand in for the other.
                if (rarity.affixes() == null
                        ? rarity.count(kind).max() > 0
                        : rarity.count(kind).min() > 0) {
                    warnOfEmptyPool(needed, covered, alike, Names.of(kind), rarity);
                }
            }
            if (rarity.affixes() != null) {
                warnOfEmptyPool(needed, either, alike, "affix", rarity);
            }
        }
    }

    private void warnOfEmptyPool(BitSet needed, BitSet covered, List<Integer> alike, String kind, Rarity rarity) {
        warnOfGaps(
                needed,
                covered,
                List.of("bases", alike.get(0)),
                "the pool is empty: no " + kind + " can roll on "
                        + Names.quote(table.bases().get(alike.get(0)).id())
                        + (alike.size() > 1 ? ", or the " + (alike.size() - 1) + " like it," : "")
                        + " with the rarity " + Names.quote(rarity.id()));
    }

    private void checkUniques(Map<String, BitSet> baseLevels) {
        List<Rarity> carriers = table.rarities().stream()
                .filter(rarity -> rarity.style() == Rarity.Style.UNIQUE)
                .collect(toReadOnlyList());
        for (int i = 0; i < table.uniques().size(); i++) {
            Unique unique = table.uniques().get(i);
            BitSet levels = levelsOf(unique.levels(), namedUniques.contains(unique.id()) ? 1 : unique.weight());
            levels.and(baseLevels.getOrDefault(unique.base(), levels));
            boolean drops = carriers.stream()
                    .anyMatch(rarity -> levels.intersects(levelsOf(rarity.levels(), 1)) && unique.suits(rarity));
            warnIf(
                    !drops,
                    List.of("uniques", i),
                    Names.quote(unique.id())
                            + " can never drop: it needs a weight, and levels shared with its base and a rarity of style unique");
        }
        carriers.forEach(rarity -> warnIf(
                table.uniques().isEmpty(),
                List.of("rarities", table.rarities().indexOf(rarity)),
                "the pool is empty: the table has no uniques"));
    }

    /** Entries that name a base or a unique which is never there when they are, and conditions that look alike. */
    private void checkDrops() {
        Map<String, Base> bases = new LinkedHashMap<>();
        Map<String, Unique> uniques = new LinkedHashMap<>();
        table.bases().forEach(base -> bases.put(base.id(), base));
        table.uniques().forEach(unique -> uniques.put(unique.id(), unique));
        for (int d = 0; d < table.drops().size(); d++) {
            List<DropTable.Entry> entries = table.drops().get(d).entries();
            for (int e = 0; e < entries.size() && findings.size() < Finding.MOST; e++) {
                DropTable.Entry entry = entries.get(e);
                Unique unique = uniques.get(entry.unique());
                Base base = bases.get(unique == null ? entry.base() : unique.base());
                BitSet levels = levelsOf(entry.levels(), 1);
                levels.and(levelsOf(base == null ? Span.ALWAYS : base.levels(), 1));
                levels.and(levelsOf(unique == null ? Span.ALWAYS : unique.levels(), 1));
                boolean hasRarity = table.rarities().stream()
                        .filter(rarity ->
                                entry.rarity().isEmpty() || entry.rarity().equals(rarity.id()))
                        .anyMatch(rarity -> unique != null
                                ? unique.suits(rarity)
                                : base == null || rarity.style() == Rarity.Style.UNIQUE || table.admits(base, rarity));
                warnIf(
                        levels.isEmpty() || (base != null && !hasRarity),
                        List.of("drops", d, "entries", e),
                        Names.quote(entry.label())
                                + " can never drop here: the entry and what it gives share no level or rarity");
            }
        }
        warnOfSlips(table.conditions(), "conditions", "drops");
        warnOfSlips(table.behaviours().isEmpty() ? table.behaviourIds() : List.of(), "behaviours", "affixes");
    }

    /** Names that differ only in a digit, such as act1 and act2, are meant to. */
    private void warnOfSlips(List<String> names, String what, String section) {
        List<String> stems =
                names.stream().map(name -> name.replaceAll("[0-9]", "")).collect(toReadOnlyList());
        for (int i = 0; i < names.size() && names.size() <= MOST_SPELLINGS; i++) {
            for (int earlier = 0; earlier < i; earlier++) {
                warnIf(
                        Names.areAlike(stems.get(i), stems.get(earlier)),
                        List.of(section),
                        "the " + what + " " + Names.quote(names.get(earlier)) + " and " + Names.quote(names.get(i))
                                + " look like one, misspelt");
            }
        }
    }

    private void warnOfGaps(BitSet needed, BitSet covered, List<Object> at, String problem) {
        BitSet gaps = (BitSet) needed.clone();
        gaps.andNot(covered);
        List<String> runs = new ArrayList<>();
        for (int start = gaps.nextSetBit(0); start >= 0; start = gaps.nextSetBit(gaps.nextClearBit(start))) {
            runs.add(IntRange.of(start, gaps.nextClearBit(start) - 1).toString());
        }
        warnIf(!runs.isEmpty(), at, problem + " at levels " + String.join(", ", runs));
    }

    private BitSet levelsOf(Base base) {
        return levelsOf(base.levels(), namedBases.contains(base.id()) ? 1 : base.weight());
    }

    private BitSet levelsOf(Span window, double weight) {
        BitSet levels = new BitSet(0);
        int end = (int) Math.min(window.max(), table.maxLevel()) + 1;
        if (weight > 0 && window.min() < end) {
            levels.set((int) window.min(), end);
        }
        return levels;
    }

    private void warnIf(boolean holds, List<Object> at, String problem) {
        if (holds) {
            findings.add(new Finding(false, at, problem));
        }
    }
}
