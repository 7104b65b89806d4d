package dev.pcg.io.gltf;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.CellIndex;
import dev.pcg.internal.IntList;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.ConvexHull;
import dev.pcg.mesh.LevelOfDetail;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Placement;
import dev.pcg.mesh.Translucency;
import dev.pcg.mesh.Vectors;
import dev.pcg.scene.Instance;
import dev.pcg.scene.Model;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Meshes for physics, of which only the positions and triangles mean anything. */
final class Colliders {
    /** So that a program which does not know them for colliders draws nothing. */
    static final Material UNSEEN =
            Material.matte("collider", 0).withTranslucency(new Translucency(0, 0, 1.5f, 0xFFFFFF, 1));

    /** How far a piece's collider may stray from it, as a share of its longest side. */
    private static final double ERROR_OF_PIECE = 0.015;

    private static final Vector3fc NO_NORMAL = new Vector3f();
    /** Corners are numbered by their bits: 1 for the far x, 2 for y and 4 for z. */
    private static final int[] SIDES_OF_BOX = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6};

    private final IdentityHashMap<Model, Mesh> pieces = new IdentityHashMap<>();

    static List<Mesh> hullsOf(Mesh mesh, int most) {
        return ConvexHull.partsOf(mesh, most).stream().map(Colliders::of).collect(toReadOnlyList());
    }

    static Mesh of(Bounds box) {
        MeshBuilder mesh = start();
        for (int corner = 0; corner < 8; corner++) {
            Vector3f point = new Vector3f();
            for (int axis = 0; axis < 3; axis++) {
                point.setComponent(axis, ((corner >> axis & 1) == 0 ? box.min() : box.max()).get(axis));
            }
            mesh.vertex(point, NO_NORMAL, 0, 0);
        }
        for (int at = 0; at < SIDES_OF_BOX.length; at += 4) {
            mesh.quad(SIDES_OF_BOX[at], SIDES_OF_BOX[at + 1], SIDES_OF_BOX[at + 2], SIDES_OF_BOX[at + 3]);
        }
        return mesh.build();
    }

    /** Simplified models where they stand, in the coordinates of the whole or else those of a node. */
    Mesh of(List<Instance> instances, @Nullable Placement inward) {
        MeshBuilder all = start();
        CellIndex welded = new CellIndex(1);
        for (Instance instance : instances) {
            Mesh piece = pieces.computeIfAbsent(instance.model(), Colliders::simplify);
            IntList vertices = new IntList();
            for (FloatBuffer local = piece.positions(); local.hasRemaining(); ) {
                Vector3d place = instance.point(new Vector3d(local.get(), local.get(), local.get()));
                Vector3f point = new Vector3f().set(inward == null ? place : inward.point(place));
                int count = welded.size();
                vertices.add(welded.add(point));
                if (welded.size() > count) {
                    all.vertex(point, NO_NORMAL, 0, 0);
                }
            }
            Vector3fc scale = instance.scale();
            boolean isMirrored = scale.x() * scale.y() * scale.z() < 0;
            for (IntBuffer corners = piece.indices(); corners.hasRemaining(); ) {
                int a = vertices.get(corners.get());
                int b = vertices.get(corners.get());
                int c = vertices.get(corners.get());
                all.triangle(a, isMirrored ? c : b, isMirrored ? b : c);
            }
        }
        return all.build();
    }

    private static Mesh of(ConvexHull hull) {
        MeshBuilder mesh = start();
        hull.points().forEach(point -> mesh.vertex(point, NO_NORMAL, 0, 0));
        List<Integer> corners = hull.triangles();
        for (int at = 0; at < corners.size(); at += 3) {
            mesh.triangle(corners.get(at), corners.get(at + 1), corners.get(at + 2));
        }
        return mesh.build();
    }

    private static Mesh simplify(Model model) {
        MeshBuilder faces = start();
        for (FloatBuffer corners = model.triangles(); corners.hasRemaining(); ) {
            List<Vector3d> face = List.of(
                    new Vector3d(corners.get(), corners.get(), corners.get()),
                    new Vector3d(corners.get(), corners.get(), corners.get()),
                    new Vector3d(corners.get(), corners.get(), corners.get()));
            if (Vectors.isFinite(Vectors.unit(Vectors.areaNormal(face)))) {
                faces.face(face, null);
            }
        }
        Mesh mesh = faces.build();
        return LevelOfDetail.of(mesh, List.of(), ERROR_OF_PIECE * mesh.bounds().longestSide())
                .mesh();
    }

    private static MeshBuilder start() {
        return new MeshBuilder().part("collider", UNSEEN);
    }
}
