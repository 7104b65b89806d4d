package dev.pcg.io.gltf;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.Level;
import dev.pcg.level.Section;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3fc;

/**
 * Which node each part of a level goes to. A room has its own, so that an engine can cull it. Passages are too little
 * for their draw calls, and so are the many materials of a theme's details, so neighbours share nodes for those.
 */
final class LevelBatches {
    private static final int MATERIALS_OF_ROOM = 4;
    /** Beyond this, culling saves more than merging does. */
    private static final int MOST_TRIANGLES = 32_768;

    private final Groups passages = new Groups("passages_", 4);
    private final Groups details = new Groups("details_", 8);
    /** The materials that stay with each room that has too many. */
    private final Map<String, List<Material>> mainMaterials = new LinkedHashMap<>();

    /** Sections that lie near each other, up to a number. */
    private static final class Groups {
        private final String prefix;
        private final int most;
        private final List<Section> members = new ArrayList<>();
        private final Map<String, Integer> triangles = new LinkedHashMap<>();
        private final Map<String, String> nodes = new LinkedHashMap<>();
        private int count;

        Groups(String prefix, int most) {
            this.prefix = prefix;
            this.most = most;
        }

        void add(Section section, List<Mesh.Part> parts) {
            members.add(section);
            triangles.put(
                    section.name(),
                    parts.stream().mapToInt(Mesh.Part::triangleCount).sum());
        }

        void divide(List<Section> some) {
            if (some.size() <= 1 || (some.size() <= most && trianglesOf(some) <= MOST_TRIANGLES)) {
                String name = prefix + count++;
                some.forEach(section -> nodes.put(section.name(), name));
                return;
            }
            Vector3fc size = some.stream()
                    .map(Section::bounds)
                    .reduce(Bounds::union)
                    .orElseThrow()
                    .size();
            int axis = size.x() >= Math.max(size.y(), size.z()) ? 0 : size.y() >= size.z() ? 1 : 2;
            some.sort(Comparator.comparingDouble(
                    section -> section.bounds().centre().get(axis)));
            // A multiple of the size of a group leaves at most one of them short.
            int half = some.size() <= most ? some.size() / 2 : (some.size() / 2 + most - 1) / most * most;
            divide(some.subList(0, half));
            divide(some.subList(half, some.size()));
        }

        private int trianglesOf(List<Section> some) {
            return some.stream()
                    .mapToInt(section -> triangles.getOrDefault(section.name(), 0))
                    .sum();
        }
    }

    LevelBatches(Level level, Mesh mesh) {
        Map<String, List<Mesh.Part>> bySection = new LinkedHashMap<>();
        mesh.parts()
                .forEach(part -> bySection
                        .computeIfAbsent(part.name(), first -> new ArrayList<>())
                        .add(part));
        boolean isThemed = isTextured(mesh);
        for (Section section : level.sections()) {
            List<Mesh.Part> parts = bySection.getOrDefault(section.name(), List.of());
            if (section.role() == null && !parts.isEmpty()) {
                passages.add(section, parts);
            } else if (isThemed && Mesh.byMaterial(parts).size() > MATERIALS_OF_ROOM) {
                List<Material> main = mainOf(parts, mesh);
                mainMaterials.put(section.name(), main);
                details.add(
                        section,
                        parts.stream()
                                .filter(part -> !main.contains(part.material()))
                                .collect(toReadOnlyList()));
            }
        }
        passages.divide(passages.members);
        details.divide(details.members);
    }

    static boolean isTextured(Mesh mesh) {
        return mesh.materials().stream()
                .anyMatch(material -> !material.maps().all().isEmpty());
    }

    String nodeOf(Mesh.Part part) {
        List<Material> main = mainMaterials.get(part.name());
        return (main == null || main.contains(part.material()) ? passages : details)
                .nodes.getOrDefault(part.name(), part.name());
    }

    /** The materials that cover the most. */
    private static List<Material> mainOf(List<Mesh.Part> parts, Mesh mesh) {
        Map<Material, Double> areas = new LinkedHashMap<>();
        parts.forEach(part -> areas.merge(part.material(), mesh.area(part), Double::sum));
        return areas.entrySet().stream()
                .sorted(Comparator.comparingDouble(area -> -area.getValue()))
                .limit(MATERIALS_OF_ROOM)
                .map(Map.Entry::getKey)
                .collect(toReadOnlyList());
    }
}
