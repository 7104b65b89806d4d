package dev.pcg.level.check;

import dev.pcg.data.Names;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.param.NumberType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The faults found so far, and the words that they share. */
final class Findings {
    private final Level level;
    private final List<Fault> faults = new ArrayList<>();
    private final int[] counts = new int[Fault.Kind.values().length];

    Findings(Level level) {
        this.level = level;
    }

    void add(Fault.Kind kind, String problem, Vector3dc where) {
        if (counts[kind.ordinal()]++ >= LevelCheck.MOST_OF_A_KIND) {
            return;
        }
        Vector3f point = new Vector3f().set(where);
        Optional<Room> room = roomNear(point);
        String place = "(" + number(point.x) + ", " + number(point.y) + ", " + number(point.z) + ")"
                + room.map(found -> " in " + describe(found)).orElse("");
        faults.add(new Fault(
                kind, problem + ", at " + place, point, room.map(Room::id).orElse(Room.NONE)));
    }

    boolean isEmpty() {
        return faults.isEmpty();
    }

    List<Fault> faults() {
        return List.copyOf(faults);
    }

    static String describe(Room room) {
        return "room " + (room.name() == null ? room.id() : Names.quote(room.name())) + " (" + room.role() + ")";
    }

    static String describe(Key key) {
        return "the key " + Names.quote(key.name());
    }

    static String describe(Spawn spawn) {
        return spawn.namedKey() != null ? describe(spawn.namedKey()) : "the spawn " + Names.quote(spawn.name());
    }

    /** To the centimetre. */
    static String number(double metres) {
        return Double.isFinite(metres) ? NumberType.text(Math.rint(100 * metres) / 100) : String.valueOf(metres);
    }

    /** A point on a wall or in a pillar is in no room's open space, but is within its bounds. */
    private Optional<Room> roomNear(Vector3fc point) {
        return level.roomAt(point)
                .or(() -> level.rooms().stream()
                        .filter(room -> room.bounds().contains(point))
                        .findFirst());
    }
}
