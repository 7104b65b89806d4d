package dev.pcg.level.cave.dress;

import java.util.Arrays;
import dev.pcg.level.prop.Batch;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.internal.IntList;
import java.util.function.IntUnaryOperator;
import dev.pcg.field.Isosurface;
import java.util.List;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import org.jspecify.annotations.Nullable;
import dev.pcg.level.theme.Palette;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Turns a section's bare triangles into textured ones. Each takes its texture coordinates from a plane that it nearly
 * faces, so nothing is stretched far. On walls v is the height whatever the plane, so bedding runs on across the joins.
 */
final class RockSkin {
    private static final int HEADINGS = 8;
    private static final int UPWARD = HEADINGS;
    private static final int DOWNWARD = HEADINGS + 1;
    private static final int NO_CHART = -1;

    /** The cosine of the angle within which a triangle counts as facing a plane. */
    private static final float LEVEL = 0.74f;

    /** The tangent of half the angle between two headings. */
    private static final float HALF_SECTOR = 0.41421356f;

    private static final float DIAGONAL = (float) Math.sqrt(0.5);

    // The direction of u, by heading: east, south-east and so on.
    private static final float[] U_EAST = {0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL};
    private static final float[] U_SOUTH = {-1, -DIAGONAL, 0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL};

    /** A triangle whose smooth normals are nearer than this cosine to its edge is shaded flat. */
    private static final float LEAST_FACING = 0.1f;

    /** How far from a built room's box a vertex may be, and still be part of its wall. */
    private static final double HALL_TOLERANCE = 0.45;

    /** A slot, with the triangles that have it. */
    private record Coat(String slot, IntList triangles) {}

    private final float[] positions;
    private final float[] normals;
    private final int[] indices;
    private final @Nullable ChamberForm chamber;
    private final RockTint tint;

    /** For each vertex, its tint with a high bit set once that is known. */
    private final int[] tints;

    /** For each vertex, the last two charts that it was added for, each followed by its number in the mesh. */
    private final int[] copies;

    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f face = new Vector3f();
    private final Vector3f shading = new Vector3f();

    RockSkin(Isosurface surface, @Nullable ChamberForm chamber, RockTint tint) {
        positions = new float[3 * surface.vertexCount()];
        normals = new float[3 * surface.vertexCount()];
        indices = new int[3 * surface.triangleCount()];
        surface.positions().get(positions);
        surface.normals().get(normals);
        surface.indices().get(indices);
        this.chamber = chamber;
        this.tint = tint;
        tints = new int[surface.vertexCount()];
        copies = new int[4 * surface.vertexCount()];
    }

    /** Adds the rock with one material and no colours of its own. */
    void addPlain(MeshBuilder mesh, String name, Material material, float repeat) {
        Arrays.fill(copies, NO_CHART);
        mesh.part(name, material);
        for (int triangle = 0; 3 * triangle < indices.length; triangle++) {
            add(triangle, true, 1 / repeat, null, mesh);
        }
    }

    void addThemed(MeshBuilder mesh, String name, Palette palette) {
        for (Coat coat : coats()) {
            Material material = palette.material(coat.slot);
            boolean isRock = coat.slot.equals("rock");
            IntUnaryOperator colours = vertex -> tintOf(vertex, isRock);
            Arrays.fill(copies, NO_CHART);
            Arrays.fill(tints, 0);
            mesh.part(name, material);
            float scale = 1 / palette.repeat(coat.slot);
            for (int i = 0; i < coat.triangles.size(); i++) {
                add(coat.triangles.get(i), isRock, scale, colours, mesh);
            }
        }
    }

    private List<Coat> coats() {
        List<Coat> coats = Stream.of("rock", "paving", "masonry").map(slot -> new Coat(slot, new IntList())).toList();
        ChamberForm hall = chamber != null && chamber.site().kind() == ChamberKind.HALL ? chamber : null;
        for (int triangle = 0; 3 * triangle < indices.length; triangle++) {
            int coat = 0;
            if (hall != null && isBuilt(triangle, hall)) {
                coat = chartOf(triangle) == UPWARD ? 1 : 2;
            }
            coats.get(coat).triangles.add(triangle);
        }
        return coats.stream().filter(coat -> !coat.triangles.isEmpty()).toList();
    }

