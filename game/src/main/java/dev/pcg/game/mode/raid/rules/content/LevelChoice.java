package dev.pcg.game.mode.raid.rules.content;

import dev.pcg.Generator;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import java.util.List;

/**
 * How to generate one of a biome's levels.
 *
 * @param boss the id of the enemy in its room with that role, or empty
 * @param reactor the id of its reactor
 */
public record LevelChoice(
        String id,
        String name,
        Place stage,
        String boss,
        String reactor,
        String about,
        String generator,
        String preset,
        DataNode params) {
    private static final List<Generator<?>> GENERATORS = List.of(new Tunnels(), new Grid(), new Dungeon(), new Cave());

    /** Where in a run it may come. */
    public enum Place {
        MIDDLE,
        OPENING,
        FINALE
    }

    public LevelChoice {
        reactor = reactor.isEmpty() ? "reactor" : reactor;
    }

    public Recipe<?> recipe(Seed seed) {
        Recipe<?> plain = Recipe.of(Names.find("generator", generator, GENERATORS, Generator::id), seed);
        Recipe<?> based = preset.isEmpty() ? plain : plain.preset(preset);
        return GameData.withParams(based, params);
    }
}
