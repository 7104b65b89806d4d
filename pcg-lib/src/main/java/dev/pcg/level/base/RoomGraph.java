package dev.pcg.level.base;

import dev.pcg.level.Connection;
import dev.pcg.level.Room;
import dev.pcg.level.graph.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Which rooms are joined, and how many connections each lies from room 0. */
final class RoomGraph {
    private final Graph graph;
    private final int[] depths;

    RoomGraph(int rooms, List<Connection> connections) {
        int[] ends = new int[2 * connections.size()];
        for (int i = 0; i < connections.size(); i++) {
            ends[2 * i] = connections.get(i).from();
            ends[2 * i + 1] = connections.get(i).to();
        }
        graph = new Graph(rooms, ends);
        depths = graph.distancesFrom(0);
    }

    int depth(int room) {
        return Math.max(0, depths[room]);
    }

    /** Those of the rooms that are joined to one, each once, by their ids. */
    List<Room> neighbours(int room, List<Room> rooms) {
        int[] ids = new int[graph.degree(room)];
        Arrays.setAll(ids, i -> graph.target(graph.half(room, i)));
        Arrays.sort(ids);
        List<Room> joined = new ArrayList<>(ids.length);
        for (int i = 0; i < ids.length; i++) {
            if (i == 0 || ids[i] != ids[i - 1]) {
                joined.add(rooms.get(ids[i]));
            }
        }
        return Collections.unmodifiableList(joined);
    }
}
