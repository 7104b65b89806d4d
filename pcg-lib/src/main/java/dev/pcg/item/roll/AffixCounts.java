package dev.pcg.item.roll;

import dev.pcg.item.AffixKind;
import dev.pcg.item.Rarity;
import dev.pcg.item.Span;
import java.util.ArrayList;
import java.util.List;

/** One way in which a rarity's affixes can divide into prefixes and suffixes. */
public record AffixCounts(int prefixes, int suffixes, double chance) {
    /** Every way, for a pool with so many groups of each kind. */
    static List<AffixCounts> of(Rarity rarity, int prefixGroups, int suffixGroups) {
        Span prefixes = rarity.count(AffixKind.PREFIX);
        Span suffixes = rarity.count(AffixKind.SUFFIX);
        return rarity.affixes() == null
                ? apart(prefixes, suffixes)
                : together(rarity.total(), atMost(prefixes, prefixGroups), atMost(suffixes, suffixGroups));
    }

    private static List<AffixCounts> apart(Span prefixes, Span suffixes) {
        double each = 1 / ((prefixes.max() - prefixes.min() + 1) * (suffixes.max() - suffixes.min() + 1));
        List<AffixCounts> ways = new ArrayList<>();
        for (int p = (int) prefixes.min(); p <= prefixes.max(); p++) {
            for (int s = (int) suffixes.min(); s <= suffixes.max(); s++) {
                ways.add(new AffixCounts(p, s, each));
            }
        }
        return ways;
    }

    /** The total evenly, and then its division evenly. Where one kind has too few groups, the other makes up for it. */
    private static List<AffixCounts> together(Span wanted, Span prefixes, Span suffixes) {
        Span total = atMost(wanted, prefixes.max() + suffixes.max());
        List<AffixCounts> ways = new ArrayList<>();
        for (int sum = (int) total.min(); sum <= total.max(); sum++) {
            int fewest = (int) Math.max(prefixes.min(), sum - suffixes.max());
            int most = (int) Math.min(prefixes.max(), sum - suffixes.min());
            for (int p = fewest; p <= most; p++) {
                ways.add(new AffixCounts(p, sum - p, 1 / ((total.max() - total.min() + 1) * (most - fewest + 1))));
            }
        }
        return ways;
    }

    private static Span atMost(Span count, double limit) {
        return new Span(Math.min(count.min(), limit), Math.min(count.max(), limit));
    }
}
