package dev.pcg.viewer.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final double WIDTH = 80;

    @Test
    void everyLevelReadsFromTheTopDownWithNoRoomOnAnother() {
        for (int seed = 0; seed < 5; seed++) {
            for (Level level : List.of(
                    Dungeon.recipe(seed).generate(),
                    Grid.recipe(seed).generate(),
                    Tunnels.recipe(seed).generate())) {
                RoomGraph graph = RoomGraph.of(level);
                assertEquals(
                        level.spawns(SpawnKind.KEY).size(),
                        graph.nodes().stream()
                                .mapToInt(node -> node.keys().size())
                                .sum());
                for (RoomGraph.Edge edge : graph.edges()) {
                    assertFalse(edge.key() != null
                            && graph.nodes().get(edge.to()).keys().contains(edge.key())
                            && edge.to() >= level.rooms().size());
                }
                Layering layering = new Layering(graph, node -> WIDTH);
                for (Room room : level.rooms()) {
                    int row = layering.rowOf(room.id());
                    assertTrue(level instanceof DungeonLevel ? row > 0 || room.id() == 0 : row == room.depth());
                    for (int other = 0; other < room.id(); other++) {
                        assertTrue(layering.rowOf(other) != row
                                || Math.abs(layering.across(other) - layering.across(room.id())) > WIDTH - 1e-6);
                    }
                }
            }
        }
    }
}
