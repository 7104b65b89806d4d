package dev.pcg.level.tiles;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.plan.Orientation;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tiles that are labelled with a colour at each of eight points: clockwise from the top edge, edges and corners in turn.
 *
 * @param colours colour 1 is the first of these, and colour 0 is unset
 * @param wangIds by tile, its eight colours, a byte each, with the top edge in the lowest
 */
public record WangSet(String name, List<Colour> colours, Map<Integer, Long> wangIds) {
    public static final int POINTS = 8;
    public static final int MOST_COLOURS = 255;
    /** The bytes of a Wang id that hold edges. */
    public static final long EDGES = 0x00FF00FF00FF00FFL;

    public static final long CORNERS = ~EDGES;

    /** Where each point lies in a tile that is three points wide. */
    static final int[] ACROSS = {1, 2, 2, 2, 1, 0, 0, 0};

    static final int[] DOWN = {0, 0, 1, 2, 2, 2, 1, 0};

    /** One terrain. */
    public record Colour(String name, double probability, CustomProperties properties) {}

    public WangSet {
        colours = List.copyOf(colours);
        wangIds = Collections.unmodifiableMap(new TreeMap<>(wangIds));
    }

    public static int colourAt(long wangId, int point) {
        return (int) (wangId >>> (Byte.SIZE * point)) & MOST_COLOURS;
    }

    public static long withColour(long wangId, int point, int colour) {
        return (wangId & ~((long) MOST_COLOURS << (Byte.SIZE * point))) | ((long) colour << (Byte.SIZE * point));
    }

    /** As a TSX file has it. */
    public static String format(long wangId) {
        return IntStream.range(0, POINTS)
                .mapToObj(point -> Integer.toString(colourAt(wangId, point)))
                .collect(Collectors.joining(","));
    }

    /** The colours of a tile once it is turned. */
    public static long turned(long wangId, Orientation orientation) {
        long turned = 0;
        for (int point = 0; point < POINTS; point++) {
            int mirrored = orientation.isMirrored() ? POINTS - point : point;
            turned = withColour(turned, (mirrored + 2 * Flips.quarters(orientation)) % POINTS, colourAt(wangId, point));
        }
        return turned;
    }

    /** The bytes of an id that this set uses: {@link #EDGES}, {@link #CORNERS} or both. */
    public long usedPoints() {
        long all = wangIds.values().stream().reduce(0L, (one, other) -> one | other);
        return ((all & EDGES) == 0 ? 0 : EDGES) | ((all & CORNERS) == 0 ? 0 : CORNERS);
    }
}
