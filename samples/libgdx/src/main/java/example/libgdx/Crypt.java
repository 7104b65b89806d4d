package example.libgdx;

import dev.pcg.io.DataFiles;
import dev.pcg.io.tiled.TiledTilesets;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.WangChoice;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The game's design, from its resources: the plan of a floor with its drawn rooms, and the tileset. */
record Crypt(Plan plan, Autotiler tiler) {
    static Crypt load() {
        try (InputStream plan = open("crypt.json");
                InputStream tileset = open("crypt.tsx")) {
            return new Crypt(
                    Dungeon.PLAN.type().load(DataFiles.readJson(plan, "crypt.json")),
                    Autotiler.of(TiledTilesets.read(tileset, "crypt.tsx"), WangChoice.AUTOMATIC));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private static InputStream open(String name) {
        return Objects.requireNonNull(Crypt.class.getResourceAsStream("/" + name), name);
    }
}
