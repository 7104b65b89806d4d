package dev.pcg.item;

import java.util.List;

/**
 * A named item with fixed modifiers. It drops at the levels that both it and its base allow.
 *
 * @param rarities those of style unique that it belongs to, such as one for set items; empty for all
 */
public record Unique(
        String id,
        String name,
        String base,
        double weight,
        Span levels,
        String flavour,
        List<Effect> effects,
        List<String> rarities,
        GameFields fields) {
    public Unique {
        effects = List.copyOf(effects);
        rarities = List.copyOf(rarities);
    }

    /** A unique of every rarity of that style. */
    public Unique(
            String id, String name, String base, double weight, Span levels, String flavour, List<Effect> effects) {
        this(id, name, base, weight, levels, flavour, effects, List.of(), GameFields.NONE);
    }

    /** Whether it can be an item of a rarity. */
    public boolean suits(Rarity rarity) {
        return rarity.style() == Rarity.Style.UNIQUE && Effect.allSuit(effects, rarities, rarity);
    }
}
