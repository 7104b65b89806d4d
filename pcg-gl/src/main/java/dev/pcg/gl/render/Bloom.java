package dev.pcg.gl.render;

import dev.pcg.gl.Shader;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Spreads bright light, through ever smaller copies of a picture and back. */
final class Bloom implements AutoCloseable {
    private static final float THRESHOLD = 1.2f;
    private static final int MOST_LEVELS = 5;

    private final List<RenderTarget> levels =
            Stream.generate(RenderTarget::ofLight).limit(MOST_LEVELS).toList();
    private final Passes passes;
    private final Shader shader;
    private final Consumer<Float> threshold;
    private final Consumer<Float> spread;
    private final Consumer<Float> gain;

    Bloom(Passes passes) {
        this.passes = passes;
        shader = passes.filter("bloom");
        threshold = shader.number("threshold");
        gain = shader.number("gain");
        spread = shader.number("spread");
    }

    /** Returns a weighted sum of so many blurred copies. The first is a quarter of the size, and counts twice as much as any other. */
    RenderTarget of(RenderTarget picture, int count) {
        RenderTarget source = picture;
        spread.accept(1f);
        gain.accept(1f);
        for (int level = 0; level < count; level++) {
            int divisor = level == 0 ? 4 : 2;
            threshold.accept(level == 0 ? THRESHOLD : 0);
            source = filter(source, levels.get(level).resize(source.width() / divisor, source.height() / divisor));
        }
        Blend.ADD.use();
        spread.accept(0.7f);
        for (int level = count - 2; level >= 0; level--) {
            gain.accept(level == 0 ? 0.5f : 1);
            source = filter(source, levels.get(level));
        }
        Blend.REPLACE.use();
        return source;
    }

    /** Of all the weights in that sum. */
    static float weight(int count) {
        return (count + 1) / 2f;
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
