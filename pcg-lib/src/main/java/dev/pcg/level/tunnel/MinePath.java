package dev.pcg.level.tunnel;

import dev.pcg.internal.Heap;
import dev.pcg.level.Key;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.mesh.Vectors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One search between two open cells of a mine: Dijkstra's over the tunnel ends, then a way across each room. */
final class MinePath {
    private static final int START = -1;
    /** A way to a tunnel end, or to the goal, from an earlier end or the start. */
    private record Hop(double length, int end, int previous, boolean throughTunnel) {
        static int compare(Hop a, Hop b) {
            if (a.length != b.length) {
                return a.length < b.length ? -1 : 1;
            }
            return a.end != b.end ? a.end - b.end : a.previous - b.previous;
        }
    }

    private final Excavation excavation;
    private final Junctions junctions;
    private final Predicate<Key> isHeld;
    private final Cell start;
    private final Cell goal;
    private final int goalSection;
    private final int goalEnd;
    /** The best way to each end so far. */
    private final @Nullable Hop[] best;

    private final BitSet settled = new BitSet();
    private final Heap<Hop> queue = new Heap<>(Hop::compare);

    MinePath(Excavation excavation, Junctions junctions, Cell start, Cell goal, Predicate<Key> isHeld) {
        this.excavation = excavation;
        this.junctions = junctions;
        this.isHeld = isHeld;
        this.start = start;
        this.goal = goal;
        goalSection = sectionOf(goal);
        goalEnd = 2 * excavation.tunnels().size();
        best = new Hop[goalEnd + 1];
    }

    /** The cells between whose centres to fly straight. */
    Optional<List<Cell>> find() {
        offerFrom(START, sectionOf(start), 0);
        while (!queue.isEmpty()) {
            Hop hop = queue.remove();
            if (settled.get(hop.end)) {
                continue;
            }
            settled.set(hop.end);
            if (hop.end == goalEnd) {
                return Optional.of(trace(hop));
            }
            offerFrom(hop.end, junctions.room(hop.end), hop.length);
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
            for (int i = 0; i < junctions.count(section); i++) {
                offer(from, junctions.end(section, i), tunnel, length);
            }
        }
        if (section == goalSection) {
            offer(from, goalEnd, tunnel, length);
        }
    }

    private void offer(int from, int to, int tunnelIndex, double length) {
        if (from == to || settled.get(to)) {
            return;
        }
        if (tunnelIndex < 0) {
            Cell a = cellOf(from);
            Cell b = cellOf(to);
            keep(new Hop(length + Vectors.length(a.x() - b.x(), a.y() - b.y(), a.z() - b.z()), to, from, false));
            return;
        }
        Tunnel tunnel = excavation.tunnels().get(tunnelIndex);
        int first = placeIn(tunnel, from);
        int last = placeIn(tunnel, to);
        boolean passesLock = (first <= Tunnel.LAST_BEFORE_LOCK) != (last <= Tunnel.LAST_BEFORE_LOCK);
        if (!passesLock || tunnel.key() == null || isHeld.test(Key.of(tunnel.key()))) {
            keep(new Hop(length + Math.abs(last - first), to, from, true));
        }
    }

    private void keep(Hop hop) {
        Hop rival = best[hop.end];
        if (rival == null || Hop.compare(hop, rival) < 0) {
            best[hop.end] = hop;
            queue.add(hop);
        }
    }

    private List<Cell> trace(Hop last) {
        Deque<Hop> hops = new ArrayDeque<>();
        for (Hop hop = last; hop != null; hop = hop.previous == START ? null : best[hop.previous]) {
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
