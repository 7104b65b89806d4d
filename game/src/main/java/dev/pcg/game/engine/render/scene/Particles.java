package dev.pcg.game.engine.render.scene;

import static org.lwjgl.opengl.GL43C.GL_BUFFER_UPDATE_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_RGBA32F;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_FETCH_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.glBindBuffer;
import static org.lwjgl.opengl.GL43C.glBindBufferBase;
import static org.lwjgl.opengl.GL43C.glDispatchCompute;
import static org.lwjgl.opengl.GL43C.glGetBufferSubData;
import static org.lwjgl.opengl.GL43C.glMemoryBarrier;

import dev.pcg.gl.Shader;
import dev.pcg.gl.render.BufferTexture;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import dev.pcg.random.Rng;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.BufferUtils;

/** Particles that are born, moved and drawn on the GPU, in a ring where the newest replace the oldest. */
public final class Particles implements AutoCloseable {
    public static final int CAPACITY = 1 << 13;

    private static final int PARTICLE_BYTES = 4 * Vec4.BYTES;
    private static final int BURST_BYTES = 5 * Vec4.BYTES;
    private static final int BURSTS_PER_PASS = 40;
    private static final int MOST_BURSTS = 16 * BURSTS_PER_PASS;
    private static final int GROUP_SIZE = 64;

    /** When all that were born up to a count will have died. */
    private record Generation(long born, double endSeconds) {}

    /** A burst of puffs, as far as the processor knows it. */
    private record Cloud(Vector3dc position, Spray spray, int count, double startSeconds) {}

    private final List<Cloud> clouds = new ArrayList<>();
    private final boolean computes;
    private final Passes passes;
    private final Shader updater;
    private final Shader drawer;
    private final ByteBuffer bursts = BufferUtils.createByteBuffer(BURST_BYTES * MOST_BURSTS);
    private final Deque<Generation> generations = new ArrayDeque<>();
    private BufferTexture current = new BufferTexture(Sampler.PARTICLES, GL_RGBA32F, CAPACITY * PARTICLE_BYTES);
    private BufferTexture spare = new BufferTexture(Sampler.PARTICLES, GL_RGBA32F, CAPACITY * PARTICLE_BYTES);
    private long born;
    private long dead;
    private double clock;
    private float longestNewLife;
    private float share = 1;

    public Particles(Passes passes, boolean computes) {
        this.passes = passes;
        this.computes = computes;
        updater = computes
                ? passes.shaders.compute("particle")
                : Sampler.connect(passes.shaders.feedback("particle", "place", "velocity", "colour", "nature"));
        drawer = passes.shader("spark", "spark");
        updater.integer("capacity").accept(CAPACITY);
    }

    public void setShare(float newShare) {
        share = newShare;
    }

    public void emit(Spray spray, Vector3dc position, Vector3dc direction, Tint colour) {
        if (bursts.hasRemaining()) {
            int count = (int) Math.ceil(spray.count() * share);
            Vec4.put(bursts, position, (double) (born % CAPACITY));
            Vec4.put(bursts, direction, count);
            colour.put(bursts, spray.strength(), spray.radius());
            Vec4.put(bursts, spray.drag(), spray.growth(), spray.streak(), spray.opacity());
            Vec4.put(bursts, spray.speed(), spray.life(), spray.spread(), spray.scatter());
            if (spray.growth() > 0) {
                clouds.add(new Cloud(new Vector3d(position), spray, count, clock));
            }
            born += count;
            longestNewLife = Math.max(longestNewLife, spray.life());
        }
    }

    public void clear() {
        bursts.clear();
        generations.clear();
        clouds.clear();
        dead = born;
    }

    /** Some framebuffer must be bound, though nothing is drawn. */
    public void update(float seconds) {
        int waiting = bursts.position() / BURST_BYTES;
        if (waiting > 0) {
            generations.add(new Generation(born, clock + longestNewLife));
            longestNewLife = 0;
        }
        for (int done = 0; born > dead && done < Math.max(seconds > 0 ? 1 : 0, waiting); done += BURSTS_PER_PASS) {
            int count = Math.min(BURSTS_PER_PASS, waiting - done);
            if (count > 0) {
                updater.vectors("bursts")
                        .accept(bursts.slice(done * BURST_BYTES, count * BURST_BYTES)
                                .order(bursts.order())
                                .asFloatBuffer());
            }
            updater.integer("burstCount").accept(count);
            updater.integer("seed").accept((int) Rng.mix(born));
            updater.number("seconds").accept(done + count == waiting ? seconds : 0);
            runUpdater();
        }
        bursts.clear();
        clock += seconds;
        clouds.removeIf(cloud -> clock > cloud.startSeconds + cloud.spray.life());
        while (!generations.isEmpty() && generations.element().endSeconds < clock) {
            dead = generations.remove().born;
        }
    }

    /** Draws all but the puffs, and returns whether there were any particles. */
    public boolean drawSparks() {
        drawWith(drawer);
        return living() > 0;
    }

    void drawWith(Shader shader) {
        current.read();
        shader.integer("capacity").accept(CAPACITY);
        shader.integer("first").accept(oldest());
        passes.quads(shader, living());
    }

    /** About how many times over the puffs cover the picture. */
    double puffCoverage(Camera camera) {
        double sum = 0;
        for (Cloud cloud : clouds) {
            Spray spray = cloud.spray;
            double age = clock - cloud.startSeconds;
            double left = 1 - age / spray.life();
            double radius = spray.radius() * (1 + spray.growth() * (1 - left * left * left));
            double flown = spray.speed() * (1 + spray.spread()) * Math.min(age, 1 / Math.max(1e-6, spray.drag()));
            if (camera.sees(cloud.position, radius + spray.scatter() + flown)) {
                // They die one by one in the second half of the longest life.
                sum += cloud.count * Math.min(1, 2 * left) * camera.coverage(cloud.position, radius);
            }
        }
        return sum;
    }

    /** Sixteen numbers for each particle, as in particle.glsl. */
    public float[] readBack() {
        float[] numbers = new float[CAPACITY * PARTICLE_BYTES / Float.BYTES];
        glBindBuffer(GL_TEXTURE_BUFFER, current.buffer);
        glGetBufferSubData(GL_TEXTURE_BUFFER, 0, numbers);
        return numbers;
    }

    @Override
    public void close() {
        current.close();
        spare.close();
    }

    private int living() {
        return (int) Math.min(CAPACITY, born - dead);
    }

    private int oldest() {
        return (int) ((born - living()) % CAPACITY);
    }

    private void runUpdater() {
        if (computes) {
            updater.integer("first").accept(oldest());
            glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, current.buffer);
            glDispatchCompute((living() + GROUP_SIZE - 1) / GROUP_SIZE, 1, 1);
            glMemoryBarrier(
                    GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
            return;
        }
        current.read();
        passes.feedBack(updater, CAPACITY, spare.buffer);
        BufferTexture written = spare;
        spare = current;
        current = written;
    }
}
