package dev.pcg.level.check;

import dev.pcg.level.Key;
import java.util.List;

/** The spawns that decide whether a level can be finished. */
record Stops(Body player, Body exit, List<Body> keys) {
    /** Empty for anything but a key. */
    static String keyName(Body body) {
        Key key = body.spawn().namedKey();
        return key == null ? "" : key.name();
    }
}
