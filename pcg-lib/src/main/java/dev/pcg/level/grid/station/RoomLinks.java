package dev.pcg.level.grid.station;

import dev.pcg.internal.IntList;
import dev.pcg.level.Connection;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Room;
import dev.pcg.level.base.Polyline;
import dev.pcg.level.grid.maze.Flood;
import dev.pcg.level.grid.maze.Floorplan;
import dev.pcg.level.grid.maze.GridSize;
import dev.pcg.level.grid.maze.Plot;
import dev.pcg.level.grid.maze.StationCavity;
import dev.pcg.level.grid.maze.Zones;
import dev.pcg.level.volume.carve.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Finds a station's connections: gives each corridor cell to its nearest room, and links rooms whose cells meet. */
final class RoomLinks {
    private record Link(int from, int to, int zone) {
        /** Written out, since Java takes 15 ms to make a record's own the first time. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Link that && from == that.from && to == that.to && zone == that.zone;
        }

        @Override
        public int hashCode() {
            return 31 * (31 * from + to) + zone;
        }
    }

    private final Floorplan plan;
    private final GridSize size;
    private final byte[] cells;
    private final Zones zones;
    private final StationCavity cavity;
    private final Flood flood;
    private final IntList way = new IntList();

    RoomLinks(Floorplan plan, byte[] cells, Zones zones, StationCavity cavity) {
        this.plan = plan;
        this.size = plan.size();
        this.cells = cells;
        this.zones = zones;
        this.cavity = cavity;
        flood = new Flood(size, cells);
    }

    List<Connection> find() {
        char[] owners = shareOutCorridors();
        int[] offsets = size.offsets();
        Set<Link> known = new HashSet<>();
        List<Connection> connections = new ArrayList<>();
        IntList reached = flood.reached();
        for (int i = 0; i < reached.size(); i++) {
            int cell = reached.get(i);
            for (int openings = cells[cell]; openings != 0; openings &= openings - 1) {
                int next = cell + offsets[Integer.numberOfTrailingZeros(openings)];
                if (owners[cell] < owners[next]
                        && known.add(new Link(owners[cell], owners[next], Math.max(zones.of(cell), zones.of(next))))) {
                    connections.add(connect(cell, next));
                }
            }
        }
        connections.sort(Comparator.comparingInt(Connection::from).thenComparingInt(Connection::to));
        return connections;
    }

    /**
     * A corridor goes to a room of its own zone if there is one, and otherwise to a room before its lock. Were it to
     * go to a room behind a lock, rooms on the near side could seem to be joined only through that one.
     */
    private char[] shareOutCorridors() {
        for (Plot plot : plan.plots()) {
            plan.forEachRow(plot.block(), (from, to) -> {
                for (int cell = from; cell < to; cell++) {
                    flood.addSource(cell);
                }
            });
        }
        flood.run(-1, (cell, next) -> zones.of(next) == zones.of(cell));
        if (!zones.keyCells().isEmpty()) {
            flood.rewind();
            flood.run(-1, (cell, next) -> zones.of(next) >= zones.of(cell));
        }
        char[] owners = new char[cells.length];
        IntList reached = flood.reached();
        for (int i = 0; i < reached.size(); i++) {
            int cell = reached.get(i);
            owners[cell] = plan.roomOf(cell) != Room.NONE ? (char) plan.roomOf(cell) : owners[flood.previous(cell)];
        }
        return owners;
    }

    private Connection connect(int near, int far) {
        way.clear();
        flood.addWayBack(near, way);
        way.reverse();
        flood.addWayBack(far, way);
        int last = way.size() - 1;
        Polyline line = new Polyline();
        line.add(wallPoint(way.get(0), way.get(1)));
        KeyColour key = null;
        for (int i = 1; i <= last; i++) {
            KeyColour lock = zones.lockBetween(way.get(i - 1), way.get(i));
            key = lock != null && (key == null || lock.compareTo(key) > 0) ? lock : key;
            if (i < last && way.get(i) - way.get(i - 1) != way.get(i + 1) - way.get(i)) {
                line.add(cavity.centre(StationCavity.core(size.cell(way.get(i)))));
            }
        }
        line.add(wallPoint(way.get(last), way.get(last - 1)));
        return new Connection(plan.roomOf(way.get(0)), plan.roomOf(way.get(last)), key, line.points());
    }

    private Vector3fc wallPoint(int inside, int outside) {
        Cell cell = size.cell(inside);
        return cavity.centre(StationCavity.core(cell), cell.sideToward(size.cell(outside)));
    }
}
