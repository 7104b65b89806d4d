package dev.pcg.game.engine.render.scene;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.gl.render.FrameUniforms;
import dev.pcg.mesh.Bounds;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Where the scene is seen from. Like a ship, it looks along its +z. */
public final class Camera {
    public static final float NEAR = FrameUniforms.NEAR;

    /** The planes of a frustum but the far one, which is at infinity. */
    public static final int SIDES = ~FrustumIntersection.PLANE_MASK_PZ;

    public final Transform pose = new Transform();

    public final Matrix4f view = new Matrix4f();
    public final Matrix4f projection = new Matrix4f();
    public final Matrix4f viewProjection = new Matrix4f();
    public final Vector3f eye = new Vector3f();
    public final FrustumIntersection frustum = new FrustumIntersection();
    final Vector3f forward = new Vector3f();

    private final Vector3d axis = new Vector3d();
    private final Vector3f up = new Vector3f();

    /** Works out the view from the pose. */
    public void focus(double verticalDegrees, float aspect) {
        pose.position.get(eye);
        pose.forward(axis).get(forward);
        view.setLookAlong(forward, pose.up(axis).get(up)).translate(-eye.x, -eye.y, -eye.z);
        projection.setPerspective((float) Math.toRadians(verticalDegrees), aspect, NEAR, Float.POSITIVE_INFINITY);
        frustum.set(projection.mul(view, viewProjection));
    }

    /** Gives x and y from -1 to 1 across the screen, or if the point is behind, which way to turn; z is its depth. */
    public Vector3f project(Vector3dc point, Vector3f result) {
        view.transformPosition(point.get(result));
        float depth = Math.max(NEAR, Math.abs(result.z));
        return result.set(result.x * projection.m00() / depth, result.y * projection.m11() / depth, -result.z);
    }

    /** Where the ray through a point of the screen, from -1 to 1, meets the plane where y is 0; at most so far away. */
    public Vector3d onPlane(double x, double y, double furthest) {
        Vector3d ray = pose.forward(new Vector3d())
                .fma(x / projection.m00(), pose.right(axis))
                .fma(y / projection.m11(), pose.up(axis));
        ray.mul(Math.min(furthest, pose.position.y / Math.max(1e-6, -ray.y))).add(pose.position);
        return ray.set(ray.x, 0, ray.z);
    }

    public boolean sees(Vector3dc centre, double radius) {
        float x = (float) centre.x();
        float y = (float) centre.y();
        float z = (float) centre.z();
        float r = (float) radius;
        return frustum.intersectAab(x - r, y - r, z - r, x + r, y + r, z + r, SIDES) < 0;
    }

    public boolean sees(Bounds box) {
        return frustum.intersectAab(box.min(), box.max(), SIDES) < 0;
    }

    /** About what share of the picture a square takes that faces the eye, with half its side given. */
    public double coverage(Vector3dc centre, double radius) {
        double slope = radius / Math.max(NEAR, distanceTo(centre));
        return Math.min(1, slope * slope * projection.m00() * projection.m11());
    }

    public float distanceTo(Vector3dc point) {
        return (float) pose.position.distance(point);
    }
}
