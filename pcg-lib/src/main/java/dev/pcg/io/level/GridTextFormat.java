package dev.pcg.io.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Content;
import dev.pcg.data.Names;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.StagedFiles;
import dev.pcg.level.Spawn;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.TileMap;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalInt;
import org.joml.Vector2ic;

/** A grid as characters: its {@link TileMap}s, with a blank line after each layer, then a legend. */
public final class GridTextFormat implements Format {
    private static final String LEGEND =
            "# wall  . room  + door  @ start  > exit  ^ v x shaft up, down, both  r b y g p o c w key  R B Y G P O C W its lock\n";

    @Override
    public String extension() {
        return "txt";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return GridLevel.class.isAssignableFrom(type);
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        GridLevel level = (GridLevel) export.content();
        OutputStream out = new BufferedOutputStream(files.create(file));
        for (int layer = 0; layer < level.layers(); layer++) {
            TileMap map = level.tileMap(layer);
            byte[][] rows = new byte[map.height()][map.width()];
            for (int y = 0; y < map.height(); y++) {
                for (int x = 0; x < map.width(); x++) {
                    rows[y][x] = (byte) sign(map, x, y);
                }
            }
            map.spawns()
                    .forEach(spawn -> sign(spawn).ifPresent(sign -> {
                        Vector2ic tile = map.tileOf(spawn);
                        rows[tile.y()][tile.x()] = (byte) sign;
                    }));
            for (byte[] row : rows) {
                out.write(row);
                out.write('\n');
            }
            out.write('\n');
        }
        out.write(LEGEND.getBytes(UTF_8));
        out.flush();
    }

    private static char sign(TileMap map, int x, int y) {
        return switch (map.at(x, y)) {
            case WALL -> '#';
            case ROOM -> '.';
            case CORRIDOR -> ' ';
            case DOOR -> map.lockAt(x, y).map(key -> key.name().charAt(0)).orElse('+');
            case STAIRS_UP -> '^';
            case STAIRS_DOWN -> 'v';
            case STAIRS_BOTH -> 'x';
        };
    }

    private static OptionalInt sign(Spawn spawn) {
        return switch (spawn.kind()) {
            case PLAYER -> OptionalInt.of('@');
            case EXIT -> OptionalInt.of('>');
            case KEY ->
                OptionalInt.of(Names.of(Objects.requireNonNull(spawn.key())).charAt(0));
            default -> OptionalInt.empty();
        };
    }
}
