package dev.pcg.game.engine.client;

import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.World;
import dev.pcg.gl.Lines;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The shapes that the simulation collides, as lines. */
final class Outlines {
    private static final int SEGMENTS = 32;

    private Outlines() {}

    /** Each is three rings of its furthest points, or for a box its edges. */
    static Lines of(World world, boolean solids, boolean triggers) {
        Lines lines = new Lines();
        for (int place = 0; place < world.physics.colliders.size(); place++) {
            Collider collider = world.physics.colliders.at(place);
            int id = world.physics.colliders.id(place);
            boolean trigger = collider.response == Collider.Response.TRIGGER;
            if (id != world.player && (trigger ? triggers : solids)) {
                Vector3dc half = collider.shape.halfSize();
                int colour = trigger ? 0xFFFFD040 : 0xFF40FF60;
                if (half == null) {
                    rings(lines, collider.shape, world.transforms.get(id), colour);
                } else {
                    edges(lines, half, world.transforms.get(id), colour);
                }
            }
        }
        return lines;
    }

    private static void rings(Lines lines, Shape shape, Transform pose, int colour) {
        for (int axis = 0; axis < 3; axis++) {
            List<Vector3f> ring = new ArrayList<>();
            for (int i = 0; i <= SEGMENTS; i++) {
                double angle = 2 * Math.PI * i / SEGMENTS;
                Vector3d way = pose.rotation.transformUnit(new Vector3d()
                        .setComponent(axis, Math.cos(angle))
                        .setComponent((axis + 1) % 3, Math.sin(angle)));
                ring.add(shape.support(pose, new Vector3d(way))
                        .fma(shape.radius(), way)
                        .get(new Vector3f()));
            }
            lines.path(ring, colour, 1.5f);
        }
    }

    private static void edges(Lines lines, Vector3dc half, Transform pose, int colour) {
        for (int edge = 0; edge < 12; edge++) {
            int axis = edge / 4;
            Vector3d corner = new Vector3d(1)
                    .setComponent((axis + 1) % 3, 1 - 2 * (edge & 1))
                    .setComponent((axis + 2) % 3, 1 - (edge & 2))
                    .mul(half);
            Vector3d other = new Vector3d(corner).setComponent(axis, -half.get(axis));
            lines.line(
                    pose.toWorld(corner).get(new Vector3f()),
                    pose.toWorld(other).get(new Vector3f()),
                    colour,
                    1.5f);
        }
    }
}
