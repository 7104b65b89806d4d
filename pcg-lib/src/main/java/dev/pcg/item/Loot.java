package dev.pcg.item;

import java.util.List;

/**
 * What one drop gave.
 *
 * @param pity to pass to the player's next drop
 */
public record Loot(List<Item> items, Pity pity) {
    public Loot {
        items = List.copyOf(items);
    }
}
