package dev.pcg.game.mode.drift.rules;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Composition;
import dev.pcg.space.Chunk;
import dev.pcg.space.Universe;
import java.util.ArrayList;
import java.util.List;

/** The stage of open space: the first galaxy, the player's ship, and the rocks that all asteroids take their shapes from. */
public final class SpaceModels {
    public static final int FIRST_ROCK_MODEL = 1;
    private static final int SHAPES_OF_EACH = 4;
    public static final int ROCK_MODELS = SHAPES_OF_EACH * Composition.values().length;

    private SpaceModels() {}

    static StagePlan plan(Seed run) {
        List<Recipe<?>> models = new ArrayList<>(List.of(StageModels.player(run)));
        for (int i = 0; i < ROCK_MODELS; i++) {
            Recipe<Asteroid> plain =
                    Recipe.of(new Asteroids(), run.child("rocks").child(i));
            Recipe<Asteroid> made = switch (Composition.values()[i / SHAPES_OF_EACH]) {
                case ROCK -> plain;
                case CARBON -> plain.preset("rubble");
                case METAL -> plain.preset("metal");
                case ICE -> plain.preset("ice");
            };
            models.add(made.with(Asteroids.RADIUS, 1.0).with(Asteroids.STRETCH, 0.45));
        }
        return new StagePlan(1, new Universe(run).galaxy(Chunk.ORIGIN), models);
    }

    static int rock(Composition composition, int any) {
        return FIRST_ROCK_MODEL + composition.ordinal() * SHAPES_OF_EACH + any % SHAPES_OF_EACH;
    }
}
