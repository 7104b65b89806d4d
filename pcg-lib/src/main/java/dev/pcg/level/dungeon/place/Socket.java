package dev.pcg.level.dungeon.place;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A room with corridors led from its doors to its top and its bottom, in a given order and without crossing. Those
 * that start on another side go round the room in nested lanes:
 *
 * <pre>
 *   | |  |
 *   | | #+#
 *   | '-+.#
 *   |   #+#
 *   '----'
 * </pre>
 *
 * <p>Sides are counted on past west without starting again, so a side less the side aimed at is the number of quarter
 * turns, and tells which way round.
 */
final class Socket {
    private static final int TOP = 0;
    private static final int BOTTOM = 2;
    private static final int SIDES = 4;

    /** A corridor's corners from its door outward, as x and y in turn. It goes straight up or down from the last. */
    record Lead(DoorPlace door, List<Integer> corners) {
        int x() {
            return corners.get(corners.size() - 2);
        }
    }

    private final Stamp stamp;
    private final int width;
    private final int ins;
    private final List<Lead> leads = new ArrayList<>();
    private Rect extent;

    /** The stamp must have a separate place for each corridor. */
    Socket(Stamp stamp, int ins, int outs, int width) {
        this.stamp = stamp;
        this.width = width;
        this.ins = ins;
        extent = core();
        List<DoorPlace> doors = choose(stamp.separatePlaces(width), ins, outs);
        int[] sides = rotate(doors);
        int[] lanes = lanes(sides);
        for (int i = 0; i < doors.size(); i++) {
            leads.add(lead(doors.get(i), sides[i], aim(i), lanes[i]));
        }
    }

    Stamp stamp() {
        return stamp;
    }

    /** The box around the room and its lanes. */
    Rect extent() {
        return extent;
    }

    /** A corridor from above, counted from the west. */
    Lead in(int index) {
        return leads.get(index);
    }

    /** A corridor to below, counted from the west. */
    Lead out(int index) {
        return leads.get(leads.size() - 1 - index);
    }

    /** Takes places on the north and south sides as far as they go, and then any. They stay in clockwise order. */
    private static List<DoorPlace> choose(List<DoorPlace> places, int ins, int outs) {
        boolean[] chosen = new boolean[places.size()];
        int count = spread(places, chosen, ins, side -> side == Side.NORTH);
        count += spread(places, chosen, outs, side -> side == Side.SOUTH);
        count += spread(places, chosen, ins + outs - count, side -> side.axis() == 0);
        spread(places, chosen, ins + outs - count, side -> true);
        return new ArrayList<>(IntStream.range(0, chosen.length)
                .filter(i -> chosen[i])
                .mapToObj(places::get)
                .collect(toReadOnlyList()));
    }

    private static int spread(List<DoorPlace> places, boolean[] chosen, int wanted, Predicate<Side> suits) {
        int[] free = IntStream.range(0, chosen.length)
                .filter(i -> !chosen[i] && suits.test(places.get(i).side()))
                .toArray();
        int count = Math.min(wanted, free.length);
        for (int i = 0; i < count; i++) {
            chosen[free[(2 * i + 1) * free.length / (2 * count)]] = true;
        }
        return count;
    }

    /** Starts the list at the door that makes for the fewest turns, and returns the side of each. */
    private int[] rotate(List<DoorPlace> doors) {
        int count = doors.size();
        int[] best = new int[count];
        int bestFirst = 0;
        int fewest = Integer.MAX_VALUE;
        int[] sides = new int[count];
        for (int choice = 0; choice < 2 * count; choice++) {
            int first = choice / 2;
            int turns = 0;
            for (int i = 0; i < count; i++) {
                sides[i] = doors.get((first + i) % count).side().ordinal() + SIDES * ((first + i) / count - choice % 2);
                turns += Math.abs(aim(i) - sides[i]);
            }
            if (turns < fewest && !nestsAllRound(sides, 1) && !nestsAllRound(sides, -1)) {
                fewest = turns;
                bestFirst = first;
                best = sides.clone();
            }
        }
        Collections.rotate(doors, -bestFirst);
        return best;
    }

    /** A corridor that follows another round the room takes the lane outside it. */
    private int[] lanes(int[] sides) {
        int count = sides.length;
        int[] lanes = new int[count];
        for (int way = -1; way <= 1; way += 2) {
            // Twice round, as a chain of lanes may run past the end of the list.
            for (int step = 0; step < 2 * count; step++) {
                int i = way > 0 ? count - 1 - step % count : step % count;
                if (nests(sides, i, way)) {
                    lanes[i] = lanes[Math.floorMod(i + way, count)] + 1;
                }
            }
        }
        return lanes;
    }

    private boolean nestsAllRound(int[] sides, int way) {
        return IntStream.range(0, sides.length).allMatch(i -> nests(sides, i, way));
    }

    /** Whether a corridor that goes clockwise, for way 1, or the other way, for -1, passes the next one's door. */
    private boolean nests(int[] sides, int index, int way) {
        int next = sides[Math.floorMod(index + way, sides.length)] + SIDES * Math.floorDiv(index + way, sides.length);
        return way * (aim(index) - next) > 0;
    }

    private int aim(int index) {
        return index < ins ? TOP : BOTTOM;
    }

    private Lead lead(DoorPlace door, int side, int aim, int lane) {
        Rect ring = core().grown(lane * (width + 1));
        int[] edges = {ring.y0() - width, ring.x1(), ring.y1(), ring.x0() - width};
        int[] corners = new int[2 + 2 * Math.abs(aim - side)];
        corners[0] = door.mouthX(width);
        corners[1] = door.mouthY(width);
        extent = extent.union(Rect.sized(corners[0], corners[1], width, width));
        for (int i = 2, at = side; at != aim; i += 2, at += Integer.signum(aim - side)) {
            int edge = Math.floorMod(at, SIDES);
            corners[i] = edge % 2 == 1 ? edges[edge] : corners[i - 2];
            corners[i + 1] = edge % 2 == 0 ? edges[edge] : corners[i - 1];
            extent = extent.union(Rect.sized(corners[i], corners[i + 1], width, width));
        }
        return new Lead(door, IntStream.of(corners).boxed().collect(toReadOnlyList()));
    }

    /** A corridor that is wider than its door can stand out past the room's corner. */
    private Rect core() {
        return Rect.sized(0, 0, stamp.width(), stamp.height()).grown(width / 2);
    }
}
