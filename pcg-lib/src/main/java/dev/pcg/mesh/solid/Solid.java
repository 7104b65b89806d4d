package dev.pcg.mesh.solid;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A closed, flat-shaded solid whose faces are convex polygons, counter-clockwise from outside. */
public record Solid(List<Face> faces) {
    /** Chooses the skin of a loft's face. The caps are segment -1 and the one after the last. */
    public interface Painter {
        Skin paint(int segment, int side);
    }

    /** Turns a point and its material into a vertex colour. */
    public interface Tint {
        int at(Vector3dc point, Material material);
    }

    public record Face(List<Vector3dc> corners, Skin skin) {
        /** Twice the area, along the normal. */
        Vector3d areaNormal() {
            return Vectors.areaNormal(corners);
        }

        Face reversed() {
            List<Vector3dc> backward = new ArrayList<>(corners);
            // The first corner stays first, so a quad keeps its diagonal.
            Collections.reverse(backward.subList(1, backward.size()));
            return new Face(backward, skin);
        }

        /** The face as a rim of bevels around its panel. */
        List<Face> panelled(Material panel) {
            int count = corners.size();
            double shortest = IntStream.range(0, count)
                    .mapToDouble(i -> edge(i, 1).length)
                    .min()
                    .orElseThrow();
            Vector3d lift = Vectors.unit(areaNormal()).mul(skin.rise() * shortest);
            List<Vector3dc> inner = new ArrayList<>();
            List<Face> faces = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                inner.add(edge(i, 1)
                        .cut(skin.margin() * shortest)
                        .add(edge(i, count - 1).cut(skin.margin() * shortest))
                        .add(corners.get(i))
                        .add(lift));
            }
            for (int i = 0; i < count; i++) {
                faces.add(new Face(
                        List.of(corners.get(i), corners.get((i + 1) % count), inner.get((i + 1) % count), inner.get(i)),
                        skin));
            }
            faces.add(new Face(inner, Skin.of(panel)));
            return faces;
        }

        private Edge edge(int from, int step) {
            Vector3d way = new Vector3d(corners.get((from + step) % corners.size())).sub(corners.get(from));
            return new Edge(way, Vectors.length(way.x, way.y, way.z));
        }
    }

    private record Edge(Vector3dc way, double length) {
        Vector3d cut(double part) {
            return new Vector3d(way).mul(part / length);
        }
    }

    /** Stretches a skin over rings with the same number of corners, and caps the ends. The last may be a single tip. */
    public static Solid loft(List<List<Vector3dc>> rings, Painter painter) {
        List<Face> faces = new ArrayList<>(List.of(new Face(rings.get(0), painter.paint(-1, 0)).reversed()));
        int last = rings.size() - 1;
        for (int segment = 0; segment < last; segment++) {
            List<Vector3dc> from = rings.get(segment);
            List<Vector3dc> to = rings.get(segment + 1);
            for (int side = 0; side < from.size(); side++) {
                int next = (side + 1) % from.size();
                List<Vector3dc> corners = to.size() == 1
                        ? List.of(from.get(side), from.get(next), to.get(0))
                        : List.of(from.get(side), from.get(next), to.get(next), to.get(side));
                faces.add(new Face(corners, painter.paint(segment, side)));
            }
        }
        if (rings.get(last).size() > 1) {
            faces.add(new Face(rings.get(last), painter.paint(last, 0)));
        }
        double volume = 0;
        for (Face face : faces) {
            volume += Vectors.dot(face.areaNormal(), face.corners.get(0));
        }
        return new Solid(volume > 0 ? faces : faces.stream().map(Face::reversed).collect(toReadOnlyList()));
    }

    /** Its reflection in the plane x = 0, still facing outward. */
    public Solid mirrored() {
        return new Solid(moved(point -> new Vector3d(-point.x(), point.y(), point.z())).faces.stream()
                .map(Face::reversed)
                .collect(toReadOnlyList()));
    }

    /** The solid after a change of its points that does not reflect it. */
    public Solid moved(UnaryOperator<Vector3dc> change) {
        List<Face> moved = new ArrayList<>(faces.size());
        for (Face face : faces) {
            List<Vector3dc> corners = new ArrayList<>(face.corners);
            corners.replaceAll(change);
            moved.add(new Face(corners, face.skin));
        }
        return new Solid(moved);
    }

    /** The solid with its panels set in. */
    public Solid detailed() {
        List<Face> detailed = new ArrayList<>();
        for (Face face : faces) {
            detailed.addAll(face.skin.panel() == null ? List.of(face) : face.panelled(face.skin.panel()));
        }
        return new Solid(detailed);
    }

    public int triangleCount() {
        return faces.stream().mapToInt(face -> face.corners.size() - 2).sum();
    }

    /** How many more triangles it has when {@link #detailed()}. */
    public int detailTriangleCount() {
        return faces.stream()
                .mapToInt(face -> face.skin.panel() == null ? 0 : 2 * face.corners.size())
                .sum();
    }

    /** Adds one piece, with a part for each material.  */
    public void addTo(MeshBuilder mesh, String name, @Nullable Tint tint) {
        Map<Material, List<Face>> byMaterial = new LinkedHashMap<>();
        faces.forEach(face -> byMaterial
                .computeIfAbsent(face.skin.material(), absent -> new ArrayList<>())
                .add(face));
        byMaterial.forEach((material, painted) -> {
            mesh.part(name, material);
            painted.forEach(face -> mesh.face(face.corners, tint == null ? null : corner -> tint.at(corner, material)));
        });
    }
}
