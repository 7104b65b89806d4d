package dev.pcg.io.tiled;

import dev.pcg.level.tiles.Tileset;
import java.io.InputStream;
import java.nio.file.Path;

/** Reads a {@code .tsx} file, for an {@link dev.pcg.level.tiles.Autotiler}. Its picture is left to the game. */
public final class TiledTilesets {
    private TiledTilesets() {}

    /** A file that cannot be read is bad input, and the message names the line. */
    public static Tileset read(Path file) {
        return TsxReader.read(XmlReader.read(file, "tileset", new XmlAllowance()));
    }

    /** The same from a stream, such as a resource in a game's jar. Messages call it by the given name. */
    public static Tileset read(InputStream in, String name) {
        return TsxReader.read(XmlReader.read(in, name, "tileset", new XmlAllowance()));
    }
}
