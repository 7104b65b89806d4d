package dev.pcg.io.gltf;

import dev.pcg.level.Level;
import dev.pcg.level.Section;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3fc;

/** Gathers a level's passages into small groups of neighbours, as each alone is too little for its draw calls. */
final class Passages {
    private static final int MOST_IN_GROUP = 4;
    /** Beyond this, culling saves more than merging does. */
    private static final int MOST_TRIANGLES = 32_768;

    private final Map<String, Integer> triangles = new TreeMap<>();
    private final Map<String, String> groups = new TreeMap<>();
    private int groupCount;

    private Passages() {}

    /** The name of each passage's group, by its own name. */
    static Map<String, String> groupsOf(Level level, Mesh mesh) {
        Passages passages = new Passages();
        mesh.parts().forEach(part -> passages.triangles.merge(part.name(), part.triangleCount(), Integer::sum));
        List<Section> all = new ArrayList<>(level.sections());
        all.removeIf(section -> section.role() != null || !passages.triangles.containsKey(section.name()));
        if (!all.isEmpty()) {
            passages.divide(all);
        }
        return passages.groups;
    }

    private void divide(List<Section> some) {
        if (some.size() == 1 || (some.size() <= MOST_IN_GROUP && trianglesOf(some) <= MOST_TRIANGLES)) {
            String name = "passages_" + groupCount++;
            some.forEach(section -> groups.put(section.name(), name));
            return;
        }
        Vector3fc size = some.stream().map(Section::bounds).reduce(Bounds::union).orElseThrow().size();
        int axis = size.x() >= Math.max(size.y(), size.z()) ? 0 : size.y() >= size.z() ? 1 : 2;
        some.sort(Comparator.comparingDouble(section -> section.bounds().centre().get(axis)));
        // A multiple of the size of a group leaves at most one of them short.
        int half = some.size() <= MOST_IN_GROUP
                ? some.size() / 2
                : (some.size() / 2 + MOST_IN_GROUP - 1) / MOST_IN_GROUP * MOST_IN_GROUP;
        divide(some.subList(0, half));
        divide(some.subList(half, some.size()));
    }

    private int trianglesOf(List<Section> some) {
        return some.stream().mapToInt(section -> triangles.getOrDefault(section.name(), 0)).sum();
    }
}
