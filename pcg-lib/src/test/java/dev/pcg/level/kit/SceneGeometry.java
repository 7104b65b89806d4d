package dev.pcg.level.kit;

import dev.pcg.mesh.Vectors;
import dev.pcg.scene.Instance;
import dev.pcg.scene.Scene;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The triangles of a scene where they lie, as an engine that culls back faces sees them. */
final class SceneGeometry {
    private static final double CELL = 2;
    private static final double SAME_PLANE = 0.001;

    record Face(Vector3d a, Vector3d b, Vector3d c, Vector3d normal, Instance instance) {}

    record Hit(Face face, double distance) {}

    private final Map<Long, List<Face>> cells = new HashMap<>();

    SceneGeometry(Scene scene, Predicate<Instance> shown) {
        scene.instances().stream().filter(shown).forEach(instance -> {
            List<Vector3d> corners = corners(instance);
            for (int i = 0; i < corners.size(); i += 3) {
                Vector3d normal = Vectors.areaNormal(corners.subList(i, i + 3)).normalize();
                if (normal.isFinite()) {
                    add(new Face(corners.get(i), corners.get(i + 1), corners.get(i + 2), normal, instance));
                }
            }
        });
    }

    static List<Vector3d> corners(Instance instance) {
        FloatBuffer numbers = instance.model().triangles();
        List<Vector3d> corners = new ArrayList<>();
        while (numbers.hasRemaining()) {
            corners.add(instance.point(new Vector3d(numbers.get(), numbers.get(), numbers.get())));
        }
        return corners;
    }

    /** The first face that looks toward a ray, and any that it would flicker with. Empty if there is none in reach. */
    List<Hit> cast(Vector3dc from, Vector3dc way, double reach) {
        List<Hit> hits = new ArrayList<>();
        double nearest = reach;
        double walked = 0;
        while (walked <= nearest + SAME_PLANE) {
            Vector3d at = new Vector3d(way).mul(walked).add(from).div(CELL).floor();
            for (Face face : cells.getOrDefault(key((int) at.x, (int) at.y, (int) at.z), List.of())) {
                double distance = distance(face, from, way);
                if (distance < reach) {
                    hits.add(new Hit(face, distance));
                    nearest = Math.min(nearest, distance);
                }
            }
            double leaves = Double.MAX_VALUE;
            for (int axis = 0; axis < 3; axis++) {
                double edge = CELL * (at.get(axis) + (way.get(axis) > 0 ? 1 : 0));
                leaves = way.get(axis) == 0 ? leaves : Math.min(leaves, (edge - from.get(axis)) / way.get(axis));
            }
            walked = Math.max(walked, leaves) + 1e-7;
        }
        hits.sort(Comparator.comparingDouble(Hit::distance));
        return hits.stream()
                .filter(hit -> hit.equals(hits.get(0)) || flickers(hits.get(0), hit))
                .distinct()
                .toList();
    }

    private static boolean flickers(Hit first, Hit other) {
        return other.distance - first.distance < SAME_PLANE
                && other.face.normal.dot(first.face.normal) > 0.9999
                && !other.face.instance.equals(first.face.instance);
    }

    private static double distance(Face face, Vector3dc from, Vector3dc way) {
        double facing = face.normal.dot(way);
        double distance = (face.normal.dot(face.a) - face.normal.dot(from)) / facing;
        if (facing >= 0 || distance < 0) {
            return Double.POSITIVE_INFINITY;
        }
        Vector3d point = new Vector3d(way).mul(distance).add(from);
        boolean isInside = isLeft(face.a, face.b, point, face)
                && isLeft(face.b, face.c, point, face)
                && isLeft(face.c, face.a, point, face);
        return isInside ? distance : Double.POSITIVE_INFINITY;
    }

    private static boolean isLeft(Vector3d from, Vector3d to, Vector3d point, Face face) {
        return new Vector3d(to)
                        .sub(from)
                        .cross(point.x - from.x, point.y - from.y, point.z - from.z)
                        .dot(face.normal)
                >= 0;
    }

    private void add(Face face) {
        Vector3d min = new Vector3d(face.a).min(face.b).min(face.c).div(CELL).floor();
        Vector3d max = new Vector3d(face.a).max(face.b).max(face.c).div(CELL).floor();
        for (int x = (int) min.x; x <= max.x; x++) {
            for (int y = (int) min.y; y <= max.y; y++) {
                for (int z = (int) min.z; z <= max.z; z++) {
                    cells.computeIfAbsent(key(x, y, z), empty -> new ArrayList<>())
                            .add(face);
                }
            }
        }
    }

    private static long key(int x, int y, int z) {
        return (x * 100_003L + y) * 100_003L + z;
    }
}
