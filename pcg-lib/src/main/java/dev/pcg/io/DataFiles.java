package dev.pcg.io;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.json.JsonReader;
import dev.pcg.internal.Bytes;
import dev.pcg.internal.TextLines;
import dev.pcg.io.file.FileFaults;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads files as people save them: with a byte-order mark, any line ends, comments or trailing commas. */
public final class DataFiles {
    private DataFiles() {}

    /**
     * The one JSON value in a file.
     *
     * @param skipped top-level fields that may be of any size, and are read as null
     */
    public static DataNode readJson(Path file, String... skipped) {
        return readJson(file, JsonReader::skipAsNull, skipped);
    }

    static DataNode readJson(Path file, JsonReader.Skipper skipper, String... skipped) {
        try (InputStream in = Files.newInputStream(file)) {
            return readJson(in, file.toString(), skipper, skipped);
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }

    /** The same from a stream, such as a resource in a game's jar. Messages call it by the given name. */
    public static DataNode readJson(InputStream in, String name, String... skipped) {
        return readJson(in, name, JsonReader::skipAsNull, skipped);
    }

    static DataNode readJson(InputStream in, String name, JsonReader.Skipper skipper, String... skipped) {
        try {
            return JsonReader.read(in, name, skipper, skipped);
        } catch (IOException fault) {
            throw FileFaults.unreadable(name, fault);
        }
    }

    /** A text file as the list of its lines. */
    public static DataNode readLines(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = Bytes.readAtMost(in, JsonReader.MOST_TEXT + 1);
            String text =
                    UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replace("\uFEFF", "");
            List<String> lines =
                    TextLines.of(text).limit(JsonReader.MOST_VALUES + 1).collect(toReadOnlyList());
            if (bytes.length > JsonReader.MOST_TEXT || lines.size() > JsonReader.MOST_VALUES) {
                throw new BadInputException(file + ": " + JsonReader.tooLarge());
            }
            List<DataNode> nodes = new ArrayList<>();
            lines.forEach(line ->
                    nodes.add(DataNode.of(line, new DataNode.Place(file.toString(), nodes.size() + 1, ""))));
            return DataNode.of(nodes, new DataNode.Place(file.toString(), 1, ""));
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }
}
