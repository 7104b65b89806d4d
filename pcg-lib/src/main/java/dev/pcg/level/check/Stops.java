package dev.pcg.level.check;

import dev.pcg.level.Key;
import java.util.List;

/** The spawns that decide whether a level can be finished. */
record Stops(SpawnClearance player, SpawnClearance exit, List<SpawnClearance> keys) {
    /** Empty for anything but a key. */
    static String keyName(SpawnClearance body) {
        Key key = body.spawn().namedKey();
        return key == null ? "" : key.name();
    }
}
