package dev.pcg.io.gltf;

import static dev.pcg.io.gltf.GltfEntry.fields;

import dev.pcg.data.DataWriter;
import dev.pcg.io.gltf.Primitive.Column;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Our meshes in glTF's terms. All of them share one buffer view for each attribute, and one for the indices. */
final class MeshEntries {
    private final MaterialEntries materials;
    private final Map<Column, View> views = new EnumMap<>(Column.class);
    private final IdentityHashMap<Mesh, Boolean> sharesVertices = new IdentityHashMap<>();

    MeshEntries(MaterialEntries materials) {
        this.materials = materials;
    }

    GltfEntry add(String name, Mesh mesh, List<Mesh.Part> parts, MaterialBlend blend) {
        Map<Material, List<Mesh.Part>> byMaterial = new LinkedHashMap<>();
        parts.forEach(part -> byMaterial
                .computeIfAbsent(blend.of(part.material()), first -> new ArrayList<>())
                .add(part));
        List<Object> primitives = new ArrayList<>();
        byMaterial.forEach((material, alike) -> primitives.add(
                blend.isBlend(material)
                        ? describe(MaterialBlend.tinted(mesh.only(alike)), material)
                        : describe(mesh, alike, material)));
        return new GltfEntry("meshes", fields("name", name, "primitives", primitives));
    }

    /** Only the positions and triangles of a mesh, with a material that shows nothing. */
    GltfEntry addUnseen(String name, Mesh mesh) {
        Primitive primitive = new Primitive(mesh, mesh.parts());
        Map<String, Object> fields = fields("attributes", fields("POSITION", accessor(primitive, Column.POSITION)));
        fields.put("indices", accessor(primitive, Column.INDICES));
        fields.put("material", materials.of(Colliders.UNSEEN, false));
        return new GltfEntry("meshes", fields("name", name, "primitives", List.of(fields)));
    }

    private Map<String, Object> describe(Mesh mesh, Material material) {
        return describe(mesh, mesh.parts(), material);
    }

    private Map<String, Object> describe(Mesh mesh, List<Mesh.Part> parts, Material material) {
        // Importers that work tangents out do it in different ways, and jMonkeyEngine's does not at all.
        boolean hasTangents = material.maps().normal() != null;
        boolean isTinted = mesh.colours().isPresent();
        Primitive primitive = new Primitive(mesh, parts);
        // Importers copy all of a primitive's vertices, so it is given only its own.
        if (hasTangents || sharesVertices.computeIfAbsent(mesh, MeshEntries::hasOverlappingParts)) {
            Mesh own = mesh.only(parts);
            primitive = new Primitive(own, own.parts());
        }
        Map<String, Object> attributes = fields();
        for (Column column : Column.values()) {
            if (column != Column.INDICES
                    && (column != Column.TANGENT || hasTangents)
                    && (column != Column.COLOR_0 || isTinted)) {
                attributes.put(column.name(), accessor(primitive, column));
            }
        }
        GltfEntry indices = accessor(primitive, Column.INDICES);
        return fields("attributes", attributes, "indices", indices, "material", materials.of(material, isTinted));
    }

    private static boolean hasOverlappingParts(Mesh mesh) {
        return mesh.parts().stream().mapToLong(Mesh.Part::vertexCount).sum() > mesh.vertexCount();
    }

    private GltfEntry accessor(Primitive primitive, Column column) {
        View view = views.computeIfAbsent(column, View::new);
        Accessor accessor = new Accessor(view, view.byteCount, primitive);
        view.primitives.add(primitive);
        view.byteCount += primitive.byteCount(column);
        return accessor;
    }

    private static final class View extends GltfEntry {
        private final Column column;
        private final List<Primitive> primitives = new ArrayList<>();
        private long byteCount;

        View(Column column) {
            super(
                    "bufferViews",
                    column == Column.INDICES
                            ? fields("target", Gltf.INDEX_TARGET)
                            : fields("target", Gltf.VERTEX_TARGET, "byteStride", column.bytesOfVertex));
            this.column = column;
        }

        @Override
        long byteCount() {
            return byteCount;
        }

        @Override
        void writeBytes(BinaryOutput out) throws IOException {
            for (Primitive primitive : primitives) {
                primitive.write(column, out);
            }
        }
    }

    /** It keeps no map of fields, as a large level has hundreds of thousands. */
    private static final class Accessor extends GltfEntry {
        private final View view;
        private final long offset;
        private final Primitive primitive;

        Accessor(View view, long offset, Primitive primitive) {
            super("accessors", Map.of());
            this.view = view;
            this.offset = offset;
            this.primitive = primitive;
        }

        @Override
        void writeFields(DataWriter out, BiConsumer<GltfEntry, DataWriter> reference) {
            Column column = view.column;
            reference.accept(view, out.name("bufferView"));
            out.name("byteOffset").value(offset).name("count").value(primitive.count(column));
            out.name("componentType").value(primitive.componentType(column));
            out.name("type").value(column.type);
            if (column == Column.POSITION) {
                primitive.bounds().writeFields(out);
            } else if (column == Column.COLOR_0) {
                out.name("normalized").value(true);
            }
        }
    }
}
