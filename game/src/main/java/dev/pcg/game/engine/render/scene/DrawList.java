package dev.pcg.game.engine.render.scene;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Pipeline;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import java.nio.ByteBuffer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What has been submitted for the next frame. */
public final class DrawList implements AutoCloseable {
    /** The shapes of glow.glsl. */
    public enum Glow {
        HALO,
        BOLT,
        RING
    }

    public static final Vector3dc NO_STREAK = new Vector3d();

    public final Camera camera = new Camera();
    public final DrawQueue queue;
    public final Lights lights = new Lights(camera);
    public final LampShadows shadows;
    public final SoftLayer soft;

    private final DrawQueue.Drawable glows;

    public DrawList(Pipeline pipeline) {
        queue = pipeline.queue;
        shadows = new LampShadows(pipeline.passes, camera);
        soft = new SoftLayer(pipeline, camera);
        glows = pipeline.passes.quadEach("glow", "glow");
    }

    /**
     * Adds a model.
     *
     * @param outline lights its edges
     * @param power scales its own lights
     * @param flash white light added all over
     */
    public void model(InstancedMesh model, Transform pose, double scale, Tint outline, float power, float flash) {
        model(model, pose, scale, outline, power, flash, 0);
    }

    /** The same, a share of the way to a wireframe in the outline's colour, if its shader can draw one. */
    public void model(
            InstancedMesh model, Transform pose, double scale, Tint outline, float power, float flash, float wire) {
        shadows.add(model, pose, scale);
        if (camera.sees(pose.position, model.reach * scale)) {
            ByteBuffer record = queue.submit(DrawQueue.Queue.OPAQUE, model, camera.distanceTo(pose.position));
            Vec4.put(record, pose.position, scale);
            Vec4.put(record, pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
            outline.put(record, 1, power);
            Tint.WHITE.put(record, flash, wire);
        }
    }

    /** Adds a glow that reaches a streak's length each way from its middle. */
    public void glow(Glow shape, Vector3dc position, double radius, Vector3dc streak, Tint colour, float strength) {
        if (camera.sees(position, radius + streak.length())) {
            double coverage = camera.coverage(position, radius);
            ByteBuffer record = shape != Glow.BOLT && coverage > SoftLayer.LEAST_COVERAGE
                    ? soft.submit(coverage, camera.distanceTo(position))
                    : queue.submit(DrawQueue.Queue.TRANSPARENT, glows, camera.distanceTo(position));
            Vec4.put(record, position, radius);
            Vec4.put(record, streak, shape.ordinal());
            colour.put(record, strength, 0);
        }
    }

    @Override
    public void close() {
        lights.close();
        shadows.close();
        soft.close();
    }
}
