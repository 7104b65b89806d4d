package dev.pcg.level.dungeon.place;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.dungeon.stamp.BitPlane;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.graph.Graph;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rooms and corridors that have a place so far. It keeps a wall between any two of them on a floor, even across a
 * corner, except at a link's own doors.
 */
public final class Board {
    private static final Rect FIRST_ROOM = new Rect(-128, -80, 192, 80);

    private final Graph graph;
    private final @Nullable Piece[] pieces;
    private final @Nullable Corridor[] corridors;
    /** For each floor, like the next. */
    private final BitPlane[] open;

    private final @Nullable BitPlane[] thickWalls;
    /** Nothing lies west or north of this corner. */
    private int west = Integer.MIN_VALUE;

    private int north = Integer.MIN_VALUE;
    private final int[] turns;
    private int puts;

    Board(Graph graph, int floors) {
        this.graph = graph;
        pieces = new Piece[graph.nodes()];
        turns = new int[graph.nodes()];
        corridors = new Corridor[graph.edges()];
        open = new BitPlane[floors];
        Arrays.setAll(open, floor -> new BitPlane(FIRST_ROOM));
        thickWalls = new BitPlane[floors];
    }

    public Graph graph() {
        return graph;
    }

    public Piece piece(int room) {
        return Objects.requireNonNull(pieces[room]);
    }

    /** It starts at the link's first room. */
    public Corridor corridor(int link) {
        return Objects.requireNonNull(corridors[link]);
    }

    public int floors() {
        return open.length;
    }

    /** The box around everything and its walls, from the corner if one is fixed. */
    public Rect bounds() {
        Rect bounds = piece(0).box();
        for (int room = 1; room < pieces.length; room++) {
            bounds = bounds.union(piece(room).box());
        }
        for (int link = 0; link < corridors.length; link++) {
            bounds = bounds.union(corridor(link).box().grown(1));
        }
        // A cave need not fill its box, and a map as text cannot end in bare rock.
        int east = bounds.x1();
        int south = bounds.y1();
        while (isBare(new Rect(east - 1, bounds.y0(), east, south))) {
            east--;
        }
        while (isBare(new Rect(bounds.x0(), south - 1, east, south))) {
            south--;
        }
        return west == Integer.MIN_VALUE
                ? new Rect(bounds.x0(), bounds.y0(), east, south)
                : new Rect(west, north, east, south);
    }

    private boolean isBare(Rect area) {
        for (int floor = 0; floor < open.length; floor++) {
            BitPlane walls = thickWalls[floor];
            if (open[floor].count(area.grown(1), 1) > 0 || (walls != null && walls.count(area, 1) > 0)) {
                return false;
            }
        }
        return true;
    }

    /** Keeps all that comes later within the present north and west edges, so that no tile changes its number. */
    public void fixCorner() {
        Rect bounds = bounds();
        fixCorner(bounds.x0(), bounds.y0());
    }

    void fixCorner(int x, int y) {
        west = x;
        north = y;
    }

    void freeCorner() {
        fixCorner(Integer.MIN_VALUE, Integer.MIN_VALUE);
    }

    /** Fixes the corner at a tile, or as much further out as everything needs. */
    void widenCorner(int x, int y) {
        freeCorner();
        Rect bounds = bounds();
        fixCorner(Math.min(x, bounds.x0()), Math.min(y, bounds.y0()));
    }

    /** Keeps rooms and corridors away from tiles that are still rock, and returns those, for {@link #release}. */
    public List<Stretch> reserve(List<Stretch> tiles) {
        List<Stretch> rock = tiles.stream()
                .filter(tile -> open[tile.floor()].isClear(tile.area()))
                .collect(toReadOnlyList());
        paint(rock, true);
        return rock;
    }

    public void release(List<Stretch> reserved) {
        paint(reserved, false);
    }

    /** A room that was put later has a higher one. */
    public int turnOf(int room) {
        return turns[room];
    }

    boolean isDug(int link) {
        return corridors[link] != null;
    }

