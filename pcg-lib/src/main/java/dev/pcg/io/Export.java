package dev.pcg.io;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Textured;
import dev.pcg.internal.Lazy;
import dev.pcg.io.file.Companion;
import dev.pcg.io.file.OutputPaths;
import dev.pcg.mesh.Mesh;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Some content on its way to files. It is meshed at most once, however many formats need that.
 *
 * <pre>{@code
 * Export.write(mine, Paths.get("mine.obj"), Paths.get("mine.json"));
 * }</pre>
 */
public final class Export {
    /** Searching the class path takes longer than writing a small file. */
    private static final Lazy<Formats> INSTALLED = new Lazy<>(Formats::load);

    private final Content content;
    private final Listener listener;
    private final Lazy<Mesh> mesh;
    private final Lazy<Mesh> texturedMesh;

    public Export(Content content, Listener listener) {
        this.content = content;
        this.listener = listener;
        mesh = new Lazy<>(() -> ((Meshable) content).mesh(listener));
        texturedMesh = content instanceof Textured textured ? new Lazy<>(() -> textured.texturedMesh(listener)) : mesh;
    }

    /** Writes each file in the format of its extension: all of them whole, or none. */
    public static void write(Content content, Path... files) {
        new Export(content, Listener.NONE).write(INSTALLED.get(), List.of(files));
    }

    /**
     * A path that cannot be used is bad input, as are two that lead to one file, and a {@link Companion} that would
     * replace a file of the user's. A failure while writing is an {@link UncheckedIOException}.
     */
    public void write(Formats formats, List<Path> files) {
        write(formats, files, List.of(), new byte[0]);
    }

    /** The same, where some other files, which each get the given bytes, are to appear with these or not at all. */
    public void write(Formats formats, List<Path> files, List<Path> others, byte[] bytes) {
        List<OutputPaths.Output> outputs = new ArrayList<>();
        others.forEach(file -> outputs.add(new OutputPaths.Output(file, file.toString())));
        for (Path file : files) {
            outputs.add(new OutputPaths.Output(file, file.toString()));
            formats.of(file, content.recipe().generator())
                    .companions(file)
                    .forEach(companion -> outputs.add(new OutputPaths.Output(companion.file(), file.toString())));
        }
        OutputPaths.requireDistinct(outputs);
        try (StagedFiles staged = new StagedFiles(listener)) {
            // A file names others from its folder, which must be there for links to be followed.
            files.forEach(StagedFiles::makeFolderFor);
            stage(formats, files, staged);
            for (Path file : others) {
                staged.create(file).write(bytes);
            }
            staged.commit();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /**
     * Writes to streams and not to the disk. The files' names pick their formats, and are what they call each other.
     *
     * @param streams asked once for each file, and for each that comes with one; none is closed
     */
    public void writeTo(Formats formats, List<Path> files, Function<Path, OutputStream> streams) {
        try (StagedFiles diverted = new StagedFiles(listener, streams)) {
            stage(formats, files, diverted);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** The files, and those that come with them, by their names. The disk is left alone. */
    public Map<Path, byte[]> inMemory(Formats formats, List<Path> files) {
        Map<Path, ByteArrayOutputStream> streams = new LinkedHashMap<>();
        writeTo(formats, files, file -> streams.computeIfAbsent(file, name -> new ByteArrayOutputStream()));
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        streams.forEach((file, stream) -> contents.put(file, stream.toByteArray()));
        return contents;
    }

    private void stage(Formats formats, List<Path> files, StagedFiles staged) throws IOException {
        for (Path file : files) {
            listener.phase("writing " + file.getFileName());
            formats.of(file, content.recipe().generator()).write(this, file, staged);
        }
    }

    public Content content() {
        return content;
    }

    public Listener listener() {
        return listener;
    }

    /** The mesh of content that is {@link Meshable}. */
    public Mesh mesh() {
        return mesh.get();
    }

    /** The same, with its maps if the content is {@link Textured}. */
    public Mesh texturedMesh() {
        return texturedMesh.get();
    }
}
