package dev.pcg.level.base;

import dev.pcg.data.DataWriter;
import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.mesh.Bounds;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The stored form of the parts that all levels have. What only some levels use is left out where it says nothing. */
final class LevelFields {
    private LevelFields() {}

    static void writeRoomFields(Room room, DataWriter out) {
        out.name("id").value(room.id()).name("role").value(room.role());
        out.name("kind").constant(room.kind());
        room.bounds().writeFields(out);
        out.name("depth").value(room.depth()).name("zone").value(room.zone());
        out.name("obstacles").beginList();
        for (Bounds obstacle : room.obstacles()) {
            obstacle.writeFields(out.beginObject());
            out.endObject();
        }
        out.endList();
        if (room.name() != null) {
            out.name("name").value(room.name());
        }
        if (room.safe() && !room.role().equals(Room.ENTRANCE)) {
            out.name("safe").value(true);
        }
        room.properties().writeField(out);
    }

    static void writeConnection(Connection connection, DataWriter out) {
        out.beginObject().name("from").value(connection.from()).name("to").value(connection.to());
        writeKey(connection.namedKey(), out);
        out.name("path").points(connection.path());
        writeKind(connection.kind(), out);
        connection.properties().writeField(out);
        out.endObject();
    }

    static void writeDoorFields(Door door, DataWriter out) {
        door.bounds().writeFields(out);
        out.name("facing").point(door.facing());
        writeKey(door.namedKey(), out);
        writeKind(door.kind(), out);
        door.properties().writeField(out);
    }

    static void writeSpawn(Spawn spawn, DataWriter out) {
        writeSpawnFields(
                spawn.name(), spawn.position(), spawn.facing(), spawn.radius(), spawn.room(), out.beginObject());
        if (spawn.key() != null) {
            writeKey(spawn.namedKey(), out);
        }
        spawn.properties().writeField(out);
        out.endObject();
    }

    /** Those that every spawn has. */
    static void writeSpawnFields(
            String kind, Vector3fc position, Vector3fc facing, float radius, int room, DataWriter out) {
        out.name("kind")
                .value(kind)
                .name("position")
                .point(position)
                .name("facing")
                .point(facing);
        out.name("radius").value(radius).name("room");
        if (room == Room.NONE) {
            out.nothing();
        } else {
            out.value(room);
        }
    }

    private static void writeKey(@Nullable Key key, DataWriter out) {
        out.name("key").value(key == null ? null : key.name());
        if (key != null && !key.isPlain()) {
            out.name("colour").constant(key.colour());
        }
    }

    private static void writeKind(LinkKind kind, DataWriter out) {
        if (kind != LinkKind.DOOR) {
            out.name("kind").constant(kind);
        }
    }
}
