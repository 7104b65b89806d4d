package dev.pcg.io.model;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.io.gltf.GltfResource;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the materials of a glTF file, with their textures. Images are copied as they are, and never decoded. */
final class GltfMaterials {
    private static final int PNG_START = 0x89504E47;
    private static final int JPEG_START = 0xFFD8FF;

    /** Images may overlap in the file, so they could be far larger than it. */
    private static final int MOST_IMAGE_BYTES = 1 << 27;

    private final GltfFile file;
    private final Map<Long, GltfResource> materials = new TreeMap<>();
    private final Map<Long, GltfResource> images = new TreeMap<>();
    private long imageBytes;

    GltfMaterials(GltfFile file) {
        this.file = file;
    }

    /** Whether an extension of materials is carried over. The others refer to lists that are not. */
    static boolean keeps(String extension) {
        return extension.equals("KHR_texture_transform")
                || (extension.startsWith("KHR_materials_") && !extension.equals("KHR_materials_variants"));
    }

    GltfResource get(DataNode index) {
        return materials.computeIfAbsent(
                index.integer(), unread -> new GltfResource("materials", copy(file.entry("materials", index), "")));
    }

    private Map<String, Object> copy(DataNode object, String name) {
        Map<String, Object> fields = new TreeMap<>();
        object.fields().forEach((field, value) -> {
            if (field.equals("index") && name.endsWith("Texture")) {
                fields.put(field, texture(file.entry("textures", value)));
            } else if (!value.isNull() && !field.equals("extras") && (!name.equals("extensions") || keeps(field))) {
                fields.put(field, copyValue(value, field));
            }
        });
        return fields;
    }

    private Object copyValue(DataNode value, String name) {
        if (value.isObject()) {
            return copy(value, name);
        }
        if (value.isList()) {
            return value.items().stream().map(item -> copyValue(item, name)).collect(toReadOnlyList());
        }
        if (value.isNumber()) {
            return value.number();
        }
        return value.isText() ? value.text() : value.truth();
    }

    private GltfResource texture(DataNode texture) {
        DataNode source = texture.required("source");
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("source", images.computeIfAbsent(source.integer(), unread -> image(file.entry("images", source))));
        texture.optional("sampler").ifPresent(index -> {
            Map<String, Object> sampler = new LinkedHashMap<>();
            for (String field : List.of("magFilter", "minFilter", "wrapS", "wrapT")) {
                file.entry("samplers", index).optional(field).ifPresent(value -> sampler.put(field, value.integer()));
            }
            fields.put("sampler", new GltfResource("samplers", sampler));
        });
        return new GltfResource("textures", fields);
    }

    private GltfResource image(DataNode image) {
        ByteBuffer bytes =
                image.optional("uri").map(file::linked).orElseGet(() -> file.view(image.required("bufferView")));
        imageBytes += bytes.remaining();
        if (imageBytes > MOST_IMAGE_BYTES) {
            throw image.error("the textures of a piece may take " + (MOST_IMAGE_BYTES >> 20) + " MiB");
        }
        // A duplicate reads its high byte first.
        int start = bytes.remaining() < Integer.BYTES ? 0 : bytes.duplicate().getInt();
        if (start != PNG_START && start >>> 8 != JPEG_START) {
            throw image.error("a texture is neither PNG nor JPEG");
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("bufferView", new GltfResource("bufferViews", new LinkedHashMap<>(), bytes));
        fields.put("mimeType", start == PNG_START ? "image/png" : "image/jpeg");
        return new GltfResource("images", fields);
    }
}
