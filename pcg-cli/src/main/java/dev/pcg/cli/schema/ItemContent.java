package dev.pcg.cli.schema;

import static dev.pcg.cli.schema.JsonType.COLOUR;
import static dev.pcg.cli.schema.JsonType.INTEGER;
import static dev.pcg.cli.schema.JsonType.NUMBER;
import static dev.pcg.cli.schema.JsonType.OWN_FIELDS;
import static dev.pcg.cli.schema.JsonType.TEXT;
import static dev.pcg.cli.schema.JsonType.TRUTH;
import static dev.pcg.cli.schema.JsonType.oneOf;
import static dev.pcg.cli.schema.ObjectType.OBJECT;

import dev.pcg.item.AffixKind;
import dev.pcg.item.Op;

/** The content of an item. */
final class ItemContent {
    private static final ObjectType MODIFIER = OBJECT.with("stat", TEXT, "The id of the stat that it changes")
            .with("op", oneOf(Op.values()), "How it changes it")
            .with("value", NUMBER, "By how much")
            .with("text", TEXT, "Its line on a card")
            .maybe("worded", TRUTH, "Whether that line is the designer's own")
            .maybe("params", OWN_FIELDS, "If it has any, it is for the game to apply and is in no final stat");

    private static final ObjectType BEHAVIOUR = OBJECT.with("id", TEXT, "Its id in the table")
            .with("value", NUMBER, "Its strength")
            .with("text", TEXT, "Its line on a card")
            .with("power", NUMBER, "What it adds to the item's power")
            .maybe("params", OWN_FIELDS, "For the game to apply");

    private static final ObjectType AFFIX = OBJECT.with("id", TEXT, "Its id in the table")
            .with("name", TEXT, "Its word in the item's name")
            .with("kind", oneOf(AffixKind.values()), "Where it comes from")
            .with("modifiers", MODIFIER.list(), "What it does to stats")
            .maybe("behaviours", BEHAVIOUR.list(), "What else it grants")
            .maybe("locked", TRUTH, "Whether crafting leaves it alone")
            .maybe("fields", OWN_FIELDS, "The designer's own values");

    private static final ObjectType STAT = OBJECT.with("id", TEXT, "Its id in the table")
            .with("name", TEXT, "As players read it")
            .with("unit", TEXT, "What follows its numbers")
            .with("power", NUMBER, "What one point of it adds to an item's power")
            .maybe("decimals", INTEGER, "How many its values have")
            .maybe("text", TEXT, "The wording of modifiers that add to it");

    static final ObjectType ITEM = OBJECT.with("name", TEXT, "As players read it")
            .with("base", TEXT, "The id of its base")
            .with("baseName", TEXT, "The name of its base")
            .with("type", TEXT, "The type of its base")
            .with("rarity", TEXT, "The id of its rarity")
            .with("colour", COLOUR, "That of its rarity, in sRGB")
            .with("level", INTEGER, "The level that it was rolled for")
            .with("power", NUMBER, "One number for how good it is")
            .with("flavour", TEXT, "A unique's line of lore, and otherwise empty")
            .with("stats", NUMBER.byName(), "Its final values, by the ids of the stats")
            .with("affixes", AFFIX.list(), "Its prefixes and then its suffixes, or the one bonus of a unique")
            .maybe("implicit", AFFIX, "The modifiers that its base always has")
            .maybe(
                    "baseStats",
                    NUMBER.byName(),
                    "Its base's stats before any modifier, where they were rolled or grew with its level")
            .maybe("count", INTEGER, "The size of its stack, if that is not 1")
            .maybe("fields", OWN_FIELDS, "The designer's own values")
            .with("statInfo", STAT.list(), "Each stat that it uses, so that it can be shown with no table");

    private ItemContent() {}
}
