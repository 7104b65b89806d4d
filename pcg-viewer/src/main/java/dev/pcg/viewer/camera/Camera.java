package dev.pcg.viewer.camera;

import dev.pcg.mesh.Bounds;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A view that orbits a point or flies freely. Its turn is a quaternion, so it has no poles. */
public final class Camera {
    public static final float FIELD_OF_VIEW = (float) Math.toRadians(38);
    public static final float RADIANS_PER_POINT = 0.006f;

    /** A room needs a wider view than a model does. */
    private static final float INSIDE_FIELD_OF_VIEW = (float) Math.toRadians(68);
    /** How far ahead the target is from inside, which sets the speed of flight. */
    private static final float INSIDE_DISTANCE = 14;
    /** How high above a plan the eye is, in radii of the scene. */
    private static final float PLAN_HEIGHT = 20;

    private final Quaternionf turn = new Quaternionf();
    private final Vector3f target = new Vector3f();
    private final Vector3f centre = new Vector3f();
    private float distance = 1;
    private float radius = 1;
    private boolean framed;
    private boolean inside;
    /** While it looks straight down with no perspective, the turn that it had before. */
    private @Nullable Quaternionf beforePlan;

    /** A view to come back to. */
    public record Pose(Quaternionfc turn, Vector3fc target, float distance, boolean inside) {}

    public Camera() {
        lookFromAbove();
    }

    public void lookFromAbove() {
        lookFrom(0.75f, -0.55f);
    }

    public void lookSteeply() {
        lookFrom(0.45f, -0.9f);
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
            distance = Math.max(
                    distance, (isPlan() ? 0 : seen.z) + Math.max(Math.abs(seen.y), Math.abs(seen.x) / aspect) / slope);
        }
    }

    /** Stands within the scene that it has framed, until it frames one again. */
    public void standAt(Standpoint place) {
        standAt(
                place.eye(),
                (float) Math.atan2(-place.ahead().x(), -place.ahead().z()),
                0);
    }

    public void standAt(Vector3fc eye, float yaw, float pitch) {
        inside = true;
        distance = INSIDE_DISTANCE;
        lookFrom(yaw, pitch);
        target.set(0, 0, -distance).rotate(turn).add(eye);
    }

    public Pose pose() {
        return new Pose(new Quaternionf(turn), new Vector3f(target), distance, inside);
    }

    public void restore(Pose pose) {
        turn.set(pose.turn);
        target.set(pose.target);
        distance = pose.distance;
        inside = pose.inside;
    }

    /** Looks straight down with north at the top and no perspective, or goes back to how it was turned. */
    public void setPlan(boolean on) {
        if (inside) {
            inside = false;
            lookFromAbove();
        }
        turn.set(Objects.requireNonNullElse(beforePlan, turn));
        beforePlan = on ? new Quaternionf(turn) : null;
        if (on) {
            lookFrom(0, (float) -Math.PI / 2);
        }
    }

    public boolean isPlan() {
        return beforePlan != null;
    }

    /** Looks at a place from a share of its present distance. */
    public void centreOn(Vector3fc place, float share) {
        target.set(place);
        distance = withinLimits(share * distance);
    }

    /** Leaves any room, and fills the view with a ball. */
    public void closeIn(Vector3fc place, float size) {
        inside = false;
        target.set(place);
        distance = withinLimits(size / (float) Math.tan(FIELD_OF_VIEW / 2));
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

    /** Keeps in its place on the screen what lies so far right of and below the middle, in heights of the view. */
    public void zoom(float notches, Vector2fc aside) {
        float next = withinLimits(distance * (float) Math.pow(0.87, notches));
        pan(aside.x() * (next / distance - 1), aside.y() * (next / distance - 1));
        distance = next;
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
        return new Vector3f(0, 0, isPlan() ? PLAN_HEIGHT * radius : distance)
                .rotate(turn)
                .add(target);
    }

    /** A direction in the world, from one as the eye sees it. */
    public Vector3f direction(float right, float up, float back) {
        return new Vector3f(right, up, back).normalize().rotate(turn);
    }

    public Matrix4f view() {
        return new Matrix4f().rotation(new Quaternionf(turn).conjugate()).translate(eye().negate());
    }

    public Matrix4f projection(float aspect) {
        if (isPlan()) {
            float half = distance * (float) Math.tan(FIELD_OF_VIEW / 2);
            return new Matrix4f()
                    .orthoSymmetric(
                            2 * half * aspect, 2 * half, (PLAN_HEIGHT - 3) * radius, (PLAN_HEIGHT + 3) * radius);
        }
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
                        * (isPlan() ? distance : Math.max(0.2f * radius, eye().distance(centre) - 0.5f * radius))
                        * (float) Math.tan(FIELD_OF_VIEW / 2));
    }

    private float withinLimits(float wanted) {
        return Math.max(1e-3f * radius, Math.min(100 * radius, wanted));
    }
}
