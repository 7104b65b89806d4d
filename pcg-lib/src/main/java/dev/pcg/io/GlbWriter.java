package dev.pcg.io;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Recipe;
import dev.pcg.io.gltf.ChunkedBytes;
import dev.pcg.io.gltf.Engine;
import dev.pcg.io.gltf.GltfDocument;
import dev.pcg.io.gltf.Godot;
import dev.pcg.io.gltf.MeshNodes;
import dev.pcg.io.gltf.SceneNodes;
import dev.pcg.io.gltf.Unity;
import dev.pcg.io.gltf.Unreal;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.Assembled;
import dev.pcg.scene.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Binary glTF 2.0. The stream is left open. */
public final class GlbWriter {
    private record OwnMesh(Mesh mesh, List<Marker> markers) implements Meshable {
        @Override
        public Mesh mesh(Listener listener) {
            return mesh;
        }
    }

    private GlbWriter() {}

    /** Writes content that has a mesh, as {@link Export} does into a file. */
    public static void write(Content content, GlbOptions options, OutputStream stream) throws IOException {
        write(new Export(content, Listener.NONE), options, Documents.STREAM, stream);
    }

    /**
     * Writes a node for each run of parts with one name, and an empty node for each marker, all under one root.
     *
     * @param recipe goes into the asset's extras, and names the root; null for a mesh of your own
     */
    public static void write(Mesh mesh, List<Marker> markers, @Nullable Recipe<?> recipe, OutputStream stream)
            throws IOException {
        GltfDocument document = documentFor(recipe);
        MeshNodes.add(new OwnMesh(mesh, markers), mesh, true, null, document);
        write(document, recipe, Documents.STREAM, stream);
    }

    /**
     * Writes each model's meshes, materials and textures once, and a node for each use.
     *
     * @param recipe as for a mesh
     */
    public static void write(Scene scene, @Nullable Recipe<?> recipe, OutputStream stream) throws IOException {
        GltfDocument document = documentFor(recipe);
        SceneNodes.add(scene, null, document);
        write(document, recipe, Documents.STREAM, stream);
    }

    static void write(Export export, GlbOptions options, Path file, OutputStream stream) throws IOException {
        Content content = export.content();
        Optional<Scene> scene = content instanceof Assembled assembled ? assembled.scene() : Optional.empty();
        GltfDocument document = documentFor(content.recipe());
        Engine engine = engineFor(options.target(), document, export.listener());
        if (engine != null && !options.hasSolidProps()) {
            engine.usePlainWalls(content);
        }
        if (scene.isPresent()) {
            SceneNodes.add(scene.get(), engine, document);
        } else {
            MeshNodes.add((Meshable) content, export.texturedMesh(), options.keepsParts(), engine, document);
        }
        write(document, content.recipe(), file, stream);
    }

    private static @Nullable Engine engineFor(TargetEngine target, GltfDocument document, Listener listener) {
        return switch (target) {
            case NONE -> null;
            case GODOT -> new Godot(document, listener);
            case UNITY -> new Unity(document, listener);
            case UNREAL -> new Unreal(document, listener);
        };
    }

    private static GltfDocument documentFor(@Nullable Recipe<?> recipe) {
        return new GltfDocument(recipe == null ? "mesh" : recipe.generator().id());
    }

    /** @param file where the stream leads, as the recipe's paths start from there */
    private static void write(GltfDocument document, @Nullable Recipe<?> recipe, Path file, OutputStream stream)
            throws IOException {
        ChunkedBytes json = new ChunkedBytes();
        JsonWriter.write(json, JsonWriter.Layout.ONE_LINE, out -> {
            out.beginObject().name("asset").beginObject();
            out.name("version").value("2.0").name("generator").value("pcg");
            if (recipe != null) {
                Documents.write(recipe, file, out.name("extras"));
            }
            document.writeFields(out.endObject());
            out.endObject();
        });
        document.writeFile(json, stream);
    }
}
