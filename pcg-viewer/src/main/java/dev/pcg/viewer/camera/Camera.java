package dev.pcg.viewer.camera;

import dev.pcg.mesh.Bounds;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A view that orbits a point or flies freely. Its turn is a quaternion, so it has no poles. */
public final class Camera {
    public static final float FIELD_OF_VIEW = (float) Math.toRadians(38);
    public static final float RADIANS_PER_POINT = 0.006f;

    /** A room needs a wider view than a model does. */
    private static final float INSIDE_FIELD_OF_VIEW = (float) Math.toRadians(68);
    /** How far ahead the target is from inside, which sets the speed of flight. */
    private static final float INSIDE_DISTANCE = 14;

    private final Quaternionf turn = new Quaternionf();
    private final Vector3f target = new Vector3f();
    private final Vector3f centre = new Vector3f();
    private float distance = 1;
    private float radius = 1;
    private boolean framed;
    private boolean inside;

    public Camera() {
        lookFromAbove();
    }

    public void lookFromAbove() {
        lookFrom(0.75f, -0.55f);
    }

    /** Takes an upright view, by angles about the vertical and from level. */
    public void lookFrom(float yaw, float pitch) {
        turn.rotationY(yaw).rotateX(pitch);
    }

    /** Whether other bounds are so unlike those it has that it should frame them afresh. */
    public boolean wouldLose(Bounds bounds) {
        return !framed
                || Math.abs(Math.log(bounds.size().length() / 2 / radius)) > 0.2
                || bounds.centre().distance(centre) > 0.15f * radius;
    }

    /** Backs off until all the points, three numbers each, are in view. Their bounds also set its clipping. */
    public void frame(Bounds bounds, float[] points, float aspect) {
        framed = true;
        inside = false;
        centre.set(bounds.centre());
        radius = Math.max(1e-6f, bounds.size().length() / 2);
        target.set(centre);
        float slope = 0.86f * (float) Math.tan(FIELD_OF_VIEW / 2);
        Quaternionf back = new Quaternionf(turn).conjugate();
        distance = 1e-3f * radius;
        for (int at = 0, step = 3 * (1 + points.length / 60_000); at < points.length; at += step) {
            Vector3f seen = new Vector3f(points[at], points[at + 1], points[at + 2])
                    .sub(target)
                    .rotate(back);
            distance = Math.max(distance, seen.z + Math.max(Math.abs(seen.y), Math.abs(seen.x) / aspect) / slope);
        }
    }

    /** Stands within the scene that it has framed, until it frames one again. */
    public void standAt(Standpoint place) {
        inside = true;
        distance = INSIDE_DISTANCE;
        lookFrom((float) Math.atan2(-place.ahead().x(), -place.ahead().z()), 0);
        target.set(place.eye()).fma(distance, place.ahead());
    }

    public boolean isInside() {
        return inside;
    }

    public void orbit(Vector2fc motion) {
        turn.rotateLocalY(-RADIANS_PER_POINT * motion.x())
                .rotateX(-RADIANS_PER_POINT * motion.y())
                .normalize();
    }

    /** Slides sideways by a share of the view's height. */
    public void pan(float across, float down) {
        target.add(new Vector3f(-across, down, 0)
                .mul(2 * distance * (float) Math.tan(FIELD_OF_VIEW / 2))
                .rotate(turn));
    }

    public void zoom(float notches) {
        distance = Math.max(1e-3f * radius, Math.min(100 * radius, distance * (float) Math.pow(0.87, notches)));
    }

    /** Turns about the eye, and about its own axes. */
    public void look(Vector2fc motion, float roll) {
        Vector3f eye = eye();
        turn.rotateY(-0.5f * RADIANS_PER_POINT * motion.x())
                .rotateX(-0.5f * RADIANS_PER_POINT * motion.y())
                .rotateZ(roll)
                .normalize();
        target.set(0, 0, -distance).rotate(turn).add(eye);
    }

    /** Moves along its own axes, by shares of the distance to its target. */
    public void fly(Vector3fc way) {
        target.add(new Vector3f(way).mul(distance).rotate(turn));
    }

    public Vector3f eye() {
        return new Vector3f(0, 0, distance).rotate(turn).add(target);
    }

    /** A direction in the world, from one as the eye sees it. */
    public Vector3f direction(float right, float up, float back) {
        return new Vector3f(right, up, back).normalize().rotate(turn);
    }

    public Matrix4f view() {
        return new Matrix4f().rotation(new Quaternionf(turn).conjugate()).translate(eye().negate());
    }

    public Matrix4f projection(float aspect) {
        float away = eye().distance(centre);
        return new Matrix4f()
                .perspective(
                        inside ? INSIDE_FIELD_OF_VIEW : FIELD_OF_VIEW,
                        aspect,
                        Math.max(0.3f * (away - 2 * radius), 2e-3f * Math.min(radius, 5 * distance)),
                        away + 4 * radius);
    }

    /** How much of the view's height a length at the middle of the scene takes. */
    public float apparent(float length) {
        return length
                / (2
                        * Math.max(0.2f * radius, eye().distance(centre) - 0.5f * radius)
                        * (float) Math.tan(FIELD_OF_VIEW / 2));
    }
}