    private boolean isBuilt(int triangle, ChamberForm hall) {
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            int at = 3 * indices[corner];
            if (Math.abs(hall.withinHall(positions[at], positions[at + 1], positions[at + 2])) > HALL_TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    private void add(int triangle, boolean isRough, float scale, @Nullable IntUnaryOperator colours, MeshBuilder mesh) {
        int chart = isRough ? chartBeside(triangle) : chartOf(triangle);
        boolean isFlat = dot(face, shading) <= LEAST_FACING * (float) Math.sqrt(dot(face, face) * 9);
        if (isFlat) {
            face.mul(1 / (float) Math.sqrt(dot(face, face)));
        }
        mesh.triangle(
                copyOf(indices[3 * triangle], chart, isFlat, scale, colours, mesh),
                copyOf(indices[3 * triangle + 1], chart, isFlat, scale, colours, mesh),
                copyOf(indices[3 * triangle + 2], chart, isFlat, scale, colours, mesh));
    }

    /** A chart of its neighbours if one will do, which makes for fewer joins. */
    private int chartBeside(int triangle) {
        int nearest = chartOf(triangle);
        int first = copies[4 * indices[3 * triangle]];
        int second = copies[4 * indices[3 * triangle + 1]];
        int third = copies[4 * indices[3 * triangle + 2]];
        int shared = first != NO_CHART && (first == second || first == third) ? first : second != NO_CHART ? second : third;
        if (shared == nearest || shared == NO_CHART) {
            return nearest;
        }
        float facing = shared < HEADINGS ? face.z * U_EAST[shared] - face.x * U_SOUTH[shared] : shared == UPWARD ? face.y : -face.y;
        return facing > 0 && facing * facing > LEVEL * LEVEL * dot(face, face) ? shared : nearest;
    }

    /** The chart that it faces best. This also leaves its normal in {@link #face}, and the sum of its corners' in {@link #shading}. */
    private int chartOf(int triangle) {
        int a = 3 * indices[3 * triangle];
        int b = 3 * indices[3 * triangle + 1];
        int c = 3 * indices[3 * triangle + 2];
        shading.set(
                normals[a] + normals[b] + normals[c],
                normals[a + 1] + normals[b + 1] + normals[c + 1],
                normals[a + 2] + normals[b + 2] + normals[c + 2]);
        point.set(positions[b] - positions[a], positions[b + 1] - positions[a + 1], positions[b + 2] - positions[a + 2]);
        normal.set(positions[c] - positions[a], positions[c + 1] - positions[a + 1], positions[c + 2] - positions[a + 2]);
        face.set(
                point.y * normal.z - point.z * normal.y,
                point.z * normal.x - point.x * normal.z,
                point.x * normal.y - point.y * normal.x);
        if (face.y * face.y > LEVEL * LEVEL * dot(face, face)) {
            return face.y > 0 ? UPWARD : DOWNWARD;
        }
        if (Math.abs(face.z) < HALF_SECTOR * Math.abs(face.x)) {
            return face.x > 0 ? 0 : 4;
        }
        if (Math.abs(face.x) < HALF_SECTOR * Math.abs(face.z)) {
            return face.z > 0 ? 2 : 6;
        }
        return face.z > 0 ? (face.x > 0 ? 1 : 3) : (face.x > 0 ? 7 : 5);
    }

    private int copyOf(int vertex, int chart, boolean isFlat, float scale, @Nullable IntUnaryOperator colours, MeshBuilder mesh) {
        int at = 4 * vertex;
        if (!isFlat && (copies[at] == chart || copies[at + 2] == chart)) {
            return copies[copies[at] == chart ? at + 1 : at + 3];
        }
        point.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
        normal.set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
        float u = chart < HEADINGS ? point.x * U_EAST[chart] + point.z * U_SOUTH[chart] : point.x;
        float v = chart < HEADINGS ? -point.y : chart == UPWARD ? point.z : -point.z;
        int copy = colours == null
                ? mesh.vertex(point, isFlat ? face : normal, scale * u, scale * v)
                : mesh.vertex(point, isFlat ? face : normal, scale * u, scale * v, colours.applyAsInt(vertex));
        if (!isFlat) {
            System.arraycopy(copies, at, copies, at + 2, 2);
            copies[at] = chart;
            copies[at + 1] = copy;
        }
        return copy;
    }

    /** Of the vertex that {@link #point} and {@link #normal} hold. */
    private int tintOf(int vertex, boolean isRock) {
        if (tints[vertex] == 0) {
            Vector3d place = new Vector3d(point);
            Vector3d way = new Vector3d(normal);
            double pool = chamber == null ? Double.NEGATIVE_INFINITY : chamber.pool();
            tints[vertex] = Integer.MIN_VALUE | (isRock ? tint.at(place, way, pool) : Batch.grey(tint.light(place, way)));
        }
        return tints[vertex] & Batch.WHITE;
    }

    private static float dot(Vector3f a, Vector3f b) {
        return a.x * b.x + a.y * b.y + a.z * b.z;
    }
}
