package dev.pcg.item.roll;

import dev.pcg.internal.IntList;
import dev.pcg.item.Affix;
import dev.pcg.item.Base;
import dev.pcg.item.Rarity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the affixes that can roll on a base. Thousands of them name the same few types and tags, so each such scope is
 * tested once, and what else a search needs is in flat arrays.
 */
public final class AffixIndex {
    private final List<Affix> affixes;
    /** The first affix with each scope. */
    private final List<Affix> examples = new ArrayList<>();

    private final int[] scopes;
    private final double[] minLevels;
    private final double[] maxLevels;
    /** NaN where it depends on the base's tags. */
    private final double[] weights;

    public AffixIndex(List<Affix> affixes) {
        this.affixes = affixes;
        scopes = new int[affixes.size()];
        minLevels = new double[scopes.length];
        maxLevels = new double[scopes.length];
        weights = new double[scopes.length];
        Map<List<Object>, Integer> numbers = new HashMap<>();
        for (int i = 0; i < scopes.length; i++) {
            Affix affix = affixes.get(i);
            List<Object> scope = List.of(affix.types(), affix.tags(), affix.notTags(), affix.crafted());
            if (numbers.putIfAbsent(scope, examples.size()) == null) {
                examples.add(affix);
            }
            scopes[i] = numbers.getOrDefault(scope, 0);
            minLevels[i] = affix.levels().min();
            maxLevels[i] = affix.levels().max();
            weights[i] = affix.tagWeights().isEmpty() ? affix.weight() : Double.NaN;
        }
    }

    /** The indices, in order, of those that are not crafted and whose types and tags a base meets. */
    public int[] findFor(Base base) {
        boolean[] isMet = new boolean[examples.size()];
        for (int scope = 0; scope < isMet.length; scope++) {
            isMet[scope] = !examples.get(scope).crafted() && examples.get(scope).isFor(base);
        }
        IntList found = new IntList();
        for (int i = 0; i < scopes.length; i++) {
            if (isMet[scopes[i]]) {
                found.add(i);
            }
        }
        return found.toArray();
    }

    boolean rollsAt(int affix, int level) {
        return level >= minLevels[affix] && level <= maxLevels[affix];
    }

    /** What {@link Affix#weightOn} gives, for one that was found for the base and that suits the rarity. */
    public double weightOf(int affix, Base base, Rarity rarity) {
        return Double.isNaN(weights[affix]) ? affixes.get(affix).weightOn(base, rarity) : weights[affix];
    }
}
