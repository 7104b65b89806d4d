package dev.pcg.level.dungeon.stamp;

import dev.pcg.level.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where a room can have doors, by looking at it from each side. */
final class DoorFinder {
    private static final int NOTHING = Integer.MAX_VALUE;

    private final Rect box;
    private final BitPlane floor;
    private final @Nullable BitPlane thickWalls;
    private final @Nullable BitPlane drawnDoors;
    private final DoorRules rules;

    /** With no drawn doors, any wall may take one. */
    DoorFinder(
            Rect box, BitPlane floor, @Nullable BitPlane thickWalls, @Nullable BitPlane drawnDoors, DoorRules rules) {
        this.box = box;
        this.floor = floor;
        this.thickWalls = thickWalls;
        this.drawnDoors = drawnDoors;
        this.rules = rules;
    }

    DoorPlace[] find(Side side) {
        return list(side).toArray(new DoorPlace[0]);
    }

    private List<DoorPlace> list(Side side) {
        int[] depths = depths(floor, side);
        int[] thickDepths = thickWalls == null ? null : depths(thickWalls, side);
        List<DoorPlace> places = new ArrayList<>(depths.length);
        if (drawnDoors != null) {
            findDrawn(side, depths, thickDepths, drawnDoors, places);
            return places;
        }
        // A door looks best away from corners, and at its full width.
        for (int width = rules.doorWidth(); width > 0 && places.isEmpty(); width--) {
            for (int flank = 1; flank >= 0 && places.isEmpty(); flank--) {
                for (int start = 1; start + width < depths.length; start++) {
                    if (isFlat(depths, start - flank, start + width + flank)
                            && isInSight(depths, thickDepths, start, width)) {
                        places.add(place(side, start, width, depths[start] - 1));
                    }
                }
            }
        }
        if (!rules.centred() || places.isEmpty()) {
            return places;
        }
        return List.of(Collections.min(
                places,
                Comparator.comparingInt(place ->
                        Math.abs(2 * (place.runsEast() ? place.x() : place.y()) + place.width() - depths.length))));
    }

    /** A run of drawn places takes one door, as wide as the rules and the run allow, anywhere along it. */
    private void findDrawn(
            Side side, int[] depths, int @Nullable [] thickDepths, BitPlane drawn, List<DoorPlace> places) {
        int start = 0;
        while (start < depths.length) {
            int end = start;
            while (end < depths.length && isFlat(depths, start, end + 1) && isDrawn(drawn, side, end, depths[end])) {
                end++;
            }
            int width = Math.min(rules.doorWidth(), end - start);
            for (int first = start; width > 0 && first + width <= end; first++) {
                if (isInSight(depths, thickDepths, first, width)) {
                    places.add(place(side, first, width, depths[first] - 1));
                }
            }
            start = Math.max(end, start + 1);
        }
    }

    private boolean isDrawn(BitPlane drawn, Side side, int along, int depth) {
        DoorPlace tile = place(side, along, 1, depth - 1);
        return drawn.get(tile.x(), tile.y());
    }

    private static boolean isFlat(int[] depths, int start, int end) {
        for (int i = start; i < end; i++) {
            if (depths[i] == NOTHING || depths[i] != depths[start]) {
                return false;
            }
        }
        return true;
    }

    /** Whether a corridor can run straight out from a door with a wall between it and the room's own floor. */
    private boolean isInSight(int[] depths, int @Nullable [] thickDepths, int start, int width) {
        int first = start - (rules.corridorWidth() - width) / 2;
        for (int i = Math.max(0, first - 1); i <= Math.min(depths.length - 1, first + rules.corridorWidth()); i++) {
            boolean isDug = i >= first && i < first + rules.corridorWidth();
            if (depths[i] < depths[start] || (isDug && thickDepths != null && thickDepths[i] < depths[start] - 1)) {
                return false;
            }
        }
        return true;
    }

    private DoorPlace place(Side side, int along, int width, int depth) {
        int across = side.sign() < 0 ? depth : (side.axis() == 2 ? box.height() : box.width()) - 1 - depth;
        return side.axis() == 2 ? new DoorPlace(along, across, width, side) : new DoorPlace(across, along, width, side);
    }

    /** For each column or row, how far in from one side of the box its first set tile lies. */
    private int[] depths(BitPlane tiles, Side side) {
        int[] depths = new int[side.axis() == 2 ? box.width() : box.height()];
        Arrays.fill(depths, NOTHING);
        if (side.axis() == 0) {
            tiles.forEachRun((x0, x1, y) -> depths[y] = Math.min(depths[y], side.sign() < 0 ? x0 : box.width() - x1));
            return depths;
        }
        for (int x = 0; x < depths.length; x += Long.SIZE) {
            long seen = 0;
            for (int depth = 0; depth < box.height(); depth++) {
                long fresh = tiles.word(x, side.sign() < 0 ? depth : box.height() - 1 - depth) & ~seen;
                for (seen |= fresh; fresh != 0; fresh &= fresh - 1) {
                    depths[x + Long.numberOfTrailingZeros(fresh)] = depth;
                }
            }
        }
        return depths;
    }
}
