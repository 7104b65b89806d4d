package dev.pcg.item;

/**
 * Something that an item does, which the game interprets. A table need not declare its behaviours; if it declares any,
 * it must declare all.
 *
 * @param text its line on an item, with {@code {value}} and parameters in braces; a modifier's own wording wins
 * @param power what one point of its value adds to an item's power
 */
public record Behaviour(String id, String text, double power) {
    /** One that is worth nothing, and is worded after its id. */
    public static Behaviour of(String id) {
        return new Behaviour(id, "", 0);
    }
}
