package dev.pcg.viewer.space;

import dev.pcg.viewer.camera.Camera;
import org.joml.Quaterniond;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A view that follows one sight, at any distance. It works in doubles, and changes sights without moving. */
final class SpaceCamera {
    /** A sight is framed from so many times its extent. */
    private static final double FRAMING = 3;

    private static final double NEAREST_RADII = 1.3;
    private static final double ZOOM_PER_NOTCH = 0.8;

    /** A flight closes its gaps at this rate a second, which is also the most powers of e that it zooms by. */
    private static final double FLIGHT_RATE = 4.5;

    private final Quaterniond turn = new Quaterniond();

    /** From the focus to the point in the middle of the view. */
    private final Vector3d offset = new Vector3d();

    private Sight focus;
    private double distance;
    private @Nullable Quaterniond flightTurn;

    /** Frames a sight from a direction. */
    SpaceCamera(Sight focus, Vector3dc back) {
        this.focus = focus;
        distance = FRAMING * focus.looks.extent();
        lookAlong(back);
    }

    Sight focus() {
        return focus;
    }

    boolean isFlying() {
        return flightTurn != null;
    }

    Vector3d eye(double time) {
        return new Vector3d(0, 0, distance).rotate(turn).add(offset).add(focus.positionAt(time));
    }

    /** From the eye's axes to the world's. */
    Quaterniond turn() {
        return new Quaterniond(turn);
    }

    double distance() {
        return distance;
    }

    /** Takes an upright view from a direction. */
    void lookAlong(Vector3dc back) {
        turn.set(upright(back));
    }

    void takeViewOf(SpaceCamera other) {
        turn.set(other.turn);
        offset.set(other.offset);
        distance = other.distance;
    }

    void orbit(Vector2fc motion) {
        turn.rotateLocalY(-Camera.RADIANS_PER_POINT * motion.x())
                .rotateX(-Camera.RADIANS_PER_POINT * motion.y())
                .normalize();
        flightTurn = isFlying() ? turn() : null;
    }

    /** Slides sideways by a share of the view's height. */
    void pan(double across, double down) {
        flightTurn = null;
        offset.add(new Vector3d(-across, down, 0)
                .mul(2 * distance * Math.tan(Camera.FIELD_OF_VIEW / 2))
                .rotate(turn));
    }

    /** Closes in on a sight that is in front of the eye, which drifts to the middle of the view. */
    void zoomIn(Sight sight, double notches, double time) {
        flightTurn = null;
        if (!sight.equals(focus)) {
            Vector3d back = new Vector3d(0, 0, 1).rotate(turn);
            offset.set(eye(time).sub(sight.positionAt(time)));
            distance = offset.dot(back);
            offset.fma(-distance, back);
            focus = sight;
        }
        double before = distance;
        distance = Math.max(
                Math.min(before, NEAREST_RADII * focus.looks.radius()), before * Math.pow(ZOOM_PER_NOTCH, notches));
        offset.mul(distance / before * Math.pow(0.88, notches));
    }

    /** Backs away, and passes to what the focus goes round once that is near enough to be in view. */
    void zoomOut(double notches, double time) {
        flightTurn = null;
        distance = Math.min(
                4 * FRAMING * focus.lineage().get(0).looks.extent(), distance / Math.pow(ZOOM_PER_NOTCH, notches));
        offset.mul(Math.pow(0.85, notches));
        // A slow frame can bring notches enough to leave a planet and its star at once.
        while (focus.parent != null
                && distance
                        > Math.max(
                                2 * FRAMING * focus.looks.extent(),
                                2 * focus.parent.positionAt(time).distance(focus.positionAt(time)))) {
            follow(focus.parent, time);
        }
    }

    /** Starts a flight that ends with a sight framed from a direction. */
    void flyTo(Sight sight, Vector3dc back, double time) {
        follow(sight, time);
        flightTurn = upright(back);
    }

    /** A flight keeps far enough off to see where it is going, so it crosses any gap at a pace that the eye can follow. */
    void advance(double seconds) {
        if (flightTurn == null) {
            return;
        }
        double share = 1 - Math.exp(-FLIGHT_RATE * seconds);
        double framed = FRAMING * focus.looks.extent();
        double gap = Math.log(Math.max(framed, 2 * offset.length()) / distance);
        distance *= Math.exp(share * Math.max(-1.2, Math.min(1.2, 1.5 * gap)));
        offset.mul(1 - 1.4 * share * Math.min(1, 0.6 * distance / offset.length()));
        turn.slerp(flightTurn, 0.8 * share).normalize();
        if (Math.abs(Math.log(framed / distance)) < 0.004
                && offset.length() < 0.002 * distance
                && Math.abs(turn.dot(flightTurn)) > 0.99999) {
            flightTurn = null;
        }
    }

    private void follow(Sight sight, double time) {
        offset.add(focus.positionAt(time).sub(sight.positionAt(time)));
        focus = sight;
    }

    private static Quaterniond upright(Vector3dc back) {
        return new Quaterniond()
                .rotationY(Math.atan2(back.x(), back.z()))
                .rotateX(-Math.atan2(back.y(), Math.hypot(back.x(), back.z())));
    }
}
