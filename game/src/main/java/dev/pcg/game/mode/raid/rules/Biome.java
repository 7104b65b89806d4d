package dev.pcg.game.mode.raid.rules;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.game.engine.data.GameData;

/** A kind of place to raid: parameters of its level, to which {@link RaidStages} adds what grows with depth. */
enum Biome {
    MINE,
    STATION;

    <T extends Content> Recipe<T> shape(Recipe<T> recipe) {
        return GameData.withParams(
                recipe, GameData.entry("biomes", this, "params").required("params"));
    }
}
