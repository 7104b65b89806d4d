package dev.pcg.game.engine.render.scene;

import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.Sampler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/**
 * The shadows of a few lamps, in one atlas of depths with a row of six faces for each. A lamp's walls are drawn once, when it
 * takes a slot, into a second row. A face that has models in it is copied from there in every frame, and they are drawn over it.
 */
public final class LampShadows implements AutoCloseable {
    /** These are as in lampShadow.glsl. */
    public static final int SLOTS = 4;

    private static final int FACES = 6;
    private static final int SIZE = 256;
    private static final float NEAR = 0.6f;
    private static final float FAR = 80;

    /** The cockpit casts none. */
    private static final double LEAST_METRES_FROM_EYE = 1;

    /** What stands still in a lamp's light. */
    public interface Occluders {
        /** Draws what is in a face's view and within the lamp's radius. */
        void drawDepths(Shader shader, Matrix4fc face, Source lamp);
    }

    public record Source(Vector3dc position, float radius, Occluders walls) {}

    private record Caster(InstancedMesh model, Transform pose, float scale) {}

    private final @Nullable Source[] sources = new Source[SLOTS];
    private final boolean[] isDrawn = new boolean[SLOTS];
    /** For each face of each slot, whether it holds just what its walls' face does. */
    private final boolean[][] isBare = new boolean[SLOTS][FACES];

    private final List<Caster> casters = new ArrayList<>();
    private final Passes passes;
    private final Camera camera;
    private final Matrix4f face = new Matrix4f();
    private final Vector4f vector = new Vector4f();
    private List<Source> chosen = List.of();
    private boolean isAllowed;
    private int texture;
    private int framebuffer;

    LampShadows(Passes passes, Camera camera) {
        this.passes = passes;
        this.camera = camera;
    }

    /** Starts a frame, which may have no time for shadows. */
    public void begin(boolean allowed) {
        isAllowed = allowed;
        chosen = List.of();
        casters.clear();
    }

    public boolean isAllowed() {
        return isAllowed;
    }

    /** Whether any lamp casts shadows in this frame. */
    public boolean isInUse() {
        return !chosen.isEmpty();
    }

    /** Sets this frame's lamps, before any model is submitted. There may be as many as there are slots. */
    public void choose(List<Source> lamps) {
        chosen = lamps;
        for (Source lamp : lamps) {
            for (int slot = 0; slotOf(lamp) < 0; slot++) {
                if (sources[slot] == null || !lamps.contains(sources[slot])) {
                    sources[slot] = lamp;
                    isDrawn[slot] = false;
                }
            }
        }
    }

    public int slotOf(Source lamp) {
        return Arrays.asList(sources).indexOf(lamp);
    }

    /** It need not be in the camera's view. */
    void add(InstancedMesh model, Transform pose, double scale) {
        for (int i = 0; i < chosen.size() && camera.distanceTo(pose.position) > LEAST_METRES_FROM_EYE; i++) {
            if (chosen.get(i).position.distance(pose.position) < chosen.get(i).radius) {
                casters.add(new Caster(model, new Transform().set(pose), (float) scale));
                return;
            }
        }
    }

    /** Brings the atlas up to date, and leaves it ready to read. */
    public void draw() {
        bindAtlas();
        Shader shader = passes.shader("shadow", "shadow");
        // With back faces culled, a lamp that is sunk in a wall still shines out of it.
        IntStream.of(GL_DEPTH_TEST, GL_CULL_FACE).forEach(GL33C::glEnable);
        for (Source lamp : chosen) {
            int slot = slotOf(lamp);
            if (!isDrawn[slot]) {
                isDrawn[slot] = true;
                Arrays.fill(isBare[slot], false);
                drawWalls(shader, lamp, SLOTS + slot);
            }
            for (int side = 0; side < FACES; side++) {
                drawModels(shader, lamp, slot, side);
            }
        }
        IntStream.of(GL_DEPTH_TEST, GL_CULL_FACE).forEach(GL33C::glDisable);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(texture);
    }

    private void drawWalls(Shader shader, Source lamp, int row) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, row * SIZE, FACES * SIZE, SIZE);
        glClear(GL_DEPTH_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
        place(shader, new Transform(), 1);
        for (int side = 0; side < FACES; side++) {
            aim(shader, lamp, row, side);
            lamp.walls.drawDepths(shader, face, lamp);
        }
    }

    private void drawModels(Shader shader, Source lamp, int slot, int side) {
        aim(shader, lamp, slot, side);
        List<Caster> seen =
                casters.stream().filter(caster -> isInFace(caster, lamp)).toList();
        if (!isBare[slot][side]) {
            int left = side * SIZE;
            int from = (SLOTS + slot) * SIZE;
            int to = slot * SIZE;
            glBlitFramebuffer(
                    left,
                    from,
                    left + SIZE,
                    from + SIZE,
                    left,
                    to,
                    left + SIZE,
                    to + SIZE,
                    GL_DEPTH_BUFFER_BIT,
                    GL_NEAREST);
        }
        isBare[slot][side] = seen.isEmpty();
        for (Caster caster : seen) {
            place(shader, caster.pose, caster.scale);
            caster.model.drawWith(shader);
        }
    }

    private void aim(Shader shader, Source lamp, int row, int side) {
        Vector3f way = new Vector3f().setComponent(side / 2, side % 2 == 0 ? 1 : -1);
        face.setPerspective((float) Math.PI / 2, 1, NEAR, FAR)
                .lookAlong(way, new Vector3f().setComponent((side / 2 + 2) % 3, 1))
                .translate(lamp.position.get(new Vector3f()).negate());
        glViewport(side * SIZE, row * SIZE, SIZE, SIZE);
        shader.matrix("face").accept(face);
    }

    private boolean isInFace(Caster caster, Source lamp) {
        Vector3d at = caster.pose.position;
        return at.distance(lamp.position) < lamp.radius
                && face.testSphere((float) at.x, (float) at.y, (float) at.z, caster.scale * caster.model.reach);
    }

    private void place(Shader shader, Transform pose, float scale) {
        shader.vector4("place").accept(vector.set(pose.position.x, pose.position.y, pose.position.z, scale));
        shader.vector4("rotation")
                .accept(vector.set(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w));
    }

    private void bindAtlas() {
        boolean isNew = texture == 0;
        texture = isNew ? glGenTextures() : texture;
        framebuffer = isNew ? glGenFramebuffers() : framebuffer;
        Sampler.LAMP_SHADOWS.bind(GL_TEXTURE_2D, texture);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (isNew) {
            glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    GL_DEPTH_COMPONENT32F,
                    FACES * SIZE,
                    2 * SLOTS * SIZE,
                    0,
                    GL_DEPTH_COMPONENT,
                    GL_FLOAT,
                    0L);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
        }
    }
}
