package dev.pcg.item;

import dev.pcg.data.Names;
import dev.pcg.param.IntRange;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Warnings about a table that loads: levels with nothing to draw from, entries that can never roll, and likely slips. */
final class PoolChecks {
    private static final int MOST_COMBINATIONS = 50_000_000;
    private static final int MOST_SPELLINGS = 200;

    private final TableContents table;
    private final List<Finding> findings = new ArrayList<>();
    private final BitSet rollable = new BitSet();

    private PoolChecks(TableContents table) {
        this.table = table;
    }

    static List<Finding> of(TableContents table) {
        PoolChecks checks = new PoolChecks(table);
        if (table.rarities().size() <= TableChecks.MOST_RARITIES
                && table.bases().size() <= TableChecks.MOST_ENTRIES) {
            checks.checkAll();
            checks.checkSpelling();
        }
        return checks.findings;
    }

    private void checkAll() {
        Map<String, BitSet> typeLevels = new LinkedHashMap<>();
        Map<List<Object>, List<Integer>> alike = new LinkedHashMap<>();
        Map<String, BitSet> baseLevels = new LinkedHashMap<>();
        for (int i = 0; i < table.bases().size(); i++) {
            Base base = table.bases().get(i);
            BitSet levels = levelsOf(base.levels(), base.weight());
            baseLevels.put(base.id(), levelsOf(base.levels(), 1));
            typeLevels.computeIfAbsent(base.type(), absent -> new BitSet()).or(levels);
            alike.computeIfAbsent(base.signature(), absent -> new ArrayList<>()).add(i);
            boolean carriesUnique = base.weight() == 0
                    && table.uniques().stream().anyMatch(unique -> unique.base().equals(base.id()));
            warnIf(
                    levels.isEmpty() && !carriesUnique,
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
        alike.values().forEach(this::checkPools);
        for (int i = 0; i < table.affixes().size(); i++) {
            warnIf(
                    !rollable.get(i),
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
                for (String earlier : ids.subList(0, ids.indexOf(effect.stat()))) {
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

    /** Checks the pools of bases that draw from the same affixes. */
    private void checkPools(List<Integer> alike) {
        Base first = table.bases().get(alike.get(0));
        BitSet present = new BitSet();
        alike.stream().map(table.bases()::get).forEach(base -> present.or(levelsOf(base.levels(), base.weight())));
        for (Rarity rarity : table.rarities()) {
            // A rarity with no weight can still be asked for by name.
            BitSet needed = levelsOf(rarity.levels(), 1);
            needed.and(present);
            for (AffixKind kind : TableReader.KIND.constants()) {
                BitSet covered = new BitSet();
                for (int i = 0; i < table.affixes().size() && rarity.count(kind).max() > 0; i++) {
                    Affix affix = table.affixes().get(i);
                    BitSet levels = levelsOf(affix.levels(), affix.kind() == kind ? affix.weightOn(first, rarity) : 0);
                    covered.or(levels);
                    rollable.set(i, rollable.get(i) || levels.intersects(needed));
                }
                if (rarity.count(kind).max() > 0) {
                    warnOfGaps(
                            needed,
                            covered,
                            List.of("bases", alike.get(0)),
                            "the pool is empty: no " + Names.of(kind) + " can roll on " + Names.quote(first.id())
                                    + (alike.size() > 1 ? ", or the " + (alike.size() - 1) + " like it," : "")
                                    + " with the rarity " + Names.quote(rarity.id()));
                }
            }
        }
    }

    private void checkUniques(Map<String, BitSet> baseLevels) {
        List<Rarity> carriers = table.rarities().stream()
                .filter(rarity -> rarity.style() == Rarity.Style.UNIQUE)
                .toList();
        for (int i = 0; i < table.uniques().size(); i++) {
            Unique unique = table.uniques().get(i);
            BitSet levels = levelsOf(unique.levels(), unique.weight());
            levels.and(baseLevels.getOrDefault(unique.base(), levels));
            boolean drops = carriers.stream()
                    .anyMatch(rarity -> levels.intersects(levelsOf(rarity.levels(), 1))
                            && unique.effects().stream().allMatch(effect -> effect.suits(rarity)));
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

    private void warnOfGaps(BitSet needed, BitSet covered, List<Object> at, String problem) {
        BitSet gaps = (BitSet) needed.clone();
        gaps.andNot(covered);
        List<String> runs = new ArrayList<>();
        for (int start = gaps.nextSetBit(0); start >= 0; start = gaps.nextSetBit(gaps.nextClearBit(start))) {
            runs.add(IntRange.of(start, gaps.nextClearBit(start) - 1).toString());
        }
        warnIf(!runs.isEmpty(), at, problem + " at levels " + String.join(", ", runs));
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
