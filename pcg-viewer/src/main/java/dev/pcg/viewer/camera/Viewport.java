package dev.pcg.viewer.camera;

import dev.pcg.gl.Box;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** The box on the screen that a scene is drawn in, and the way between its points and places in the world. */
public record Viewport(Box box, Matrix4fc transform) {
    /** Starts at the near edge of what is seen. Its direction has a length of one. */
    public record Ray(Vector3fc origin, Vector3fc direction) {}

    public static Viewport of(Box box, Camera camera) {
        return new Viewport(box, camera.projection(box.width() / box.height()).mul(camera.view()));
    }

    /** Where a place is drawn, which may be outside the box; nowhere if it is behind the eye. */
    public Optional<Vector2f> project(Vector3fc place) {
        Vector4f clip = new Vector4f(place, 1).mul(transform);
        return clip.w <= 0
                ? Optional.empty()
                : Optional.of(new Vector2f(
                        box.x() + (1 + clip.x / clip.w) * box.width() / 2,
                        box.y() + (1 - clip.y / clip.w) * box.height() / 2));
    }

    /** How long a metre looks at a place. */
    public float pointsToMetre(Vector3fc place) {
        float depth = new Vector4f(place, 1).mul(transform).w;
        return Vector3f.length(transform.m01(), transform.m11(), transform.m21())
                * box.height()
                / 2
                / Math.max(1e-6f, depth);
    }

    public Ray rayThrough(Vector2fc point) {
        float x = 2 * (point.x() - box.x()) / box.width() - 1;
        float y = 1 - 2 * (point.y() - box.y()) / box.height();
        Matrix4d back = new Matrix4d(transform).invert();
        Vector3d near = back.transformProject(new Vector3d(x, y, -1));
        Vector3d way = back.transformProject(new Vector3d(x, y, 1)).sub(near).normalize();
        return new Ray(new Vector3f().set(near), new Vector3f().set(way));
    }

    /** The place at a height that a point on the screen lies over, such as a floor's under the mouse. */
    public Optional<Vector3f> atHeight(Vector2fc point, float height) {
        Ray ray = rayThrough(point);
        float distance = (height - ray.origin().y()) / ray.direction().y();
        return distance >= 0 && Float.isFinite(distance)
                ? Optional.of(new Vector3f(ray.origin()).fma(distance, ray.direction()))
                : Optional.empty();
    }
}
