package dev.pcg.item.odds;

import dev.pcg.item.AffixKind;
import dev.pcg.item.format.TableReader;
import dev.pcg.item.roll.AffixCounts;
import dev.pcg.item.roll.AffixPool;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The draws from one pool of affixes: a race among its prefixes' groups, and then one among the suffixes' that are left. */
final class PoolOdds {
    /** Is told of the watched groups that an item has as prefixes and as suffixes. */
    interface Visitor {
        void visit(BitSet prefixes, BitSet suffixes, double chance);
    }

    private final AffixPool pool;
    private final Budget budget;
    /** The pool's own number for each of the table's groups that it has. */
    private final Map<Integer, Integer> groups = new LinkedHashMap<>();

    private final double[] prefixWeights;
    private final double[] suffixWeights;
    private final BitSet shared = new BitSet();
    private final Race prefixes;
    private final Race suffixes;
    private final int mostPrefixes;
    private final int mostSuffixes;

    PoolOdds(AffixPool pool, Budget budget) {
        this.pool = pool;
        this.budget = budget;
        for (AffixKind kind : TableReader.KIND.constants()) {
            pool.of(kind).items().forEach(each -> groups.putIfAbsent(each.group(), groups.size()));
            budget.spend(50L * pool.of(kind).items().size());
        }
        prefixWeights = weightsOf(AffixKind.PREFIX);
        suffixWeights = weightsOf(AffixKind.SUFFIX);
        mostPrefixes = pool.counts().items().stream()
                .mapToInt(AffixCounts::prefixes)
                .max()
                .orElse(0);
        mostSuffixes = pool.counts().items().stream()
                .mapToInt(AffixCounts::suffixes)
                .max()
                .orElse(0);
        for (int group = 0; group < groups.size(); group++) {
            shared.set(group, prefixWeights[group] > 0 && suffixWeights[group] > 0 && mostSuffixes > 0);
        }
        prefixes = new Race(prefixWeights, mostPrefixes, budget);
        suffixes = new Race(suffixWeights, mostSuffixes, budget);
    }

    int groupOf(AffixPool.Candidate candidate) {
        return Objects.requireNonNull(groups.get(candidate.group()));
    }

    /** The chance of the affix at an index of its kind, given that its group is drawn as that kind. */
    double shareOfGroup(AffixKind kind, int index) {
        int group = groupOf(pool.of(kind).items().get(index));
        return pool.of(kind).chance(index) / (kind == AffixKind.PREFIX ? prefixWeights : suffixWeights)[group];
    }

    /** Adds the chance of each affix, times a number of items, at its index in the table. */
    void addTo(double[] affixes, double items) {
        AffixPool.GroupOdds odds = pool.knownOdds;
        if (odds == null) {
            odds = raceGroups();
            pool.knownOdds = odds;
        } else {
            // So that no answer depends on what was asked before.
            budget.spend(odds.steps());
        }
        addTo(affixes, AffixKind.PREFIX, odds.prefixes(), items);
        addTo(affixes, AffixKind.SUFFIX, odds.suffixes(), items);
    }

    private AffixPool.GroupOdds raceGroups() {
        long before = budget.left();
        double[] draws = new double[mostPrefixes + 1];
        pool.counts().items().forEach(way -> draws[way.prefixes()] += way.chance());
        double[] first = prefixes.chances(draws, new BitSet());
        double[] later = new double[groups.size()];
        prefixes.forEachSet(shared, new BitSet(), (taken, chances) -> {
            double[] given = suffixes.chances(suffixDraws(chances), taken);
            Arrays.setAll(later, group -> later[group] + given[group]);
        });
        return new AffixPool.GroupOdds(first, later, before - budget.left());
    }

    void forEachWay(BitSet watchedPrefixes, BitSet watchedSuffixes, Visitor visitor) {
        BitSet watched = (BitSet) watchedPrefixes.clone();
        if (!watchedSuffixes.isEmpty()) {
            watched.or(shared);
        }
        prefixes.forEachSet(watched, new BitSet(), (first, chances) -> {
            double[] draws = suffixDraws(chances);
            BitSet told = (BitSet) first.clone();
            told.and(watchedPrefixes);
            suffixes.forEachSet(watchedSuffixes, first, (second, given) -> {
                double chance = 0;
                for (int k = 0; k < draws.length; k++) {
                    chance += draws[k] * given[k];
                }
                if (chance > 0) {
                    visitor.visit(told, second, chance);
                }
            });
        });
    }

    /** The chance of a set of prefixes together with each number of suffixes, from its chance with each number of prefixes. */
    private double[] suffixDraws(double[] byPrefixes) {
        double[] draws = new double[mostSuffixes + 1];
        pool.counts().items().forEach(way -> draws[way.suffixes()] += way.chance() * byPrefixes[way.prefixes()]);
        return draws;
    }

    private void addTo(double[] affixes, AffixKind kind, double[] byGroup, double items) {
        List<AffixPool.Candidate> all = pool.of(kind).items();
        for (int i = 0; i < all.size(); i++) {
            affixes[all.get(i).index()] += items * byGroup[groupOf(all.get(i))] * shareOfGroup(kind, i);
        }
    }

    private double[] weightsOf(AffixKind kind) {
        double[] weights = new double[groups.size()];
        List<AffixPool.Candidate> all = pool.of(kind).items();
        for (int i = 0; i < all.size(); i++) {
            weights[groupOf(all.get(i))] += pool.of(kind).chance(i);
        }
        return weights;
    }
}
