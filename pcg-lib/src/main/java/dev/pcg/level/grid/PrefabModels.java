package dev.pcg.level.grid;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.scene.Model;
import dev.pcg.scene.ModelSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The models of those prefabs of a tile set that name glTF files.
 *
 * @param file the tile set's own, by which a recipe then refers to it
 * @param byName the model of each prefab that has one
 * @param faults why a file that a prefab names was not read. That is no error, as a name need not be a path
 */
public record PrefabModels(String file, Map<String, Model> byName, List<String> faults) {
    public static final PrefabModels NONE = new PrefabModels("", new TreeMap<>(), List.of());

    public PrefabModels {
        byName = Collections.unmodifiableMap(new TreeMap<>(byName));
        faults = List.copyOf(faults);
    }

    /** Reads the file of each prefab whose name ends in .glb or .gltf. */
    public static PrefabModels read(String file, List<TileSet.Prefab> prefabs, ModelSource source) {
        Map<String, Model> models = new TreeMap<>();
        List<String> faults = new ArrayList<>();
        for (String name : prefabs.stream().map(TileSet.Prefab::name).distinct().collect(toReadOnlyList())) {
            try {
                if (ModelSource.namesModel(name)) {
                    models.put(name, source.open(name));
                }
            } catch (BadInputException fault) {
                faults.add("the prefab " + Names.quote(name) + " is left out of the GLB: " + fault.getMessage());
            }
        }
        return new PrefabModels(models.isEmpty() ? "" : file, models, faults);
    }

    public boolean isEmpty() {
        return byName.isEmpty();
    }
}
