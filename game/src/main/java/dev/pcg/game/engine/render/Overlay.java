package dev.pcg.game.engine.render;

import static org.lwjgl.opengl.GL43C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL43C.GL_RGBA8;
import static org.lwjgl.opengl.GL43C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.glClear;
import static org.lwjgl.opengl.GL43C.glClearColor;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import dev.pcg.preview.draw.Typeface;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/**
 * The flat interface. Each part keeps its picture, and is painted again only when what it shows has changed; moving,
 * turning and fading it cost nothing. Sizes are in points, of which the screen is always {@link #HEIGHT} high.
 */
public final class Overlay implements AutoCloseable {
    public static final float HEIGHT = 720;

    /** The narrowest that layouts must cope with; a narrower window gets smaller points. */
    private static final float LEAST_WIDTH = 960;

    /** A picture that can be placed any number of times in a frame. */
    public final class Part implements DrawQueue.Drawable {
        private final RenderTarget surface = new RenderTarget(GL_RGBA8);
        private @Nullable Object shown;
        private float paintedScale;

        /** Places it with its top left corner at a point, on whole pixels. */
        public void at(float x, float y, float opacity) {
            submit(
                    Math.round(x * scale) + surface.width() / 2f,
                    Math.round(y * scale) + surface.height() / 2f,
                    0,
                    opacity);
        }

        /** Places it by its middle, turned clockwise. */
        public void around(float x, float y, double radians, float opacity) {
            submit(x * scale, y * scale, radians, opacity);
        }

        @Override
        public void draw(int first, int count) {
            surface.read(Sampler.SOURCE);
            firstRecord.accept(first);
            passes.quads(shader, count);
        }

        private void submit(float x, float y, double radians, float opacity) {
            if (opacity > 0) {
                ByteBuffer record = queue.submit(DrawQueue.Queue.INTERFACE, this, 0);
                Vec4.put(record, x, y, surface.width() / 2f, surface.height() / 2f);
                Vec4.put(record, pixels.x, pixels.y, Math.cos(radians), Math.sin(radians));
                Tint.WHITE.put(record, Math.min(1, opacity), Math.min(1, opacity));
            }
        }
    }

    private final Map<String, Part> parts = new HashMap<>();
    private final RenderTarget stencil = new RenderTarget(GL_DEPTH24_STENCIL8);
    private final Vector2i pixels = new Vector2i(1);
    public final Canvas canvas;
    private final Passes passes;
    private final DrawQueue queue;
    private final Shader shader;
    private final Consumer<Integer> firstRecord;
    private float scale = 1;
    private int paintings;

    Overlay(Passes passes, DrawQueue queue) {
        this.passes = passes;
        this.queue = queue;
        shader = passes.shader("overlay", "overlay");
        firstRecord = shader.integer("first");
        try (InputStream font = Typeface.open()) {
            canvas = new Canvas(font.readAllBytes());
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    public float width() {
        return pixels.x / scale;
    }

    public float height() {
        return pixels.y / scale;
    }

    /** Pixels to a point. */
    public float scale() {
        return scale;
    }

    /** Of text that is wrapped to a width. */
    public float paragraphHeight(String text, float width) {
        return canvas.paragraphHeight(text, width);
    }

    /** How many times any part has been painted. */
    public int paintings() {
        return paintings;
    }

    /**
     * A part, painted if need be. The painter is given the box to fill.
     *
     * @param shows equal to the last one if the picture would be the same
     */
    public Part part(String name, float width, float height, Object shows, BiConsumer<Canvas, Box> painter) {
        Part part = parts.computeIfAbsent(name, absent -> new Part());
        int columns = (int) Math.ceil(width * scale);
        int rows = (int) Math.ceil(height * scale);
        if (!shows.equals(part.shown)
                || part.paintedScale != scale
                || part.surface.width() != columns
                || part.surface.height() != rows) {
            part.shown = shows;
            part.paintedScale = scale;
            paintings++;
            stencil.resize(Math.max(columns, stencil.width()), Math.max(rows, stencil.height()));
            part.surface.resize(columns, rows).begin(stencil);
            glClearColor(0, 0, 0, 0);
            glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            canvas.begin(columns / scale, rows / scale, scale);
            painter.accept(canvas, new Box(0, 0, width, height));
            canvas.end();
        }
        return part;
    }

    void resize(Vector2ic size) {
        pixels.set(size);
        scale = Math.min(size.y() / HEIGHT, size.x() / LEAST_WIDTH);
    }

    @Override
    public void close() {
        parts.values().forEach(part -> part.surface.close());
        stencil.close();
        canvas.close();
    }
}
