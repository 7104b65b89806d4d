package dev.pcg.mesh;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.Lazy;
import dev.pcg.internal.Png;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Supplier;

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

    /** @param painter is called at most once, and gives {@link #pixels()} in an array that must not change afterward */
    public Texture(String name, int width, int height, Wrap wrap, Supplier<int[]> painter) {
        this.name = name;
        this.width = width;
        this.height = height;
        this.wrap = wrap;
        pixels = new Lazy<>(painter);
        png = new Lazy<>(() -> Png.encode(width, height, pixels.get()));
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

    /** A new copy of the bytes of a PNG file, which has no alpha if every pixel is opaque. */
    public byte[] png() {
        return png.get().clone();
    }

    /** The {@link #png()} of each. They are painted and compressed side by side, in a parallel stream. */
    public static List<byte[]> pngsOf(List<Texture> textures) {
        return textures.isEmpty()
                ? List.of()
                : textures.parallelStream().map(Texture::png).collect(toReadOnlyList());
    }
}
