package dev.pcg.ship.warship;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.mesh.Vectors;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A four-sided face to build on, or a part of one. Its u runs from 0 to 1 along it, and its v across.
 *
 * @param whole the corners of the face that it is part of, whose two triangles are what is really there
 */
record HullFace(List<Vector3dc> corners, List<Vector3dc> whole) {
    HullFace(List<Vector3dc> corners) {
        this(corners, corners);
    }

    Vector3d at(double u, double v) {
        return Vectors.between(
                Vectors.between(corners.get(0), corners.get(1), u),
                Vectors.between(corners.get(3), corners.get(2), u),
                v);
    }

    double length() {
        return Vectors.distance(at(0, 0.5), at(1, 0.5));
    }

    double width(double u) {
        return Vectors.distance(at(u, 0), at(u, 1));
    }

    /** On the surface, with the axis along it pointing to where u is 0. */
    Frame frame(double u, double v) {
        Vector3d up = Vectors.unit(Vectors.areaNormal(corners));
        Vector3d across = Vectors.unit(Vectors.cross(up, at(0, v).sub(at(1, v))));
        return new Frame(at(u, v), across, up, Vectors.cross(across, up));
    }

    /** How far its two triangles may lie from the curved surface that {@link #at} follows. */
    double twist() {
        return Math.abs(Vectors.dot(frame(0, 0).up(), new Vector3d(corners.get(1)).sub(corners.get(0)))) / 2;
    }

    /** How far below its own two triangles those of the whole face may lie. */
    double sag() {
        return twist() + new HullFace(whole).twist();
    }

    HullFace part(double fromU, double toU, double fromV, double toV) {
        return new HullFace(List.of(at(fromU, fromV), at(toU, fromV), at(toU, toV), at(fromU, toV)), whole);
    }

    /** Equal lengths of it, none much longer than given. */
    List<HullFace> lengths(double usual) {
        int count = Math.max(1, (int) Math.round(length() / usual));
        return IntStream.range(0, count)
                .mapToObj(i -> part((double) i / count, (i + 1.0) / count, 0, 1))
                .collect(toReadOnlyList());
    }
}
