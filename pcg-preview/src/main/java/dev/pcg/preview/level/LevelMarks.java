package dev.pcg.preview.level;

import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.RoleInks;
import dev.pcg.preview.draw.Signs;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/** What every map shows over its walls: the route, start, exit, keys and locks, and the names of pinned rooms. */
final class LevelMarks {
    private static final List<String> ROLES =
            List.of(Room.ENTRANCE, Room.EXIT, Room.KEY, Room.TREASURE, Room.HUB, Room.COMBAT);
    private static final double LEGEND_RADIUS = 7.5;
    /** In a smaller area names would hide the map. */
    private static final double NARROWEST_LABELLED = 500;

    private LevelMarks() {}

    /**
     * Draws the marks.
     *
     * @param cell the width of a cell in pixels
     * @param isDrawn whether the stretch of route between two points shows on this map
     */
    static void draw(
            Pen pen,
            Level level,
            Rectangle2D area,
            double cell,
            Function<Vector3fc, Point2D> place,
            BiPredicate<Vector3fc, Vector3fc> isDrawn) {
        Path2D route = new Path2D.Float();
        for (int i = 0; i < level.route().size(); i++) {
            Point2D at = place.apply(level.route().get(i));
            if (i > 0 && isDrawn.test(level.route().get(i - 1), level.route().get(i))) {
                route.lineTo(at.getX(), at.getY());
            } else {
                route.moveTo(at.getX(), at.getY());
            }
        }
        double line = Math.max(0.9, Math.min(2.2, cell / 8));
        pen.stroke(route, Inks.fade(Inks.BACKGROUND, 0.35), 2 * line);
        pen.stroke(route, Inks.ROUTE, line);
        boolean large = area.getWidth() >= NARROWEST_LABELLED;
        double radius = large ? 9 : 5;
        for (Door door : level.doors()) {
            if (door.key() != null) {
                Signs.lock(pen, place.apply(door.bounds().centre()), radius, door.key());
            }
        }
        for (Spawn spawn : level.spawns()) {
            if (spawn.key() != null) {
                Signs.key(pen, place.apply(spawn.position()), radius, spawn.key());
            } else if (spawn.kind() == SpawnKind.PLAYER) {
                Signs.start(pen, place.apply(spawn.position()), radius);
            } else if (spawn.kind() == SpawnKind.EXIT) {
                Signs.exit(pen, place.apply(spawn.position()), radius);
            }
        }
        for (Room room : level.rooms()) {
            if (large && room.name() == null && !ROLES.contains(room.role())) {
                Point2D at = place.apply(room.bounds().centre());
                pen.label(room.role(), at.getX(), at.getY(), 13, Inks.TEXT);
            }
        }
    }

    static List<Figure.Entry> legend(Level level, String passage, Color passageColour, Color doorColour) {
        return legend(level, room -> true, passage, passageColour, doorColour);
    }

    /** @param showsRole whether a room is drawn in the colour of its role */
    static List<Figure.Entry> legend(
            Level level, Predicate<Room> showsRole, String passage, Color passageColour, Color doorColour) {
        List<Figure.Entry> entries = new ArrayList<>();
        RoleInks inks = new RoleInks(level);
        Set<String> roles =
                level.rooms().stream().filter(showsRole).map(Room::role).collect(Collectors.toSet());
        Stream.concat(ROLES.stream(), roles.stream().sorted())
                .distinct()
                .filter(role -> roles.contains(role) && !inks.of(role).equals(RoleInks.OTHER))
                .forEach(role -> entries.add(swatch(role + " room", inks.of(role), 16, 16)));
        if (roles.stream().map(inks::of).anyMatch(RoleInks.OTHER::equals)) {
            entries.add(swatch("other rooms", RoleInks.OTHER, 16, 16));
        }
        entries.add(swatch(passage, passageColour, 16, 8));
        entries.add(swatch("door", doorColour, 4, 14));
        entries.add(swatch("route", Inks.ROUTE, 18, 2));
        entries.add(new Figure.Entry("start", (pen, at) -> Signs.start(pen, at, LEGEND_RADIUS)));
        entries.add(new Figure.Entry("exit", (pen, at) -> Signs.exit(pen, at, LEGEND_RADIUS)));
        level.doors().stream()
                .map(Door::namedKey)
                .filter(Objects::nonNull)
                .distinct()
                .sorted(Comparator.comparing(Key::colour))
                .forEach(key -> {
                    entries.add(new Figure.Entry(
                            key.name() + " key", (pen, at) -> Signs.key(pen, at, LEGEND_RADIUS, key.colour())));
                    entries.add(new Figure.Entry(
                            key.name() + " lock", (pen, at) -> Signs.lock(pen, at, LEGEND_RADIUS, key.colour())));
                });
        return entries;
    }

    private static Figure.Entry swatch(String meaning, Color colour, double width, double height) {
        return new Figure.Entry(meaning, (pen, at) -> pen.fill(Signs.box(at, width, height), colour));
    }
}
