package dev.pcg.level.plan.format;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.internal.IntList;
import dev.pcg.level.Key;
import dev.pcg.level.Side;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TileMarker;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Checks a template's rows, and gives them their one form: walled in, and in the smallest rectangle. */
public final class TemplateDrawing {
    static final char WALL = '#';
    public static final char FLOOR = '.';
    static final char DOOR = '+';
    static final char OUTSIDE = ' ';
    static final String SIGNS = "#.+ ";

    /** Space for added walls, and for the outside to flow round them. */
    private static final int MARGIN = 2;

    /** A fault at one tile, so that a reader can name that row's line. */
    static final class Fault extends BadInputException {
        final int row;

        Fault(int x, int y, String problem) {
            super("row " + (y + 1) + ", column " + (x + 1) + ": " + problem);
            row = y;
        }
    }

    private final int width;
    private final char[] tiles;
    private int west = Integer.MAX_VALUE;
    private int north = Integer.MAX_VALUE;
    private int east;
    private int south;

    public TemplateDrawing(List<String> rows) {
        List<String> drawn = rows.stream().map(String::stripTrailing).collect(toReadOnlyList());
        int columns = drawn.stream().mapToInt(String::length).max().orElse(0);
        // Blank margins do not count toward the size, but are bounded too.
        if (Math.max(columns, drawn.size()) > 2 * Template.LARGEST) {
            throw tooLarge(columns, drawn.size());
        }
        width = columns + 2 * MARGIN;
        tiles = new char[width * (drawn.size() + 2 * MARGIN)];
        Arrays.fill(tiles, OUTSIDE);
        for (int y = 0; y < drawn.size(); y++) {
            drawn.get(y).getChars(0, drawn.get(y).length(), tiles, (y + MARGIN) * width + MARGIN);
        }
        checkFloor();
        addWalls();
        checkDoors();
        measure();
    }

    public List<String> rows() {
        return IntStream.range(north, south)
                .mapToObj(y -> new String(tiles, y * width + west, east - west))
                .collect(toReadOnlyList());
    }

    /** Moves markers from the given rows on to {@link #rows()}. */
    public List<TileMarker> place(List<TileMarker> markers) {
        SortedMap<Integer, TileMarker> placed = new TreeMap<>();
        for (TileMarker marker : markers) {
            int x = marker.x() + MARGIN - west;
            int y = marker.y() + MARGIN - north;
            int tile = (y + north) * width + x + west;
            boolean isInside = x >= 0 && y >= 0 && x < east - west && y < south - north;
            if (marker.facing() != null && !Side.COMPASS.contains(marker.facing())) {
                throw new Fault(marker.x(), marker.y(), "a marker faces north, east, south or west");
            }
            Key given = marker.key();
            Key key = given == null ? null : Key.named(List.of(given.name())).get(0);
            TileMarker moved = new TileMarker(marker.name(), x, y, marker.facing(), key, marker.properties());
            if (!isInside || tiles[tile] != FLOOR || placed.put(tile, moved) != null) {
                throw new Fault(marker.x(), marker.y(), Names.quote(marker.name()) + " needs a floor tile of its own");
            }
        }
        return List.copyOf(placed.values());
    }

    private void checkFloor() {
        int first = new String(tiles).indexOf(FLOOR);
        if (first < 0) {
            throw new BadInputException("there is no floor; draw it with '.', as a space is outside the room");
        }
        BitSet piece = flood(first);
        for (int tile = 0; tile < tiles.length; tile++) {
            if (SIGNS.indexOf(tiles[tile]) < 0) {
                throw fault(tile, "expected #, ., + or a space, found " + Names.quote(String.valueOf(tiles[tile])));
            }
            if (tiles[tile] == FLOOR && !piece.get(tile)) {
                throw fault(tile, "this floor is cut off from the rest; a room's floor is one piece");
            }
        }
    }

    private void addWalls() {
        int[] around = {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
        for (int tile = 0; tile < tiles.length; tile++) {
            for (int i = 0; i < around.length && tiles[tile] == FLOOR; i++) {
                if (tiles[tile + around[i]] == OUTSIDE) {
                    tiles[tile + around[i]] = WALL;
                }
            }
        }
    }

    private void checkDoors() {
        BitSet outside = flood(0);
        for (int tile = 0; tile < tiles.length; tile++) {
            if (tiles[tile] == DOOR && !leadsOut(tile, 1, width, outside) && !leadsOut(tile, width, 1, outside)) {
                throw fault(tile, "a + needs floor on one side, the outside opposite it, and wall on the other two");
            }
        }
    }

    private boolean leadsOut(int door, int through, int along, BitSet outside) {
        return ((tiles[door - through] == FLOOR && outside.get(door + through))
                        || (tiles[door + through] == FLOOR && outside.get(door - through)))
                && tiles[door - along] != FLOOR
                && tiles[door + along] != FLOOR;
    }

    private void measure() {
        for (int tile = 0; tile < tiles.length; tile++) {
            if (tiles[tile] != OUTSIDE) {
                west = Math.min(west, tile % width);
                east = Math.max(east, tile % width + 1);
                north = Math.min(north, tile / width);
                south = tile / width + 1;
            }
        }
        if (Math.max(east - west, south - north) > Template.LARGEST) {
            throw tooLarge(east - west, south - north);
        }
    }

    /** Only the outside touches the edge, so a step that wraps to the next row does no harm. */
    private BitSet flood(int start) {
        BitSet reached = new BitSet();
        IntList open = new IntList();
        reached.set(start);
        open.add(start);
        int[] steps = {-width, -1, 1, width};
        for (int head = 0; head < open.size(); head++) {
            for (int step : steps) {
                int next = open.get(head) + step;
                if (next >= 0 && next < tiles.length && tiles[next] == tiles[start] && !reached.get(next)) {
                    reached.set(next);
                    open.add(next);
                }
            }
        }
        return reached;
    }

    private Fault fault(int tile, String problem) {
        return new Fault(tile % width - MARGIN, tile / width - MARGIN, problem);
    }

    private static BadInputException tooLarge(int columns, int rows) {
        return new BadInputException("a template may have " + Template.LARGEST + " tiles each way with its walls, not "
                + columns + " by " + rows);
    }
}
