package dev.pcg.gl.space;

import dev.pcg.data.Names;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.FrameUniforms;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.Pipeline;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import dev.pcg.mesh.Colours;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Submits things in open space. This is the floating origin: the eye is taken from each point in doubles, and only
 * what is left goes to the driver, so floats are finest where the player looks most closely. See space.glsl.
 */
public final class SpaceScene {
    private static final int SIDES = FrustumIntersection.PLANE_MASK_NX
            | FrustumIntersection.PLANE_MASK_PX
            | FrustumIntersection.PLANE_MASK_NY
            | FrustumIntersection.PLANE_MASK_PY;

    /** A star of a smaller radius shows no more than a dot and its glare. */
    private static final double PLAIN_STAR_PIXELS = 8;

    private static final int RING_SEGMENTS = 64;
    private static final double GLARE_RADII = 7;
    /** Times start again after this, while a float still tells them apart. */
    private static final double LONGEST_SECONDS = 3600;

    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    /** What is worked out for each pixel from its ray. Each has a shader of its own, of this name. */
    public enum Globe {
        STAR,
        AIR,
        RING,
        CORE,
        FIELD
    }

    /** What a model is, which decides how it is lit. */
    public enum Solid {
        ROCK(-1),
        CRAFT(0),
        /** A planet's surface, in the planet's coordinates. */
        GROUND(1),
        /** The same for a gas giant, which is far smoother. */
        CLOUD(0.1f);

        /** As body.vertex.glsl takes it. */
        private final float roughness;

        Solid(float roughness) {
            this.roughness = roughness;
        }
    }

    /** In metres, as are all points here. */
    public final Vector3d eye = new Vector3d();

    public final Shader bodyShader;

    final Pipeline pipeline;
    /** For points from the eye. */
    final Matrix4f viewProjection = new Matrix4f();

    private final FrustumIntersection frustum = new FrustumIntersection();
    private final List<DrawQueue.Drawable> globes;
    private final DrawQueue.Drawable nearStars;
    private final DrawQueue.Drawable strokes;
    private final DrawQueue.Drawable lines;
    private final DrawQueue.Drawable specks;
    private final Vector3d near = new Vector3d();
    private final Vector3d far = new Vector3d();
    private double metresPerUnit = 1;
    private double radiansPerPixel = 1;

    public SpaceScene(Pipeline pipeline) {
        this.pipeline = pipeline;
        Passes passes = pipeline.passes;
        bodyShader = passes.shader("space/body", "space/body");
        globes = Stream.of(Globe.values())
                .map(kind ->
                        kind == Globe.RING ? rings(passes) : passes.quadEach("space/globe", "space/" + Names.of(kind)))
                .toList();
        nearStars = passes.quadEach("space/globe", "space/nearStar");
        strokes = passes.quadEach("space/stroke", "space/stroke");
        lines = passes.quadEach("space/stroke", "space/glow");
        specks = points("space/speck", count -> count);
    }

    /**
     * Fixes the view, once the pipeline has begun its frame.
     *
     * @param metres the length of a unit; nothing is drawn within {@link FrameUniforms#NEAR} of one
     * @param view turns and projects points from the eye
     */
    public void lookFrom(Vector3dc place, double metres, Matrix4fc view) {
        eye.set(place);
        metresPerUnit = metres;
        frustum.set(viewProjection.set(view));
        radiansPerPixel = 2 / (near.set(view.m01(), view.m11(), view.m21()).length() * pipeline.light.height());
    }

    /**
     * Sets the light on every model.
     *
     * @param rgb of the star that it comes from
     * @param octaves of roughness finer than the meshes
     */
    public void light(int rgb, int octaves) {
        bodyShader
                .vector3("sunlight")
                .accept(Tint.of(Colours.shade(rgb, 1.6)).times(1.5f).vector());
        bodyShader.integer("octaves").accept(octaves);
    }

    /** Where the camera has a point. */
    public Vector3d fromEye(Vector3dc point, Vector3d result) {
        return point.sub(eye, result).div(metresPerUnit);
    }

    /** There is no far plane, and a unit may be tiny, so only the sides count. */
    public boolean sees(Vector3dc centre, double radius) {
        fromEye(centre, near);
        float x = (float) near.x;
        float y = (float) near.y;
        float z = (float) near.z;
        float r = (float) units(radius);
        return frustum.intersectAab(x - r, y - r, z - r, x + r, y + r, z + r, SIDES) < 0;
    }

    /** About half the angle that a sphere covers, in radians. */
    public double sizeOf(Vector3dc centre, double radius) {
        return radius / eye.distance(centre);
    }

    /**
     * Adds a model.
     *
     * @param sun the unit direction of the light
     * @param outline lights its edges
     * @param power scales its own lights
     */
    public void model(
            Solid kind,
            InstancedMesh model,
            Vector3dc position,
            Quaterniondc rotation,
            double scale,
            Vector3dc sun,
            Tint outline,
            float power) {
        ByteBuffer record = submit(DrawQueue.Queue.OPAQUE, model, position, scale, 0);
        Vec4.put(record, rotation.x(), rotation.y(), rotation.z(), rotation.w());
        Vec4.put(record, sun, kind.roughness);
        outline.put(record, 1, power);
    }

