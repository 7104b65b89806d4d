package dev.pcg.game.mode.drift.rules;

import dev.pcg.Content;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.planet.Body;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** How far a body's surface is from its middle. It asks the generators for heights, and never makes a mesh. */
final class SpaceGround {
    /** No surface is further out than this many of its body's radii. */
    static final double HIGHEST = 1.6;

    private final List<Content> models;
    private final Transform pose = new Transform();
    private final Vector3d local = new Vector3d();
    private @Nullable SpaceBody lastWorld;
    private @Nullable Body lastShape;

    SpaceGround(Stage stage) {
        models = stage.models();
    }

    /** In a direction of the universe's. */
    double radiusAt(SpaceBody body, Vector3dc direction, double time) {
        Body shape = switch (body.kind) {
            case ROCK, COMET -> (Body) models.get(body.model());
            case PLANET, MOON -> shapeOf(body);
            default -> null;
        };
        if (shape == null) {
            return body.radius;
        }
        body.pose(time, pose).rotation.transformInverseUnit(direction, local);
        return body.radius * (1 + shape.at(local).height() / shape.radius());
    }

    private Body shapeOf(SpaceBody world) {
        if (lastShape == null || !world.equals(lastWorld)) {
            lastWorld = world;
            lastShape = (Body) world.satellite().recipe().generate();
        }
        return lastShape;
    }
}