    /** Where corridors may run. */
    Rect limits() {
        return new Rect(west + 1, north + 1, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    boolean has(int room) {
        return pieces[room] != null;
    }

    BitPlane open(int floor) {
        return open[floor];
    }

    @Nullable
    BitPlane thickWalls(int floor) {
        return thickWalls[floor];
    }

    boolean fits(Piece piece) {
        return fits(piece.stamp(), piece.x(), piece.y(), piece.floor());
    }

    boolean fits(Stamp stamp, int x, int y, int floor) {
        BitPlane dug = open[floor];
        if (x < west || y < north || dug.meets(stamp.halo(), x, y)) {
            return false;
        }
        BitPlane own = stamp.thickWalls();
        if (own != null && dug.meets(own, x, y)) {
            return false;
        }
        BitPlane walls = thickWalls[floor];
        return walls == null || !(walls.meets(stamp.floor(), x, y) || (own != null && walls.meets(own, x, y)));
    }

    /** Whether a corridor can be dug between two rooms that are in place. */
    boolean fits(Corridor corridor) {
        Rect door = corridor.start().tiles();
        int jambX = corridor.start().runsEast() ? 1 : 0;
        int jambY = 1 - jambX;
        return canDig(corridor.tiles())
                && open[corridor.startFloor()].isClear(
                        door.x0() - jambX, door.y0() - jambY, door.x1() + jambX, door.y1() + jambY)
                && hasNoThickWall(door, corridor.startFloor())
                && hasNoThickWall(corridor.end().tiles(), corridor.endFloor());
    }

    boolean canDig(List<Stretch> stretches) {
        for (int i = 0; i < stretches.size(); i++) {
            Stretch part = stretches.get(i);
            if (!canDig(part.area(), part.floor()) || (part.isStairs() && !canDig(part.area(), part.topFloor()))) {
                return false;
            }
        }
        return true;
    }

    boolean canDig(Rect area, int floor) {
        return area.x0() > west
                && area.y0() > north
                && open[floor].isClear(area.x0() - 1, area.y0() - 1, area.x1() + 1, area.y1() + 1)
                && hasNoThickWall(area, floor);
    }

    void put(int room, Piece piece) {
        pieces[room] = piece;
        turns[room] = ++puts;
        toggle(piece);
    }

    /** Digs a corridor that starts at the origin of a half-edge. */
    void dig(int half, Corridor corridor) {
        corridors[half / 2] = half % 2 == 0 ? corridor : corridor.reversed();
        paint(corridor, true);
    }

    /** Takes a room away, with its corridors. */
    void remove(int room) {
        for (int i = 0; i < graph.degree(room); i++) {
            fillIn(graph.half(room, i) / 2);
        }
        toggle(piece(room));
        pieces[room] = null;
    }

    void fillIn(int link) {
        Corridor corridor = corridors[link];
        if (corridor != null) {
            paint(corridor, false);
            corridors[link] = null;
        }
    }

    /** Opens or closes tiles that belong to no link yet. */
    void paint(List<Stretch> stretches, boolean isOpen) {
        for (int i = 0; i < stretches.size(); i++) {
            Stretch part = stretches.get(i);
            for (int floor = part.floor(); floor <= part.topFloor(); floor++) {
                open[floor].fill(part.area(), isOpen);
            }
        }
    }

    private boolean hasNoThickWall(Rect area, int floor) {
        BitPlane walls = thickWalls[floor];
        return walls == null || walls.isClear(area);
    }

    private void toggle(Piece piece) {
        open[piece.floor()].toggle(piece.stamp().floor(), piece.x(), piece.y());
        BitPlane own = piece.stamp().thickWalls();
        if (own != null) {
            BitPlane walls = Objects.requireNonNullElseGet(thickWalls[piece.floor()], () -> new BitPlane(FIRST_ROOM));
            walls.toggle(own, piece.x(), piece.y());
            thickWalls[piece.floor()] = walls;
        }
    }

    private void paint(Corridor corridor, boolean isOpen) {
        open[corridor.startFloor()].fill(corridor.start().tiles(), isOpen);
        open[corridor.endFloor()].fill(corridor.end().tiles(), isOpen);
        paint(corridor.tiles(), isOpen);
    }
}
