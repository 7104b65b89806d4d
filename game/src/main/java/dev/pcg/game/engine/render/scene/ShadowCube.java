package dev.pcg.game.engine.render.scene;

import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL43C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL43C.GL_FLOAT;
import static org.lwjgl.opengl.GL43C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL43C.GL_LINEAR;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL43C.glBindFramebuffer;
import static org.lwjgl.opengl.GL43C.glClear;
import static org.lwjgl.opengl.GL43C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL43C.glDeleteTextures;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glEnable;
import static org.lwjgl.opengl.GL43C.glGenFramebuffers;
import static org.lwjgl.opengl.GL43C.glGenTextures;
import static org.lwjgl.opengl.GL43C.glTexImage2D;
import static org.lwjgl.opengl.GL43C.glTexParameteri;
import static org.lwjgl.opengl.GL43C.glViewport;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.Sampler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector4f;

/** A cube map of the depths of all that stands in the light from the origin. */
public final class ShadowCube implements AutoCloseable {
    /** As in shadow.glsl. */
    private static final float NEAR = 16;

    private static final float FAR = 1200;
    private static final int LARGEST = 2048;
    /** The way that each face looks and its top, in OpenGL's order. */
    private static final float[][] FACES = {
        {1, 0, 0, 0, -1, 0}, {-1, 0, 0, 0, -1, 0}, {0, 1, 0, 0, 0, 1},
        {0, -1, 0, 0, 0, -1}, {0, 0, 1, 0, -1, 0}, {0, 0, -1, 0, -1, 0}
    };

    private record Caster(InstancedMesh model, Vector4f place, Vector4f rotation) {}

    private final List<Caster> casters = new ArrayList<>();
    private final int texture = glGenTextures();
    private final int framebuffer = glGenFramebuffers();
    private final boolean[] isBlank = new boolean[FACES.length];
    private final Matrix4f face = new Matrix4f();
    private final Shader shader;
    private int size;

    public ShadowCube(Passes passes) {
        shader = passes.shader("shadow", "shadow");
    }

    /** For the next drawing. It need not be in the camera's view. */
    public void add(InstancedMesh model, Transform pose, double scale) {
        Vector3d at = pose.position;
        casters.add(new Caster(
                model,
                new Vector4f((float) at.x, (float) at.y, (float) at.z, (float) scale),
                new Vector4f((float) pose.rotation.x, (float) pose.rotation.y, (float) pose.rotation.z, (float)
                        pose.rotation.w)));
    }

    /** Draws what was added, about as finely as a picture of so many rows needs, and leaves it ready to read. */
    public void draw(int rows) {
        resize(Math.min(LARGEST, Integer.highestOneBit(Math.max(16, 3 * rows / 2))));
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        glViewport(0, 0, size, size);
        glEnable(GL_DEPTH_TEST);
        for (int side = 0; side < FACES.length; side++) {
            float[] way = FACES[side];
            face.setPerspective((float) Math.PI / 2, 1, NEAR, FAR)
                    .lookAlong(way[0], way[1], way[2], way[3], way[4], way[5]);
            List<Caster> seen = casters.stream().filter(this::isInFace).toList();
            // Everything flies in one plane, so two of the faces seldom need even clearing.
            if (!seen.isEmpty() || !isBlank[side]) {
                glFramebufferTexture2D(
                        GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_CUBE_MAP_POSITIVE_X + side, texture, 0);
                glClear(GL_DEPTH_BUFFER_BIT);
                shader.matrix("face").accept(face);
                seen.forEach(this::draw);
            }
            isBlank[side] = seen.isEmpty();
        }
        glDisable(GL_DEPTH_TEST);
        casters.clear();
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(texture);
    }

    private boolean isInFace(Caster caster) {
        Vector4f place = caster.place;
        return face.testSphere(place.x, place.y, place.z, place.w * caster.model.reach);
    }

    private void draw(Caster caster) {
        shader.vector4("place").accept(caster.place);
        shader.vector4("rotation").accept(caster.rotation);
        caster.model.drawWith(shader);
    }

    private void resize(int newSize) {
        Sampler.SHADOWS.bind(GL_TEXTURE_CUBE_MAP, texture);
        if (newSize != size) {
            size = newSize;
            Arrays.fill(isBlank, false);
            for (int side = 0; side < FACES.length; side++) {
                glTexImage2D(
                        GL_TEXTURE_CUBE_MAP_POSITIVE_X + side,
                        0,
                        GL_DEPTH_COMPONENT32F,
                        size,
                        size,
                        0,
                        GL_DEPTH_COMPONENT,
                        GL_FLOAT,
                        0L);
            }
            glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
            glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        }
    }
}
