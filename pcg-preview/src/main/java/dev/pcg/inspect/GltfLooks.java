package dev.pcg.inspect;

import dev.pcg.data.Names;
import dev.pcg.io.gltf.GltfResource;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.Translucency;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Turns the materials of glTF files into the library's own, each once. */
final class GltfLooks {
    /** A larger image is read at every second pixel or more. */
    private static final int LARGEST_SIDE = 2048;

    private static final long MOST_PIXELS = 1L << 28;
    private static final int WHITE = 0xFFFFFFFF;
    private static final Material USUAL = Material.matte("default", 0xCCCCCC);

    private final boolean withTextures;
    private final Set<String> warnings;
    private final Map<GltfResource, Material> materials = new HashMap<>();
    private final Map<GltfResource, Optional<Texture>> images = new HashMap<>();

    GltfLooks(boolean withTextures, Set<String> warnings) {
        this.withTextures = withTextures;
        this.warnings = warnings;
    }

    Material of(GltfFields primitive) {
        return primitive
                .resource("material")
                .map(resource -> materials.computeIfAbsent(resource, unread -> read(GltfFields.of(resource))))
                .orElse(USUAL);
    }

    /** From linear red, green and blue. */
    static int colour(double red, double green, double blue) {
        return channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    /** Each of the four channels, as shares of 255. */
    static int product(int one, int other) {
        int result = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            result |= (((one >>> shift & 255) * (other >>> shift & 255) + 127) / 255) << shift;
        }
        return result;
    }

    private Material read(GltfFields material) {
        String name = material.text("name", "material");
        GltfFields surface = material.child("pbrMetallicRoughness");
        double[] base = surface.numbers("baseColorFactor", 1, 1, 1, 1);
        double[] glow = material.numbers("emissiveFactor", 0, 0, 0);
        double roughness = surface.number("roughnessFactor", 1);
        double metallic = surface.number("metallicFactor", 1);
        boolean isClear = !material.text("alphaMode", "OPAQUE").equals("OPAQUE");
        int colour = colour(base[0], base[1], base[2]);
        int emission = colour(glow[0], glow[1], glow[2]);
        Optional<Texture> paint = map(
                surface,
                "baseColorTexture",
                name,
                isClear ? 0 : 0xFF000000,
                colour | byteOf(isClear ? base[3] : 1) << 24);
        // Red holds occlusion only where the same image is named for that.
        boolean isPacked = material.child("occlusionTexture")
                .resource("index")
                .equals(surface.child("metallicRoughnessTexture").resource("index"));
        Optional<Texture> finish = map(
                surface,
                "metallicRoughnessTexture",
                name,
                isPacked ? 0 : 0xFF0000,
                0xFFFF0000 | byteOf(roughness) << 8 | byteOf(metallic));
        Optional<Texture> shine = map(material, "emissiveTexture", name, 0, 0xFF000000 | emission);
        GltfFields extensions = material.child("extensions");
        // Under 1, an opacity is what makes a map's alpha count.
        double opacity = !isClear ? 1 : paint.isPresent() ? Math.min(0.99, base[3]) : base[3];
        return new Material(
                        name,
                        paint.map(GltfLooks::mean).orElse(colour),
                        shine.map(GltfLooks::mean).orElse(emission),
                        share(roughness),
                        share(metallic))
                .withGlow((float)
                        extensions.child("KHR_materials_emissive_strength").number("emissiveStrength", 1))
                .withTranslucency(new Translucency(
                        share(opacity),
                        share(extensions.child("KHR_materials_transmission").number("transmissionFactor", 0)),
                        Translucency.OPAQUE.refraction(),
                        0xFFFFFF,
                        1))
                .withMaps(new TextureMaps(
                        paint.orElse(null),
                        map(material, "normalTexture", name, 0, WHITE).orElse(null),
                        finish.orElse(null),
                        shine.orElse(null)));
    }

    /** A map of the library's stands alone, so glTF's factor is worked into it, after some channels are filled. */
    private Optional<Texture> map(GltfFields owner, String field, String material, int filled, int factor) {
        return owner.child(field)
                .child("index")
                .resource("source")
                .filter(image -> withTextures)
                .flatMap(image -> images.computeIfAbsent(image, unread -> decode(image, material)))
                .map(plain -> new Texture(plain.name(), plain.width(), plain.height(), Texture.Wrap.REPEAT, () -> {
                    IntBuffer pixels = plain.pixels();
                    return IntStream.range(0, pixels.limit())
                            .map(at -> product(pixels.get(at) | filled, factor))
                            .toArray();
                }));
    }

    private Optional<Texture> decode(GltfResource image, String material) {
        GltfFields fields = GltfFields.of(image);
        ByteBuffer source = fields.resource("bufferView").orElseThrow().bytes();
        byte[] bytes = new byte[source.remaining()];
        source.get(bytes);
        ImageReader reader =
                ImageIO.getImageReadersByMIMEType(fields.text("mimeType", "")).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                throw new IOException("it has more than " + MOST_PIXELS + " pixels");
            }
            int step = (Math.max(reader.getWidth(0), reader.getHeight(0)) + LARGEST_SIDE - 1) / LARGEST_SIDE;
            ImageReadParam sampling = reader.getDefaultReadParam();
            sampling.setSourceSubsampling(step, step, 0, 0);
            BufferedImage read = reader.read(0, sampling);
            int[] pixels = read.getRGB(0, 0, read.getWidth(), read.getHeight(), null, 0, read.getWidth());
            return Optional.of(
                    new Texture("image", read.getWidth(), read.getHeight(), Texture.Wrap.REPEAT, () -> pixels));
        } catch (IOException | IllegalArgumentException fault) {
            warnings.add("a texture of " + Names.quote(material) + " is left out: " + fault.getMessage());
            return Optional.empty();
        } finally {
            reader.dispose();
        }
    }

    private static int mean(Texture texture) {
        IntBuffer pixels = texture.pixels();
        return IntStream.of(0, 8, 16)
                .map(shift -> (int) IntStream.range(0, pixels.limit())
                                .map(at -> pixels.get(at) >> shift & 255)
                                .average()
                                .orElse(0)
                        << shift)
                .sum();
    }

    private static int channel(double linear) {
        return byteOf(linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }

    private static int byteOf(double value) {
        return Math.round(255 * share(value));
    }

    private static float share(double value) {
        return (float) Math.max(0, Math.min(1, value));
    }
}
