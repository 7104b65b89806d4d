package dev.pcg.game.engine.collision;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Transform;
import org.joml.Vector3d;

/** A shape that moves and meets others. Against walls it counts as the sphere of its reach. */
public final class Collider implements Component {
    /** What happens when it meets something. */
    public enum Response {
        /** Solid, and nothing moves it. */
        FIXED,
        /** Solid; it slides along what it meets. */
        SLIDE,
        /** It stops at the first thing in its way, and moves nothing. */
        PROJECTILE,
        /** It passes through everything, and reports what comes and goes. */
        TRIGGER
    }

    public final Vector3d velocity = new Vector3d();
    public Shape shape = Shape.sphere(0);
    public Response response = Response.FIXED;

    /** One bit. Two colliders meet if the mask of either has the other's layer. */
    int layer;

    int mask;

    // The rest is worked out again in each step.
    Transform pose = new Transform();
    final Vector3d start = new Vector3d();
    final Vector3d hitNormal = new Vector3d();
    int id;
    int hitId;
    double hitShare;

    public Collider set(Shape newShape, Response newResponse, int newLayer, int newMask) {
        shape = newShape;
        response = newResponse;
        layer = newLayer;
        mask = newMask;
        velocity.zero();
        return this;
    }

    @Override
    public void addTo(StateHash hash) {
        hash.add(velocity).add(shape.reach()).add(response.ordinal()).add(layer).add(mask);
    }
}
