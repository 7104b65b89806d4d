package dev.pcg.viewer.scene;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.cli.report.Facts;
import dev.pcg.gl.Lines;
import dev.pcg.inspect.ObjFile;
import dev.pcg.io.Documents;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.item.ItemRoll;
import dev.pcg.level.Level;
import dev.pcg.param.NumberType;
import dev.pcg.preview.Picture;
import dev.pcg.scene.Lit;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.mesh.LitData;
import dev.pcg.viewer.mesh.MeshData;
import dev.pcg.viewer.overlay.LooseElements;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.overlay.Overlays;
import dev.pcg.viewer.steps.StepRecorder;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything needed to draw one result, made ready off the window's thread.
 *
 * @param export null for an OBJ file
 * @param lit null unless it was asked for, as textures take time to paint
 * @param card a picture to show where there is no mesh
 * @param steps empty unless they were asked for
 * @param inputs the files to watch
 */
public record Scene(
        Draft draft,
        @Nullable Export export,
        @Nullable MeshData mesh,
        @Nullable LitData lit,
        @Nullable BufferedImage card,
        List<Overlay> overlays,
        Lines steps,
        List<Map.Entry<String, String>> facts,
        List<String> notices,
        List<Path> inputs) {
    private static final int CARD_PIXELS = 880;

    public static Scene build(Draft draft, boolean withSteps, Listener listener) {
        return build(draft, withSteps, false, listener);
    }

    public static Scene build(Draft draft, boolean withSteps, boolean lit, Listener listener) {
        long start = System.nanoTime();
        if (draft.generator() == null) {
            Path file = Objects.requireNonNull(draft.file());
            ObjFile obj = ObjFile.read(file, listener);
            List<Map.Entry<String, String>> timing = List.of(since("read in", start));
            MeshData mesh = MeshData.of(obj, listener);
            return new Scene(
                    draft,
                    null,
                    mesh,
                    lit ? new LitData(obj.mesh(), List.of(), false, listener) : null,
                    null,
                    LooseElements.of(obj),
                    new Lines(),
                    concat(concat(mesh.facts(), factsOf(obj)), timing),
                    obj.warnings(),
                    List.of(file));
        }
        RecipeFile<?> source = draft.recipe();
        StepRecorder recorder = new StepRecorder(listener, withSteps);
        Content content = source.recipe().generate(recorder);
        List<Map.Entry<String, String>> timing = new ArrayList<>(List.of(since("generated in", start)));
        Export export = new Export(content, listener);
        MeshData mesh = null;
        if (content instanceof Meshable) {
            long meshing = System.nanoTime();
            export.mesh();
            timing.add(since("meshed in", meshing));
            mesh = MeshData.of(export.mesh(), listener);
        }
        List<Map.Entry<String, String>> metrics = Facts.of(out -> Documents.writeMetrics(content.metrics(), out));
        List<Map.Entry<String, String>> details = mesh != null
                ? mesh.facts()
                : Picture.exists(content.recipe().generator().type()) ? List.of() : Facts.of(content::write);
        return new Scene(
                draft,
                export,
                mesh,
                lit && mesh != null ? litDataOf(export) : null,
                content instanceof ItemRoll roll ? Picture.cardWithOdds(roll, CARD_PIXELS) : null,
                Overlays.of(content),
                recorder.steps(content),
                concat(concat(metrics, details), timing),
                source.notices(),
                source.inputs());
    }

    public Optional<Content> content() {
        return Optional.ofNullable(export).map(Export::content);
    }

    public Optional<Level> level() {
        return content().filter(Level.class::isInstance).map(Level.class::cast);
    }

    private static LitData litDataOf(Export export) {
        return new LitData(
                export.texturedMesh(),
                export.content() instanceof Lit content ? content.lights() : List.of(),
                export.content() instanceof Level,
                export.listener());
    }

    private static List<Map.Entry<String, String>> factsOf(ObjFile obj) {
        return Facts.of(out -> {
            obj.writeLooseCounts(out.beginObject());
            if (obj.site().origin().length() > 0) {
                out.name("axesAt").point(obj.site().origin());
            }
            out.endObject();
        });
    }

    private static Map.Entry<String, String> since(String name, long start) {
        return Map.entry(name, NumberType.text(Math.round((System.nanoTime() - start) / 1e5) / 10.0) + " ms");
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
