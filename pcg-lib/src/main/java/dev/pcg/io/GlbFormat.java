package dev.pcg.io;

import dev.pcg.Content;
import dev.pcg.Meshable;
import dev.pcg.io.gltf.GltfDocument;
import dev.pcg.io.gltf.MeshNodes;
import dev.pcg.io.gltf.SceneNodes;
import dev.pcg.scene.Assembled;
import dev.pcg.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A GLB file of the content's scene, or else its mesh, with its markers and recipe. */
final class GlbFormat implements MeshFormat {
    @Override
    public String extension() {
        return "glb";
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        Content content = export.content();
        Optional<Scene> scene = content instanceof Assembled assembled ? assembled.scene() : Optional.empty();
        GltfDocument document = GlbWriter.documentFor(content.recipe());
        if (scene.isPresent()) {
            SceneNodes.add(scene.get(), document);
        } else {
            MeshNodes.add((Meshable) content, export.texturedMesh(), false, document);
        }
        GlbWriter.write(document, content.recipe(), file, files.create(file));
    }
}
