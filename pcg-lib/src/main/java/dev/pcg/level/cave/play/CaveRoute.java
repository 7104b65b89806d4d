package dev.pcg.level.cave.play;

import dev.pcg.level.base.Polyline;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The way through a cave: along its trails from the player, by the keys that it needs, to the exit. */
public final class CaveRoute {
    private CaveRoute() {}

    public static List<Vector3fc> of(CaveLayout layout, CaveGraph graph) {
        Plan plan = layout.plan();
        int[] walk = plan.walkthrough();
        List<String> wanted = new ArrayList<>();
        for (int half : walk) {
            Optional.ofNullable(plan.links().get(half / 2).key()).ifPresent(wanted::add);
        }
        Polyline line = new Polyline();
        int room = 0;
        int node = graph.nodeOf(room, CaveSpawns.stopOf(layout, room, CaveSpawns.PLAYER_OR_EXIT));
        for (int half : walk) {
            List<String> holds = plan.rooms().get(room).holds();
            for (int key = 0; key < holds.size(); key++) {
                if (wanted.removeIf(holds.get(key)::equals)) {
                    int stop = graph.nodeOf(room, CaveSpawns.stopOf(layout, room, key));
                    graph.within(room, node, stop).forEach(line::add);
                    node = stop;
                }
            }
            CaveTunnel tunnel = layout.tunnels().get(half / 2);
            int start = half % 2;
            graph.within(room, node, graph.nodeOf(room, layout.arrival(tunnel, start)))
                    .forEach(line::add);
            int last = tunnel.points().size() - 1;
            for (int i = 0; i <= last; i++) {
                line.add(new Vector3f().set(tunnel.points().get(start == 0 ? i : last - i)));
            }
            room = start == 0 ? tunnel.to() : tunnel.from();
            node = graph.nodeOf(room, layout.arrival(tunnel, 1 - start));
        }
        graph.within(room, node, graph.nodeOf(room, CaveSpawns.stopOf(layout, room, CaveSpawns.PLAYER_OR_EXIT)))
                .forEach(line::add);
        return line.points();
    }
}
