package dev.pcg.io.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Content;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.StagedFiles;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.LayoutText;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** A dungeon as the text that {@link MapFiles} reads back. */
public final class DungeonTextFormat implements Format {
    @Override
    public String extension() {
        return "txt";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return DungeonLevel.class.isAssignableFrom(type);
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        LayoutText text = new LayoutText(((DungeonLevel) export.content()).layout());
        OutputStream out = new BufferedOutputStream(files.create(file));
        for (String row : text.rows()) {
            out.write((row.stripTrailing() + "\n").getBytes(UTF_8));
        }
        out.write('\n');
        out.write(JsonWriter.bytes(JsonWriter.Layout.INDENTED, notes -> {
            text.writeNotes(notes.beginObject());
            notes.endObject();
        }));
        out.flush();
    }
}
