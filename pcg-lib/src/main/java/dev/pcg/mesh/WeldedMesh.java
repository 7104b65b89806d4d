package dev.pcg.mesh;

import dev.pcg.internal.CellIndex;
import dev.pcg.internal.IntList;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A mesh whose equal positions are one point, and whose edges can be collapsed. Each corner of a triangle takes its
 * normal, UV and colour from a vertex of the original, and each from its own, since their seams need not agree.
 */
final class WeldedMesh {
    static final int NONE = -1;

    private static final int NORMAL = 0;
    private static final int UV = 1;
    private static final int COLOUR = 2;
    private static final int ATTRIBUTES = 3;

    /** Three numbers a point. */
    final float[] points;
    /** The point at each corner. A triangle's corners are three times its index, and the two after. */
    final int[] corners;

    private final Mesh original;
    private final float[] normals;
    private final float[] uvs;
    private final int @Nullable [] colours;
    /** For each attribute and corner, the vertex that gives it. */
    private final int[][] sources = new int[ATTRIBUTES][];

    private final Material[] materials;
    private final boolean[] isGone;
    /** The corners at each point, as linked lists. Those of triangles that are gone are dropped when they are met. */
    private final int[] firstCorners;

    private final int[] nextCorners;

    WeldedMesh(Mesh mesh) {
        original = mesh;
        normals = mesh.vertexArray(Attribute.NORMAL);
        uvs = mesh.vertexArray(Attribute.UV);
        colours = mesh.colours().map(WeldedMesh::copyOf).orElse(null);
        Arrays.setAll(sources, attribute -> mesh.indexArray());
        FloatBuffer positions = mesh.positions();
        CellIndex places = new CellIndex(mesh.vertexCount() / 2);
        int[] pointOfVertex = new int[mesh.vertexCount()];
        Vector3f place = new Vector3f();
        for (int vertex = 0; vertex < pointOfVertex.length; vertex++) {
            pointOfVertex[vertex] = places.add(place.set(positions.get(), positions.get(), positions.get()));
        }
        points = new float[3 * places.size()];
        for (int vertex = 0; vertex < pointOfVertex.length; vertex++) {
            positions.position(3 * vertex).get(points, 3 * pointOfVertex[vertex], 3);
        }
        corners = new int[3 * mesh.triangleCount()];
        firstCorners = new int[places.size()];
        nextCorners = new int[corners.length];
        Arrays.fill(firstCorners, NONE);
        for (int corner = 0; corner < corners.length; corner++) {
            attach(corner, pointOfVertex[sources[NORMAL][corner]]);
        }
        materials = new Material[mesh.triangleCount()];
        for (Mesh.Part part : mesh.parts()) {
            Arrays.fill(materials, part.firstTriangle(), part.firstTriangle() + part.triangleCount(), part.material());
        }
        isGone = new boolean[mesh.triangleCount()];
        for (int corner = 0; corner < corners.length; corner++) {
            isGone[corner / 3] |= corners[corner] == corners[next(corner)];
        }
    }

    static int next(int corner) {
        // With no branch, which would be mispredicted a third of the time.
        return corner + 1 - 3 * (corner % 3 >> 1);
    }

    static int previous(int corner) {
        return corner - 1 + 3 * ((corner % 3 - 1) >>> 31);
    }

    int pointCount() {
        return firstCorners.length;
    }

    Vector3d point(int point) {
        return new Vector3d(points[3 * point], points[3 * point + 1], points[3 * point + 2]);
    }

    Material materialOf(int corner) {
        return materials[corner / 3];
    }

    Vector3d normalAt(int corner) {
        int at = 3 * sources[NORMAL][corner];
        return new Vector3d(normals[at], normals[at + 1], normals[at + 2]);
    }

    /** Twice as long as the area of a corner's triangle, if that corner were at the given point. */
    Vector3d areaNormal(int corner, int place) {
        Vector3d apex = point(place);
        return Vectors.cross(
                point(corners[next(corner)]).sub(apex),
                point(corners[previous(corner)]).sub(apex));
    }

    /** Fills a list with the corners at a point. */
    IntList fan(int point, IntList into) {
        into.clear();
        for (int corner = firstCorners[point], last = NONE; corner != NONE; corner = nextCorners[corner]) {
            if (!isGone[corner / 3]) {
                into.add(corner);
                last = corner;
            } else if (last == NONE) {
                firstCorners[point] = nextCorners[corner];
            } else {
                nextCorners[last] = nextCorners[corner];
            }
        }
        return into;
    }

