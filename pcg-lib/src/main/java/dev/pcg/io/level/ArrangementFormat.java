package dev.pcg.io.level;

import dev.pcg.Content;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.StagedFiles;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Arrangement;
import java.nio.file.Path;

/** Where a dungeon's rooms lie, to be given back so that they stay there. */
public final class ArrangementFormat implements Format {
    @Override
    public String extension() {
        return "arrangement.json";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return DungeonLevel.class.isAssignableFrom(type);
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) {
        Arrangement arrangement = ((DungeonLevel) export.content()).arrangement();
        if (arrangement.isEmpty()) {
            throw new BadInputException("a level that was read from a map has no arrangement; the map keeps its rooms");
        }
        JsonWriter.write(
                files.create(file),
                JsonWriter.Layout.INDENTED,
                out -> Dungeon.ARRANGEMENT.type().write(arrangement, out));
    }
}
