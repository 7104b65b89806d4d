package dev.pcg.io.obj;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.UniqueNames;
import dev.pcg.io.text.TextBuffer;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The text of an MTL file. */
public final class MtlWriter {
    private static final int WHITE = 0xFFFFFF;
    private static final float GLOSSIEST_PAINT = 0.1f;

    private final Map<Texture, String> files;
    private final DecimalOutput out;

    private MtlWriter(Map<Texture, String> files, OutputStream stream) {
        this.files = files;
        out = new DecimalOutput(new TextBuffer(stream, 0));
    }

    public static void write(Mesh mesh, Map<Texture, String> files, OutputStream stream) throws IOException {
        MtlWriter writer = new MtlWriter(files, stream);
        for (Map.Entry<Material, String> entry : namesOf(mesh).entrySet()) {
            writer.write(entry.getKey(), entry.getValue());
        }
        writer.out.flush();
    }

    public static Map<Material, String> namesOf(Mesh mesh) {
        UniqueNames names = new UniqueNames();
        Map<Material, String> named = new LinkedHashMap<>();
        mesh.materials().forEach(material -> named.put(material, names.claim(material.name())));
        return named;
    }

    /** The maps that an MTL can name. No importer takes a packed roughness map from one. */
    public static List<Texture> texturesOf(Mesh mesh) {
        return mesh.materials().stream()
                .map(Material::maps)
                .flatMap(maps -> Stream.of(maps.colour(), maps.normal(), maps.emission()))
                .filter(Objects::nonNull)
                .distinct()
                .collect(toReadOnlyList());
    }

    private void write(Material material, String name) throws IOException {
        TextureMaps maps = material.maps();
        String colourMap = fileOf(maps.colour());
        String emissionMap = fileOf(maps.emission());
        float gloss = 1 - material.roughness();
        out.text("newmtl " + name + "\n");
        // Most importers multiply a map by its colour.
        writeColour("Kd", colourMap == null ? material.colour() : WHITE);
        writeColour("Ke", emissionMap == null ? material.emission() : WHITE);
        // The curve from which Blender works the roughness out again.
        out.text("Ns").number(1000 * gloss * gloss);
        // Godot reads both Ns and Ks as metalness, and keeps the later. What is not metal reflects a few hundredths.
        float reflected = Math.max(material.metallic(), GLOSSIEST_PAINT * gloss);
        writeColour("\nKs", 0x010101 * Math.round(255 * reflected));
        out.text("d").number(material.translucency().opacity()).text("\nillum 2\n");
        writeMap("map_Kd", colourMap);
        writeMap("map_Ke", emissionMap);
        writeMap("map_bump", fileOf(maps.normal()));
    }

    private @Nullable String fileOf(@Nullable Texture texture) {
        return texture == null ? null : files.get(texture);
    }

    private void writeMap(String keyword, @Nullable String file) throws IOException {
        if (file != null) {
            out.text(keyword + " " + file + "\n");
        }
    }

    private void writeColour(String keyword, int rgb) throws IOException {
        out.text(keyword)
                .number((rgb >> 16 & 255) / 255f)
                .number((rgb >> 8 & 255) / 255f)
                .number((rgb & 255) / 255f)
                .text("\n");
    }
}
