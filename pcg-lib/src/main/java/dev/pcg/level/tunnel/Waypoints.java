package dev.pcg.level.tunnel;

import dev.pcg.internal.Indexes;
import dev.pcg.level.KeyColour;
import dev.pcg.level.NavGraph;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A mine's navigation graph: each tunnel's corners and doors, and in each room enough nodes that one is always in sight. */
final class Waypoints implements NavGraph {
    private final Excavation excavation;
    private final List<Cell> cells = new ArrayList<>();
    private final List<List<Edge>> edges = new ArrayList<>();
    private final Map<Cell, Integer> nodes = new LinkedHashMap<>();

    private final List<List<Cell>> cellsByRoom = new ArrayList<>();

    Waypoints(Excavation excavation, Junctions junctions) {
        this.excavation = excavation;
        for (MineRoom chamber : excavation.chambers()) {
            cellsByRoom.add(cover(chamber.shape(), junctions.mouths(chamber.id())));
        }
        excavation.tunnels().forEach(this::joinCorners);
        edges.replaceAll(List::copyOf);
    }

    @Override
    public int nodeCount() {
        return cells.size();
    }

    @Override
    public Vector3fc position(int node) {
        return excavation.centre(cells.get(Indexes.check("node", node, cells.size())));
    }

    @Override
    public List<Edge> edges(int node) {
        return edges.get(Indexes.check("node", node, edges.size()));
    }

    @Override
    public OptionalInt nodeNear(Vector3fc point) {
        Cell cell = excavation.cellAt(point);
        int label = excavation.labelAt(cell);
        if (label == Cavity.ROCK) {
            return OptionalInt.empty();
        }
        int tunnel = Cavity.sectionOf(label) - excavation.chambers().size();
        if (tunnel < 0) {
            int room = Cavity.sectionOf(label);
            return cellsByRoom.get(room).stream()
                    .filter(other ->
                            RoomCrossing.isClear(excavation.chambers().get(room).shape(), cell, other))
                    .min(Comparator.comparingDouble(other -> Vectors.distance(point, excavation.centre(other))))
                    .stream()
                    .mapToInt(other -> Objects.requireNonNull(nodes.get(other)))
                    .findFirst();
        }
        // The nearest along the tunnel, which is at one end of the same straight run.
        List<Cell> run = excavation.tunnels().get(tunnel).cells();
        for (int at = run.indexOf(cell), away = 0; ; away = away > 0 ? -away : 1 - away) {
            Integer node = nodes.get(run.get(at + away));
            if (node != null) {
                return OptionalInt.of(node);
            }
        }
    }

    /** Chooses a room's nodes, and joins each pair that can see each other. */
    private List<Cell> cover(RoomShape room, List<Cell> mouths) {
        Set<Cell> chosen = new LinkedHashSet<>();
        mouths.forEach(mouth -> chosen.addAll(RoomCrossing.find(room, room.centre(), mouth)));
        for (int index = 0; index < room.block().volume() && !room.solids().isEmpty(); index++) {
            Cell cell = room.block().cell(index);
            if (room.isOpen(cell) && chosen.stream().noneMatch(other -> RoomCrossing.isClear(room, cell, other))) {
                chosen.addAll(RoomCrossing.find(room, room.centre(), cell));
            }
        }
        List<Cell> all = List.copyOf(chosen);
        for (int first = 0; first < all.size(); first++) {
            for (Cell second : all.subList(0, first)) {
                if (RoomCrossing.isClear(room, all.get(first), second)) {
                    join(all.get(first), second, null);
                }
            }
        }
        return all;
    }

    private void joinCorners(Tunnel tunnel) {
        List<Cell> run = tunnel.cells();
        for (int from = 0, at = 1; at < run.size(); at++) {
            boolean byDoor = at <= Tunnel.LAST_BEFORE_LOCK + 1 || at >= run.size() - 2;
            if (byDoor || run.get(at - 1).reachTo(run.get(at + 1)) == 1) {
                join(run.get(from), run.get(at), from == Tunnel.LAST_BEFORE_LOCK ? tunnel.key() : null);
                from = at;
            }
        }
    }

    private void join(Cell a, Cell b, @Nullable KeyColour key) {
        int from = nodeAt(a);
        int to = nodeAt(b);
        float length = (float) Vectors.distance(position(from), position(to));
        edges.get(from).add(new Edge(to, length, key));
        edges.get(to).add(new Edge(from, length, key));
    }

    private int nodeAt(Cell cell) {
        return nodes.computeIfAbsent(cell, fresh -> {
            cells.add(fresh);
            edges.add(new ArrayList<>());
            return cells.size() - 1;
        });
    }
}
