package dev.pcg.field;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Vector3dc;

/**
 * The triangles where a field passes zero, facing its open side, by dual marching cubes. The mesh is manifold: each edge has
 * two triangles, unless it lies on the rim of what was meshed, and no two vertices share a position. It never changes.
 *
 * <pre>{@code
 * Field ball = (x, y, z) -> Math.sqrt(x * x + y * y + z * z) - 3;
 * Isosurface skin = Isosurface.following(ball, 0.25f, List.of(new Vector3d()), Isosurface.Region.ALL);
 * }</pre>
 */
public final class Isosurface {

    /** A part of space. The pieces of a surface in regions that share out space meet vertex to vertex. */
    @FunctionalInterface
    public interface Region {
        /** For a surface that is closed. */
        Region ALL = (x, y, z) -> -1;

        /**
         * Below zero within. A surface is also followed, but not meshed, through the margin where this is from 0 to 1, so
         * that what leaves the region and comes back is found.
         */
        double outside(double x, double y, double z);
    }

    private final float[] positions;
    private final float[] normals;
    private final int vertexCount;
    private final int[] indices;
    private final int triangleCount;

    Isosurface(float[] positions, float[] normals, int vertexCount, int[] indices, int triangleCount) {
        this.positions = positions;
        this.normals = normals;
        this.vertexCount = vertexCount;
        this.indices = indices;
        this.triangleCount = triangleCount;
    }

    /**
     * All surfaces in a box of finite samples. A surface that reaches the box's faces stays open there.
     *
     * @param samples x fastest, then y, then z; the first lies at the origin
     * @param voxel the distance between neighbouring samples
     */
    public static Isosurface of(float[] samples, int width, int height, int depth, float voxel) {
        checkVoxel(voxel);
        if (Math.min(width, Math.min(height, depth)) < 1 || (double) width * height * depth != samples.length) {
            throw new IllegalArgumentException(
                    samples.length + " samples do not fill " + width + " by " + height + " by " + depth);
        }
        return new GridSweep(samples, width, height, depth, voxel).run();
    }

    /**
     * The surfaces that lie straight below some points, as far as they go on within a region. Time and memory grow with
     * their area, and bubbles and floating lumps are never met.
     *
     * @param voxel the field is sampled at the multiples of this
     */
    public static Isosurface following(
            ScalarField field, float voxel, List<? extends Vector3dc> starts, Region region) {
        checkVoxel(voxel);
        return SurfaceWalk.follow(field, voxel, starts, region);
    }

    public int vertexCount() {
        return vertexCount;
    }

    public int triangleCount() {
        return triangleCount;
    }

    /** Three numbers a vertex; read-only. */
    public FloatBuffer positions() {
        return FloatBuffer.wrap(positions, 0, 3 * vertexCount).slice().asReadOnlyBuffer();
    }

    /** Three numbers a vertex, of unit length, up the field's slope; read-only. */
    public FloatBuffer normals() {
        return FloatBuffer.wrap(normals, 0, 3 * vertexCount).slice().asReadOnlyBuffer();
    }

    /** Three vertices a triangle, counter-clockwise from the open side; read-only. */
    public IntBuffer indices() {
        return IntBuffer.wrap(indices, 0, 3 * triangleCount).slice().asReadOnlyBuffer();
    }

    /** The same as one part of a mesh, with all texture coordinates at zero. */
    public Mesh mesh(String name, Material material) {
        List<Mesh.Part> parts = triangleCount == 0
                ? List.of()
                : List.of(new Mesh.Part(name, material, 0, triangleCount, 0, vertexCount));
        return new Mesh(positions, normals, new float[2 * vertexCount], null, indices, vertexCount, parts);
    }

    private static void checkVoxel(float voxel) {
        if (!(voxel > 0 && Float.isFinite(voxel))) {
            throw new IllegalArgumentException("a voxel needs a size above 0, not " + voxel);
        }
    }
}
