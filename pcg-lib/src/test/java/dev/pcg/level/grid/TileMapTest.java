package dev.pcg.level.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.level.Door;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class TileMapTest {
    private record Place(int layer, int x, int y) {}

    @TestFactory
    Stream<DynamicTest> everyPresetCanBeWalkedTileByTile() {
        return Recipes.sweep(new Grid(), 10, TileMapTest::walk);
    }

    @Test
    void roomsDoorsAndSpawnsLieOnTheirTiles() {
        Recipes.forSeeds(Grid.recipe(0).preset("tower"), 10, level -> {
            int rooms = 0;
            for (int layer = 0; layer < level.layers(); layer++) {
                TileMap map = level.tileMap(layer);
                boolean[][] walls = map.walls();
                for (int tile = 0; tile < map.width() * map.height(); tile++) {
                    int x = tile % map.width();
                    int y = tile / map.width();
                    assertEquals(map.isWall(x, y), walls[x][y]);
                }
                rooms += map.rooms().size();
                for (Room room : map.rooms()) {
                    TileMap.Area area = map.areaOf(room);
                    assertEquals(Optional.of(room), map.roomAt(area.x(), area.y()));
                    assertEquals(
                            Optional.of(room), map.roomAt(area.x() + area.width() - 1, area.y() + area.height() - 1));
                    assertTrue(walls[area.x() - 1][area.y() - 1]
                            && walls[area.x() + area.width()][area.y() + area.height()]);
                }
                for (Door door : map.doors()) {
                    Vector2ic tile = map.tileOf(door.bounds().centre());
                    boolean inCeiling = door.facing().y() != 0;
                    assertEquals(inCeiling, map.at(tile.x(), tile.y()) != TileMap.Square.DOOR);
                    assertEquals(
                            Optional.ofNullable(door.key()),
                            inCeiling ? map.stairLockAt(tile.x(), tile.y(), Side.UP) : map.lockAt(tile.x(), tile.y()));
                }
                List<Vector2ic> tiles = map.spawns().stream().map(map::tileOf).toList();
                assertEquals(tiles.size(), Set.copyOf(tiles).size());
                tiles.forEach(tile -> assertFalse(walls[tile.x()][tile.y()]));
                assertEquals(new Vector2i(4, 7), map.tileOf(map.centre(4, 7)));
                assertEquals(TileMap.Square.WALL, map.at(-5, map.height() + 5));
            }
            assertEquals(level.rooms().size(), rooms);
        });
    }

    /** Each key opens more of the level, and only the last one leads to the exit. */
    private static void walk(GridLevel level) {
        List<TileMap> maps =
                IntStream.range(0, level.layers()).mapToObj(level::tileMap).toList();
        Map<Spawn, Place> places = new HashMap<>();
        for (TileMap map : maps) {
            map.spawns()
                    .forEach(spawn -> places.put(
                            spawn,
                            new Place(
                                    maps.indexOf(map),
                                    map.tileOf(spawn).x(),
                                    map.tileOf(spawn).y())));
        }
        Place start = places.get(level.spawns(SpawnKind.PLAYER).get(0));
        Place exit = places.get(level.spawns(SpawnKind.EXIT).get(0));
        Set<KeyColour> held = new HashSet<>();
        for (Spawn key : level.spawns(SpawnKind.KEY)) {
            Set<Place> reached = reach(maps, start, held);
            assertTrue(reached.contains(places.get(key)) && !reached.contains(exit));
            held.add(key.key());
        }
        assertTrue(reach(maps, start, held).containsAll(places.values()));
    }

    private static Set<Place> reach(List<TileMap> maps, Place start, Set<KeyColour> held) {
        Set<Place> reached = new HashSet<>(Set.of(start));
        for (Deque<Place> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
            Place at = open.remove();
            TileMap map = maps.get(at.layer);
            for (Side side : Side.ALL) {
                Place next = new Place(at.layer + side.along(1), at.x + side.along(0), at.y + side.along(2));
                TileMap.Square here = map.at(at.x, at.y);
                boolean passable = side.axis() == 1
                        ? here == TileMap.Square.STAIRS_BOTH || here.name().equals("STAIRS_" + side)
                        : map.at(next.x, next.y) != TileMap.Square.WALL;
                Optional<KeyColour> lock =
                        side.axis() == 1 ? map.stairLockAt(at.x, at.y, side) : map.lockAt(next.x, next.y);
                if (passable && lock.map(held::contains).orElse(true) && reached.add(next)) {
                    open.add(next);
                }
            }
        }
        return reached;
    }
}
