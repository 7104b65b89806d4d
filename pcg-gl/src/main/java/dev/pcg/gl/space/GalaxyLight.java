package dev.pcg.gl.space;

import static org.lwjgl.opengl.GL33C.GL_RGBA32F;

import dev.pcg.gl.Shader;
import dev.pcg.gl.render.Blend;
import dev.pcg.gl.render.BufferTexture;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.FrameUniforms;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Vec4;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * One galaxy's haze and grains. The haze lies dozens deep on each pixel, so it is never drawn at the scene's size. From
 * outside it is a small picture, which is kept until the eye has moved. From nearer, it goes into the {@link Sky}'s.
 */
public final class GalaxyLight implements AutoCloseable {
    /** In its radii: how far its haze reaches, and the least distance from which a picture serves. */
    private static final double EXTENT = 1.25;

    private static final double PICTURE_DISTANCE = 2.2;
    /** The picture is painted again when the eye has moved by this share of its distance. */
    private static final double STALE_SHIFT = 0.004;
    /** Along the radius of the smallest puff, in the picture, and of a usual one, in the sky's. */
    private static final double PICTURE_PIXELS = 2.5;

    private static final double SKY_PIXELS = 3.5;
    /** How much wider the puffs are drawn from outside, where they would otherwise be told apart. */
    private static final double OUTSIDE_WIDTH = 1.5;
    /** A usual puff is gone once it looks this large. */
    private static final double GONE_RADIANS = 0.3;
    /** A grain never looks larger than a star. */
    private static final double GRAIN_RADIANS = 0.0021;

    private final SpaceScene space;
    private final GalaxyCloud cloud;
    private final Passes passes;
    private final Shader hazeShader;
    private final BufferTexture puffs = new BufferTexture(Sampler.PUFFS, GL_RGBA32F, Vec4.BYTES);
    private final RenderTarget picture = RenderTarget.ofLight();
    private final DrawQueue.Drawable painter = (first, count) -> paint();
    private final DrawQueue.Drawable impostor;
    private final DrawQueue.Drawable grains;
    /** From the eye to the centre in its radii, now and when the picture was painted. */
    private final Vector3d offset = new Vector3d();

    private final Vector3d painted = new Vector3d();
    private final Vector3d right = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Vector3d point = new Vector3d();
    private int grainCount;
    private double detail;
    private double brightness;

    public GalaxyLight(SpaceScene space, GalaxyCloud cloud) {
        this.space = space;
        this.cloud = cloud;
        passes = space.pipeline.passes;
        puffs.upload(cloud.numbers);
        hazeShader = passes.shader("space/haze", "space/glow");
        Shader pictureShader = passes.shader("space/impostor", "space/impostor");
        impostor = (first, count) -> {
            picture.read(Sampler.SOURCE);
            pictureShader.integer("first").accept(first);
            pictureShader.number("strength").accept((float) strength());
            passes.quads(pictureShader, 1);
        };
        DrawQueue.Drawable specks = space.points("space/grain", count -> grainCount);
        grains = (first, count) -> {
            puffs.read();
            specks.draw(first, count);
        };
    }

    /** Returns whether it is so near that the sky has to draw its haze. */
    boolean submit(Vector3dc centre, Sky.Look look, double hazeBrightness) {
        double radius = cloud.galaxy.radius();
        if (!space.sees(centre, EXTENT * radius)) {
            return false;
        }
        centre.sub(space.eye, offset).div(radius);
        detail = look.detail();
        brightness = hazeBrightness;
        // A galaxy that covers less of the sky has fewer grains, and a far one has none.
        double size = 1 / offset.length();
        grainCount = (int) Math.min(GalaxyCloud.GRAINS * detail, detail * detail * 150_000 * size * size - 2500);
        if (grainCount > 0) {
            ByteBuffer record = space.backdrop(grains, 0);
            Vec4.put(record, space.fromEye(centre, point), space.units(radius));
            Vec4.put(record, look.stars() * (0.55 - 0.4 * inside()), cloud.puffs, GRAIN_RADIANS * look.starSize(), 0);
        }
        if (offset.length() < PICTURE_DISTANCE) {
            return true;
        }
        submitPicture();
        return false;
    }

