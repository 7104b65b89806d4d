package dev.pcg.viewer.scene;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.cli.report.Facts;
import dev.pcg.gl.Lines;
import dev.pcg.inspect.ModelMeshes;
import dev.pcg.io.Documents;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.item.ItemRoll;
import dev.pcg.level.Level;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.param.NumberType;
import dev.pcg.preview.Picture;
import dev.pcg.scene.Lit;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.mesh.KitMesh;
import dev.pcg.viewer.mesh.LitData;
import dev.pcg.viewer.mesh.MeshData;
import dev.pcg.viewer.overlay.Layer;
import dev.pcg.viewer.overlay.Overlays;
import dev.pcg.viewer.steps.Phase;
import dev.pcg.viewer.steps.StepRecorder;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything needed to draw one result, made ready off the window's thread.
 *
 * @param export null for a model's file
 * @param lit null unless it was asked for, as textures take time to paint
 * @param card a picture to show where there is no mesh
 * @param steps empty unless they were asked for, as are its phases
 * @param inputs the files to watch
 */
public record PreparedScene(
        Draft draft,
        @Nullable Export export,
        @Nullable MeshData mesh,
        @Nullable LitData lit,
        @Nullable BufferedImage card,
        List<Layer> layers,
        Lines steps,
        List<Phase> phases,
        List<Map.Entry<String, String>> facts,
        List<String> notices,
        List<Path> inputs) {
    private static final int CARD_PIXELS = 880;

    public static PreparedScene build(Draft draft, boolean withSteps, Listener listener) {
        return build(draft, withSteps, false, listener);
    }

    public static PreparedScene build(Draft draft, boolean withSteps, boolean lit, Listener listener) {
        long start = System.nanoTime();
        if (draft.generator() == null) {
            return ModelScenes.read(draft, lit, listener);
        }
        RecipeFile<?> source = draft.recipe();
        StepRecorder recorder = new StepRecorder(listener, withSteps);
        Content content = source.recipe().generate(recorder);
        List<Map.Entry<String, String>> timing = new ArrayList<>(List.of(since("generated in", start)));
        Export export = new Export(content, recorder);
        if (content instanceof Meshable) {
            long meshing = System.nanoTime();
            export.mesh();
            timing.add(since("meshed in", meshing));
        }
        List<Phase> phases = recorder.finish(content.recipe().generator().id());
        MeshData mesh = content instanceof Meshable ? MeshData.of(export.mesh(), listener) : null;
        List<Map.Entry<String, String>> metrics = Facts.of(out -> Documents.writeMetrics(content.metrics(), out));
        List<Map.Entry<String, String>> details = mesh != null
                ? mesh.facts()
                : Picture.exists(content.recipe().generator().type()) ? List.of() : Facts.of(content::write);
        List<String> notices = new ArrayList<>(source.notices());
        if (!lit
                && content instanceof DungeonLevel level
                && level.recipe().get(Dungeon.KIT).isPresent()) {
            notices.add("Its kit shows in the lit style; press 8.");
        }
        return new PreparedScene(
                draft,
                export,
                mesh,
                lit && mesh != null ? litDataOf(export, notices) : null,
                content instanceof ItemRoll roll ? Picture.cardWithOdds(roll, CARD_PIXELS) : null,
                Overlays.of(export),
                recorder.steps(content),
                phases,
                concat(concat(metrics, details), timing),
                notices,
                source.inputs());
    }

    public Optional<Content> content() {
        return Optional.ofNullable(export).map(Export::content);
    }

    public Optional<Level> level() {
        return content().filter(Level.class::isInstance).map(Level.class::cast);
    }

    /** As its GLB file would have it: a kit's pieces if there are any, and else its own mesh. */
    private static LitData litDataOf(Export export, List<String> notices) {
        Listener listener = export.listener();
        ModelMeshes models = new ModelMeshes(true);
        Optional<LitData> kit = KitMesh.sceneOf(export.content())
                .map(own -> LitData.tagged(KitMesh.of(own.instances(), models, listener), own.lights(), listener));
        notices.addAll(models.warnings());
        return kit.orElseGet(() -> new LitData(
                export.texturedMesh(),
                export.content() instanceof Lit content ? content.lights() : List.of(),
                export.content() instanceof Level,
                listener));
    }

    static Map.Entry<String, String> since(String name, long start) {
        return Map.entry(name, NumberType.text(Math.round((System.nanoTime() - start) / 1e5) / 10.0) + " ms");
    }

    static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
