package dev.pcg.level.cave.dress;

import dev.pcg.internal.IntList;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.Palette;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns a section's bare triangles into textured and tinted ones, with a part for rock, for soil, and for what is built. */
final class RockSkin {
    /** A triangle whose smooth normals are nearer than this cosine to its edge is shaded flat. */
    private static final float LEAST_FACING = 0.1f;

    /** How far from a built room's box a vertex may be, and still be part of its wall. */
    private static final double HALL_TOLERANCE = 0.45;

    private final Sediment surface;
    private final float[] positions;
    private final float[] normals;
    private final MeshBuilder mesh;
    private final String name;

    /** For each vertex, its tint in this part, with a high bit set once that is known. */
    private final int[] tints;

    /** For each vertex, the last two charts that it was added for, each followed by its number in the mesh. */
    private final int[] copies;

    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f face = new Vector3f();

    /** How one part looks. Bricks and boards must lie on the very plane that they face, and rock need not. */
    private record Coat(
            Material material,
            float repeat,
            boolean isRough,
            @Nullable Tinter tinter) {}

    private interface Tinter {
        int at(Vector3dc point, Vector3dc normal);
    }

    RockSkin(Sediment surface, MeshBuilder mesh, String name) {
        this.surface = surface;
        this.mesh = mesh;
        this.name = name;
        positions = surface.positions();
        normals = surface.normals();
        tints = new int[surface.vertexCount()];
        copies = new int[4 * surface.vertexCount()];
    }

    /** Adds the rock with one material and no colours of its own. */
    void addPlain(Material material, float repeat) {
        addPart(surface.rock(), new Coat(material, repeat, true, null));
    }

    void addThemed(Palette palette, RockTint tint, @Nullable ChamberForm chamber) {
        double pool = chamber == null ? Double.NEGATIVE_INFINITY : chamber.pool();
        IntList paving = new IntList();
        IntList masonry = new IntList();
        int[] rock = withoutHall(surface.rock(), chamber, paving, masonry);
        int[] ground = withoutHall(surface.ground(), chamber, paving, masonry);
        Tinter shade = (place, way) -> tint.shadeAt(place, way, pool);
        addPart(rock, coat(palette, "rock", true, (place, way) -> tint.at(place, way, pool)));
        addPart(ground, coat(palette, "ground", false, shade));
        addPart(paving.toArray(), coat(palette, "paving", false, shade));
        addPart(masonry.toArray(), coat(palette, "masonry", false, shade));
    }

    private static Coat coat(Palette palette, String slot, boolean isRough, Tinter tinter) {
        return new Coat(palette.material(slot), palette.repeat(slot), isRough, tinter);
    }

    /** Moves the triangles of a built room's floor and walls to lists of their own. */
    private int[] withoutHall(int[] corners, @Nullable ChamberForm hall, IntList paving, IntList masonry) {
        if (hall == null || hall.site().kind() != ChamberKind.HALL) {
            return corners;
        }
        IntList natural = new IntList();
        for (int at = 0; at < corners.length; at += 3) {
            boolean isBuilt = true;
            for (int corner = at; corner < at + 3; corner++) {
                load(corners[corner]);
                isBuilt &= Math.abs(hall.withinHall(point.x, point.y, point.z)) <= HALL_TOLERANCE;
            }
            loadFace(corners[at], corners[at + 1], corners[at + 2]);
            IntList list = !isBuilt ? natural : UvPlanes.nearest(face) == UvPlanes.UPWARD ? paving : masonry;
            for (int corner = at; corner < at + 3; corner++) {
                list.add(corners[corner]);
            }
        }
        return natural.toArray();
    }

    private void addPart(int[] corners, Coat coat) {
        if (corners.length > 0) {
            Arrays.fill(copies, UvPlanes.NONE);
            Arrays.fill(tints, 0);
            mesh.part(name, coat.material);
            for (int at = 0; at < corners.length; at += 3) {
                addTriangle(corners[at], corners[at + 1], corners[at + 2], coat);
            }
        }
    }

    private void addTriangle(int a, int b, int c, Coat coat) {
        loadFace(a, b, c);
        // A neighbour's chart is taken where it will do, which makes for fewer joins.
        int first = copies[4 * a];
        int beside = first != UvPlanes.NONE && (first == copies[4 * b] || first == copies[4 * c])
                ? first
                : copies[4 * b] != UvPlanes.NONE ? copies[4 * b] : copies[4 * c];
        int chart = coat.isRough && beside != UvPlanes.NONE && UvPlanes.suits(beside, face)
                ? beside
                : UvPlanes.nearest(face);
        float facing = facing(a) + facing(b) + facing(c);
        float square = face.x * face.x + face.y * face.y + face.z * face.z;
        boolean isFlat = facing <= 0 || facing * facing <= 9 * LEAST_FACING * LEAST_FACING * square;
        if (isFlat) {
            face.mul(1 / (float) Math.sqrt(square));
        }
        mesh.triangle(copyOf(a, chart, isFlat, coat), copyOf(b, chart, isFlat, coat), copyOf(c, chart, isFlat, coat));
    }

    private float facing(int vertex) {
        return face.x * normals[3 * vertex] + face.y * normals[3 * vertex + 1] + face.z * normals[3 * vertex + 2];
    }

    private int copyOf(int vertex, int chart, boolean isFlat, Coat coat) {
        int at = 4 * vertex;
        if (!isFlat && (copies[at] == chart || copies[at + 2] == chart)) {
            return copies[copies[at] == chart ? at + 1 : at + 3];
        }
        load(vertex);
        float u = UvPlanes.u(chart, point) / coat.repeat;
        float v = UvPlanes.v(chart, point) / coat.repeat;
        if (coat.tinter != null && tints[vertex] == 0) {
            tints[vertex] = Integer.MIN_VALUE | coat.tinter.at(new Vector3d(point), new Vector3d(normal));
        }
        int copy = coat.tinter == null
                ? mesh.vertex(point, isFlat ? face : normal, u, v)
                : mesh.vertex(point, isFlat ? face : normal, u, v, tints[vertex] & TriangleBatch.WHITE);
        if (!isFlat) {
            copies[at + 2] = copies[at];
            copies[at + 3] = copies[at + 1];
            copies[at] = chart;
            copies[at + 1] = copy;
        }
        return copy;
    }

    private void load(int vertex) {
        point.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
        normal.set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
    }

    /** Gives {@link #face} a triangle's normal, twice as long as its area. */
    private void loadFace(int a, int b, int c) {
        float east = positions[3 * b] - positions[3 * a];
        float up = positions[3 * b + 1] - positions[3 * a + 1];
        float south = positions[3 * b + 2] - positions[3 * a + 2];
        float otherEast = positions[3 * c] - positions[3 * a];
        float otherUp = positions[3 * c + 1] - positions[3 * a + 1];
        float otherSouth = positions[3 * c + 2] - positions[3 * a + 2];
        face.set(
                up * otherSouth - south * otherUp,
                south * otherEast - east * otherSouth,
                east * otherUp - up * otherEast);
    }
}
