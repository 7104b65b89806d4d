package dev.pcg.level.base;

import dev.pcg.internal.IntList;
import dev.pcg.level.Connection;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Which rooms are joined, and how many connections each lies from room 0. */
final class RoomGraph {
    private final IntList[] links;
    private final int[] depths;

    RoomGraph(int rooms, List<Connection> connections) {
        links = new IntList[rooms];
        Arrays.setAll(links, room -> new IntList());
        for (Connection connection : connections) {
            links[connection.from()].add(connection.to());
            links[connection.to()].add(connection.from());
        }
        depths = new int[rooms];
        IntList queue = new IntList();
        queue.add(0);
        for (int next = 0; next < queue.size(); next++) {
            int room = queue.get(next);
            for (int i = 0; i < links[room].size(); i++) {
                int other = links[room].get(i);
                if (other != 0 && depths[other] == 0) {
                    depths[other] = depths[room] + 1;
                    queue.add(other);
                }
            }
        }
    }

    int depth(int room) {
        return depths[room];
    }

    IntStream neighbours(int room) {
        return IntStream.range(0, links[room].size())
                .map(links[room]::get)
                .distinct()
                .sorted();
    }
}
