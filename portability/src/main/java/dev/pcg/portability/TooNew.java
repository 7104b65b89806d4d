package dev.pcg.portability;

import java.util.HexFormat;
import java.util.List;

/** Two calls that Android 8 lacks, beside one that D8 rewrites. */
final class TooNew {
    private TooNew() {}

    static List<HexFormat> formats() {
        return List.of(HexFormat.of()).stream().toList();
    }
}