    /** Adds a globe that ends so many radii out. The last number means what the shader says for its kind. */
    public void globe(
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
            boolean isNearStar = kind == Globe.STAR && sizeOf(centre, radius) > PLAIN_STAR_PIXELS * radiansPerPixel;
            DrawQueue.Drawable drawable = isNearStar ? nearStars : globes.get(kind.ordinal());
            ByteBuffer record =
                    submit(DrawQueue.Queue.TRANSPARENT, drawable, centre, radius, kind == Globe.RING ? radius : 0);
            Vec4.put(record, sun, 0);
            colour.put(record, strength, (float) radii);
            Vec4.put(record, pole, last);
        }
    }

    /** Adds a star, whose face churns with the time. */
    public void star(Vector3dc centre, double radius, Tint colour, float strength, double seconds) {
        globe(Globe.STAR, centre, radius, GLARE_RADII, colour, strength, UP, UP, seconds % LONGEST_SECONDS);
    }

    public void blackHole(Vector3dc centre, double radius, Tint colour, Vector3dc pole, double seconds) {
        globe(Globe.CORE, centre, radius, GLARE_RADII, colour, 1, UP, pole, seconds % LONGEST_SECONDS);
    }

    /** Adds a line whose half-width and strength change from one end to the other. */
    public void stroke(
            Vector3dc from,
            Vector3dc to,
            double fromWidth,
            double toWidth,
            Tint colour,
            float fromStrength,
            float toStrength) {
        if (sees(from, from.distance(to) + Math.max(fromWidth, toWidth))) {
            ByteBuffer record = submit(DrawQueue.Queue.TRANSPARENT, strokes, from, fromWidth, 0);
            endStroke(record, to, toWidth, colour, fromStrength, toStrength);
        }
    }

    /** A stroke of even width on the screen. All of them are one draw, as they lie behind every glow. */
    void line(Vector3dc from, Vector3dc to, double radians, Tint colour, float fromStrength, float toStrength) {
        if (sees(from, from.distance(to))) {
            ByteBuffer record = backdrop(lines, 0);
            Vec4.put(record, fromEye(from, near), radians * near.length());
            endStroke(record, to, radians * eye.distance(to), colour, fromStrength, toStrength);
        }
    }

    public void dot(Vector3dc at, double radius, Tint colour, float strength) {
        stroke(at, at, radius, radius, colour, strength, strength);
    }

    /** A dot of a few pixels, which costs far less. It lies behind every glow. */
    public void speck(Vector3dc at, double radius, Tint colour, float strength) {
        ByteBuffer record = backdrop(specks, 0);
        Vec4.put(record, fromEye(at, near), units(radius));
        colour.put(record, strength, 0);
    }

    double units(double metres) {
        return metres / metresPerUnit;
    }

    double radiansPerPixel() {
        return radiansPerPixel;
    }

    /** Draws some number of specks for a number of records. */
    DrawQueue.Drawable points(String vertex, IntUnaryOperator pointsFor) {
        Shader shader = pipeline.passes.shader(vertex, "space/speck");
        Consumer<Integer> firstRecord = shader.integer("first");
        return (first, count) -> {
            firstRecord.accept(first);
            pipeline.passes.points(shader, pointsFor.applyAsInt(count));
        };
    }

    /** Starts a record with a point and a size. It is put in order as if it were some metres nearer than the point. */
    ByteBuffer submit(DrawQueue.Queue queue, DrawQueue.Drawable drawable, Vector3dc point, double size, double nearer) {
        ByteBuffer record =
                pipeline.queue.submit(queue, drawable, (float) units(Math.max(0, eye.distance(point) - nearer)));
        Vec4.put(record, fromEye(point, near), units(size));
        return record;
    }

    /** Starts an empty record for something behind everything else; the higher its layer, the further back. */
    ByteBuffer backdrop(DrawQueue.Drawable drawable, int layer) {
        return pipeline.queue.submit(DrawQueue.Queue.SKY, drawable, 1e30f * (1 + layer));
    }

    private static DrawQueue.Drawable rings(Passes passes) {
        Shader shader = passes.shader("space/ring", "space/ring");
        shader.integer("segments").accept(RING_SEGMENTS);
        return (first, count) -> {
            shader.integer("first").accept(first);
            passes.quads(shader, RING_SEGMENTS * count);
        };
    }

    private void endStroke(
            ByteBuffer record, Vector3dc to, double width, Tint colour, float fromStrength, float toStrength) {
        Vec4.put(record, fromEye(to, far), units(width));
        colour.put(record, fromStrength, 0);
        colour.put(record, toStrength, 0);
    }
}
