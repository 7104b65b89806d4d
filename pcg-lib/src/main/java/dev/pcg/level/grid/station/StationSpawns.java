package dev.pcg.level.grid.station;

import dev.pcg.Seed;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.base.Furnisher;
import dev.pcg.level.base.SpawnPool;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.Tile;
import dev.pcg.level.grid.TileSet;
import dev.pcg.level.grid.maze.CellShape;
import dev.pcg.level.grid.maze.Floorplan;
import dev.pcg.level.grid.maze.StationCavity;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.FreeCells;
import dev.pcg.level.volume.carve.RoomPlan;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Decides what spawn points a station has. A tile set that has any supplies all but the route's stops. */
final class StationSpawns {
    private static final int MOST_ENEMIES = 16;
    private static final int MOST_CRYSTALS = 6;
    /** About so many, with those in the corridors. */
    private static final int SPAWNS_PER_ROOM = 20;
    /** On larger grids only about this many cells are considered, so that the pool stays of a size that games can use. */
    private static final int MOST_CORRIDOR_CELLS = 1 << 17;

    private static final double CHEST_IN_DEAD_END = 0.4;
    private static final double HEALTH_IN_DEAD_END = 0.25;
    private static final double ENEMY_IN_CORRIDOR = 0.1;
    private static final double TRAP_IN_CORRIDOR = 0.04;
    private static final double CRYSTAL_IN_CORRIDOR = 0.1;

    private final GridLevel level;
    private final Floorplan plan;
    private final List<Cell> stops;
    private final BitSet stopCells = new BitSet();
    private final Furnisher furnisher;

    StationSpawns(GridLevel level, Floorplan plan, StationCavity cavity, List<Cell> stops) {
        this.level = level;
        this.plan = plan;
        this.stops = stops;
        furnisher = new Furnisher(
                cavity,
                CellShape.of(level.recipe().values()).narrowest(),
                StationCavity.core(new Cell(1, 1, 1)),
                this::isRock,
                SPAWNS_PER_ROOM * plan.plots().size());
        for (int i = 0; i < stops.size(); i++) {
            int cell = plan.size().index(stops.get(i));
            stopCells.set(cell);
            int room = level.roomOf(cell);
            Cell door =
                    room == Room.NONE ? stops.get(i) : plan.plots().get(room).door();
            furnisher.stop(
                    i,
                    stops,
                    door.equals(stops.get(i)) ? wayOut(cell) : stops.get(i).sideToward(door),
                    room);
        }
    }

    SpawnPool scatter(List<RoomPlan> rooms, Seed seed) {
        for (int room = 0; room < rooms.size(); room++) {
            Block block = plan.plots().get(room).block();
            Rng rng = seed.child(room).rng();
            Furnisher.Quota quota = new Furnisher.Quota(
                    1, Math.min(MOST_ENEMIES, (block.volume() + 1) / 3), Math.min(MOST_CRYSTALS, block.volume() / 3));
            FreeCells free = new FreeCells(block, List.of(), rng);
            stops.forEach(free::reserve);
            furnisher.room(room, rooms.get(room), free, quota, rng);
        }
        Rng rng = seed.child("corridors").rng();
        int longestStride = 1 + 2 * ((plan.size().cells() - 1) / MOST_CORRIDOR_CELLS);
        for (int cell = 0, end = plan.size().cells(); cell < end; cell += stride(longestStride, rng)) {
            if (level.openings(cell) != 0 && plan.roomOf(cell) == Room.NONE && !stopCells.get(cell)) {
                furnishCorridor(cell, rng);
            }
        }
        return furnisher.pool();
    }

    /** Where there is no choice the draw is still made, but the loop need not wait for its result. */
    private static int stride(int longest, Rng rng) {
        if (longest > 1) {
            return rng.between(1, longest);
        }
        rng.nextLong();
        return 1;
    }

    SpawnPool fromTiles(List<RoomPlan> rooms, Tiler tiler) {
        for (int cell = 0; cell < plan.size().cells(); cell++) {
            if (level.openings(cell) == 0 || stopCells.get(cell)) {
                continue;
            }
            Tile tile = level.tile(cell).orElseThrow();
            int room = level.roomOf(cell);
            for (TileSet.Point point :
                    tiler.prefab(cell, level.openings(cell), room != Room.NONE).spawns()) {
                boolean isBarred = point.kind().isHostile()
                        && room != Room.NONE
                        && rooms.get(room).safe();
                boolean overShaft = point.position().y() == 0 && level.opens(cell, Side.DOWN);
                if (!isBarred && !overShaft) {
                    Vector3f position =
                            turned(point.position(), tile.prefabRotation()).add(tile.position());
                    Vector3f way = turned(point.facing(), tile.prefabRotation());
                    Vector3f facing = new Vector3f().set(Vectors.unit(way.x, way.y, way.z));
                    furnisher
                            .pool()
                            .put(new Spawn(
                                    point.name(), position, facing, point.radius(), room, null, point.properties()));
                }
            }
        }
        return furnisher.pool();
    }

    private void furnishCorridor(int index, Rng rng) {
        double roll = rng.nextDouble();
        int openings = level.openings(index);
        boolean isDeadEnd = (openings & (openings - 1)) == 0;
        if (!isDeadEnd && roll >= ENEMY_IN_CORRIDOR + TRAP_IN_CORRIDOR + CRYSTAL_IN_CORRIDOR) {
            return;
        }
        Cell cell = plan.size().cell(index);
        if (isDeadEnd) {
            if (roll < CHEST_IN_DEAD_END + HEALTH_IN_DEAD_END && !level.opens(index, Side.DOWN)) {
                furnisher.floating(
                        roll < CHEST_IN_DEAD_END ? SpawnKind.CHEST : SpawnKind.HEALTH, cell, wayOut(index), Room.NONE);
            }
        } else if (roll < ENEMY_IN_CORRIDOR) {
            furnisher.floating(SpawnKind.ENEMY, cell, wayOut(index), Room.NONE);
        } else if (roll < ENEMY_IN_CORRIDOR + TRAP_IN_CORRIDOR) {
            furnisher.onWall(SpawnKind.TRAP, cell, Side.DOWN, Room.NONE, rng);
        } else {
            furnisher.onWall(SpawnKind.CRYSTAL, cell, rng.pick(Side.COMPASS), Room.NONE, rng);
        }
    }

    /** A room is higher than a corridor, so its cells have no rock just above them. */
    private boolean isRock(Cell cell, Side face, int room) {
        return !level.opens(plan.size().index(cell), face) && (face != Side.UP || room == Room.NONE);
    }

    /** The first side on which a cell opens out of its room or corridor cell. */
    private Side wayOut(int cell) {
        int room = level.roomOf(cell);
        for (int openings = level.openings(cell) & (Side.UP.bit() - 1); openings != 0; openings &= openings - 1) {
            Side side = Side.COMPASS.get(Integer.numberOfTrailingZeros(openings));
            if (room == Room.NONE || level.roomOf(cell + plan.size().offset(side)) != room) {
                return side;
            }
        }
        return Side.NORTH;
    }

    private static Vector3f turned(Vector3fc vector, int degreesClockwise) {
        Vector3f turned = new Vector3f(vector);
        for (int done = 0; done < degreesClockwise; done += 90) {
            // Subtracting from 0 gives no negative zero.
            turned.set(0 - turned.z, turned.y, turned.x);
        }
        return turned;
    }
}
