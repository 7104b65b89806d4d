package dev.pcg.item;

import java.util.List;

/**
 * A prefix or suffix.
 *
 * @param group an item has at most one affix of a group, among its prefixes and suffixes together
 * @param weight its weight on a base that matches none of the tag weights
 * @param types the types that it can roll on; empty for all
 * @param tagWeights the first whose tag a base has gives the weight, and 0 forbids it
 * @param tags a base needs one of these; empty for all
 * @param notTags a base must have none of these
 * @param rarities those that it can roll on; empty for all
 * @param crafted whether it never rolls, and only {@link Crafting} puts it on an item
 */
public record Affix(
        String id,
        String name,
        AffixKind kind,
        String group,
        double weight,
        List<String> types,
        List<TagWeight> tagWeights,
        Span levels,
        List<Effect> effects,
        List<String> tags,
        List<String> notTags,
        List<String> rarities,
        boolean crafted,
        GameFields fields) {
    public record TagWeight(String tag, double weight) {}

    public Affix {
        types = List.copyOf(types);
        tagWeights = List.copyOf(tagWeights);
        effects = List.copyOf(effects);
        tags = List.copyOf(tags);
        notTags = List.copyOf(notTags);
        rarities = List.copyOf(rarities);
    }

    /** An affix that only its types, tag weights and levels limit. */
    public Affix(
            String id,
            String name,
            AffixKind kind,
            String group,
            double weight,
            List<String> types,
            List<TagWeight> tagWeights,
            Span levels,
            List<Effect> effects) {
        this(
                id,
                name,
                kind,
                group,
                weight,
                types,
                tagWeights,
                levels,
                effects,
                List.of(),
                List.of(),
                List.of(),
                false,
                GameFields.NONE);
    }

    /** An affix for every base and level. */
    public static Affix of(String id, String name, AffixKind kind, String group, double weight, Effect... effects) {
        return new Affix(id, name, kind, group, weight, List.of(), List.of(), Span.ALWAYS, List.of(effects));
    }

    /** Its weight on a base of a rarity, at the levels where it can roll. */
    public double weightOn(Base base, Rarity rarity) {
        if (crafted || !isFor(base) || !suits(rarity)) {
            return 0;
        }
        for (TagWeight rule : tagWeights) {
            if (base.has(rule.tag)) {
                return rule.weight;
            }
        }
        return weight;
    }

    /** Whether a base meets its types and tags, whatever the weights. */
    public boolean isFor(Base base) {
        return !base.stacks()
                && (types.isEmpty() || types.contains(base.type()))
                && (tags.isEmpty() || hasAny(base, tags))
                && !hasAny(base, notTags);
    }

    /** Whether it admits a rarity, and has values for it. */
    public boolean suits(Rarity rarity) {
        return Effect.allSuit(effects, rarities, rarity);
    }

    private static boolean hasAny(Base base, List<String> tags) {
        return !tags.isEmpty() && tags.stream().anyMatch(base::has);
    }
}
