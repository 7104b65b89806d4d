package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL43C.GL_BLEND;
import static org.lwjgl.opengl.GL43C.GL_ONE;
import static org.lwjgl.opengl.GL43C.GL_R11F_G11F_B10F;
import static org.lwjgl.opengl.GL43C.glBlendFunc;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glEnable;

import dev.pcg.gl.Shader;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Spreads bright light, through ever smaller copies of a picture and back. */
public final class Bloom implements AutoCloseable {
    private static final float THRESHOLD = 1.2f;
    private static final int MOST_LEVELS = 6;

    private final List<RenderTarget> levels = Stream.generate(() -> new RenderTarget(GL_R11F_G11F_B10F))
            .limit(MOST_LEVELS)
            .toList();
    private final Passes passes;
    private final Shader shader;
    private final Consumer<Float> threshold;
    private final Consumer<Float> spread;

    public Bloom(Passes passes) {
        this.passes = passes;
        shader = passes.filter("bloom");
        threshold = shader.number("threshold");
        spread = shader.number("spread");
    }

    /** Returns the sum of so many blurred copies. With few, it starts at a quarter of the size. */
    public RenderTarget of(RenderTarget picture, int count) {
        RenderTarget source = picture;
        spread.accept(1f);
        for (int level = 0; level < count; level++) {
            int divisor = level == 0 && count <= 3 ? 4 : 2;
            threshold.accept(level == 0 ? THRESHOLD : 0);
            source = filter(source, levels.get(level).resize(source.width() / divisor, source.height() / divisor));
        }
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        spread.accept(0.7f);
        for (int level = count - 2; level >= 0; level--) {
            source = filter(source, levels.get(level));
        }
        glDisable(GL_BLEND);
        return source;
    }

    @Override
    public void close() {
        levels.forEach(RenderTarget::close);
    }

    private RenderTarget filter(RenderTarget from, RenderTarget to) {
        to.begin(null);
        from.read(Sampler.SOURCE);
        passes.cover(shader);
        return to;
    }
}
