package dev.pcg.item.roll;

import dev.pcg.item.Affix;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.Rarity;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The affixes that one kind of base can have at one rarity and level. */
public final class AffixPool {
    /** Drawing again is quickest while little is excluded; after so many misses, the rest are weighed one by one. */
    private static final int REDRAWS = 6;

    /** An affix on one rarity, with its index in the table and its group as a small number. */
    public record Candidate(Affix affix, int index, int group, BonusRoll bonus) {}

    /**
     * The chance of each of its groups as a prefix and as a suffix, and the steps that it took to work them out.
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record GroupOdds(double[] prefixes, double[] suffixes, long steps) {}

    /** Kept for whoever asks next, as a report asks about one pool at many levels. */
    public volatile @Nullable GroupOdds knownOdds;

    private final Rarity rarity;
    private final WeightedChoice<Candidate> prefixes;
    private final WeightedChoice<Candidate> suffixes;
    private final WeightedChoice<AffixCounts> counts;

    /** @param ofRarity for each of the table's affixes, null if it does not suit the rarity */
    AffixPool(AffixIndex index, @Nullable Candidate[] ofRarity, Base base, Rarity rarity, int level) {
        this.rarity = rarity;
        List<Candidate> first = new ArrayList<>();
        List<Candidate> second = new ArrayList<>();
        for (int found : index.findFor(base)) {
            Candidate each = ofRarity[found];
            if (each != null && index.rollsAt(found, level) && index.weightOf(found, base, rarity) > 0) {
                (each.affix.kind() == AffixKind.PREFIX ? first : second).add(each);
            }
        }
        prefixes = new WeightedChoice<>(first, each -> index.weightOf(each.index, base, rarity));
        suffixes = new WeightedChoice<>(second, each -> index.weightOf(each.index, base, rarity));
        counts = new WeightedChoice<>(
                AffixCounts.of(
                        rarity, groupsOf(first).cardinality(), groupsOf(second).cardinality()),
                AffixCounts::chance);
    }

    public WeightedChoice<Candidate> of(AffixKind kind) {
        return kind == AffixKind.PREFIX ? prefixes : suffixes;
    }

    public WeightedChoice<AffixCounts> counts() {
        return counts;
    }

    /** Prefixes, then suffixes, each by weight among those whose group is still free. There are fewer if none is. */
    public List<Candidate> draw(Rng rng) {
        List<Candidate> drawn = new ArrayList<>(6);
        AffixCounts together = rarity.affixes() == null ? null : counts.draw(rng);
        add(prefixes, together == null ? Dice.count(rarity.prefixes(), rng) : together.prefixes(), rng, drawn);
        add(suffixes, together == null ? Dice.count(rarity.suffixes(), rng) : together.suffixes(), rng, drawn);
        return drawn;
    }

    /** One more of a kind, by weight among the groups that are not taken; null if there is none. */
    public @Nullable Candidate drawBeside(BitSet taken, AffixKind kind, Rng rng) {
        return weighTheRest(of(kind), taken, rng);
    }

    /** The sum of the weights of a kind's affixes whose groups are not taken. */
    public double freeWeight(BitSet taken, AffixKind kind, Base base) {
        return of(kind).items().stream()
                .filter(each -> !taken.get(each.group))
                .mapToDouble(each -> each.affix.weightOn(base, rarity))
                .reduce(0, Double::sum);
    }

    int size() {
        return prefixes.items().size() + suffixes.items().size();
    }

    private static void add(WeightedChoice<Candidate> pool, int count, Rng rng, List<Candidate> drawn) {
        for (int left = count, misses = 0; left > 0 && !pool.isEmpty(); ) {
            Candidate next = misses < REDRAWS ? pool.draw(rng) : weighTheRest(pool, groupsOf(drawn), rng);
            if (next == null) {
                return;
            }
            if (isFree(next, drawn)) {
                drawn.add(next);
                left--;
                misses = 0;
            } else {
                misses++;
            }
        }
    }

    private static @Nullable Candidate weighTheRest(WeightedChoice<Candidate> pool, BitSet taken, Rng rng) {
        List<Candidate> all = pool.items();
        Candidate chosen = null;
        double total = 0;
        for (int i = 0; i < all.size(); i++) {
            if (!taken.get(all.get(i).group)) {
                total += pool.chance(i);
                chosen = rng.nextDouble() * total < pool.chance(i) ? all.get(i) : chosen;
            }
        }
        return chosen;
    }

    private static BitSet groupsOf(List<Candidate> candidates) {
        BitSet groups = new BitSet();
        candidates.forEach(each -> groups.set(each.group));
        return groups;
    }

    private static boolean isFree(Candidate next, List<Candidate> drawn) {
        for (int i = 0; i < drawn.size(); i++) {
            if (drawn.get(i).group == next.group) {
                return false;
            }
        }
        return true;
    }
}
