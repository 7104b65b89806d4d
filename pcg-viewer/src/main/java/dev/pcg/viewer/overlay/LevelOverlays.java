package dev.pcg.viewer.overlay;

import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.director.Director;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.mesh.Mesh;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.RoleInks;
import java.awt.Color;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The overlays of a level's rooms, links, doors and route. */
public final class LevelOverlays {
    private static final int SAFE_ROOM = 0xE39AC4;
    /** The upward part of the normal of the steepest face that counts as floor. */
    private static final float LEAST_UPRIGHT = 0.4f;

    private static final int START = 0x5FD69A;
    private static final int EXIT = 0x6CB4F0;
    private static final Map<LinkKind, Integer> SPECIAL_WAYS =
            Map.of(LinkKind.SECRET, 0xC77DFF, LinkKind.ONE_WAY, 0xF5A54A, LinkKind.SHORTCUT, 0x5FD69A);

    private LevelOverlays() {}

    static List<Layer> of(Level level, Mesh mesh) {
        return List.of(
                Layer.of("rooms", "Each room's box and floor, in the colour of its role", true, rooms(level, mesh)),
                Layer.of("labels", "Rooms' names. More appear as you zoom in", true, labels(level)),
                Layer.of("doors and keys", "Doors by their kind, and locks in their keys' colours", true, doors(level)),
                Layer.of("route", "The way from the start, through each key, to the exit", true, route(level)),
                Layer.of(
                        SpawnOverlays.POPULATION,
                        "What the director puts in the level: what a player meets",
                        true,
                        SpawnOverlays.population(level, Director.ADAPTIVE.populate(level))),
                Layer.later(
                        "spawn points",
                        "Every place that the director may choose from",
                        listener -> SpawnOverlays.pool(level)),
                Layer.of("connections", "The middle line of each way between rooms", false, connections(level)));
    }

    public static Overlay.Thing thingOf(Room room, Level level) {
        return new Overlay.Thing(titleOf(room), room.bounds(), room.id(), null, out -> describe(room, level, out));
    }

    /** The safe rooms among those with a designer's own roles share one colour. */
    public static int colourOf(Room room) {
        return colourOf(room.role(), room.safe());
    }

    public static int colourOf(String role, boolean isSafe) {
        return 0xFF000000
                | (isSafeByDesign(role, isSafe)
                        ? SAFE_ROOM
                        : RoleInks.usual(role).getRGB());
    }

    public static String titleOf(Room room) {
        return room.name() == null ? room.role() + " " + room.id() : room.name();
    }

    private static boolean isSafeByDesign(String role, boolean isSafe) {
        return isSafe && RoleInks.isOwn(role);
    }

    private static Overlay labels(Level level) {
        Overlay overlay = new Overlay("rooms", Overlay.Form.LABELS);
        level.rooms().forEach(room -> add(room, level, overlay));
        return overlay;
    }

    private static Overlay rooms(Level level, Mesh mesh) {
        Overlay overlay = new Overlay("rooms", Overlay.Form.ROOMS);
        Map<String, List<Mesh.Part>> parts = mesh.parts().stream().collect(Collectors.groupingBy(Mesh.Part::name));
        for (Room room : level.rooms()) {
            Overlay.Entry entry = add(room, level, overlay);
            // A chamber fills little of its box.
            entry.lines()
                    .box(
                            room.bounds(),
                            WidgetColours.faded(entry.colour(), level instanceof CaveLevel ? 0.3 : 1),
                            1.2f);
            parts.getOrDefault(level.sections().get(room.id()).name(), List.of())
                    .forEach(part -> tintFloor(part, mesh, entry.tint()));
        }
        return overlay;
    }

    private static Overlay.Entry add(Room room, Level level, Overlay overlay) {
        Overlay.Entry entry =
                overlay.entry(room.role() + (isSafeByDesign(room.role(), room.safe()) ? ", safe" : ""), colourOf(room));
        entry.things().add(thingOf(room, level));
        return entry;
    }