    /** Whether the paint goes on from one corner to another at the same point. UVs count only under a texture. */
    boolean looksSame(int first, int second) {
        Material material = materialOf(first);
        return material.equals(materialOf(second))
                && isSame(COLOUR, first, second)
                && (isSame(UV, first, second) || material.maps().all().isEmpty());
    }

    /** The greatest difference in a channel of colour along the edges that leave some corners, from 0 to 1. */
    double contrastOf(IntList fan) {
        int most = 0;
        for (int i = 0; colours != null && i < fan.size(); i++) {
            int one = colours[sources[COLOUR][fan.get(i)]];
            int other = colours[sources[COLOUR][next(fan.get(i))]];
            most = Math.max(
                    most,
                    Math.max(
                            differenceAt(0, one, other),
                            Math.max(differenceAt(8, one, other), differenceAt(16, one, other))));
        }
        return most / 255.0;
    }

    private static int differenceAt(int shift, int one, int other) {
        return Math.abs((one >> shift & 255) - (other >> shift & 255));
    }

    /** Whether a triangle is left at a point. */
    boolean isInUse(int point) {
        int corner = firstCorners[point];
        while (corner != NONE && isGone[corner / 3]) {
            corner = nextCorners[corner];
        }
        return corner != NONE;
    }

    void remove(int triangle) {
        isGone[triangle] = true;
    }

    /**
     * Moves a point onto a neighbour, which removes the two triangles between them. A corner that had an attribute in
     * common with one of those takes the neighbour's from it; the others keep their own.
     *
     * @param leaving the corner of the fan whose next is at the neighbour
     * @param arriving the one whose previous is
     */
    void collapse(IntList fan, int leaving, int arriving) {
        firstCorners[corners[leaving]] = NONE;
        remove(leaving / 3);
        remove(arriving / 3);
        for (int i = 0; i < fan.size(); i++) {
            int corner = fan.get(i);
            if (corner == leaving || corner == arriving) {
                continue;
            }
            for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
                if (isSame(attribute, corner, leaving)) {
                    sources[attribute][corner] = sources[attribute][next(leaving)];
                } else if (isSame(attribute, corner, arriving)) {
                    sources[attribute][corner] = sources[attribute][previous(arriving)];
                }
            }
            attach(corner, corners[next(leaving)]);
        }
    }

    /** The triangles that are left, in the original's parts. */
    Mesh build() {
        MeshBuilder mesh = new MeshBuilder();
        int[] made = new int[3];
        int count = 0;
        for (Mesh.Part part : original.parts()) {
            mesh.part(part.name(), part.material());
            CellIndex paints = new CellIndex(1);
            CellIndex vertices = new CellIndex(1);
            int first = count;
            for (int triangle = part.firstTriangle();
                    triangle < part.firstTriangle() + part.triangleCount();
                    triangle++) {
                if (isGone[triangle]) {
                    continue;
                }
                for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                    int paint = paints.add(sources[UV][corner], sources[COLOUR][corner], 0);
                    made[corner % 3] = first + vertices.add(corners[corner], sources[NORMAL][corner], paint);
                    if (made[corner % 3] == count) {
                        addVertex(corner, mesh);
                        count++;
                    }
                }
                mesh.triangle(made[0], made[1], made[2]);
            }
        }
        return mesh.build();
    }

    private void addVertex(int corner, MeshBuilder mesh) {
        Vector3f position = new Vector3f().set(point(corners[corner]));
        Vector3f normal = new Vector3f().set(normalAt(corner));
        int uv = 2 * sources[UV][corner];
        if (colours == null) {
            mesh.vertex(position, normal, uvs[uv], uvs[uv + 1]);
        } else {
            mesh.vertex(position, normal, uvs[uv], uvs[uv + 1], colours[sources[COLOUR][corner]]);
        }
    }

    private boolean isSame(int attribute, int first, int second) {
        int a = sources[attribute][first];
        int b = sources[attribute][second];
        return a == b
                || switch (attribute) {
                    case NORMAL -> matches(normals, 3, a, b);
                    case UV -> matches(uvs, 2, a, b);
                    default -> colours == null || colours[a] == colours[b];
                };
    }

    private static boolean matches(float[] numbers, int perVertex, int a, int b) {
        for (int i = 0; i < perVertex; i++) {
            if (Float.compare(numbers[perVertex * a + i], numbers[perVertex * b + i]) != 0) {
                return false;
            }
        }
        return true;
    }

    private void attach(int corner, int point) {
        corners[corner] = point;
        nextCorners[corner] = firstCorners[point];
        firstCorners[point] = corner;
    }

    private static int[] copyOf(IntBuffer numbers) {
        int[] copy = new int[numbers.remaining()];
        numbers.get(copy);
        return copy;
    }
}
