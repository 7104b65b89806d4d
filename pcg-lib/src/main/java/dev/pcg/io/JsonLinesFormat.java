package dev.pcg.io;

import dev.pcg.Content;
import java.nio.file.Path;

/** A document on each line. */
public final class JsonLinesFormat implements ListFormat {
    private final Path file;

    public JsonLinesFormat() {
        this(Documents.STREAM);
    }

    private JsonLinesFormat(Path file) {
        this.file = file;
    }

    @Override
    public ListFormat forFile(Path target) {
        return new JsonLinesFormat(target);
    }

    @Override
    public String extension() {
        return "jsonl";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return true;
    }

    @Override
    public byte[] line(Content content) {
        return JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, out -> Documents.write(content, file, out));
    }
}