    private static void tintFloor(Mesh.Part part, Mesh mesh, Tint tint) {
        FloatBuffer positions = mesh.positions();
        FloatBuffer normals = mesh.normals();
        IntBuffer indices = mesh.indices();
        for (int triangle = part.firstTriangle(); triangle < part.firstTriangle() + part.triangleCount(); triangle++) {
            if (normals.get(3 * indices.get(3 * triangle) + 1) > LEAST_UPRIGHT) {
                tint.face(IntStream.range(3 * triangle, 3 * triangle + 3)
                        .mapToObj(corner -> FileOverlays.at(indices.get(corner), positions))
                        .toList());
            }
        }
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
                        .map(LevelOverlays::titleOf)
                        .toList());
        room.properties().writeField(out);
        out.endObject();
    }

    private static Overlay connections(Level level) {
        Overlay overlay = new Overlay("connections");
        for (Connection way : level.connections()) {
            Overlay.Entry entry = entryOf(overlay, way.namedKey(), way.kind(), "open", Inks.TUNNEL);
            entry.lines().path(way.path(), entry.colour(), 2);
        }
        return overlay;
    }

    private static Overlay doors(Level level) {
        Overlay overlay = new Overlay("doors");
        for (Door door : level.doors()) {
            Key key = door.namedKey();
            Overlay.Entry entry = entryOf(overlay, key, door.kind(), "door", Inks.DOOR);
            boolean isPlain = key == null && !SPECIAL_WAYS.containsKey(door.kind());
            entry.lines()
                    .box(door.bounds(), WidgetColours.faded(entry.colour(), isPlain ? 0.4 : 1), isPlain ? 1 : 2.5f);
            if (door.kind().isDirected()) {
                Vector3fc middle = door.bounds().centre();
                Vector3f front = new Vector3f(middle).fma(level.cellSize(), door.facing());
                entry.lines().line(middle, front, entry.colour(), 2).dot(front, entry.colour(), 7);
            }
            if (!isPlain) {
                entry.things()
                        .add(new Overlay.Thing(
                                key == null ? Names.of(door.kind()) + " door" : key.name() + " lock",
                                door.bounds(),
                                Room.NONE,
                                key == null ? null : Icon.LOCK,
                                out -> describe(door, out)));
            }
        }
        for (Spawn spawn : level.spawns(SpawnKind.KEY)) {
            Key key = Objects.requireNonNull(spawn.namedKey());
            keyEntry(overlay, key).things().add(SpawnOverlays.thingOf(key.name() + " key", spawn, level));
        }
        return overlay;
    }

    private static void describe(Door door, DataWriter out) {
        out.beginObject().name("kind").constant(door.kind());
        Optional.ofNullable(door.namedKey()).ifPresent(key -> out.name("key").value(key.name()));
        out.name("position").point(door.bounds().centre()).name("facing").point(door.facing());
        door.properties().writeField(out);
        out.endObject();
    }

    private static Overlay.Entry entryOf(
            Overlay overlay, @Nullable Key key, LinkKind kind, String usual, Color usualColour) {
        if (key != null) {
            return keyEntry(overlay, key);
        }
        Integer special = SPECIAL_WAYS.get(kind);
        return special == null ? overlay.entry(usual, usualColour.getRGB()) : overlay.entry(Names.of(kind), special);
    }

    private static Overlay.Entry keyEntry(Overlay overlay, Key key) {
        return overlay.entry(key.name() + " key", key.colour().rgb());
    }

    private static Overlay route(Level level) {
        Overlay overlay = new Overlay("route");
        level.spawns(SpawnKind.PLAYER)
                .forEach(spawn ->
                        overlay.entry("start", START).things().add(SpawnOverlays.thingOf("start", spawn, level)));
        Overlay.Entry way = overlay.entry("way", Inks.ROUTE.getRGB());
        way.lines().path(level.route(), way.colour(), 2);
        level.spawns(SpawnKind.EXIT)
                .forEach(
                        spawn -> overlay.entry("exit", EXIT).things().add(SpawnOverlays.thingOf("exit", spawn, level)));
        return overlay;
    }
}
