package dev.pcg.level.tunnel;

import dev.pcg.internal.Heap;
import dev.pcg.internal.IntList;
import dev.pcg.level.Key;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.mesh.Vectors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** One search between two open cells of a mine: Dijkstra's over the tunnel ends, then a way across each room. */
final class MinePath {
    private static final int START = -1;
    /** A way to a tunnel end, or to the goal, from an earlier end or the start. */
    private record Hop(double length, int end, int previous, boolean throughTunnel) {}

    private final Excavation excavation;
    private final Junctions junctions;
    private final Predicate<Key> isHeld;
    private final Cell start;
    private final Cell goal;
    private final int goalSection;
    private final int goalEnd;
    private final Map<Integer, Hop> settled = new HashMap<>();
    private final Heap<Hop> queue = new Heap<>(
            Comparator.comparingDouble(Hop::length).thenComparingInt(Hop::end).thenComparingInt(Hop::previous));

    MinePath(Excavation excavation, Junctions junctions, Cell start, Cell goal, Predicate<Key> isHeld) {
        this.excavation = excavation;
        this.junctions = junctions;
        this.isHeld = isHeld;
        this.start = start;
        this.goal = goal;
        goalSection = sectionOf(goal);
        goalEnd = 2 * excavation.tunnels().size();
    }

    /** The cells between whose centres to fly straight. */
    Optional<List<Cell>> find() {
        offerFrom(START, sectionOf(start), 0);
        while (!queue.isEmpty()) {
            Hop hop = queue.remove();
            if (settled.putIfAbsent(hop.end, hop) != null) {
                continue;
            }
            if (hop.end == goalEnd) {
                return Optional.of(trace(hop));
            }
            offerFrom(hop.end, junctions.room(hop.end).id(), hop.length);
            offerFrom(hop.end, excavation.chambers().size() + hop.end / 2, hop.length);
        }
        return Optional.empty();
    }

    /** Queues every end of a room or tunnel, and the goal if it is in there. */
    private void offerFrom(int from, int section, double length) {
        int tunnel = section - excavation.chambers().size();
        if (tunnel >= 0) {
            offer(from, 2 * tunnel, tunnel, length);
            offer(from, 2 * tunnel + 1, tunnel, length);
        } else {
            IntList ends = junctions.ends(section);
            for (int i = 0; i < ends.size(); i++) {
                offer(from, ends.get(i), tunnel, length);
            }
        }
        if (section == goalSection) {
            offer(from, goalEnd, tunnel, length);
        }
    }

    private void offer(int from, int to, int tunnelIndex, double length) {
        if (from == to || settled.containsKey(to)) {
            return;
        }
        Cell a = cellOf(from);
        Cell b = cellOf(to);
        if (tunnelIndex < 0) {
            queue.add(new Hop(length + Vectors.length(a.x() - b.x(), a.y() - b.y(), a.z() - b.z()), to, from, false));
            return;
        }
        Tunnel tunnel = excavation.tunnels().get(tunnelIndex);
        int first = placeIn(tunnel, from);
        int last = placeIn(tunnel, to);
        boolean passesLock = (first <= Tunnel.LAST_BEFORE_LOCK) != (last <= Tunnel.LAST_BEFORE_LOCK);
        if (!passesLock || tunnel.key() == null || isHeld.test(Key.of(tunnel.key()))) {
            queue.add(new Hop(length + Math.abs(last - first), to, from, true));
        }
    }

    private List<Cell> trace(Hop last) {
        Deque<Hop> hops = new ArrayDeque<>();
        for (Hop hop = last; hop != null; hop = settled.get(hop.previous)) {
            hops.addFirst(hop);
        }
        List<Cell> cells = new ArrayList<>();
        for (Hop hop : hops) {
            if (hop.throughTunnel) {
                int index = hop.previous != START
                        ? hop.previous / 2
                        : sectionOf(start) - excavation.chambers().size();
                Tunnel tunnel = excavation.tunnels().get(index);
                int to = placeIn(tunnel, hop.end);
                for (int at = placeIn(tunnel, hop.previous); at != to; at += Integer.signum(to - at)) {
                    cells.add(tunnel.cells().get(at));
                }
                cells.add(tunnel.cells().get(to));
            } else {
                Cell from = cellOf(hop.previous);
                cells.addAll(RoomCrossing.find(
                        excavation.chambers().get(sectionOf(from)).shape(), from, cellOf(hop.end)));
            }
        }
        return cells;
    }

    private int placeIn(Tunnel tunnel, int end) {
        return end == START || end == goalEnd
                ? tunnel.cells().indexOf(cellOf(end))
                : end % 2 * (tunnel.cells().size() - 1);
    }

    private Cell cellOf(int end) {
        return end == START ? start : end == goalEnd ? goal : junctions.mouth(end);
    }

    private int sectionOf(Cell cell) {
        return Cavity.sectionOf(excavation.labelAt(cell));
    }
}
