package dev.pcg.item;

import dev.pcg.random.Rng;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A modifier before it is rolled. With neither a tier for a rarity nor a range, its affix cannot roll on that rarity.
 *
 * @param tiers its values by rarity id
 * @param range its values on other rarities, before their multiplier
 */
public record Effect(
        String stat,
        Op op,
        Map<String, Span> tiers,
        @Nullable Span range) {
    public Effect {
        tiers = Collections.unmodifiableMap(new TreeMap<>(tiers));
    }

    public static Effect of(String stat, Op op, double min, double max) {
        return new Effect(stat, op, Map.of(), new Span(min, max));
    }

    boolean suits(Rarity rarity) {
        return range != null || tiers.containsKey(rarity.id());
    }

    /** Of its finest value. */
    int decimals() {
        return tiers.values().stream()
                .mapToInt(Span::decimals)
                .reduce(range == null ? Decimals.USUAL : range.decimals(), Math::max);
    }

    double roll(Rarity rarity, Rng rng) {
        Span tier = tiers.get(rarity.id());
        return tier != null
                ? tier.drawValue(1, rng)
                : Objects.requireNonNull(range).drawValue(rarity.multiplier(), rng);
    }
}
