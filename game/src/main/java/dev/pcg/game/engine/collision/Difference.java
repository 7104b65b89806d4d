package dev.pcg.game.engine.collision;

import dev.pcg.game.engine.ecs.Transform;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The points of one shape less those of another, leaving out their radii. It holds the origin if they overlap. */
final class Difference {
    private final Vector3d other = new Vector3d();
    private final Transform firstPose = new Transform();
    private final Transform secondPose = new Transform();
    private Shape first = Shape.sphere(0);
    private Shape second = first;

    /** Works around the second shape's origin, which keeps precision far from the world's. */
    void set(Shape a, Transform aPose, Shape b, Transform bPose) {
        first = a;
        second = b;
        firstPose.set(aPose).position.sub(bPose.position);
        secondPose.rotation.set(bPose.rotation);
    }

    /** Distances below a small share of this are rounding. */
    double size() {
        return first.reach() + second.reach() + firstPose.position.length();
    }

    Vector3dc offset() {
        return firstPose.position;
    }

    Vector3d support(Vector3dc direction, Vector3d result) {
        second.support(secondPose, direction.negate(other));
        return first.support(firstPose, result.set(direction)).sub(other);
    }
}
