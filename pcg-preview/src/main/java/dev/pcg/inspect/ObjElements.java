package dev.pcg.inspect;

import dev.pcg.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What an OBJ file says. It becomes a mesh only when all is read, as its middle and its materials are known last. */
final class ObjElements {
    /** A corner is its position, its UV and its normal, by their places in the lists; -1 for none. */
    static final int CORNER = 3;

    enum Kind {
        POINT(1),
        LINE(2),
        FACE(3);

        final int fewestCorners;

        Kind(int fewestCorners) {
            this.fewestCorners = fewestCorners;
        }
    }

    /** Elements with one name and material. */
    record Part(String name, Supplier<Material> material) {}

    @SuppressWarnings("ArrayRecordComponent") // Never leaves the package, and a file may have millions.
    record Element(Kind kind, Part part, int[] corners) {
        IntStream positions() {
            return IntStream.range(0, corners.length / CORNER).map(corner -> corners[CORNER * corner]);
        }
    }

    final VectorList positions = new VectorList();
    final VectorList normals = new VectorList();
    final VectorList uvs = new VectorList();
    final VertexColours colours = new VertexColours();

    private final List<Element> elements = new ArrayList<>();
    private Part part = new Part("default", () -> MaterialLibraries.DEFAULT);

    void startGroup(String name) {
        part = new Part(name, part.material);
    }

    void startMaterial(Supplier<Material> material) {
        part = new Part(part.name, material);
    }

    void add(Kind kind, int[] corners) {
        elements.add(new Element(kind, part, corners));
    }

    /** A file of vertices alone is a cloud of points. */
    List<Element> all() {
        if (elements.isEmpty()) {
            add(
                    Kind.POINT,
                    IntStream.range(0, CORNER * positions.size())
                            .map(at -> at % CORNER == 0 ? at / CORNER : -1)
                            .toArray());
        }
        return elements;
    }
}
