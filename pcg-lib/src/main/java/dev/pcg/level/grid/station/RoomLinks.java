package dev.pcg.level.grid.station;

import dev.pcg.internal.CellIndex;
import dev.pcg.internal.IntList;
import dev.pcg.level.Connection;
import dev.pcg.level.KeyColour;
import dev.pcg.level.base.Polyline;
import dev.pcg.level.grid.maze.Flood;
import dev.pcg.level.grid.maze.Floorplan;
import dev.pcg.level.grid.maze.GridSize;
import dev.pcg.level.grid.maze.RoomDoorways;
import dev.pcg.level.grid.maze.StationCavity;
import dev.pcg.level.grid.maze.Zones;
import dev.pcg.level.volume.carve.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3fc;

/** Finds a station's connections: gives each corridor cell to its nearest room, and links rooms whose cells meet. */
final class RoomLinks {

    private final Floorplan plan;
    private final GridSize size;

    private final Zones zones;
    private final StationCavity cavity;
    private final Flood flood;
    private final IntList way = new IntList();
    private final IntList meetings = new IntList();

    RoomLinks(Floorplan plan, byte[] cells, RoomDoorways doorways, Zones zones, StationCavity cavity) {
        this.plan = plan;
        this.size = plan.size();

        this.zones = zones;
        this.cavity = cavity;
        flood = new Flood(size, cells, zones);
        flood.addSources(doorways);
        flood.noteMeetingsIn(meetings);
    }

    List<Connection> find() {
        char[] owners = shareOutCorridors();
        CellIndex known = new CellIndex(plan.plots().size());
        List<Connection> connections = new ArrayList<>();
        for (int i = 0; i < meetings.size(); i += 2) {
            int cell = meetings.get(i);
            int next = meetings.get(i + 1);
            if (owners[cell] < owners[next]
                    && known.add(owners[cell], owners[next], Math.max(zones.of(cell), zones.of(next)))
                            == connections.size()) {
                connections.add(connect(owners[cell], cell, owners[next], next));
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
        flood.run(-1, (cell, next) -> zones.of(next) == zones.of(cell));
        Flood.Gate deeper = (cell, next) -> zones.of(next) >= zones.of(cell);
        for (int i = 0; i < meetings.size(); i += 2) {
            if (!flood.hasReached(meetings.get(i + 1)) && deeper.admits(meetings.get(i), meetings.get(i + 1))) {
                flood.step(meetings.get(i), meetings.get(i + 1));
            }
        }
        flood.run(-1, deeper);
        char[] owners = new char[size.cells()];
        for (int i = 0; i < flood.reachedCount(); i++) {
            int cell = flood.reached(i);
            int previous = flood.previous(cell);
            owners[cell] = previous == cell ? (char) plan.roomOf(cell) : owners[previous];
        }
        return owners;
    }

    private Connection connect(int from, int near, int to, int far) {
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
        return new Connection(from, to, key, line.points());
    }

    private Vector3fc wallPoint(int inside, int outside) {
        Cell cell = size.cell(inside);
        return cavity.centre(StationCavity.core(cell), cell.sideToward(size.cell(outside)));
    }
}
