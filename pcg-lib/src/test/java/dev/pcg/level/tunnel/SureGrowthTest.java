package dev.pcg.level.tunnel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.level.LevelChecker;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SureGrowthTest {
    private static final String TINY_ROOMS = "room-size=3 room-height=2 room-kinds=chamber";

    /** Refusing every place leaves only the lanes, which must do on their own for any recipe. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.7, 1})
    void aMineIsSoundHoweverManyPlacesFail(double failureRate) {
        Rng rng = new Rng(1);
        for (int i = 0; i < Recipes.SWEEP_SEEDS / 4; i++) {
            Recipe<TunnelLevel> recipe = RandomMines.draw(rng, new IntRange(2, 12), 9);
            RandomMines.check(recipe, () -> grown(recipe, failureRate), LevelChecker::check);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"chamber", "hall", "shaft", "split-level", "arena"})
    void aLaneFitsEveryKindOfRoomAndKeepsAFlatMineFlat(String kind) {
        TunnelLevel level = grown(
                Recipes.typed(
                        Tunnels.recipe(1),
                        "rooms=8 loops=7 keys=2 verticality=0 room-size=3..5 room-height=2..5 room-kinds=" + kind),
                1);
        LevelChecker.check(level);
        assertEquals(0, level.metrics().get("heightSpan"));
    }

    @Test
    void loopsJoinDifferentRoomsWhereTheyCan() {
        TunnelLevel level = grown(Recipes.typed(Tunnels.recipe(1), "preset=warren rooms=60 loops=10"), 0);
        assertEquals(
                69,
                level.connections().stream()
                        .map(tunnel -> List.of(tunnel.from(), tunnel.to()))
                        .distinct()
                        .count());
    }

    /** The entrance is the only ordinary room, and its walls have no space for so many doors. */
    @Test
    void sidePinsThatNoRoomCanTakeLieBehindEachOther() {
        String pins =
                IntStream.range(0, 24).mapToObj(i -> "cell" + i + ":3x2x3").collect(Collectors.joining(","));
        TunnelLevel level = Recipes.typed(Tunnels.recipe(1), TINY_ROOMS + " rooms=26 loops=25 pins=" + pins)
                .generate();
        LevelChecker.check(level);
        assertTrue(level.rooms().stream().anyMatch(room -> room.depth() > 1));
    }

    @Test
    void aMineWhoseRoomsCannotAllBeJoinedAfterwardIsGrownThisWay() {
        Recipe<TunnelLevel> recipe = Recipes.typed(Tunnels.recipe(5), TINY_ROOMS + " rooms=1000");
        TunnelLevel level = recipe.generate();
        RandomMines.checkCounts(level);
        assertEquals("5ff5fe04155f8aa3ff299ee689bb13d4db9730f8733e48d95c5ccaee7f230d44", level.hash());
    }

    private static TunnelLevel grown(Recipe<TunnelLevel> recipe, double failureRate) {
        RoomCounts counts = RoomCounts.draw(recipe);
        Rng failures = recipe.seed().rng();
        SureGrowth growth = new SureGrowth(recipe, counts, recipe.seed(), new Progress(Listener.NONE)) {
            @Override
            boolean settle(MineRoom room) {
                return !failures.chance(failureRate) && super.settle(room);
            }
        };
        return new Mine(recipe, growth.excavate(), counts.keys());
    }
}
