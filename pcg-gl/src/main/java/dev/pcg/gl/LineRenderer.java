package dev.pcg.gl;

import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2ic;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** Draws {@link Lines} as anti-aliased quads, since core OpenGL has no wide lines. Blending must be on. */
public final class LineRenderer {
    private final Shader shader;
    private final Consumer<Matrix4fc> viewProjection;
    private final Consumer<Vector4fc> screen;
    private final Consumer<Float> bottom;
    private final Consumer<Float> ceiling;
    private final Consumer<Float> opacity;
    private final Consumer<Integer> drawn;

    public LineRenderer(Shaders shaders) {
        shader = shaders.get("line");
        viewProjection = shader.matrix("viewProjection");
        screen = shader.vector4("screen");
        bottom = shader.number("bottom");
        ceiling = shader.number("ceiling");
        opacity = shader.number("opacity");
        drawn = shader.integer("drawn");
    }

    /**
     * Sets the view.
     *
     * @param scale pixels to a point
     * @param highest nothing above this height is drawn
     */
    public void aim(Matrix4fc projection, Matrix4fc view, Vector2ic pixels, float scale, float highest) {
        viewProjection.accept(new Matrix4f(projection).mul(view));
        screen.accept(new Vector4f(pixels.x(), pixels.y(), scale, projection.m11() * pixels.y() / 2));
        ceiling.accept(highest);
        hideBelow(-Float.MAX_VALUE);
    }

    /** Until the view is set again, nothing below this height is drawn. */
    public void hideBelow(float lowest) {
        bottom.accept(lowest);
    }

    public void draw(GpuMesh lines, int count, float alpha) {
        opacity.accept(alpha);
        drawn.accept(count);
        lines.drawQuads(shader, count);
    }
}
