package dev.pcg.game.combat.view.walls;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;

import dev.pcg.gl.GpuTexture;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.Sampler;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of a theme's materials in the driver's memory. It is a flat colour until another thread has painted it. */
final class WallMaterial implements AutoCloseable {
    private static final int FLAT = 0x8080FF;
    private static final int WHITE = 0xFFFFFF;
    private static final int TILE = 0xD0D0D0;
    private static final int RULE = 0x606060;
    private static final int RULED_PIXELS = 128;
    /** Any brighter, a lamp's bloom hides its shape. */
    private static final float MOST_GLOW = 4;
    /** For each sRGB byte, the byte that a shader squares to get the same light. */
    private static final float[] ROOTS = roots();

    /** Colour with gloss in its alpha, the normal map, and the emission. Each takes one fetch for a pixel. */
    private record Packed(Texture albedo, Texture slope, Texture emission) {}

    private final Material material;
    private final Passes passes;
    private final Shader plain;
    private @Nullable Shader shadowed;
    private final boolean glows;
    private @Nullable CompletableFuture<Packed> painting;
    private List<GpuTexture> textures;

    /** @param isPlain whether its level has no theme; its walls are then ruled, so that distance can be judged */
    WallMaterial(Material material, boolean isPlain, Passes passes) {
        this.material = material;
        glows = material.emission() != 0 || material.maps().emission() != null;
        this.passes = passes;
        plain = passes.shader("wall", glows ? "glowingWall" : "wall");
        textures = upload(pack(isPlain ? new TextureMaps(ruled(), null, null, null) : TextureMaps.NONE));
        painting = material.maps().all().isEmpty() ? null : CompletableFuture.supplyAsync(() -> pack(material.maps()));
    }

    /** Binds its textures, and returns the shader to draw with. */
    Shader use(boolean hasShadows) {
        if (hasShadows && shadowed == null) {
            shadowed = passes.shader("wall", glows ? "shadowedGlowingWall" : "shadowedWall");
        }
        Shader shader = hasShadows ? Objects.requireNonNull(shadowed) : plain;
        if (painting != null && painting.isDone()) {
            settle();
        }
        textures.get(0).bind(shader, "albedos", Sampler.ALBEDOS.ordinal());
        textures.get(1).bind(shader, "slopes", Sampler.SLOPES.ordinal());
        if (glows) {
            textures.get(2).bind(shader, "emissions", Sampler.EMISSIONS.ordinal());
            shader.number("glow").accept(Math.min(MOST_GLOW, material.glow()));
        }
        return shader;
    }

    /** Waits for the painting. */
    void settle() {
        if (painting != null) {
            Packed packed = painting.join();
            close();
            textures = upload(packed);
        }
    }

    @Override
    public void close() {
        if (painting != null) {
            painting.cancel(false);
            painting = null;
        }
        textures.forEach(GpuTexture::close);
    }

    private static List<GpuTexture> upload(Packed packed) {
        // An upload binds to whichever unit is active, which may be in use for the rest of the frame.
        Sampler.ALBEDOS.bind(GL_TEXTURE_2D, 0);
        return Stream.of(packed.albedo, packed.slope, packed.emission)
                .map(texture -> GpuTexture.of(texture, false))
                .toList();
    }

    private Packed pack(TextureMaps maps) {
        // With no colour map, the colour is in the vertices.
        Texture colour = orFlat(maps.colour(), material.maps().colour() == null ? WHITE : material.colour());
        Texture finish = orFlat(
                maps.roughness(),
                0xFF0000 | Math.round(255 * material.roughness()) << 8 | Math.round(255 * material.metallic()));
        Texture emission = orFlat(maps.emission(), material.emission());
        Texture slope = orFlat(maps.normal(), FLAT);
        slope.pixels();
        return new Packed(albedo(colour, finish), slope, albedo(emission, orFlat(null, WHITE)));
    }

    /** Darkened by the occlusion. */
    private static Texture albedo(Texture colour, Texture finish) {
        IntBuffer colours = colour.pixels();
        IntBuffer finishes = finish.pixels();
        int[] pixels = new int[colours.remaining()];
        for (int y = 0, at = 0; y < colour.height(); y++) {
            int row = y * finish.height() / colour.height() * finish.width();
            for (int x = 0; x < colour.width(); x++, at++) {
                int packed = finishes.get(row + x * finish.width() / colour.width());
                float open = (float) Math.sqrt((packed >> 16 & 255) / 255f);
                float smooth = 1 - (packed >> 8 & 255) / 255f;
                int gloss = Math.round(smooth * smooth * (110 + 0.5f * (packed & 255)));
                int rgb = colours.get(at);
                pixels[at] = gloss << 24
                        | (int) (open * ROOTS[rgb >> 16 & 255]) << 16
                        | (int) (open * ROOTS[rgb >> 8 & 255]) << 8
                        | (int) (open * ROOTS[rgb & 255]);
            }
        }
        return new Texture(colour.name(), colour.width(), colour.height(), Texture.Wrap.REPEAT, () -> pixels);
    }

    private static Texture ruled() {
        int[] pixels = new int[RULED_PIXELS * RULED_PIXELS];
        Arrays.setAll(
                pixels, at -> (at + 1) % RULED_PIXELS < 2 || (at / RULED_PIXELS + 1) % RULED_PIXELS < 2 ? RULE : TILE);
        return new Texture("ruled", RULED_PIXELS, RULED_PIXELS, Texture.Wrap.REPEAT, () -> pixels);
    }

    private static Texture orFlat(@Nullable Texture map, int rgb) {
        return map != null ? map : new Texture("flat", 1, 1, Texture.Wrap.REPEAT, () -> new int[] {rgb});
    }

    private static float[] roots() {
        float[] roots = new float[256];
        for (int value = 0; value < roots.length; value++) {
            roots[value] = 255 * (float) Math.sqrt(Colours.linear(value));
        }
        return roots;
    }
}
