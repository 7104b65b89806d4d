package dev.pcg.inspect;

import static dev.pcg.inspect.ObjElements.CORNER;

import dev.pcg.Progress;
import dev.pcg.inspect.ObjElements.Element;
import dev.pcg.inspect.ObjElements.Kind;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Turns the elements of an OBJ file into a mesh, with a vertex for each corner. */
final class ObjMesher {
    /** A model is moved to the origin if it lies this many times its size away, where floats would blur it. */
    private static final double FAR = 64;

    private static final int CORNERS_PER_REPORT = 16_384;

    private final ObjElements source;
    private final MeshBuilder mesh = new MeshBuilder();
    private final IntStream.Builder points = IntStream.builder();
    private final IntStream.Builder lines = IntStream.builder();
    private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
    private final Vector3d origin = new Vector3d();
    /** For each vertex of the mesh, its place among the file's positions. */
    private final int[] places;

    private Material material = MaterialLibraries.DEFAULT;

    ObjMesher(ObjElements source) {
        this.source = source;
        places = source.all().stream().flatMapToInt(Element::positions).toArray();
        for (int place : places) {
            Vector3dc position = source.positions.get(place);
            min.min(position);
            max.max(position);
        }
        Vector3d middle = min.add(max, new Vector3d()).div(2);
        if (middle.length() > FAR * min.distance(max)) {
            origin.set(middle);
        }
    }

    ObjFile build(Remarks remarks, Progress progress) {
        progress.phase("building the mesh");
        ObjElements.Part part = null;
        int done = 0;
        int reported = 0;
        for (Element element : source.all()) {
            if (!element.part().equals(part)) {
                part = element.part();
                material = part.material().get();
                mesh.part(part.name(), material);
            }
            done += add(element);
            if (done - reported >= CORNERS_PER_REPORT) {
                progress.report(done, places.length);
                reported = done;
            }
        }
        VectorList positions = source.positions;
        int[] placeOfVertex = places;
        return new ObjFile(
                mesh.build(),
                points.build().toArray(),
                lines.build().toArray(),
                new ObjFile.Site(origin, min, max, vertex -> positions.get(placeOfVertex[vertex])),
                remarks.warnings());
    }

    /** Returns how many corners it has. */
    private int add(Element element) {
        List<Vector3d> corners =
                element.positions().mapToObj(source.positions::get).toList();
        Vector3dc flat = element.kind() == Kind.FACE ? Polygon.normal(corners) : new Vector3d(0, 1, 0);
        int[] vertices = IntStream.range(0, corners.size())
                .map(corner -> vertex(element, corner, corners.get(corner), flat))
                .toArray();
        switch (element.kind()) {
            case FACE ->
                Polygon.triangulate(corners, flat, (a, b, c) -> mesh.triangle(vertices[a], vertices[b], vertices[c]));
            case LINE ->
                IntStream.range(1, vertices.length)
                        .forEach(end -> lines.add(vertices[end - 1]).add(vertices[end]));
            case POINT -> IntStream.of(vertices).forEach(points);
        }
        return vertices.length;
    }

    private int vertex(Element element, int corner, Vector3dc exact, Vector3dc flat) {
        int uvPlace = element.corners()[CORNER * corner + 1];
        int normalPlace = element.corners()[CORNER * corner + 2];
        Vector3dc given = normalPlace < 0 ? flat : source.normals.get(normalPlace);
        Vector3dc uv = uvPlace < 0 ? new Vector3d() : source.uvs.get(uvPlace);
        Vector3f position = new Vector3f().set(exact.sub(origin, new Vector3d()));
        Vector3f normal = new Vector3f().set(given.isFinite() ? given : flat);
        float u = (float) uv.x();
        float v = 1 - (float) uv.y();
        int colour = source.colours.of(element.corners()[CORNER * corner]);
        if (colour == VertexColours.NONE && element.kind() == Kind.FACE) {
            return mesh.vertex(position, normal, u, v);
        }
        // Points and lines are in no part of the mesh, so they carry their material's colour themselves.
        return mesh.vertex(position, normal, u, v, colour == VertexColours.NONE ? material.colour() : colour);
    }
}
