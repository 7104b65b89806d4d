package dev.pcg.level.dungeon.stamp;

import dev.pcg.level.Side;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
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
        int[] depths = depths(floor, side);
        int[] thickDepths = thickWalls == null ? null : depths(thickWalls, side);
        DoorPlace[] places = new DoorPlace[depths.length];
        if (drawnDoors != null) {
            return Arrays.copyOf(places, findDrawn(side, depths, thickDepths, drawnDoors, places));
        }
        int count = 0;
        // A door looks best away from corners, and at its full width.
        for (int width = rules.doorWidth(); width > 0 && count == 0; width--) {
            for (int flank = 1; flank >= 0 && count == 0; flank--) {
                count = findFlat(side, depths, thickDepths, width, flank, places);
            }
        }
        if (!rules.centred() || count == 0) {
            return Arrays.copyOf(places, count);
        }
        return new DoorPlace[] {
            Collections.min(
                    Arrays.asList(places).subList(0, count),
                    Comparator.comparingInt(place ->
                            Math.abs(2 * (place.runsEast() ? place.x() : place.y()) + place.width() - depths.length)))
        };
    }

    /** Lists the places of one width that have so many tiles of the same flat wall on each side, and counts them. */
    private int findFlat(
            Side side, int[] depths, int @Nullable [] thickDepths, int width, int flank, DoorPlace[] places) {
        // A corridor as narrow as its door has its walls before the flanks, which are flat.
        boolean isSurelyInSight = thickDepths == null && flank > 0 && rules.corridorWidth() == width;
        int count = 0;
        for (int first = 0, end = 1; first < depths.length; first = end++) {
            int depth = depths[first];
            while (end < depths.length && depths[end] == depth) {
                end++;
            }
            int last = depth == NOTHING ? 0 : Math.min(end - flank, depths.length - 1) - width;
            for (int start = Math.max(1, first + flank); start <= last; start++) {
                if (isSurelyInSight || isInSight(depths, thickDepths, start, width)) {
                    places[count++] = place(side, start, width, depth - 1);
                }
            }
        }
        return count;
    }

    /** A run of drawn places takes one door, as wide as the rules and the run allow, anywhere along it. */
    private int findDrawn(Side side, int[] depths, int @Nullable [] thickDepths, BitPlane drawn, DoorPlace[] places) {
        int count = 0;
        int start = 0;
        while (start < depths.length) {
            int end = start;
            while (end < depths.length
                    && depths[end] != NOTHING
                    && depths[end] == depths[start]
                    && isDrawn(drawn, side, end, depths[end])) {
                end++;
            }
            int width = Math.min(rules.doorWidth(), end - start);
            for (int first = start; width > 0 && first + width <= end; first++) {
                if (isInSight(depths, thickDepths, first, width)) {
                    places[count++] = place(side, first, width, depths[first] - 1);
                }
            }
            start = Math.max(end, start + 1);
        }
        return count;
    }

    private boolean isDrawn(BitPlane drawn, Side side, int along, int depth) {
        DoorPlace tile = place(side, along, 1, depth - 1);
        return drawn.get(tile.x(), tile.y());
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
            for (int x = 0; x < box.width(); x += Long.SIZE) {
                for (int y = 0; y < depths.length; y++) {
                    long row = tiles.word(side.sign() < 0 ? x : box.width() - x - Long.SIZE, y);
                    int rock = side.sign() < 0 ? Long.numberOfTrailingZeros(row) : Long.numberOfLeadingZeros(row);
                    depths[y] = Math.min(depths[y], row == 0 ? NOTHING : x + rock);
                }
            }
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
