package dev.pcg.preview.report;

import dev.pcg.Seed;
import dev.pcg.item.DropSource;
import dev.pcg.item.DropTable;
import dev.pcg.item.LootTable;
import dev.pcg.item.Rarity;
import dev.pcg.item.Request;
import dev.pcg.item.Roller;
import dev.pcg.item.TableContents;
import dev.pcg.item.balance.Odds;
import dev.pcg.item.balance.Yield;
import dev.pcg.param.IntRange;
import dev.pcg.param.ParamException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One version of a table in the report's situation, with what has been measured of it. */
final class Study {
    static final int ROLLS = 400;

    private static final int MOST_LEVELS = 16;

    /** The power of items at one level: a tenth are below the first figure, half below the second, and a tenth above the third. */
    record Power(int level, double low, double median, double high) {}

    /** Where an affix is likeliest. */
    record Peak(double chance, String where) {}

    final String name;
    final LootTable table;

    private final IntRange levels;
    private final double luck;
    private final List<String> conditions;
    private final Map<String, Yield> yields = new HashMap<>();
    private final Map<String, Double> shares = new LinkedHashMap<>();
    private boolean estimated;

    Study(String name, LootTable table, IntRange levels, double luck, List<String> conditions) {
        this.name = name;
        this.table = table;
        this.levels = levels.atMost(table.contents().maxLevel());
        this.luck = luck;
        this.conditions = conditions;
    }

    TableContents contents() {
        return table.contents();
    }

    IntRange levels() {
        return levels;
    }

    /** Some levels, spread evenly over the range. */
    List<Integer> someLevels() {
        int steps = Math.max(1, Math.min(MOST_LEVELS - 1, levels.max() - levels.min()));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(i -> levels.min() + i * (levels.max() - levels.min()) / steps)
                .distinct()
                .toList();
    }

    /** The drop tables that no other rolls, and then the rest. */
    List<String> sources() {
        Set<String> inner = contents().drops().stream()
                .flatMap(drop -> drop.entries().stream())
                .map(DropTable.Entry::table)
                .collect(Collectors.toSet());
        return contents().drops().stream()
                .map(DropTable::id)
                .sorted(Comparator.comparing(inner::contains))
                .toList();
    }

    DropSource source(String drop) {
        return table.source(drop, levels.min())
                .atLevels(levels.min(), levels.max())
                .withLuck(luck)
                .when(conditions);
    }

    Yield yieldOf(String drop) {
        return yields.computeIfAbsent(drop, absent -> source(drop).average());
    }

    List<Power> powers(String type, String rarity) {
        List<Power> powers = new ArrayList<>();
        for (int level : someLevels()) {
            roller(type, rarity, level).ifPresent(roller -> {
                // Every level has the same seeds, so that noise does not pass for a trend.
                double[] sorted = IntStream.range(0, ROLLS)
                        .mapToDouble(seed -> roller.roll(Seed.of(seed)).power())
                        .sorted()
                        .toArray();
                powers.add(new Power(level, sorted[ROLLS / 10], sorted[ROLLS / 2], sorted[ROLLS - 1 - ROLLS / 10]));
            });
        }
        return powers;
    }

    /** The share of all items that carry each affix. */
    Map<String, Double> affixShares() {
        if (shares.isEmpty()) {
            List<Integer> some = someLevels();
            some.forEach(level -> odds("", "", level)
                    .forEach((affix, chance) -> shares.merge(affix, chance / some.size(), Double::sum)));
        }
        return shares;
    }

    Map<String, Peak> affixPeaks() {
        Map<String, Peak> peaks = new LinkedHashMap<>();
        for (Rarity rarity : contents().rarities()) {
            for (String type : rarity.total().max() > 0 ? contents().types() : List.<String>of()) {
                for (int level : someLevels()) {
                    odds(type, rarity.id(), level).forEach((affix, chance) -> {
                        if (chance > (peaks.containsKey(affix) ? peaks.get(affix).chance : 0)) {
                            peaks.put(affix, new Peak(chance, rarity.id() + " " + type + ", level " + level));
                        }
                    });
                }
            }
        }
        return peaks;
    }

    /** Whether any chance of an affix so far had to be sampled. */
    boolean isEstimated() {
        return estimated;
    }

    private Map<String, Double> odds(String type, String rarity, int level) {
        Optional<Odds> odds = roller(type, rarity, level).map(Roller::odds);
        estimated |= odds.filter(found -> !found.isExact()).isPresent();
        return odds.map(Odds::affixes).orElse(Map.of());
    }

    private Optional<Roller> roller(String type, String rarity, int level) {
        try {
            return Optional.of(table.roller(new Request(type, rarity, level, luck)));
        } catch (ParamException noSuchItem) {
            return Optional.empty();
        }
    }
}
