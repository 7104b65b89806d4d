package dev.pcg.level.dungeon.place;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.graph.Graph;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Moves rooms of a finished board. Their corridors are dug anew, as are any that they come down on.
 *
 * @param nameOf a room's name, for messages
 */
public record Mover(Board board, Spacing spacing, Storeys storeys, IntFunction<String> nameOf) {
    /**
     * Refuses a move that cannot be made, and the board is then of no more use.
     *
     * @param reserved tiles that will be opened later, and that stay where they are
     * @param carried those that move with the rooms, where they come to lie
     */
    public void move(int[] rooms, int east, int south, List<Stretch> reserved, List<Stretch> carried, Rng rng) {
        Rect before = board.bounds();
        List<Stretch> held = board.reserve(reserved);
        List<Piece> moved = IntStream.of(rooms)
                .mapToObj(room -> board.piece(room).moved(east, south))
                .collect(toReadOnlyList());
        IntStream.of(rooms).forEach(board::remove);
        board.freeCorner();
        for (Stretch tile : carried) {
            if (!board.canDig(tile.area(), tile.floor())) {
                clear(tile.area().grown(1), tile.floor());
            }
            if (!board.canDig(tile.area(), tile.floor())) {
                throw inTheWay(rooms[0], tile.area().grown(1), tile.floor());
            }
        }
        for (int i = 0; i < rooms.length; i++) {
            Piece piece = moved.get(i);
            if (!board.fits(piece)) {
                clear(piece.box(), piece.floor());
            }
            if (!board.fits(piece)) {
                throw inTheWay(rooms[i], piece.box(), piece.floor());
            }
            board.put(rooms[i], piece);
        }
        List<Stretch> heldToo = board.reserve(carried);
        int stuck = new Rejoiner(board, spacing, storeys).joinAll(Rejoiner.DETOUR, rng);
        if (stuck != Schedule.NONE) {
            throw new BadInputException(nameOf.apply(rooms[0]) + " cannot lie there: no corridor could then join "
                    + nameOf.apply(board.graph().origin(2 * stuck)) + " and "
                    + nameOf.apply(board.graph().target(2 * stuck)));
        }
        board.release(heldToo);
        board.release(held);
        board.widenCorner(before.x0(), before.y0());
    }

    /** Fills in the corridors that cross an area. */
    private void clear(Rect area, int floor) {
        for (int link = 0; link < board.graph().edges(); link++) {
            if (board.isDug(link) && board.corridor(link).crosses(area, floor)) {
                board.fillIn(link);
            }
        }
    }

    private BadInputException inTheWay(int room, Rect area, int floor) {
        Graph graph = board.graph();
        String obstacle = IntStream.range(0, graph.nodes())
                .filter(other -> board.has(other)
                        && board.piece(other).floor() == floor
                        && board.piece(other).box().grown(-1).overlaps(area))
                .mapToObj(nameOf)
                .findFirst()
                .orElse("a painted tile or a drawn wall");
        return new BadInputException(nameOf.apply(room) + " cannot lie there: " + obstacle + " is in the way");
    }
}
