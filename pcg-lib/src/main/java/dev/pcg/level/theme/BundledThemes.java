package dev.pcg.level.theme;

import dev.pcg.data.DataNode;
import dev.pcg.data.json.JsonReader;

/** The theme files among the library's resources. */
final class BundledThemes {
    private BundledThemes() {}

    static DataNode document(String name) {
        return JsonReader.readBundled(BundledThemes.class, name + ".json", name);
    }
}
