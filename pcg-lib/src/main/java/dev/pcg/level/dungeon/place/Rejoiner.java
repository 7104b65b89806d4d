package dev.pcg.level.dungeon.place;

import dev.pcg.level.graph.Graph;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;

/** Digs the corridors that are missing between rooms that are in place. */
final class Rejoiner {
    /** How much longer a corridor may be than the distance between its rooms, to go round other things. */
    static final int DETOUR = 90;

    private static final int ORDERS = 4;
    private static final int STAIR_TRIES = 5;

    private final Board board;
    private final Graph graph;
    private final Router router;
    private final boolean hasFloors;

    Rejoiner(Board board, Spacing spacing, Storeys storeys) {
        this.board = board;
        graph = board.graph();
        router = new Router(board, spacing.sharing(), storeys);
        hasFloors = storeys.count() > 1;
    }

    /** Digs them all and returns {@link Schedule#NONE}, or digs none and returns a link that found no way. */
    int joinAll(int detour, Rng rng) {
        List<Integer> missing = new ArrayList<>();
        for (int link = 0; link < graph.edges(); link++) {
            if (!board.isDug(link) && board.has(graph.origin(2 * link)) && board.has(graph.target(2 * link))) {
                missing.add(link);
            }
        }
        for (int order = 1; ; order++) {
            int done = 0;
            while (done < missing.size() && join(missing.get(done), detour, rng)) {
                done++;
            }
            if (done == missing.size()) {
                return Schedule.NONE;
            }
            missing.forEach(board::fillIn);
            if (done == 0 || order == ORDERS) {
                return missing.get(done);
            }
            // The others may have taken its only way.
            missing.add(0, missing.remove(done));
        }
    }

    private boolean join(int link, int detour, Rng rng) {
        Piece from = board.piece(graph.origin(2 * link));
        Piece to = board.piece(graph.target(2 * link));
        int longest =
                detour + (int) (Math.abs(from.middleX() - to.middleX()) + Math.abs(from.middleY() - to.middleY()));
        Corridor corridor = router.join(from, to, longest, rng);
        for (int tried = 0; corridor == null && hasFloors && tried < STAIR_TRIES; tried++) {
            corridor = from.floor() == to.floor()
                    ? router.bridge(from, to, longest, rng)
                    : router.join(from, to, longest, rng);
        }
        if (corridor != null) {
            board.dig(2 * link, corridor);
        }
        return corridor != null;
    }
}
