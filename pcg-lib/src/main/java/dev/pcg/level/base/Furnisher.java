package dev.pcg.level.base;

import dev.pcg.level.KeyColour;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.FreeCells;
import dev.pcg.level.volume.carve.Locks;
import dev.pcg.level.volume.carve.RoomPlan;
import dev.pcg.random.Rng;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Fills a pool of spawn points. Each gets a cell to itself and stays within it, which is what keeps them apart. */
public final class Furnisher {
    // Shares of the narrowest side of a cell.
    private static final float FLOATING_RADIUS = 0.35f;
    private static final float SURFACE_RADIUS = 0.2f;
    private static final float SURFACE_JITTER = 0.18f;

    private final Cavity cavity;
    private final float narrowest;
    private final Cell pitch;
    private final Walls walls;
    private final SpawnPool pool;
    private final Vector3f position = new Vector3f();
    private final Vector3f facing = new Vector3f();
    /** A vector would choose its component by a branch. */
    private final float[] point = new float[3];

    /** Knows which faces of open cells are rock. A generator can tell that sooner than its cavity could. */
    public interface Walls {
        boolean isRock(Cell cell, Side face, int room);
    }

    /** How many of each kind a room should get, as far as it has cells for them. */
    public record Quota(int chests, int enemies, int crystals) {}

    /**
     * Starts an empty pool.
     *
     * @param narrowest the narrowest side, in metres, of the cells that will be used
     * @param pitch how many lattice cells there are along each axis to one cell as the caller counts them
     * @param expected how many spawns to make space for
     */
    public Furnisher(Cavity cavity, float narrowest, Cell pitch, Walls walls, int expected) {
        pool = new SpawnPool(expected);
        this.cavity = cavity;
        this.narrowest = narrowest;
        this.pitch = pitch;
        this.walls = walls;
    }

    public SpawnPool pool() {
        return pool;
    }

    /** Places one of the route's stops: the player is first, the exit last, and the keys between. */
    public void stop(int index, List<Cell> stops, Side way, int room) {
        SpawnKind kind = index == 0 ? SpawnKind.PLAYER : index == stops.size() - 1 ? SpawnKind.EXIT : SpawnKind.KEY;
        KeyColour key = kind == SpawnKind.KEY ? Locks.COLOURS.get(index - 1) : null;
        Vector3fc centre = cavity.centre(onLattice(stops.get(index)));
        pool.put(new Spawn(kind, centre, way.direction(), FLOATING_RADIUS * narrowest, room, key));
    }

    /** Furnishes a room. A safe one gets nothing hostile, and the entrance no chest either, whatever the quota. */
    public void room(int id, RoomPlan plan, FreeCells free, Quota quota, Rng rng) {
        boolean safe = plan.safe();
        int chests = Room.ENTRANCE.equals(plan.role()) ? 0 : quota.chests;
        // Those that need a floor or a wall choose first, but leave enough cells for the enemies.
        int enemies = safe ? 0 : quota.enemies;
        for (int i = 0; i < chests && free.count() > 0; i++) {
            floating(SpawnKind.CHEST, free.takeAgainst(Side.DOWN), rng.pick(Side.COMPASS), id);
        }
        if (!safe && free.count() > enemies) {
            onWall(SpawnKind.TRAP, free.takeAgainst(Side.DOWN), Side.DOWN, id, rng);
        }
        if (free.count() > enemies) {
            floating(SpawnKind.HEALTH, free.take(), rng.pick(Side.COMPASS), id);
        }
        for (int i = Math.min(quota.crystals, free.count() - enemies); i > 0; i--) {
            Side side = rng.pick(Side.ALL);
            onWall(SpawnKind.CRYSTAL, free.takeAgainst(side), side, id, rng);
        }
        for (int i = Math.min(enemies, free.count()); i > 0; i--) {
            floating(SpawnKind.ENEMY, free.take(), rng.pick(Side.COMPASS), id);
        }
    }

    public void floating(SpawnKind kind, Cell cell, Side way, int room) {
        put(kind, position.set(cavity.centre(onLattice(cell))), way, FLOATING_RADIUS, room);
    }

    /** Places a spawn on one face of a cell, unless that face is an opening. */
    public void onWall(SpawnKind kind, Cell cell, Side wall, int room, Rng rng) {
        if (!walls.isRock(cell, wall, room)) {
            return;
        }
        Cell lattice = onLattice(cell);
        Vector3fc centre = cavity.centre(lattice);
        int axis = wall.axis();
        point[0] = centre.x();
        point[1] = centre.y();
        point[2] = centre.z();
        point[axis] = cavity.ruler(axis).edge(lattice.get(axis) + Math.max(0, wall.sign()));
        for (int turn = 1; turn < 3; turn++) {
            point[(axis + turn) % 3] += (float) rng.uniform(-SURFACE_JITTER, SURFACE_JITTER) * narrowest;
        }
        position.set(point[0], point[1], point[2]);
        put(kind, position, wall.opposite(), SURFACE_RADIUS, room);
    }

    private Cell onLattice(Cell cell) {
        return new Cell(pitch.x() * cell.x(), pitch.y() * cell.y(), pitch.z() * cell.z());
    }

    private void put(SpawnKind kind, Vector3fc at, Side way, float radiusShare, int room) {
        pool.put(kind, at, facing.set(way.along(0), way.along(1), way.along(2)), radiusShare * narrowest, room);
    }
}
