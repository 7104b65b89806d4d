package dev.pcg.director;

import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Vectors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjDoubleConsumer;
import org.joml.Vector3fc;

/**
 * A room, or the passages near one stretch of the route, with its spawn points.
 *
 * @param along how far along the route it is met, from 0 to 1
 * @param size in ordinary rooms; 0 for a safe one
 * @param role its room's, or empty for passages
 */
record SpawnArea(double along, double size, String role, Map<SpawnKind, List<Spawn>> spawns) {
    private static final int STRETCHES = 64;
    /** Passages count as one room for so many enemy points. */
    private static final double POINTS_IN_ROOM = 8;

    /** The sites of a level, in the order of its route. */
    static List<SpawnArea> of(Level level) {
        List<Vector3fc> route = level.route();
        double[] along = alongRoute(route);
        double[] roomsAlong = placeRooms(level, along);
        int stride = (route.size() + STRETCHES - 1) / STRETCHES;
        // Rooms are keyed by id, and stretches by the complement of their point on the route.
        Map<Integer, Map<SpawnKind, List<Spawn>>> groups = new TreeMap<>();
        for (Spawn spawn : level.spawns()) {
            SpawnKind kind = spawn.kind();
            if (kind.isHostile()
                    && spawn.room() != Room.NONE
                    && level.rooms().get(spawn.room()).safe()) {
                continue;
            }
            groups.computeIfAbsent(
                            spawn.room() != Room.NONE ? spawn.room() : ~nearest(route, stride, spawn.position()),
                            absent -> new EnumMap<>(SpawnKind.class))
                    .computeIfAbsent(kind, absent -> new ArrayList<>())
                    .add(spawn);
        }
        List<SpawnArea> sites = new ArrayList<>();
        groups.forEach((key, spawns) -> {
            double points = spawns.getOrDefault(SpawnKind.ENEMY, List.of()).size();
            sites.add(
                    key < 0
                            ? new SpawnArea(along[~key], points / POINTS_IN_ROOM, "", spawns)
                            : new SpawnArea(
                                    roomsAlong[key],
                                    Math.min(1, points / POINTS_IN_ROOM),
                                    level.rooms().get(key).role(),
                                    spawns));
        });
        sites.sort(Comparator.comparingDouble(SpawnArea::along));
        return sites;
    }

    List<Spawn> points(SpawnKind kind) {
        return spawns.getOrDefault(kind, List.of());
    }

    private static double[] alongRoute(List<Vector3fc> route) {
        double[] along = new double[route.size()];
        double length = Vectors.length(route);
        for (int i = 1; i < along.length; i++) {
            along[i] = Math.min(1, along[i - 1] + Vectors.distance(route.get(i - 1), route.get(i)) / length);
        }
        return along;
    }

    /** A room on the route is met where that first turns in it, and any other where the way to it branches off. */
    private static double[] placeRooms(Level level, double[] along) {
        double[] places = new double[level.rooms().size()];
        Arrays.fill(places, -1);
        Deque<Room> placed = new ArrayDeque<>();
        ObjDoubleConsumer<Room> place = (room, at) -> {
            if (places[room.id()] < 0) {
                places[room.id()] = at;
                placed.add(room);
            }
        };
        for (int i = 0; i < along.length; i++) {
            double at = along[i];
            level.roomAt(level.route().get(i)).ifPresent(room -> place.accept(room, at));
        }
        while (!placed.isEmpty()) {
            Room room = placed.remove();
            level.neighbours(room).forEach(next -> place.accept(next, places[room.id()]));
        }
        return places;
    }

    private static int nearest(List<Vector3fc> route, int stride, Vector3fc point) {
        int best = 0;
        double least = Vectors.distance(route.get(0), point);
        for (int i = stride; i < route.size(); i += stride) {
            double distance = Vectors.distance(route.get(i), point);
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }
}
