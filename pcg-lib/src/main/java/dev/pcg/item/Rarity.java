package dev.pcg.item;

import org.jspecify.annotations.Nullable;

/**
 * A tier of items. Tables list them from the commonest to the best, as luck favours the later ones.
 *
 * @param multiplier scales the {@code range} of each modifier that has no tier for this rarity
 * @param colour sRGB, as {@code 0xRRGGBB}
 * @param affixes bounds its prefixes and suffixes together; null to draw the two numbers apart
 */
public record Rarity(
        String id,
        double weight,
        Span prefixes,
        Span suffixes,
        double multiplier,
        Style style,
        int colour,
        Span levels,
        @Nullable Span affixes,
        GameFields fields) {
    /** How its items are made and named. */
    public enum Style {
        /** The first prefix, the base, the first suffix: "Keen Laser of Haste". */
        AFFIXED,
        /** Two words from the table's names: "Doom Whisper". */
        NAMED,
        /** One of the table's uniques, with no affixes. */
        UNIQUE
    }

    /** A rarity whose numbers of prefixes and suffixes are drawn apart. */
    public Rarity(
            String id,
            double weight,
            Span prefixes,
            Span suffixes,
            double multiplier,
            Style style,
            int colour,
            Span levels) {
        this(id, weight, prefixes, suffixes, multiplier, style, colour, levels, null, GameFields.NONE);
    }

    /** An affixed rarity of all levels. */
    public static Rarity of(String id, double weight, int prefixes, int suffixes) {
        return new Rarity(id, weight, Span.of(prefixes), Span.of(suffixes), 1, Style.AFFIXED, 0xD8DCE3, Span.ALWAYS);
    }

    /** How many affixes its items can have in all. */
    public Span total() {
        Span first = count(AffixKind.PREFIX);
        Span second = count(AffixKind.SUFFIX);
        Span apart = new Span(first.min() + second.min(), first.max() + second.max());
        Span together = affixes == null || style == Style.UNIQUE ? apart : affixes;
        double fewest = Math.max(apart.min(), together.min());
        double most = Math.min(apart.max(), together.max());
        return new Span(fewest, most);
    }

    /** How many prefixes or suffixes its items can have. */
    public Span count(AffixKind kind) {
        return style == Style.UNIQUE ? Span.of(0) : kind == AffixKind.PREFIX ? prefixes : suffixes;
    }
}
