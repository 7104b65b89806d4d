package dev.pcg.io;

import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Placement;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The JSON half of a GLB file. */
final class GltfDocument {
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;
    static final int VERTEX_TARGET = 34962;
    static final int INDEX_TARGET = 34963;

    private final Mesh mesh;
    private final GlbLayout layout;
    private final DataWriter out;
    private final List<Material> materials;

    GltfDocument(Mesh mesh, GlbLayout layout, DataWriter out) {
        this.mesh = mesh;
        this.layout = layout;
        this.out = out;
        materials = mesh.materials();
    }

    /** Opens a document, and writes its asset and its one scene, whose root is node 0. */
    static void begin(@Nullable Recipe<?> recipe, Path file, DataWriter out) {
        out.beginObject()
                .name("asset")
                .beginObject()
                .name("version")
                .value("2.0")
                .name("generator")
                .value("pcg");
        if (recipe != null) {
            Documents.write(recipe, file, out.name("extras"));
        }
        out.endObject();
        out.name("scene")
                .value(0)
                .name("scenes")
                .beginList()
                .beginObject()
                .name("nodes")
                .beginList()
                .value(0)
                .endList()
                .endObject()
                .endList();
    }

    /** Writes the fields that follow those. */
    void writeFields(List<Marker> markers, String root) {
        writeNodes(root, markers);
        writeMeshes();
        out.name("materials").list(materials, (material, list) -> writeMaterial(material));
        writeAccessors();
        writeBuffers();
    }

    private void writeNodes(String root, List<Marker> markers) {
        UniqueNames names = new UniqueNames();
        out.name("nodes")
                .beginList()
                .beginObject()
                .name("name")
                .value(names.claim(root))
                .name("children")
                .beginList();
        IntStream.rangeClosed(1, layout.nodes().size() + markers.size()).forEach(out::value);
        out.endList().endObject();
        for (int node = 0; node < layout.nodes().size(); node++) {
            out.beginObject()
                    .name("name")
                    .value(names.claim(layout.nodes().get(node).parts().get(0).name()))
                    .name("mesh")
                    .value(node)
                    .endObject();
        }
        for (Marker marker : markers) {
            Placement turn = Placement.facing(marker.position(), marker.facing(), 1);
            out.beginObject()
                    .name("name")
                    .value(names.claim(marker.name()))
                    .name("translation")
                    .point(marker.position());
            out.name("rotation")
                    .beginList()
                    .value((float) turn.x())
                    .value((float) turn.y())
                    .value((float) turn.z())
                    .value((float) turn.w())
                    .endList();
            marker.details().accept(out.name("extras"));
            out.endObject();
        }
        out.endList();
    }

    /** Each node has an accessor for each attribute, and then one for the indices of each part. */
    private void writeMeshes() {
        out.name("meshes").beginList();
        int accessor = 0;
        for (GlbLayout.Node node : layout.nodes()) {
            int firstAttribute = accessor;
            accessor += layout.attributes().size();
            out.beginObject()
                    .name("name")
                    .value(node.parts().get(0).name())
                    .name("primitives")
                    .beginList();
            for (Mesh.Part part : node.parts()) {
                out.beginObject().name("attributes").beginObject();
                for (int i = 0; i < layout.attributes().size(); i++) {
                    out.name(layout.attributes().get(i).name()).value((long) firstAttribute + i);
                }
                out.endObject()
                        .name("indices")
                        .value(accessor++)
                        .name("material")
                        .value(materials.indexOf(part.material()))
                        .endObject();
            }
            out.endList().endObject();
        }
        out.endList();
    }

    private void writeMaterial(Material material) {
        out.beginObject()
                .name("name")
                .value(material.name())
                .name("pbrMetallicRoughness")
                .beginObject();
        // glTF multiplies vertex colours by the base colour, where ours replace it.
        beginColour("baseColorFactor", mesh.colours().isPresent() ? 0xFFFFFF : material.colour(), out)
                .value(1)
                .endList();
        out.name("metallicFactor")
                .value(material.metallic())
                .name("roughnessFactor")
                .value(material.roughness())
                .endObject();
        if (material.emission() != 0) {
            beginColour("emissiveFactor", material.emission(), out).endList();
        }
        out.endObject();
    }

    static DataWriter beginColour(String name, int rgb, DataWriter out) {
        return out.name(name)
                .beginList()
                .value(Colours.linear((rgb >> 16) & 255))
                .value(Colours.linear((rgb >> 8) & 255))
                .value(Colours.linear(rgb & 255));
    }

    private void writeAccessors() {
        out.name("accessors").beginList();
        long indexOffset = 0;
        for (GlbLayout.Node node : layout.nodes()) {
            for (int view = 0; view < layout.attributes().size(); view++) {
                GlbLayout.Attribute attribute = layout.attributes().get(view);
                boolean isColour = attribute.name().equals("COLOR_0");
                beginAccessor(
                        view,
                        (long) node.firstVertex() * attribute.bytes(),
                        node.vertexCount(),
                        isColour ? UNSIGNED_SHORT : FLOAT,
                        attribute.type());
                if (view == 0) {
                    node.bounds().writeFields(out);
                } else if (isColour) {
                    out.name("normalized").value(true);
                }
                out.endObject();
            }
            for (Mesh.Part part : node.parts()) {
                int component = node.indexBytes() == Short.BYTES ? UNSIGNED_SHORT : UNSIGNED_INT;
                beginAccessor(layout.attributes().size(), indexOffset, 3L * part.triangleCount(), component, "SCALAR")
                        .endObject();
                indexOffset += node.bytesOf(part);
            }
        }
        out.endList();
    }

    private DataWriter beginAccessor(int view, long offset, long count, int component, String type) {
        out.beginObject()
                .name("bufferView")
                .value(view)
                .name("byteOffset")
                .value(offset)
                .name("count")
                .value(count);
        return out.name("componentType").value(component).name("type").value(type);
    }

    private void writeBuffers() {
        out.name("bufferViews").beginList();
        long offset = 0;
        for (GlbLayout.Attribute attribute : layout.attributes()) {
            long length = (long) attribute.bytes() * mesh.vertexCount();
            beginView(offset, length, VERTEX_TARGET)
                    .name("byteStride")
                    .value(attribute.bytes())
                    .endObject();
            offset += length;
        }
        beginView(offset, layout.indexByteCount(), INDEX_TARGET).endObject().endList();
        out.name("buffers")
                .beginList()
                .beginObject()
                .name("byteLength")
                .value(layout.byteCount())
                .endObject()
                .endList();
    }

    private DataWriter beginView(long offset, long length, int target) {
        return out.beginObject()
                .name("buffer")
                .value(0)
                .name("byteOffset")
                .value(offset)
                .name("byteLength")
                .value(length)
                .name("target")
                .value(target);
    }
}
