package dev.pcg.io.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.Formats;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.file.Companion;
import dev.pcg.level.grid.TileLevel;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.StandardTiles;
import dev.pcg.level.tiles.WangChoice;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A grid or a dungeon as a Tiled map. With the library's own tiles, their picture goes beside it; with a tileset of the
 * user's, the map refers to that and is the only file.
 *
 * <pre>{@code
 * TmxFormat.of(Paths.get("caves.tsx"), WangChoice.AUTOMATIC).write(level, Paths.get("level.tmx"));
 * }</pre>
 */
public final class TmxFormat implements Format {
    private final Lazy<StandardSheet> sheet;
    private final @Nullable MapStyle own;

    private TmxFormat(Supplier<StandardTiles> tiles, @Nullable MapStyle own) {
        sheet = new Lazy<>(() -> new StandardSheet(tiles.get(), StandardTiles.SIZE, StandardTiles.SIZE));
        this.own = own;
    }

    /** With all the library's own tiles, which are not set up until a map is written. */
    public static TmxFormat standard() {
        return new TmxFormat(() -> StandardTiles.WHOLE, null);
    }

    /** With some of the library's own tiles. */
    public static TmxFormat of(StandardTiles tiles) {
        return new TmxFormat(() -> tiles, null);
    }

    /**
     * With a tileset of the user's.
     *
     * @throws dev.pcg.data.BadInputException if the tileset cannot be read, or cannot draw a level
     */
    public static TmxFormat of(Path tsx, WangChoice choice) {
        return new TmxFormat(() -> StandardTiles.WHOLE, MapStyle.read(tsx, choice));
    }

    /** What picks the tiles, which a game can also use without writing a file. */
    public Autotiler autotiler() {
        return own == null ? sheet.get().tiler : own.tiler();
    }

    /** The user's tileset and its pictures, which no output should replace. */
    public List<Path> inputs() {
        List<Path> files = new ArrayList<>();
        if (own != null) {
            FileLinks.list(own.entry().reference(), files::add);
            FileLinks.list(own.entry().definition(), files::add);
        }
        return files;
    }

    /** Writes one map, whole or not at all. */
    public void write(TileLevel level, Path file) {
        new Export(level, Listener.NONE).write(Formats.load().with(this), List.of(file));
    }

    @Override
    public String extension() {
        return "tmx";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return TileLevel.class.isAssignableFrom(type);
    }

    @Override
    public List<Companion> companions(Path file) {
        String name = String.valueOf(file.getFileName());
        // Readers take a colon for a URL's scheme and a backslash for a folder.
        String stem = Names.escape(
                name.substring(0, name.length() - ".tmx".length()),
                letter -> Character.isLetterOrDigit(letter) || " ._-".indexOf(letter) >= 0);
        return own == null ? List.of(Companion.beside(file, stem + ".tiles.png")) : List.of();
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        TileLevel level = (TileLevel) export.content();
        List<LaidTemplate> templates = LaidTemplate.of(level);
        Writer out = new BufferedWriter(new OutputStreamWriter(files.create(file), UTF_8), 1 << 16);
        MapStyle style =
                own != null ? own : sheetFor(templates).write(companions(file).get(0), files);
        new TmxWriter(level, style, templates, file, out).write();
        out.flush();
    }

    private StandardSheet sheetFor(List<LaidTemplate> templates) {
        return templates.stream()
                .filter(LaidTemplate::hasOwnTiles)
                .findFirst()
                .map(template -> sheet.get().sizedAs(template.art()))
                .orElseGet(sheet::get);
    }
}
