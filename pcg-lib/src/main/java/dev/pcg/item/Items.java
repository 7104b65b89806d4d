package dev.pcg.item;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.item.format.TableReader;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.param.Settings;
import dev.pcg.param.TextType;
import dev.pcg.param.Values;
import java.util.List;

/** The generator of items, and its parameters. A game can also roll from a {@link LootTable} directly. */
public final class Items extends Generator<ItemRoll> {
    /** For a type or rarity that is drawn by weight. */
    public static final String ANY = "any";

    public static final Param<ItemRoll, TableSource> TABLE =
            Param.of("table", new TableType(), TableSource.FANTASY, "The loot table");
    public static final Param<ItemRoll, String> TYPE =
            Param.of("type", new TextType(200), ANY, "One of the table's types, such as weapon");
    public static final Param<ItemRoll, String> RARITY =
            Param.of("rarity", new TextType(200), ANY, "One of the table's rarities, such as rare");
    public static final Param<ItemRoll, Integer> LEVEL =
            Param.of("level", TableReader.LEVEL, 20, "Decides which bases and affixes can roll");
    public static final Param<ItemRoll, Double> LUCK =
            Param.of("luck", Request.LUCK, 0.0, "At 1, each rarity is twice as likely against the one before it");

    public Items() {
        super(
                "item",
                "A piece of loot with affixes, from a table",
                ItemRoll.class,
                List.of(TABLE, TYPE, RARITY, LEVEL, LUCK),
                List.of(
                        Preset.<ItemRoll>of("classic", "A weapon, armour or potion with one prefix and one suffix")
                                .with(TABLE, TableSource.CLASSIC),
                        Preset.<ItemRoll>of("fantasy", "Swords, armour, jewellery and potions; the default"),
                        Preset.<ItemRoll>of("space", "Ship weapons, shields, engines, modules and supplies")
                                .with(TABLE, TableSource.SPACE)));
    }

    public static Recipe<ItemRoll> recipe(long seed) {
        return Recipe.of(new Items(), Seed.of(seed));
    }

    public static Recipe<ItemRoll> recipe(String seed) {
        return Recipe.of(new Items(), Seed.of(seed));
    }

    /** What rolls a recipe's items, and knows their odds. */
    public static Roller roller(Values<ItemRoll> values) {
        return values.get(TABLE).table().roller(request(values));
    }

    /** What a recipe asks of its table. */
    public static Request request(Values<ItemRoll> values) {
        return new Request(named(values.get(TYPE)), named(values.get(RARITY)), values.get(LEVEL), values.get(LUCK));
    }

    /** Revision 1 rounded every value to hundredths. */
    @Override
    public int revision() {
        return 2;
    }

    @Override
    public boolean mayDifferFrom(int revision, Recipe<ItemRoll> recipe) {
        return recipe.unfittedValues().get(TABLE).table().rules().hasFineStats();
    }

    @Override
    protected void fit(Settings<ItemRoll> settings) {
        settings.adjust(
                LEVEL,
                Math.min(
                        settings.get(LEVEL),
                        settings.get(TABLE).table().contents().maxLevel()));
        roller(settings.values());
    }

    @Override
    protected ItemRoll generate(Recipe<ItemRoll> recipe, Progress progress) {
        progress.phase("rolling");
        return new ItemRoll(recipe, roller(recipe.values()).roll(recipe.seed()));
    }

    private static String named(String text) {
        return text.equals(ANY) ? "" : text;
    }
}