    /** The most radians that a pixel may span, for the haze to keep its grain. */
    double coarsestRadians() {
        double usual = cloud.puffScale * (GalaxyCloud.LEAST_RADIUS + GalaxyCloud.MOST_RADIUS) / 2;
        return usual * width() / Math.max(0.6, offset.length()) / SKY_PIXELS;
    }

    /** Adds the haze to a picture of the scene's view. With less detail there are fewer, brighter puffs. */
    void drawHaze(double radiansPerPixel) {
        double share = Math.pow(detail, 1.5);
        drawHaze(space.viewProjection, radiansPerPixel, share, strength());
    }

    @Override
    public void close() {
        puffs.close();
        picture.close();
    }

    private void submitPicture() {
        double finest = 2 * EXTENT * PICTURE_PIXELS / (OUTSIDE_WIDTH * GalaxyCloud.LEAST_RADIUS * cloud.puffScale);
        int onScreen = (int) (2 * slope(offset) / space.radiansPerPixel());
        int pixels = (int) Math.min(finest, Math.max(8, Integer.highestOneBit(onScreen)));
        if (pixels != picture.width() || offset.distance(painted) > STALE_SHIFT * offset.length()) {
            picture.resize(pixels, pixels);
            painted.set(offset);
            offset.cross(Math.abs(offset.y) < Math.abs(offset.x) ? up.set(0, 1, 0) : up.set(1, 0, 0), right)
                    .normalize();
            right.cross(offset, up).normalize();
            space.pipeline.queue.submit(DrawQueue.Queue.OFFSCREEN, painter, 0);
        }
        ByteBuffer record = space.backdrop(impostor, 1);
        Vec4.put(record, offset.normalize(point), 0);
        Vec4.put(record, right.mul(slope(offset), point), 0);
        Vec4.put(record, up.mul(slope(offset), point), 0);
    }

    private void paint() {
        picture.beginBlank();
        Blend.ADD.use();
        Matrix4f view = new Matrix4f()
                .perspective((float) (2 * Math.atan(slope(painted))), 1, FrameUniforms.NEAR, Float.POSITIVE_INFINITY)
                .lookAlong(new Vector3f().set(painted), new Vector3f().set(up));
        drawHaze(view, 2 * slope(painted) / picture.width(), 1, 1);
    }

    private void drawHaze(Matrix4fc view, double radiansPerPixel, double share, double strength) {
        puffs.read();
        hazeShader.matrix("view").accept(view);
        hazeShader.vector4("galaxy").accept(new Vector4f().set(offset.x, offset.y, offset.z, radiansPerPixel));
        hazeShader
                .vector3("look")
                .accept(new Vector3f().set(strength / share, width(), GONE_RADIANS * Math.sqrt(cloud.puffScale)));
        passes.quads(hazeShader, (int) (share * cloud.puffs));
    }

    /** Of each puff. A far galaxy is fainter, and so is one that is all round the eye. */
    private double strength() {
        double inside = inside();
        return brightness
                * 0.012
                * (1 - 0.62 * inside)
                * Math.min(1, 0.05 + 2 / offset.length())
                / (1.6 - 0.6 * inside);
    }

    private double width() {
        return OUTSIDE_WIDTH + (1 - OUTSIDE_WIDTH) * inside();
    }

    /** From 0, outside it, to 1. */
    private double inside() {
        return Math.max(0, Math.min(1, 1 / offset.length() - 0.7));
    }

    /** The tangent of the angle from its centre to its rim. */
    private static double slope(Vector3dc from) {
        return EXTENT / Math.sqrt(from.lengthSquared() - EXTENT * EXTENT);
    }
}
