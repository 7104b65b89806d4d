package dev.pcg.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.director.Director;
import dev.pcg.director.Encounter;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.tunnel.Tunnels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PinnedRoomTest {
    @ParameterizedTest
    @CsvSource({"tunnels, x3, ''", "grid, '', ''", "grid, '', tile-set=../samples/tile-sets/station.json"})
    void eachPinKeepsItsOwnSafetyAndProperties(String generator, String height, String more) {
        String pins =
                "shop:3Hx3+safe+n=3,shop:4Hx3@final+n=4,shop:5Hx3+n=5,shop:6Hx3@final+safe+n=6".replace("H", height);
        Recipe<?> recipe = Recipes.typed(
                Recipe.of(Catalog.load().get(generator), Seed.of(0)), "rooms=10 pins=" + pins + " " + more);
        Recipes.forSeeds(recipe, 8, content -> {
            Level level = (Level) content;
            Level plain = (Level) Recipes.typed(level.recipe(), "pins=" + pins.replaceAll("\\+[^,]*", ""))
                    .generate();
            assertEquals(plain.connections(), level.connections());
            assertEquals(List.of(), LevelCheck.of(level).faults());
            List<Room> shops = level.rooms().stream()
                    .filter(room -> room.role().equals("shop"))
                    .toList();
            assertEquals(4, shops.size());
            for (Room shop : shops) {
                int width = Math.round(shop.bounds().size().x() / level.cellSize());
                assertEquals(CustomProperties.NONE.with("n", width), shop.properties());
                assertEquals(width % 3 == 0, shop.safe());
                assertFalse(plain.rooms().get(shop.id()).safe());
                assertFalse(shop.safe()
                        && Director.FIXED.populate(level).encounters().stream()
                                .map(Encounter::spawn)
                                .anyMatch(spawn -> spawn.room() == shop.id()
                                        && spawn.kind().isHostile()));
            }
            assertEquals(
                    4,
                    level.markers().stream()
                            .filter(marker -> marker.name().equals("role_shop"))
                            .count());
        });
    }

    @Test
    void aPinsTextReadsBackAsTheSamePin() {
        CustomProperties awkward = CustomProperties.NONE
                .with("keeper", "Ada L, 100% a+b=c \u5e97")
                .with("code", "12")
                .with("Safe", "true")
                .with("a=b", true)
                .with("empty", "")
                .with("tax", 1e-7);
        List<PinnedRoom> pins = List.of(
                new PinnedRoom("shop", 5, 3, 5, PinnedRoom.Place.SIDE).asSafe().withProperties(awkward));
        assertEquals(pins, Tunnels.PINS.parse(Tunnels.PINS.type().format(pins)));
        assertEquals(
                "shop:5x3x5@side+safe+Keeper=Ada+code=007+gold=5,boss:9x5x9@final",
                Tunnels.PINS
                        .type()
                        .format(Tunnels.PINS.parse("Shop:5x3x5 + Keeper = Ada +SAFE+code=007+gold=5.0, boss:9x5x9")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "+",
                "+save",
                "+safe=true",
                "+=1",
                "+a=1+a=2",
                "+a=5%",
                "+a=99999999999999999999",
                "+safe@side",
                "+a=1@final"
            })
    void aSlipIsRefused(String options) {
        assertThrows(BadInputException.class, () -> Tunnels.PINS.parse("shop:5x3x5" + options));
    }

    @Test
    void aTileSetsOwnKindsAndPropertiesSurviveItsRecipe(@TempDir Path folder) throws IOException {
        String tiles = Stream.of("dead-end", "straight", "corner", "tee", "cross")
                .map(kind -> """
                        {"kind": "KIND", "prefab": "p", "spawns": [
                          {"kind": "wall lamp", "position": [0, 2, 0], "properties": {"lumens": 40}},
                          {"kind": "Enemy", "position": [0, 0, 0]}]}\
                        """.replace("KIND", kind))
                .collect(Collectors.joining(", ", "{\"tiles\": [", "]}"));
        Path file = Files.writeString(folder.resolve("tiles.json"), tiles);
        GridLevel level = RecipeFile.withText(Grid.recipe(1), Grid.TILE_SET, file.toString())
                .generate();
        LevelChecker.check(level);
        assertEquals(
                CustomProperties.NONE.with("lumens", 40),
                level.spawns("wall lamp").get(0).properties());
        assertTrue(
                level.spawns("wall lamp").size() > level.spawns(SpawnKind.ENEMY).size());
        assertFalse(level.spawns(SpawnKind.ENEMY).isEmpty());
        Export.write(level, folder.resolve("level.json"));
        assertEquals(
                level.hash(),
                RecipeFile.read(folder.resolve("level.json"), new Grid())
                        .recipe()
                        .generate()
                        .hash());
    }
}
