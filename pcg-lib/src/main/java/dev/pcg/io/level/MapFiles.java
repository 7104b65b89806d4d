package dev.pcg.io.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.tiled.TiledMaps;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutType;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Reads a dungeon's map. As text it is its rows, and then perhaps a JSON object with the legend and the rooms' labels. */
public final class MapFiles {
    private MapFiles() {}

    /** The stored form of a layout. */
    public static DataNode read(Path file, Consumer<Path> opened) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".tmx") ? readTiled(file, opened) : readText(file);
    }

    private static DataNode readTiled(Path file, Consumer<Path> opened) {
        Optional<Layout> layout = Optional.of(TiledMaps.read(file, opened));
        byte[] stored = JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, out -> new LayoutType().write(layout, out));
        return DataFiles.readJson(new ByteArrayInputStream(stored), file.toString());
    }

    private static DataNode readText(Path file) {
        DataNode text = DataFiles.readLines(file);
        List<DataNode> lines = text.items();
        int rows = 0;
        while (rows < lines.size() && !lines.get(rows).text().stripLeading().startsWith("{")) {
            rows++;
        }
        Map<String, DataNode> fields = new LinkedHashMap<>();
        // Blank lines stand for the rows, so that the object's faults name the file's own lines.
        String notes = "\n".repeat(rows)
                + lines.stream().skip(rows).map(DataNode::text).collect(Collectors.joining("\n"));
        if (!notes.isBlank()) {
            fields.putAll(DataFiles.readJson(new ByteArrayInputStream(notes.getBytes(UTF_8)), file.toString())
                    .fields());
        }
        if (lines.stream().limit(rows).anyMatch(line -> !line.text().isBlank()) || !fields.containsKey("rows")) {
            fields.put("rows", DataNode.of(lines.subList(0, rows), text.place()));
        }
        return DataNode.of(fields, text.place());
    }
}
