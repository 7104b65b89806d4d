package dev.pcg.preview.shade;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.Texture;
import java.nio.IntBuffer;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** What a material is like at one point of its textures. Each thread needs its own. */
public final class SurfacePoint {
    final Material material;
    /** In linear light, as is the emission. */
    public final Vector3f albedo = new Vector3f();

    public final Vector3f emission = new Vector3f();
    /** In tangent space. */
    public final Vector3f normal = new Vector3f(0, 0, 1);

    float opacity;
    public float openness = 1;
    float roughness;
    float metallic;

    private final @Nullable Sampler colours;
    private final @Nullable Sampler normals;
    private final @Nullable Sampler roughnesses;
    private final @Nullable Sampler emissions;
    private final Vector4f texel = new Vector4f();

    public SurfacePoint(Material material) {
        this(material, Texture::pixels);
    }

    SurfacePoint(Material material, Function<Texture, IntBuffer> pixels) {
        this.material = material;
        colours = Sampler.ofColours(material.maps().colour(), pixels);
        normals = Sampler.ofData(material.maps().normal(), pixels);
        roughnesses = Sampler.ofData(material.maps().roughness(), pixels);
        emissions = Sampler.ofColours(material.maps().emission(), pixels);
        Film.linear(material.colour(), albedo);
        Film.linear(material.emission(), emission).mul(material.glow());
        opacity = material.translucency().opacity();
        roughness = material.roughness();
        metallic = material.metallic();
    }

    public void moveTo(float u, float v) {
        if (colours != null) {
            colours.at(u, v, texel);
            albedo.set(texel.x, texel.y, texel.z);
            opacity = texel.w;
        }
        if (normals != null) {
            normals.at(u, v, texel);
            normal.set(2 * texel.x - 1, 2 * texel.y - 1, 2 * texel.z - 1).normalize();
        }
        if (roughnesses != null) {
            roughnesses.at(u, v, texel);
            openness = texel.x;
            roughness = texel.y;
            metallic = texel.z;
        }
        if (emissions != null) {
            emissions.at(u, v, texel);
            emission.set(texel.x, texel.y, texel.z).mul(material.glow());
        }
    }

    /**
     * Turns the light that falls here into the light that leaves, but for the emission.
     *
     * @param key how much of the main light falls here
     * @param mirrored the cosine between the normal and the one that would mirror that light into the eye
     */
    public void reflect(Vector3fc colour, float key, float mirrored, Vector3f light) {
        float gloss = 1 - roughness;
        // Close to the cosine raised to a power, and far cheaper.
        float root = Math.max(0, 1 - (1 - mirrored) * (4 + 120 * gloss * gloss) / 8);
        float fourth = (root * root) * (root * root);
        float highlight = fourth * fourth * gloss * key * (1 + metallic);
        light.mul(colour).mul(1 - 0.35f * metallic).fma(highlight * metallic, colour);
        float white = 0.2f * highlight * (1 - metallic);
        light.add(white, white, white);
    }
}
