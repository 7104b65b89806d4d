package dev.pcg.game.combat;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.crystal.Crystals;
import dev.pcg.param.IntRange;
import dev.pcg.ship.Ship;
import dev.pcg.ship.ShipClass;
import dev.pcg.ship.Ships;
import java.util.ArrayList;
import java.util.List;

/** The models that every stage has, by index. */
public final class StageModels {

    public static final int FIRST_ENEMY_MODEL = 1;
    public static final int ENEMY_MODELS = 8;

    private static final int CRYSTAL_MODELS = 12;

    private static final int SHIP_TRIANGLES = 900;

    private StageModels() {}

    /** Blue ones and red ones alternate, and the first has an odd index. */
    public static Ore oreOf(int crystalModel) {
        return crystalModel % 2 == 1 ? Ore.BLUE : Ore.RED;
    }

    /** The same in every stage of a run. */
    public static Recipe<Ship> player(Seed run) {
        return Ships.recipe(0)
                .with(Ships.TRIANGLES, SHIP_TRIANGLES)
                .withSeed(run.child("player"))
                .with(Ships.CLASS, ShipClass.FIGHTER);
    }

    /** The enemies take the classes in turn. */
    public static List<Recipe<?>> of(Seed run, Seed level, String faction, List<ShipClass> classes) {
        Recipe<Ship> ships = Ships.recipe(0).with(Ships.TRIANGLES, SHIP_TRIANGLES);
        List<Recipe<?>> models = new ArrayList<>();
        models.add(player(run));
        for (int i = 0; i < ENEMY_MODELS; i++) {
            models.add(ships.withSeed(level.child("enemies").child(i))
                    .with(Ships.FACTION, faction)
                    .with(Ships.CLASS, classes.get(i % classes.size())));
        }
        models.addAll(crystals(level, CRYSTAL_MODELS));
        return models;
    }

    /** They must come at an odd index. */
    public static List<Recipe<?>> crystals(Seed level, int count) {
        List<Recipe<?>> models = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            models.add(Crystals.recipe(0)
                    .withSeed(level.child("crystals").child(i))
                    .preset("classic")
                    .with(Crystals.PIECES, IntRange.of(3, 5))
                    .with(Crystals.COLOURS, List.of(oreOf(1 + i).colour)));
        }
        return models;
    }
}
