package dev.pcg.level.base;

import dev.pcg.level.DesignerNames;
import dev.pcg.level.Door;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.mesh.Marker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The empty nodes of a level's GLB file: its spawns, then its doors, then its rooms. */
final class LevelMarkers {
    private LevelMarkers() {}

    static List<Marker> of(Level level) {
        List<Marker> markers = new ArrayList<>();
        Map<String, String> names = new HashMap<>();
        for (Spawn spawn : level.spawns()) {
            markers.add(new Marker(
                    names.computeIfAbsent(spawn.name(), kind -> "spawn_" + DesignerNames.identifier(kind)),
                    spawn.position(),
                    spawn.facing(),
                    out -> LevelFields.writeSpawn(spawn, out)));
        }
        for (Door door : level.doors()) {
            markers.add(new Marker("door", door.bounds().centre(), door.facing(), out -> {
                LevelFields.writeDoorFields(door, out.beginObject());
                out.endObject();
            }));
        }
        for (Room room : level.rooms()) {
            markers.add(new Marker(
                    "role_" + DesignerNames.identifier(room.role()),
                    room.bounds().centre(),
                    Side.SOUTH.direction(),
                    out -> {
                        LevelFields.writeRoomFields(room, out.beginObject());
                        out.endObject();
                    }));
        }
        return markers;
    }
}
