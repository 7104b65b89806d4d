package dev.pcg.preview.shade;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.TextureMaps;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What a mesh is like at one pixel of a view, from the corners of its triangle. Each thread needs its own. */
final class Interpolator {
    // Where each attribute starts among a corner's numbers.
    private static final int NORMAL = 0;
    private static final int UV = 3;
    private static final int TANGENT = 5;
    private static final int TINT = 9;
    private static final int NUMBERS = 12;

    /** In the mesh's space, and of about unit length. */
    final Vector3f normal = new Vector3f();

    final Vector3f albedo = new Vector3f();
    final Vector3f glow = new Vector3f();
    SurfacePoint texel = new SurfacePoint(Material.matte("none", 0));

    private final Mesh mesh;
    private final int[] partStarts;
    private final DepthView view;
    private final SeenTexels painted;
    private final IntBuffer indices;
    private final FloatBuffer normals;
    private final FloatBuffer uvs;
    private final FloatBuffer tangents;
    private final @Nullable IntBuffer tints;
    private final Map<Material, SurfacePoint> texels = new HashMap<>();
    private final Vector3f tangent = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    private int triangle = DepthView.NOTHING;
    private int partStart;
    private int partEnd;
    private boolean isTextured;
    private final float[] corners = new float[3 * NUMBERS];
    private float originX;
    private float originY;
    /** How the weights of the second and third corners grow with x and y. */
    private final float[] slopes = new float[4];

    private float second;
    private float third;

    /** @param tangents may be empty if no material has a normal map */
    Interpolator(Mesh mesh, int[] partStarts, FloatBuffer tangents, DepthView view, SeenTexels painted) {
        this.painted = painted;
        this.mesh = mesh;
        this.partStarts = partStarts;
        this.tangents = tangents;
        this.view = view;
        indices = mesh.indices();
        normals = mesh.normals();
        uvs = mesh.uvs();
        tints = mesh.colours().orElse(null);
    }

    void moveTo(int shown, int x, int y) {
        if (shown != triangle) {
            load(shown);
        }
        float across = x + 0.5f - originX;
        float down = y + 0.5f - originY;
        second = slopes[0] * across + slopes[1] * down;
        third = slopes[2] * across + slopes[3] * down;
        TextureMaps maps = texel.material.maps();
        blend(NORMAL, normal);
        if (isTextured) {
            texel.moveTo(blend(UV), blend(UV + 1));
        }
        if (maps.normal() != null) {
            normal.cross(blend(TANGENT, tangent), scratch).mul(Math.signum(blend(TANGENT + 3)));
            normal.mul(texel.normal.z).fma(texel.normal.x, tangent).fma(texel.normal.y, scratch);
        }
        glow.set(texel.emission);
        if (tints == null) {
            albedo.set(texel.albedo);
            return;
        }
        blend(TINT, albedo);
        if (maps.colour() != null) {
            albedo.mul(texel.albedo);
        } else if (maps.emission() == null && texel.material.emission() != 0) {
            // Vertex colours say where within a glowing triangle the glow is.
            glow.set(albedo).mul(texel.emission.length() / Math.max(1e-3f, texel.albedo.length()));
        }
    }

    private void load(int shown) {
        triangle = shown;
        if (shown < partStart || shown >= partEnd) {
            int found = Arrays.binarySearch(partStarts, shown);
            Mesh.Part part = mesh.parts().get(found < 0 ? ~found - 1 : found);
            partStart = part.firstTriangle();
            partEnd = partStart + part.triangleCount();
            if (!texel.material.equals(part.material())) {
                texel = texels.computeIfAbsent(part.material(), material -> new SurfacePoint(material, painted::of));
                isTextured = !part.material().maps().equals(TextureMaps.NONE);
            }
        }
        int a = loadCorner(0);
        int b = loadCorner(1);
        int c = loadCorner(2);
        originX = view.place(a, 0);
        originY = view.place(a, 1);
        double abX = view.place(b, 0) - originX;
        double abY = view.place(b, 1) - originY;
        double acX = view.place(c, 0) - originX;
        double acY = view.place(c, 1) - originY;
        double perArea = 1 / (abX * acY - acX * abY);
        slopes[0] = (float) (acY * perArea);
        slopes[1] = (float) (-acX * perArea);
        slopes[2] = (float) (-abY * perArea);
        slopes[3] = (float) (abX * perArea);
    }

    /** Returns its vertex. */
    private int loadCorner(int corner) {
        int vertex = indices.get(3 * triangle + corner);
        int at = corner * NUMBERS;
        copy(normals, 3, vertex, at + NORMAL);
        if (isTextured) {
            copy(uvs, 2, vertex, at + UV);
        }
        if (texel.material.maps().normal() != null) {
            copy(tangents, 4, vertex, at + TANGENT);
        }
        if (tints != null) {
            Film.linear(tints.get(vertex), scratch);
            corners[at + TINT] = scratch.x;
            corners[at + TINT + 1] = scratch.y;
            corners[at + TINT + 2] = scratch.z;
        }
        return vertex;
    }

    private void copy(FloatBuffer attribute, int size, int vertex, int to) {
        for (int i = 0; i < size; i++) {
            corners[to + i] = attribute.get(size * vertex + i);
        }
    }

    private Vector3f blend(int first, Vector3f result) {
        return result.set(blend(first), blend(first + 1), blend(first + 2));
    }

    private float blend(int number) {
        float first = corners[number];
        return first + second * (corners[NUMBERS + number] - first) + third * (corners[2 * NUMBERS + number] - first);
    }
}
