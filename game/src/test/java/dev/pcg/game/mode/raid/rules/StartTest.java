package dev.pcg.game.mode.raid.rules;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.Sweep;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.mode.raid.rules.content.LevelChoice;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.mission.Ground;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.FlowField;
import dev.pcg.level.dungeon.Dungeon;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class StartTest {
    /** One of each generator, or in a sweep every one. */
    static Stream<Arguments> layouts() {
        Set<String> generators = new HashSet<>();
        return RaidBiome.ALL.stream()
                .flatMap(biome -> biome.sites().stream())
                .filter(layout -> generators.add(layout.generator()) || Sweep.isOn())
                .map(layout -> Arguments.of(Named.of(layout.id(), layout)));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    @Tag("slow")
    void flyingStraightAheadLeadsOn(LevelChoice layout) {
        for (int seed = 0; seed < Sweep.cases(1, 3); seed++) {
            Range range = new Range(Difficulty.NORMAL, layout.recipe(Seed.of(seed)));
            // As a site of the raid's own, which is not turned from its walls as a player's level is.
            Ground given = range.sortie.ground();
            range.world.enter(given.stage);
            range.sortie.populate(given.site, given.stage);
            Transform ship = range.world.transforms.get(range.world.player);
            FlowField ways = new FlowField(range.sortie.ground().waypoints, Doors.Traveller.PLAYER)
                    .spread(range.world.position(range.sortie.objective()), Double.POSITIVE_INFINITY);
            Vector3d ahead = ship.toWorld(new Vector3d(0, 0, 8));
            assertTrue(range.world.isClear(ship.position, ahead, 0), "seed " + seed);
            assertTrue(ways.metresFrom(ahead) < ways.metresFrom(ship.position), "seed " + seed);
        }
    }

    /** The way on leads straight at a pillar here, 4 m ahead. */
    @Test
    @Tag("slow")
    void aPlayersOwnLevelStartsWithAnOpenView() {
        Range range = new Range(Difficulty.NORMAL, Dungeon.recipe(1).with(Dungeon.ROOMS, 6));
        assertTrue(range.world.isClear(range.ship.position, range.ahead(0, 7), 0));
    }
}
