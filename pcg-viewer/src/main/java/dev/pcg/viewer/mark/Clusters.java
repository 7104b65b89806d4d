package dev.pcg.viewer.mark;

import dev.pcg.level.Room;
import dev.pcg.viewer.overlay.Overlay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Gathers the things that would crowd each other on the screen. Lengths are in points. */
final class Clusters {
    /** A little more than the width of a cluster's badge. */
    static final float SPACING = 23;
    /** All that is in a room which looks smaller than this is one cluster. */
    static final float OPEN_ROOM = 130;
    /** Below this a room is hardly larger than a badge, and several share one. */
    private static final float TINY_ROOM = 26;

    private static final float ROOM_SPACING = 27;
    private static final float WIDEST_SPACING = 56;

    record Dot(Vector2fc at, Overlay.Thing thing, Overlay.Entry entry) {}

    /** @param room how large its room looks, if it is all of one room; otherwise 0 */
    record Cluster(Vector2fc at, List<Dot> dots, double room) {}

    private final Map<Long, List<Cluster>> cells = new HashMap<>();
    private final List<Cluster> all = new ArrayList<>();

    private Clusters() {}

    /** @param sizeOf how large a room looks, by its id; for {@link Room#NONE}, how large a usual one does */
    static List<Cluster> of(List<Dot> dots, IntToDoubleFunction sizeOf) {
        Clusters clusters = new Clusters();
        // Passages come last, so that what is in them joins a room's cluster.
        Map<Integer, List<Dot>> rooms = new TreeMap<>(Comparator.reverseOrder());
        dots.forEach(dot -> rooms.computeIfAbsent(dot.thing.room(), first -> new ArrayList<>())
                .add(dot));
        rooms.forEach((room, members) -> {
            double size = sizeOf.applyAsDouble(room);
            float spacing = size >= OPEN_ROOM ? SPACING : size >= TINY_ROOM ? ROOM_SPACING : WIDEST_SPACING;
            if (room == Room.NONE || size >= OPEN_ROOM) {
                members.forEach(dot -> clusters.add(new Cluster(dot.at, new ArrayList<>(List.of(dot)), 0), spacing));
            } else {
                Vector2f middle = new Vector2f();
                members.forEach(dot -> middle.add(dot.at));
                clusters.add(new Cluster(middle.div(members.size()), members, size), spacing);
            }
        });
        return clusters.all;
    }

    private void add(Cluster cluster, float spacing) {
        IntStream.range(0, 9)
                .mapToObj(side -> cells.getOrDefault(cellOf(cluster.at, side % 3 - 1, side / 3 - 1), List.of()))
                .flatMap(List::stream)
                .filter(other -> other.at.distance(cluster.at) < spacing)
                .min(Comparator.comparingDouble(other -> other.at.distance(cluster.at)))
                .ifPresentOrElse(near -> near.dots.addAll(cluster.dots), () -> {
                    cells.computeIfAbsent(cellOf(cluster.at, 0, 0), empty -> new ArrayList<>())
                            .add(cluster);
                    all.add(cluster);
                });
    }

    private static long cellOf(Vector2fc at, int right, int down) {
        return (((long) Math.floor(at.x() / WIDEST_SPACING) + right) << 32)
                + (long) Math.floor(at.y() / WIDEST_SPACING)
                + down;
    }
}
