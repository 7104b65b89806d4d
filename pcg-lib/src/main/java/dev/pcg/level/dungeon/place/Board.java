package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.BitPlane;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.graph.Graph;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rooms and corridors that have a place so far. It keeps a wall between any two of them, even across a corner,
 * except at a link's own doors.
 */
public final class Board {
    private static final Rect FIRST_ROOM = new Rect(-64, -48, 128, 48);

    private final Graph graph;
    private final @Nullable Piece[] pieces;
    private final @Nullable Corridor[] corridors;
    private final BitPlane open = new BitPlane(FIRST_ROOM);
    private @Nullable BitPlane thickWalls;
    /** Nothing lies west or north of this corner. */
    private int west = Integer.MIN_VALUE;

    private int north = Integer.MIN_VALUE;

    Board(Graph graph) {
        this.graph = graph;
        pieces = new Piece[graph.nodes()];
        corridors = new Corridor[graph.edges()];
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

    /** The box around everything and its walls, from the corner if one is fixed. */
    public Rect bounds() {
        Rect bounds = piece(0).box();
        for (int room = 1; room < pieces.length; room++) {
            bounds = bounds.union(piece(room).box());
        }
        for (int link = 0; link < corridors.length; link++) {
            bounds = bounds.union(corridor(link).box().grown(1));
        }
        return west == Integer.MIN_VALUE ? bounds : new Rect(west, north, bounds.x1(), bounds.y1());
    }

    /** Keeps all that comes later within the present north and west edges, so that no tile changes its number. */
    public void fixCorner() {
        Rect bounds = bounds();
        west = bounds.x0();
        north = bounds.y0();
    }

    /** Where corridors may run. */
    Rect limits() {
        return new Rect(west + 1, north + 1, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    boolean has(int room) {
        return pieces[room] != null;
    }

    BitPlane open() {
        return open;
    }

    @Nullable
    BitPlane thickWalls() {
        return thickWalls;
    }

    boolean fits(Piece piece) {
        Stamp stamp = piece.stamp();
        if (piece.x() < west || piece.y() < north || open.meets(stamp.halo(), piece.x(), piece.y())) {
            return false;
        }
        BitPlane own = stamp.thickWalls();
        if (own != null && open.meets(own, piece.x(), piece.y())) {
            return false;
        }
        return thickWalls == null
                || !(thickWalls.meets(stamp.floor(), piece.x(), piece.y())
                        || (own != null && thickWalls.meets(own, piece.x(), piece.y())));
    }

    /** Whether a corridor can be dug between two rooms that are in place. */
    boolean fits(Corridor corridor) {
        for (Rect part : corridor.tiles()) {
            if (!canDig(part)) {
                return false;
            }
        }
        DoorPlace door = corridor.start();
        Rect withJambs = door.runsEast()
                ? Rect.sized(door.x() - 1, door.y(), door.width() + 2, 1)
                : Rect.sized(door.x(), door.y() - 1, 1, door.width() + 2);
        return open.isClear(withJambs)
                && (thickWalls == null
                        || (thickWalls.isClear(door.tiles())
                                && thickWalls.isClear(corridor.end().tiles())));
    }

    boolean canDig(Rect area) {
        return area.x0() > west
                && area.y0() > north
                && open.isClear(area.grown(1))
                && (thickWalls == null || thickWalls.isClear(area));
    }

    void put(int room, Piece piece) {
        pieces[room] = piece;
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

    private void toggle(Piece piece) {
        open.toggle(piece.stamp().floor(), piece.x(), piece.y());
        BitPlane own = piece.stamp().thickWalls();
        if (own != null) {
            thickWalls = thickWalls == null ? new BitPlane(FIRST_ROOM) : thickWalls;
            thickWalls.toggle(own, piece.x(), piece.y());
        }
    }

    private void paint(Corridor corridor, boolean isOpen) {
        open.fill(corridor.start().tiles(), isOpen);
        open.fill(corridor.end().tiles(), isOpen);
        for (Rect part : corridor.tiles()) {
            open.fill(part, isOpen);
        }
    }
}
