package dev.pcg.game.combat.view;

import static org.lwjgl.opengl.GL43C.GL_BLEND;
import static org.lwjgl.opengl.GL43C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL43C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL43C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL43C.GL_RGBA;
import static org.lwjgl.opengl.GL43C.GL_RGBA8;
import static org.lwjgl.opengl.GL43C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL43C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL43C.glClear;
import static org.lwjgl.opengl.GL43C.glClearColor;
import static org.lwjgl.opengl.GL43C.glDeleteTextures;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glEnable;
import static org.lwjgl.opengl.GL43C.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL43C.glGenTextures;
import static org.lwjgl.opengl.GL43C.glGenerateMipmap;
import static org.lwjgl.opengl.GL43C.glTexImage3D;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Flat pictures in the world, from one texture array: every icon, then the baked views of each enemy ship. */
public final class Sprites implements DrawQueue.Drawable, AutoCloseable {
    private static final int SIZE = 96;
    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    private final int texture = glGenTextures();
    private final List<InstancedMesh> ships;
    private final DrawList scene;
    private final Passes passes;
    private final Shader shader;
    private final Consumer<Integer> firstRecord;
    private final Vector3d toEye = new Vector3d();
    private final Vector3d right = new Vector3d();
    private final Vector3d up = new Vector3d();

    public Sprites(Renderer renderer, List<InstancedMesh> ships) {
        this.ships = ships;
        scene = renderer.scene;
        passes = renderer.passes;
        shader = passes.shader("sprite", "sprite");
        firstRecord = shader.integer("first");
        Sampler.SPRITES.bind(GL_TEXTURE_2D_ARRAY, texture);
        glTexImage3D(
                GL_TEXTURE_2D_ARRAY,
                0,
                GL_RGBA8,
                SIZE,
                SIZE,
                Icon.ALL.size() + Facing.VIEWS * ships.size(),
                0,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                0L);
        try (RenderTarget depth = new RenderTarget(GL_DEPTH24_STENCIL8).resize(SIZE, SIZE);
                RenderTarget frame = new RenderTarget(GL_RGBA8).resize(SIZE, SIZE)) {
            frame.begin(depth);
            bake(renderer.overlay().canvas);
        }
        Sampler.SPRITES.bind(GL_TEXTURE_2D_ARRAY, texture);
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    }

    /** It faces the eye fully, and is upright on the screen. */
    public void spherical(Icon icon, Vector3dc at, double radius, Tint colour, float strength) {
        facingEye(icon.ordinal(), at, scene.camera.pose.up(up), radius, radius, colour, strength);
    }

    /** It stands on the floor, and turns only about the world's vertical. */
    void upright(Icon icon, Vector3dc foot, double radius, Tint colour, float strength) {
        UP.cross(scene.camera.pose.position.sub(foot, toEye), right).normalize(radius);
        flat(icon.ordinal(), foot.fma(radius, UP, toEye), right, UP.mul(radius, up), colour, strength);
    }

    /** Returns false if the ship has no baked views. */
    public boolean ship(InstancedMesh model, Transform pose, double scale, float strength) {
        int index = ships.indexOf(model);
        if (index >= 0) {
            Facing facing = Facing.of(
                    pose.forward(right),
                    pose.up(up),
                    Directions.between(pose.position, scene.camera.pose.position, toEye));
            double radius = model.reach * scale;
            facingEye(
                    Icon.ALL.size() + index * Facing.VIEWS + facing.view(),
                    pose.position,
                    up,
                    facing.mirrored() ? -radius : radius,
                    radius,
                    Tint.WHITE,
                    strength);
        }
        return index >= 0;
    }

    /** It spans two vectors each way from its middle. */
    public void flat(int layer, Vector3dc at, Vector3dc across, Vector3dc upward, Tint colour, float strength) {
        if (across.isFinite() && scene.camera.sees(at, across.length() + upward.length())) {
            ByteBuffer record = scene.queue.submit(DrawQueue.Queue.TRANSPARENT, this, scene.camera.distanceTo(at));
            Vec4.put(record, at, layer);
            Vec4.put(record, across, 0);
            Vec4.put(record, upward, 0);
            colour.put(record, strength, 0);
        }
    }

    @Override
    public void draw(int first, int count) {
        Sampler.SPRITES.bind(GL_TEXTURE_2D_ARRAY, texture);
        firstRecord.accept(first);
        passes.quads(shader, count);
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
    }

    /** Its top is as near to a direction as it can be. */
    private void facingEye(
            int layer, Vector3dc at, Vector3dc top, double halfWidth, double halfHeight, Tint colour, float strength) {
        top.cross(Directions.between(at, scene.camera.pose.position, toEye), right)
                .normalize();
        toEye.cross(right, up).mul(halfHeight);
        flat(layer, at, right.mul(halfWidth), up, colour, strength);
    }

    private void bake(Canvas canvas) {
        for (Icon icon : Icon.ALL) {
            beginLayer(icon.ordinal());
            canvas.begin(SIZE, SIZE, 1);
            icon.paintToken(canvas, new Box(0, 0, SIZE, SIZE), 0xFFFFFFFF);
            canvas.end();
        }
        Shader portrait = passes.shader("portrait", "portrait");
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        for (int i = 0; i < Facing.VIEWS * ships.size(); i++) {
            InstancedMesh ship = ships.get(i / Facing.VIEWS);
            beginLayer(Icon.ALL.size() + i);
            portrait.matrix("view")
                    .accept(new Matrix4f()
                            .scale(1 / ship.reach, 1 / ship.reach, -1 / ship.reach)
                            .lookAlong(Facing.viewer(i % Facing.VIEWS).negate(), new Vector3f(0, 1, 0)));
            ship.drawWith(portrait);
        }
        glDisable(GL_DEPTH_TEST);
    }

    private void beginLayer(int layer) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, 0, layer);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }
}
