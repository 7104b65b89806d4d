package dev.pcg.level.theme;

import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import java.util.Objects;

/** The theme files among the library's resources. */
final class BundledThemes {
    private BundledThemes() {}

    static DataNode document(String name) {
        return DataFiles.readJson(
                Objects.requireNonNull(BundledThemes.class.getResourceAsStream(name + ".json")), name);
    }
}
