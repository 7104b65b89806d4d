package dev.pcg.io.gltf;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static dev.pcg.io.gltf.GltfEntry.fields;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.Translucency;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Our materials in glTF's terms. Each material, image and sampler is made once. */
final class MaterialEntries {
    private static final int WHITE = 0xFFFFFF;
    private static final int LINEAR = 9729;
    private static final int LINEAR_MIPMAP_LINEAR = 9987;
    private static final int REPEAT = 10497;
    private static final int CLAMP_TO_EDGE = 33071;

    private final Map<Material, GltfEntry> plain = new LinkedHashMap<>();
    private final Map<Material, GltfEntry> tinted = new LinkedHashMap<>();
    private final Map<Texture, GltfEntry> textures = new LinkedHashMap<>();
    private final Map<Texture.Wrap, GltfEntry> samplers = new EnumMap<>(Texture.Wrap.class);
    /** In the order of the textures. */
    private List<byte[]> images = List.of();

    /** The material for vertices with colours of their own, or for those without. */
    GltfEntry of(Material material, boolean isTinted) {
        return (isTinted ? tinted : plain).computeIfAbsent(material, unseen -> describe(material, isTinted));
    }

    /** Is to be called once every material is known, and before any is written. */
    void compressImages() {
        images = Texture.pngsOf(List.copyOf(textures.keySet()));
    }

    /** glTF multiplies each map by a factor, where our maps take the place of the material's values. */
    private GltfEntry describe(Material material, boolean isTinted) {
        TextureMaps maps = material.maps();
        float opacity = material.translucency().opacity();
        List<Float> colour =
                new ArrayList<>(Gltf.factors(isTinted || maps.colour() != null ? WHITE : material.colour()));
        colour.add(maps.colour() == null ? opacity : 1);
        Map<String, Object> surface = fields("baseColorFactor", colour);
        surface.put("metallicFactor", maps.roughness() == null ? material.metallic() : 1);
        surface.put("roughnessFactor", maps.roughness() == null ? material.roughness() : 1);
        putMap("baseColorTexture", maps.colour(), surface);
        putMap("metallicRoughnessTexture", maps.roughness(), surface);

        Map<String, Object> fields = fields("name", material.name(), "pbrMetallicRoughness", surface);
        Map<String, Object> extensions = fields();
        putMap("occlusionTexture", maps.roughness(), fields);
        putMap("normalTexture", maps.normal(), fields);
        putMap("emissiveTexture", maps.emission(), fields);
        putEmission(material, fields, extensions);
        if (opacity < 1) {
            fields.put("alphaMode", "BLEND");
        }
        putTransmission(material.translucency(), extensions);
        if (!extensions.isEmpty()) {
            fields.put("extensions", extensions);
        }
        return new GltfEntry("materials", fields);
    }

    /**
     * jMonkeyEngine 3.8 drops the colour, roughness and metalness of a material that has an emissive strength. So only
     * what outshines those on average gets one, and the lights in the map of a darker material stop at full brightness.
     */
    private static void putEmission(Material material, Map<String, Object> fields, Map<String, Object> extensions) {
        int emission = material.maps().emission() == null ? material.emission() : WHITE;
        if (emission == 0) {
            return;
        }
        float glow = material.glow();
        boolean outshines = glow * Collections.max(Gltf.factors(material.emission())) > 1;
        if (outshines) {
            extensions.put("KHR_materials_emissive_strength", fields("emissiveStrength", glow));
        }
        fields.put(
                "emissiveFactor",
                Gltf.factors(emission).stream()
                        .map(part -> outshines ? part : Math.min(1, glow * part))
                        .collect(toReadOnlyList()));
    }

    private static void putTransmission(Translucency glass, Map<String, Object> extensions) {
        if (glass.transmission() > 0) {
            extensions.put("KHR_materials_transmission", fields("transmissionFactor", glass.transmission()));
            // Renderers that trace no rays take the thickness as the length of every way through.
            Map<String, Object> volume = fields("thicknessFactor", glass.depth(), "attenuationDistance", glass.depth());
            volume.put("attenuationColor", Gltf.factors(glass.innerColour()));
            extensions.put("KHR_materials_volume", volume);
        }
        if (glass.refraction() != Translucency.OPAQUE.refraction()) {
            extensions.put("KHR_materials_ior", fields("ior", glass.refraction()));
        }
    }

    private void putMap(String name, @Nullable Texture texture, Map<String, Object> owner) {
        if (texture != null) {
            owner.put(name, fields("index", textures.computeIfAbsent(texture, this::describe)));
        }
    }

    private GltfEntry describe(Texture texture) {
        int index = textures.size();
        GltfEntry view = new GltfEntry("bufferViews", fields()) {
            @Override
            long byteCount() {
                return images.get(index).length;
            }

            @Override
            void writeBytes(BinaryOutput out) throws IOException {
                out.bytes(ByteBuffer.wrap(images.get(index)));
            }
        };
        GltfEntry image =
                new GltfEntry("images", fields("name", texture.name(), "mimeType", "image/png", "bufferView", view));
        GltfEntry sampler = samplers.computeIfAbsent(texture.wrap(), MaterialEntries::sampler);
        return new GltfEntry("textures", fields("source", image, "sampler", sampler));
    }

    private static GltfEntry sampler(Texture.Wrap wrap) {
        int mode = wrap == Texture.Wrap.REPEAT ? REPEAT : CLAMP_TO_EDGE;
        return new GltfEntry(
                "samplers",
                fields("magFilter", LINEAR, "minFilter", LINEAR_MIPMAP_LINEAR, "wrapS", mode, "wrapT", mode));
    }
}
