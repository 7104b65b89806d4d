package dev.pcg.mesh;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.Lazy;
import dev.pcg.internal.Png;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An image as plain pixels. They are painted on first use, so a caller who needs only triangles pays nothing for them.
 * A texture never changes, is safe to share between threads, and equals only itself.
 */
public final class Texture {
    /** What lies past an edge. */
    public enum Wrap {
        /** It tiles both ways. */
        REPEAT,
        /** The edge's pixels go on. */
        CLAMP
    }

    private final String name;
    private final int width;
    private final int height;
    private final Wrap wrap;
    private final Lazy<int[]> pixels;
    private final Lazy<byte[]> png;
    private final @Nullable Function<BitSet, int[]> partPainter;

    /** @param painter is called at most once, and gives {@link #pixels()} in an array that must not change afterward */
    public Texture(String name, int width, int height, Wrap wrap, Supplier<int[]> painter) {
        this(name, width, height, wrap, painter, null);
    }

    private Texture(
            String name,
            int width,
            int height,
            Wrap wrap,
            Supplier<int[]> painter,
            @Nullable Function<BitSet, int[]> partPainter) {
        this.partPainter = partPainter;
        this.name = name;
        this.width = width;
        this.height = height;
        this.wrap = wrap;
        pixels = new Lazy<>(painter);
        png = new Lazy<>(() -> Png.encode(width, height, pixels.get()));
    }

    /**
     * A texture of which a part can be painted alone.
     *
     * @param painter is given the places of some {@link #pixels()}, by any thread, and gives an array that has those right
     */
    public static Texture inParts(String name, int width, int height, Wrap wrap, Function<BitSet, int[]> painter) {
        Supplier<int[]> whole = () -> {
            BitSet all = new BitSet(width * height);
            all.set(0, width * height);
            return painter.apply(all);
        };
        return new Texture(name, width, height, wrap, whole, painter);
    }

    /** A word such as {@code rock_normal}, which also names its file. */
    public String name() {
        return name;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Wrap wrap() {
        return wrap;
    }

    /** One {@code 0xAARRGGBB} a pixel, in rows from the top, where v is 0; read-only. */
    public IntBuffer pixels() {
        return IntBuffer.wrap(pixels.get()).asReadOnlyBuffer();
    }

    /**
     * The same, where only some are sure to be right. A planet paints just those, so that a picture of one side of it takes
     * half the time.
     *
     * @param wanted gives their places in the buffer; it is not asked if the texture can only be painted whole
     */
    public IntBuffer pixels(Supplier<BitSet> wanted) {
        return partPainter == null
                ? pixels()
                : IntBuffer.wrap(partPainter.apply(wanted.get())).asReadOnlyBuffer();
    }

    /** A new copy of the bytes of a PNG file, which has no alpha if every pixel is opaque. */
    public byte[] png() {
        return png.get().clone();
    }

    /** The {@link #png()} of each. They are painted and compressed side by side, in a parallel stream. */
    public static List<byte[]> pngsOf(List<Texture> textures) {
        for (Texture texture : textures) {
            // These share a painter, which needs the other threads at work and not waiting for it.
            if (texture.partPainter != null) {
                texture.pixels.get();
            }
        }
        return textures.isEmpty()
                ? List.of()
                : textures.parallelStream().map(Texture::png).collect(toReadOnlyList());
    }
}
