package dev.pcg.cli.report;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.io.ListFormat;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Streams that each get a line for every seed. Any thread may make the lines; one appends them, in order. */
public final class Listings {
    private static final int BUFFER = 1 << 16;

    private final List<ListFormat> formats = new ArrayList<>();
    private final List<OutputStream> streams = new ArrayList<>();

    public void add(ListFormat format, OutputStream stream, Recipe<?> recipe) {
        formats.add(format);
        streams.add(new BufferedOutputStream(stream, BUFFER));
        write(streams.size() - 1, format.heading(recipe));
    }

    public List<byte[]> linesOf(Content content) {
        return formats.stream().map(format -> format.line(content)).toList();
    }

    public void append(List<byte[]> lines) {
        for (int i = 0; i < lines.size(); i++) {
            write(i, lines.get(i));
        }
    }

    public void flush() throws IOException {
        for (OutputStream stream : streams) {
            stream.flush();
        }
    }

    private void write(int stream, byte[] bytes) {
        try {
            streams.get(stream).write(bytes);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
