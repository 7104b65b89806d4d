package dev.pcg.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Content;
import dev.pcg.data.Names;
import dev.pcg.io.Companion;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.StagedFiles;
import dev.pcg.level.grid.GridLevel;
import java.awt.image.BufferedImage;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A grid as a Tiled map, with its tileset's image beside it. */
public final class TmxFormat implements Format {
    @Override
    public String extension() {
        return "tmx";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return GridLevel.class.isAssignableFrom(type);
    }

    @Override
    public List<Companion> companions(Path file) {
        String name = String.valueOf(file.getFileName());
        // Readers take a colon for a URL's scheme and a backslash for a folder.
        String stem = Names.escape(
                name.substring(0, name.length() - ".tmx".length()),
                letter -> Character.isLetterOrDigit(letter) || " ._-".indexOf(letter) >= 0);
        return List.of(Companion.beside(file, stem + ".tiles.png"));
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        Companion tileset = companions(file).get(0);
        Writer out = new BufferedWriter(new OutputStreamWriter(files.create(file), UTF_8), 1 << 16);
        writeTileset(tileset, files);
        new TmxWriter((GridLevel) export.content(), out)
                .write(String.valueOf(tileset.file().getFileName()));
        out.flush();
    }

    /** Any other image of the tileset's size is the user's art, which stays for the map to show. */
    private static void writeTileset(Companion tileset, StagedFiles files) throws IOException {
        BufferedImage art = TileArt.paint();
        Optional<byte[]> other =
                tileset.existing(CompanionImage.MOST_BYTES).filter(png -> !CompanionImage.isUnedited(png));
        if (other.isEmpty()) {
            CompanionImage.write(art, tileset, files);
        } else if (CompanionImage.decode(other.get(), art.getWidth(), art.getHeight())
                .isEmpty()) {
            throw tileset.inTheWay();
        }
    }
}
