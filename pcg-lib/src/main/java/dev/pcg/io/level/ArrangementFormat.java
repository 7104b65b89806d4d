package dev.pcg.io.level;

import dev.pcg.Content;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.StagedFiles;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.param.ValueType;
import java.io.OutputStream;
import java.nio.file.Path;

/** Where the rooms of a dungeon or a cave lie, to be given back so that they stay there. */
public final class ArrangementFormat implements Format {
    @Override
    public String extension() {
        return "arrangement.json";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return type == DungeonLevel.class || type == CaveLevel.class;
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) {
        if (export.content() instanceof CaveLevel cave) {
            write(Cave.ARRANGEMENT.type(), cave.arrangement(), files.create(file));
            return;
        }
        Arrangement arrangement = ((DungeonLevel) export.content()).arrangement();
        if (arrangement.isEmpty()) {
            throw new BadInputException("a level that was read from a map has no arrangement; the map keeps its rooms");
        }
        write(Dungeon.ARRANGEMENT.type(), arrangement, files.create(file));
    }

    private static <V> void write(ValueType<V> type, V arrangement, OutputStream file) {
        JsonWriter.write(file, JsonWriter.Layout.INDENTED, out -> type.write(arrangement, out));
    }
}
