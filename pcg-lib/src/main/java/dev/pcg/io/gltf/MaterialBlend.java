package dev.pcg.io.gltf;

import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Where a node has too many materials, those that differ only in colour become one, and its vertices take the colours. */
final class MaterialBlend {
    static final MaterialBlend NONE = new MaterialBlend(Map.of());

    private static final int MOST_DRAW_CALLS = 8;
    private static final int WHITE = 0xFFFFFF;

    private final Map<Material, Material> blends;

    private MaterialBlend(Map<Material, Material> blends) {
        this.blends = blends;
    }

    /** Blends the largest families first, and no more than it must. */
    static MaterialBlend of(List<Mesh.Part> parts) {
        if (parts.size() <= MOST_DRAW_CALLS) {
            return NONE;
        }
        List<Material> materials = List.copyOf(Mesh.byMaterial(parts).keySet());
        int excess = materials.size() - MOST_DRAW_CALLS;
        if (excess <= 0) {
            return NONE;
        }
        Map<Material, List<Material>> byFinish = new LinkedHashMap<>();
        for (Material material : materials) {
            if (material.maps().all().isEmpty()) {
                byFinish.computeIfAbsent(renamed(material, ""), first -> new ArrayList<>())
                        .add(material);
            }
        }
        List<List<Material>> families = new ArrayList<>(byFinish.values());
        families.sort(Comparator.comparingInt(family -> -family.size()));
        Map<Material, Material> blends = new LinkedHashMap<>();
        for (List<Material> family : families) {
            if (excess > 0 && family.size() > 1) {
                String name = family.stream()
                        .map(material -> material.name().replaceFirst("_\\d+$", ""))
                        .distinct()
                        .collect(Collectors.joining("_"));
                family.forEach(material -> blends.put(material, renamed(material, name)));
                excess -= family.size() - 1;
            }
        }
        return new MaterialBlend(blends);
    }

    Material of(Material material) {
        return blends.getOrDefault(material, material);
    }

    boolean isBlend(Material material) {
        return blends.containsValue(material);
    }

    /** A mesh whose parts share no vertices, with their materials' colours on those. */
    static Mesh tinted(Mesh mesh) {
        if (mesh.colours().isPresent()) {
            return mesh;
        }
        int[] colours = new int[mesh.vertexCount()];
        for (Mesh.Part part : mesh.parts()) {
            Arrays.fill(
                    colours,
                    part.firstVertex(),
                    part.firstVertex() + part.vertexCount(),
                    part.material().colour());
        }
        return new Mesh(
                mesh.vertexArray(Attribute.POSITION),
                mesh.vertexArray(Attribute.NORMAL),
                mesh.vertexArray(Attribute.UV),
                colours,
                mesh.indexArray(),
                mesh.vertexCount(),
                mesh.parts());
    }

    private static Material renamed(Material like, String name) {
        return new Material(name, WHITE, like.emission(), like.roughness(), like.metallic())
                .withGlow(like.glow())
                .withTranslucency(like.translucency());
    }
}
