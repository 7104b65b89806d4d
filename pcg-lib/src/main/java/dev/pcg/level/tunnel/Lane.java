package dev.pcg.level.tunnel;

import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * The rock in a straight line from a room's east or west wall to the edge of the mine, wide enough for two tunnels.
 * While it is untouched, a room of any shape can be put past that edge and joined to this one twice, with no search.
 *
 * <pre>
 *   from the side       edge              from above
 *   +-----+              : +-+----+       +-----+         +----+
 *   |     +----------------+ |    |       |     +---------+    |
 *   |owner|              :   | new|       |owner+---------+ new|
 *   +-----+              :   +----+       +-----+         +----+
 * </pre>
 *
 * The tunnels run under the ceiling, one cell to either side of the middle, where every {@link RoomShape} is open.
 */
record Lane(MineRoom owner, Side way) {
    /** The cells that the two tunnels would take within the mine's bounds, with the rock around them. */
    Block rock(Block mine) {
        Cell doorway = mouth(owner, way, 0).step(way);
        Block line = Block.spanning(doorway, doorway.with(0, pastEdge(mine, RoomGrowth.GAP)));
        return new Block(line.x0(), line.y0() - 1, line.z0() - 2, line.x1(), line.y1() + 1, line.z1() + 2);
    }

    /** Puts a room past the edge of the mine, in line with the owner and with its floor at the same height. */
    MineRoom place(RoomGrowth.Request request, int id, Block mine) {
        Block block = request.shape().block();
        Cell from = mouth(owner, way, 0);
        return request.at(
                id,
                pastEdge(mine, RoomGrowth.GAP + 1) - block.face(way.opposite()).x0(),
                owner.block().y0() - block.y0(),
                from.z() - block.middle().z());
    }

    /**
     * One of the two tunnels to a room that {@link #place} gave. It climbs or falls in the gap before that room.
     *
     * @param across -1 or 1
     */
    Tunnel tunnelTo(MineRoom room, int across) {
        Cell end = mouth(room, way.opposite(), across);
        Cell outside = end.step(way.opposite()).step(way.opposite());
        Cell at = mouth(owner, way, across);
        List<Cell> cells = new ArrayList<>(List.of(at));
        for (Cell corner : List.of(outside.with(1, at.y()), outside, end)) {
            while (!at.equals(corner)) {
                at = at.step(at.sideToward(corner));
                cells.add(at);
            }
        }
        return new Tunnel(owner, room, room.lock(), cells);
    }

    private int pastEdge(Block mine, int cells) {
        return mine.face(way).x0() + way.sign() * cells;
    }

    private static Cell mouth(MineRoom room, Side wall, int across) {
        Cell middle = room.block().face(wall).face(Side.UP).middle();
        return middle.with(2, middle.z() + across);
    }
}
