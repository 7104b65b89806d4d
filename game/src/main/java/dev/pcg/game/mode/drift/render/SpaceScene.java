package dev.pcg.game.mode.drift.render;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.Scene;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.Model;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Submits things in open space. This is the floating origin: the eye is taken from each point in doubles, and only
 * what is left goes to the driver, so floats are finest where the player looks most closely. See space.glsl.
 */
final class SpaceScene {
    /** The kinds in spaceGlobe.fragment.glsl. */
    enum Globe {
        STAR,
        AIR,
        RING,
        CORE,
        FIELD
    }

    /** What a model is, which decides how it is lit. Their positions are what spaceBody.vertex.glsl takes, plus one. */
    enum Solid {
        ROCK,
        CRAFT,
        /** A planet's surface, in the planet's coordinates. */
        GROUND
    }

    /** In metres from the middle of the active chunk, as are all points here. */
    final Vector3d eye = new Vector3d();

    final Shader bodyShader;
    final Passes passes;

    private final Scene scene;
    private final DrawQueue.Drawable globes;
    private final DrawQueue.Drawable strokes;
    private final Vector3d near = new Vector3d();
    private final Vector3d far = new Vector3d();
    private double metresPerUnit = 1;

    SpaceScene(Renderer renderer) {
        scene = renderer.scene;
        passes = renderer.passes;
        bodyShader = passes.shader("spaceBody", "spaceBody");
        globes = quads("spaceGlobe", "spaceGlobe", count -> count);
        strokes = quads("spaceStroke", "spaceStroke", count -> count);
    }

    /** Draws some number of quads for a number of records. */
    DrawQueue.Drawable quads(String vertex, String fragment, IntUnaryOperator quadsFor) {
        Shader shader = passes.shader(vertex, fragment);
        Consumer<Integer> firstRecord = shader.integer("first");
        return (first, count) -> {
            firstRecord.accept(first);
            passes.quads(shader, quadsFor.applyAsInt(count));
        };
    }

    /** Puts the eye at a distance from what it follows. The camera still has to be focused. */
    void lookFrom(Transform pose, double metres) {
        eye.set(pose.position);
        metresPerUnit = metres;
        scene.camera.pose.set(pose).position.zero();
    }

    double units(double metres) {
        return metres / metresPerUnit;
    }

    /** Where the camera has a point. */
    Vector3d fromEye(Vector3dc point, Vector3d result) {
        return point.sub(eye, result).div(metresPerUnit);
    }

    boolean sees(Vector3dc centre, double radius) {
        return scene.camera.sees(fromEye(centre, near), units(radius));
    }

    /** About half the angle that a sphere covers, in radians. */
    double sizeOf(Vector3dc centre, double radius) {
        return radius / eye.distance(centre);
    }

    /**
     * Adds a model.
     *
     * @param sun the unit direction of the light
     *
     * @param outline lights its edges
     * @param power scales its own lights
     */
    void model(Solid kind, Model model, Transform pose, double scale, Vector3dc sun, Tint outline, float power) {
        ByteBuffer record = submit(DrawQueue.Queue.OPAQUE, model, pose.position, scale, 0);
        Vec4.put(record, pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
        Vec4.put(record, sun, kind.ordinal() - 1);
        outline.put(record, 1, power);
    }

    /** Adds a globe that ends so many radii out. The last number means what the shader says for its kind. */
    void globe(
            Globe kind,
            Vector3dc centre,
            double radius,
            double radii,
            Tint colour,
            float strength,
            Vector3dc sun,
            Vector3dc pole,
            double last) {
        if (sees(centre, radius * radii)) {
            ByteBuffer record =
                    submit(DrawQueue.Queue.TRANSPARENT, globes, centre, radius, kind == Globe.RING ? radius : 0);
            Vec4.put(record, sun, kind.ordinal());
            colour.put(record, strength, (float) radii);
            Vec4.put(record, pole, last);
        }
    }

    /** Adds a line whose half-width and strength change from one end to the other. */
    void stroke(
            Vector3dc from,
            Vector3dc to,
            double fromWidth,
            double toWidth,
            Tint colour,
            float fromStrength,
            float toStrength) {
        if (sees(from, from.distance(to) + Math.max(fromWidth, toWidth))) {
            ByteBuffer record = submit(DrawQueue.Queue.TRANSPARENT, strokes, from, fromWidth, 0);
            Vec4.put(record, fromEye(to, far), units(toWidth));
            colour.put(record, fromStrength, 0);
            colour.put(record, toStrength, 0);
        }
    }

    void dot(Vector3dc at, double radius, Tint colour, float strength) {
        stroke(at, at, radius, radius, colour, strength, strength);
    }

    /** Starts a record with a point and a size. It is put in order as if it were some metres nearer than the point. */
    ByteBuffer submit(DrawQueue.Queue queue, DrawQueue.Drawable drawable, Vector3dc point, double size, double nearer) {
        ByteBuffer record =
                scene.queue.submit(queue, drawable, (float) units(Math.max(0, eye.distance(point) - nearer)));
        Vec4.put(record, fromEye(point, near), units(size));
        return record;
    }

    /** Starts an empty record for something behind everything else; the higher its layer, the further back. */
    ByteBuffer backdrop(DrawQueue.Drawable drawable, int layer) {
        return scene.queue.submit(DrawQueue.Queue.TRANSPARENT, drawable, 1e30f * (1 + layer));
    }
}
