package dev.pcg.game.mode.campaign.rules;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Composition;
import dev.pcg.ship.Ship;
import dev.pcg.ship.ShipClass;
import dev.pcg.ship.Ships;
import java.util.ArrayList;
import java.util.List;

/** The campaign's orbit: the base's asteroid, and the models of all that flies past it. */
public final class CampaignStage {
    public static final int RAIDER_MODEL = 1;
    public static final int WRECK_MODEL = 2;
    public static final int FIRST_ROCK_MODEL = 3;
    private static final int ROCK_MODELS = 8;

    private CampaignStage() {}

    /** Asteroids have a radius of 1, and few enough faces for each to be seen. */
    public static StagePlan plan(Seed run) {
        Recipe<Ship> ships = StageModels.player(run);
        Recipe<Asteroid> rocks = Asteroids.recipe(0).preset("pebble");
        List<Recipe<?>> models = new ArrayList<>(List.of(
                ships,
                ships.withSeed(run.child("raider")).with(Ships.CLASS, ShipClass.BOMBER),
                ships.withSeed(run.child("wreck")).with(Ships.CLASS, ShipClass.FREIGHTER)));
        for (int i = 0; i < ROCK_MODELS; i++) {
            models.add(rocks.withSeed(run.child("rocks").child(i))
                    .with(Asteroids.RESOLUTION, 3)
                    .with(Asteroids.STRETCH, 0.4)
                    .with(
                            Asteroids.COMPOSITION,
                            List.of(Composition.ROCK, Composition.METAL, Composition.ROCK, Composition.ICE)
                                    .get(i % 4)));
        }
        Recipe<Asteroid> home = rocks.withSeed(run.child("base"))
                .with(Asteroids.RESOLUTION, 8)
                .with(Asteroids.OCTAVES, 4)
                .with(Asteroids.STRETCH, 0.0)
                .with(Asteroids.FACETS, 7)
                .with(Asteroids.CRATERS, 14)
                .with(Asteroids.LUMPINESS, 0.7);
        return new StagePlan(1, home, models);
    }
}
