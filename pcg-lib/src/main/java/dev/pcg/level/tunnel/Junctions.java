package dev.pcg.level.tunnel;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.graph.Graph;
import dev.pcg.level.volume.carve.Cell;
import java.util.List;
import java.util.stream.IntStream;

/** The tunnel ends that open into each room. End {@code 2t} is the start of tunnel {@code t}, and {@code 2t + 1} its end. */
final class Junctions {
    private final Graph graph;
    /** The x, y and z of each end, since in a large mine following references costs more than all else in a search. */
    private final int[] mouths;

    Junctions(Excavation excavation) {
        List<Tunnel> tunnels = excavation.tunnels();
        int[] rooms = new int[2 * tunnels.size()];
        mouths = new int[3 * rooms.length];
        for (int end = 0; end < rooms.length; end++) {
            Tunnel tunnel = tunnels.get(end / 2);
            rooms[end] = tunnel.room(end % 2).id();
            for (int axis = 0; axis < 3; axis++) {
                mouths[3 * end + axis] = tunnel.mouth(end % 2).get(axis);
            }
        }
        graph = new Graph(excavation.chambers().size(), rooms);
    }

    int count(int room) {
        return graph.degree(room);
    }

    /** One of a room's ends, counted from 0. */
    int end(int room, int index) {
        return graph.half(room, index);
    }

    int room(int end) {
        return graph.origin(end);
    }

    Cell mouth(int end) {
        return new Cell(mouths[3 * end], mouths[3 * end + 1], mouths[3 * end + 2]);
    }

    List<Cell> mouths(int room) {
        return IntStream.range(0, count(room))
                .mapToObj(i -> mouth(end(room, i)))
                .collect(toReadOnlyList());
    }
}
