package dev.pcg.level.prop;

import dev.pcg.internal.IntList;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The triangles of one section, taken in any order and given back as one part for each material. */
public final class TriangleBatch {
    /** A tint that changes nothing. */
    public static final int WHITE = 0xFFFFFF;

    private static final int FLOATS = 8;

    /** A moment in a batch's life, to which it can go back. */
    public record Mark(int vertices, int triangles) {}

    /** Says something of a triangle. */
    public interface TriangleTest {
        boolean test(Vector3dc a, Vector3dc b, Vector3dc c);
    }

    private record Paint(int material, float repeat) {}

    private final MaterialSlots palette;
    private final List<Material> materials = new ArrayList<>();
    private final Map<String, Paint> paints = new HashMap<>();
    private final IntList colours = new IntList();
    /** Three vertices and a material for each. */
    private final IntList triangles = new IntList();

    private float[] vertices = new float[FLOATS * 256];
    private Paint paint = new Paint(-1, 1);

    public TriangleBatch(MaterialSlots palette) {
        this.palette = palette;
    }

    /** What follows has the material of one of the theme's slots. A vertex serves only one material. */
    public TriangleBatch slot(String slot) {
        paint = paints.computeIfAbsent(
                slot, absent -> new Paint(indexOf(palette.material(slot)), palette.repeat(slot)));
        return this;
    }

    /** What follows has a material that is not the theme's, which repeats every metre. */
    public TriangleBatch material(Material material) {
        paint = new Paint(indexOf(material), 1);
        return this;
    }

    /**
     * Adds a vertex and returns its index.
     *
     * @param u in metres, as is {@code v}, which grows down the image
     * @param tint multiplies the material's colours
     */
    public int vertex(Vector3dc position, Vector3dc normal, double u, double v, int tint) {
        if (paint.material < 0) {
            throw new IllegalStateException("choose a slot or a material before the first vertex");
        }
        int at = FLOATS * colours.size();
        if (at == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * at);
        }
        for (int axis = 0; axis < 3; axis++) {
            vertices[at + axis] = (float) position.get(axis);
            vertices[at + 3 + axis] = (float) normal.get(axis);
        }
        vertices[at + 6] = (float) (u / paint.repeat);
        vertices[at + 7] = (float) (v / paint.repeat);
        Material material = materials.get(paint.material);
        // A vertex's colour multiplies a colour map, but takes the place of a plain colour.
        colours.add(material.maps().colour() == null ? multiply(tint, material.colour()) : tint);
        return colours.size() - 1;
    }

    /** Counter-clockwise from its front. */
    public void triangle(int a, int b, int c) {
        triangles.add(a);
        triangles.add(b);
        triangles.add(c);
        triangles.add(paint.material);
    }

    public int triangleCount() {
        return triangles.size() / 4;
    }

    public Mark mark() {
        return new Mark(colours.size(), triangleCount());
    }

    /** Takes back all that was added since a mark, unless each of its triangles passes. Returns whether it was kept. */
    public boolean keepIf(Mark mark, TriangleTest test) {
        Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
        for (int triangle = mark.triangles; triangle < triangleCount(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                int at = FLOATS * triangles.get(4 * triangle + corner);
                corners[corner].set(vertices[at], vertices[at + 1], vertices[at + 2]);
            }
            if (!test.test(corners[0], corners[1], corners[2])) {
                shorten(colours, mark.vertices);
                shorten(triangles, 4 * mark.triangles);
                return false;
            }
        }
        return true;
    }

    /** Adds a part for each material, all with one name. */
    public void addTo(MeshBuilder mesh, String name) {
        int[] added = new int[colours.size()];
        Arrays.fill(added, -1);
        Vector3f position = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int material = 0; material < materials.size(); material++) {
            mesh.part(name, materials.get(material));
            for (int first = 0; first < triangles.size(); first += 4) {
                if (triangles.get(first + 3) != material) {
                    continue;
                }
                for (int corner = first; corner < first + 3; corner++) {
                    int vertex = triangles.get(corner);
                    int at = FLOATS * vertex;
                    if (added[vertex] < 0) {
                        position.set(vertices[at], vertices[at + 1], vertices[at + 2]);
                        normal.set(vertices[at + 3], vertices[at + 4], vertices[at + 5]);
                        added[vertex] =
                                mesh.vertex(position, normal, vertices[at + 6], vertices[at + 7], colours.get(vertex));
                    }
                }
                mesh.triangle(
                        added[triangles.get(first)], added[triangles.get(first + 1)], added[triangles.get(first + 2)]);
            }
        }
    }

    /** The tint that leaves so much of each sRGB channel, from 0 to 1. */
    public static int grey(double share) {
        return 0x010101 * (int) Math.round(255 * Math.max(0, Math.min(1, share)));
    }

    /** One tint after another. */
    public static int multiply(int first, int second) {
        int product = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            product |= ((first >> shift & 0xFF) * (second >> shift & 0xFF) / 0xFF) << shift;
        }
        return product;
    }

    private int indexOf(Material material) {
        if (!materials.contains(material)) {
            materials.add(material);
        }
        return materials.indexOf(material);
    }

    private static void shorten(IntList list, int size) {
        while (list.size() > size) {
            list.take(list.size() - 1);
        }
    }
}
