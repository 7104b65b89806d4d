package dev.pcg.game.mode.raid.rules.gear;

import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.item.Item;
import org.jspecify.annotations.Nullable;

/**
 * Something that the workshop could do, and the order that asks for it.
 *
 * @param price in scrap; below 0 if it pays
 * @param refusal why it cannot be had now, or empty
 * @param item what it would buy or fit, if it is about one
 */
public record Offer(
        String label,
        String help,
        int price,
        String refusal,
        RaidOrder order,
        int value,
        @Nullable Item item) {
    public boolean isAvailable() {
        return refusal.isEmpty();
    }
}
