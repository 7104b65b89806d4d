package example.libgdx;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.io.tiled.TiledTilesets;
import dev.pcg.level.Door;
import dev.pcg.level.LinkKind;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.WangChoice;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.junit.jupiter.api.Test;

/** Plays the libGDX sample's rules, which need no window. */
class FloorTest {
    private static final Path RESOURCES = Path.of("libgdx/src/main/resources");
    private static final Crypt CRYPT = new Crypt(
            PlanFiles.readPlan(RESOURCES.resolve("crypt.json")),
            Autotiler.of(TiledTilesets.read(RESOURCES.resolve("crypt.tsx")), WangChoice.AUTOMATIC));

    private static Floor floor(int depth) {
        return new Floor(CRYPT, Seed.of(42), depth, Listener.NONE);
    }

    @Test
    void travelFindsBothKeysAndThenTheExit() {
        assertEquals(List.of(), CRYPT.tiler().notices());
        for (int depth = 0; depth < 10; depth++) {
            Floor floor = floor(depth);
            for (int keys = 0; keys <= 2; keys++) {
                assertEquals(keys, floor.keysHeld.size());
                floor.travel().forEach(floor::step);
            }
            assertEquals(floor.exit, floor.player);
        }
    }

    @Test
    void eachDoorKeepsOutWhomItShould() {
        Floor floor = floor(0);
        for (Door door : floor.map.doors()) {
            boolean isLocked = door.key() != null;
            assertEquals(!isLocked && door.kind() != LinkKind.SHORTCUT, enters(floor, door, 1));
            assertEquals(!isLocked && door.kind() != LinkKind.ONE_WAY, enters(floor, door, -1));
            assertEquals(!isLocked, enters(floor, door, 1));
        }
    }

    /** Steps at a door from its front (1) or its back (-1). */
    private static boolean enters(Floor floor, Door door, int from) {
        Vector2ic tile = floor.map.tileOf(door.bounds().centre());
        floor.player = new Vector2i(tile)
                .add(from * (int) door.facing().x(), from * (int) door.facing().z());
        floor.step(tile);
        return floor.player.equals(tile);
    }
}
