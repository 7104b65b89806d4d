package dev.pcg.scene;

import java.util.Locale;

/** Where a kit or tile set finds the models that it names. */
@FunctionalInterface
public interface ModelSource {
    /** The model in a file, by its path from the kit's folder. One that cannot be read is bad input. */
    Model open(String file);

    /** Whether a name is that of a glTF file. */
    static boolean namesModel(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".glb") || lower.endsWith(".gltf");
    }
}
