package dev.pcg.io.gltf;

import static dev.pcg.io.gltf.GltfEntry.fields;

import dev.pcg.Listener;
import dev.pcg.mesh.Mesh;
import java.util.function.Supplier;

/**
 * Bodies and shapes by OMI's extensions, which Godot reads since 4.3. Its suffixes for names would make a body of each
 * hull, where a ship needs one body with several. It reads no levels of detail, and makes its own.
 */
public final class Godot extends Engine {
    static final String SHAPE_EXTENSION = "OMI_physics_shape";
    static final String SHAPES = "shapes";

    private static final String BODY_EXTENSION = "OMI_physics_body";

    public Godot(GltfDocument document, Listener listener) {
        super(document, listener);
    }

    @Override
    void add(Drawn drawn) {
        if (drawn.isTerrain()) {
            addShape(drawn.body(), drawn.node().name(), "trimesh", drawn.node().shown());
        } else {
            drawn.hulls().forEach(hull -> addHull(drawn.body(), drawn.node().name(), hull));
        }
    }

    @Override
    void addUnseen(GltfNode body, String name, Supplier<Mesh> mesh, boolean isConvex) {
        if (isConvex) {
            Colliders.hullsOf(mesh.get(), 1).forEach(hull -> addHull(body, name, hull));
        } else {
            addShape(body, name, "trimesh", document.meshes().addUnseen(name + "_triangles", mesh.get()));
        }
    }

    private void addHull(GltfNode body, String name, Mesh hull) {
        addShape(body, name, "convex", document.meshes().addUnseen(name + "_hull", hull));
    }

    /** Godot takes a shape only from a body's own child. */
    private void addShape(GltfNode body, String name, String type, Object mesh) {
        body.extend(BODY_EXTENSION, fields("motion", fields("type", "static")));
        GltfEntry shape = new GltfEntry(SHAPES, fields("type", type, type, fields("mesh", mesh)));
        body.add(name + "_shape").extend(BODY_EXTENSION, fields("collider", fields("shape", shape)));
    }
}
