package dev.pcg.inspect;

import dev.pcg.io.gltf.GltfResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object of a glTF file, as the library keeps it. A value that is missing, or of the wrong type, reads as the usual one. */
record GltfFields(Map<?, ?> fields) {
    static GltfFields of(@Nullable Object value) {
        return new GltfFields(
                value instanceof GltfResource resource
                        ? resource.fields()
                        : value instanceof Map<?, ?> map ? map : Map.of());
    }

    GltfFields child(String name) {
        return of(fields.get(name));
    }

    Optional<GltfResource> resource(String name) {
        return fields.get(name) instanceof GltfResource resource ? Optional.of(resource) : Optional.empty();
    }

    List<GltfFields> children(String name) {
        return fields.get(name) instanceof List<?> items
                ? items.stream().map(GltfFields::of).toList()
                : List.of();
    }

    String text(String name, String usual) {
        return fields.get(name) instanceof String text ? text : usual;
    }

    double number(String name, double usual) {
        return fields.get(name) instanceof Number number ? number.doubleValue() : usual;
    }

    double[] numbers(String name, double... usual) {
        return fields.get(name) instanceof List<?> items
                        && items.size() == usual.length
                        && items.stream().allMatch(Number.class::isInstance)
                ? items.stream()
                        .mapToDouble(item -> ((Number) item).doubleValue())
                        .toArray()
                : usual;
    }
}
