package dev.pcg.viewer.space;

import dev.pcg.gl.Box;
import dev.pcg.gl.render.FrameUniforms;
import dev.pcg.viewer.camera.Camera;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One frame's view of space. The eye is subtracted in doubles, so the floats that are drawn are exact near to it. */
final class Vista {
    private static final double LEAST_CLEARANCE = 0.25;

    /** A sight from the eye, with its place in the view in points, and how many of those a metre there takes. */
    record Seen(Sight sight, Vector3dc place, float x, float y, double scale) {
        double radius() {
            return scale * sight.looks.radius();
        }

        double distanceTo(Vector2fc point) {
            return Math.max(0, point.distance(x, y) - radius());
        }
    }

    final double time;
    final Vector3dc eye;
    final Sight focus;
    final Box view;

    /** The core, the stars and the bodies of the focus's system, before and behind the eye. */
    final List<Seen> all;

    private final Quaterniond toEye;
    private final double focalLength;

    Vista(GalaxySights atlas, SpaceCamera camera, double time, Box view) {
        this.time = time;
        this.view = view;
        eye = camera.eye(time);
        focus = camera.focus();
        toEye = camera.turn().conjugate();
        focalLength = view.height() / 2 / Math.tan(Camera.FIELD_OF_VIEW / 2);
        all = Stream.of(List.of(atlas.whole()), atlas.stars(), atlas.bodiesAround(focus))
                .flatMap(List::stream)
                .map(this::see)
                .toList();
    }

    /** Behind the eye, its scale is 0. */
    Seen see(Sight sight) {
        Vector3d place = sight.positionAt(time).sub(eye);
        Vector3d seen = place.rotate(toEye, new Vector3d());
        double scale = seen.z < 0 ? focalLength / -seen.z : 0;
        return new Seen(
                sight,
                place,
                (float) (view.x() + view.width() / 2 + scale * seen.x),
                (float) (view.y() + view.height() / 2 - scale * seen.y),
                scale);
    }

    /** Points to a metre, at the distance of a place. */
    double scaleAt(Vector3dc place) {
        return focalLength / place.length();
    }

    /** From 0, where a body is lost in the glare of what it goes round, to 1, where its orbit is plain to see. */
    double clarity(Sight sight) {
        if (sight.solid == null || sight.parent == null) {
            return 1;
        }
        Vector3d centre = sight.parent.positionAt(time);
        double size = sight.kind == Sight.Kind.MOON
                ? centre.distance(sight.positionAt(time))
                : 0.3 * sight.parent.looks.extent();
        return ramp(size * scaleAt(centre.sub(eye)), 6, 30);
    }

    boolean isInView(Seen seen) {
        double margin = seen.scale * seen.sight.looks.extent();
        return seen.scale > 0 && view.inset((float) -margin, (float) -margin).contains(new Vector2f(seen.x, seen.y));
    }

    /** From 0, far outside the focus's system, to 1, where it fills the view and other stars are only its sky. */
    double immersion() {
        return focus.star()
                .map(star -> ramp(scaleAt(see(star).place) * star.looks.extent(), 40, 260))
                .orElse(0.0);
    }

    /** Whether a star or a world is in the way. */
    boolean isHidden(Seen seen) {
        return all.stream()
                .anyMatch(other -> other.scale > seen.scale
                        && other.radius() > 8
                        && other.distanceTo(new Vector2f(seen.x, seen.y)) == 0);
    }

    /** The sight nearest to a point of the view, within so many points. Whatever is too small to make out is passed over. */
    Optional<Seen> near(Vector2fc point, double slack) {
        boolean inSystem = immersion() > 0.5;
        return all.stream()
                .filter(seen ->
                        seen.scale > 0 && seen.distanceTo(point) <= (inSystem && seen.sight.solid == null ? 3 : slack))
                .filter(seen -> seen.sight.kind == Sight.Kind.ROCK ? seen.radius() > 1.5 : clarity(seen.sight) > 0.3)
                .min(Comparator.<Seen>comparingDouble(seen -> seen.distanceTo(point))
                        .thenComparingDouble(seen -> -seen.scale));
    }

    /** Turns and projects points from the eye. */
    Matrix4f viewProjection() {
        return new Matrix4f()
                .perspective(
                        Camera.FIELD_OF_VIEW, view.width() / view.height(), FrameUniforms.NEAR, Float.POSITIVE_INFINITY)
                .rotate(new Quaternionf(toEye));
    }

    Vector3d forward() {
        return toEye.transformInverse(new Vector3d(0, 0, -1));
    }

    /** The radians that a point of the view spans, in its middle. */
    double radiansPerPoint() {
        return 1 / focalLength;
    }

    /** The metres round the eye in which there is nothing. */
    double clearance() {
        double clear = all.stream()
                .mapToDouble(seen -> Math.max(
                        0.05 * seen.place.length(),
                        seen.place.length()
                                - (seen.sight.solid == null
                                        ? seen.sight.looks.radius()
                                        : 1.1 * seen.sight.looks.extent())))
                .min()
                .orElseThrow();
        return Math.max(LEAST_CLEARANCE, clear);
    }

    private static double ramp(double value, double from, double to) {
        return Math.max(0, Math.min(1, (value - from) / (to - from)));
    }
}
