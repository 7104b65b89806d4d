package dev.pcg.viewer.overlay;

import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.preview.draw.Inks;
import java.awt.Color;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The overlays of a level's rooms, links, doors and route. */
final class LevelOverlays {
    private static final int SAFE_ROOM = 0xE39AC4;
    private static final Map<LinkKind, Integer> SPECIAL_WAYS =
            Map.of(LinkKind.SECRET, 0xC77DFF, LinkKind.ONE_WAY, 0xF5A54A, LinkKind.SHORTCUT, 0x5FD69A);

    private LevelOverlays() {}

    static List<Overlay> of(Level level) {
        return List.of(rooms(level), connections(level), doors(level), route(level));
    }

    private static Overlay rooms(Level level) {
        Overlay overlay = new Overlay("rooms", true);
        for (Room room : level.rooms()) {
            // A designer's roles share one colour, so the safe ones among them get another.
            Color own = Inks.ofRole(room.role());
            int colour = room.safe() && own.equals(Inks.ofRole(""))
                    ? overlay.colour(room.role() + ", safe", SAFE_ROOM)
                    : overlay.colour(room.role(), own.getRGB());
            overlay.lines().box(room.bounds(), colour, 1.6f);
            overlay.things().add(new Overlay.Thing(titleOf(room), room.bounds(), out -> describe(room, level, out)));
        }
        return overlay;
    }

    private static String titleOf(Room room) {
        return room.name() == null ? "room " + room.id() : room.name();
    }

    private static void describe(Room room, Level level, DataWriter out) {
        out.beginObject().name("id").value(room.id()).name("role").value(room.role());
        out.name("kind").constant(room.kind()).name("safe").value(room.safe());
        if (level instanceof DungeonLevel dungeon) {
            LayoutRoom laid = dungeon.layout().rooms().get(room.id());
            out.name("floor").value(laid.floor());
            Optional.ofNullable(laid.label().template())
                    .ifPresent(use -> out.name("template").value(use.id()));
        }
        out.name("depth").value(room.depth()).name("keysNeeded").value(room.zone());
        out.name("size").point(room.bounds().size());
        out.name("neighbours")
                .texts(level.neighbours(room).stream()
                        .map(other -> Objects.requireNonNullElse(other.name(), Integer.toString(other.id())))
                        .toList());
        room.properties().writeField(out);
        out.endObject();
    }

    private static Overlay connections(Level level) {
        Overlay overlay = new Overlay("connections", false);
        for (Connection way : level.connections()) {
            overlay.lines().path(way.path(), wayColour(overlay, way.namedKey(), way.kind(), "open", Inks.TUNNEL), 2);
        }
        return overlay;
    }

    private static Overlay doors(Level level) {
        Overlay overlay = new Overlay("doors and keys", true);
        for (Door door : level.doors()) {
            int colour = wayColour(overlay, door.namedKey(), door.kind(), "door", Inks.DOOR);
            boolean isPlain = door.namedKey() == null && !SPECIAL_WAYS.containsKey(door.kind());
            overlay.lines().box(door.bounds(), colour, isPlain ? 1 : 3);
            if (door.kind().isDirected()) {
                Vector3fc middle = door.bounds().centre();
                Vector3f front = new Vector3f(middle).fma(level.cellSize(), door.facing());
                overlay.lines().line(middle, front, colour, 2).dot(front, colour, 7);
            }
        }
        for (Spawn key : level.spawns(SpawnKind.KEY)) {
            overlay.lines().dot(key.position(), keyColour(overlay, Objects.requireNonNull(key.namedKey())), 14);
        }
        return overlay;
    }

    private static int wayColour(Overlay overlay, @Nullable Key key, LinkKind kind, String usual, Color usualColour) {
        if (key != null) {
            return keyColour(overlay, key);
        }
        Integer special = SPECIAL_WAYS.get(kind);
        return special == null ? overlay.colour(usual, usualColour.getRGB()) : overlay.colour(Names.of(kind), special);
    }

    private static int keyColour(Overlay overlay, Key key) {
        return overlay.colour(key.name() + " key and lock", key.colour().rgb());
    }

    private static Overlay route(Level level) {
        Overlay overlay = new Overlay("route", true);
        overlay.lines()
                .path(level.route(), overlay.colour("from start to exit", Inks.ROUTE.getRGB()), 2.4f)
                .dot(level.route().get(0), Inks.ROUTE.getRGB(), 10);
        return overlay;
    }
}
