package dev.pcg.level.dungeon.built;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.base.SpawnOrder;
import dev.pcg.level.base.SpawnPool;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.level.relief.Relief;
import dev.pcg.level.relief.ReliefStyle;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A layout's spawn points: its markers, what its rooms ask for, and candidates for the director. Each has a tile to
 * itself. A room gets no candidates of a kind that the designer has marked in it.
 */
public final class TileSpawns {
    // Shares of a tile, or of a corridor's height if that is less.
    private static final float STANDING_RADIUS = 0.35f;
    private static final float SURFACE_RADIUS = 0.2f;

    private static final int TILES_FOR_AN_ENEMY = 6;
    private static final int MOST_ENEMIES = 24;
    private static final int TILES_FOR_A_TRAP = 40;
    private static final int TILES_FOR_A_CRYSTAL = 30;
    private static final int MOST_OF_OTHERS = 6;
    private static final int USUAL_IN_A_ROOM = 20;
    /** Tiles that are tried for each candidate; a crowded room just gets fewer. */
    private static final int TRIES = 3;

    private static final List<Vector3fc> DIRECTIONS =
            Side.ALL.stream().map(Side::direction).collect(toReadOnlyList());

    private final Layout layout;
    private final Relief relief;
    private final double tileSize;
    private final float narrowest;
    private final float wallHeight;
    private final SpawnPool pool;
    private final BitSet taken;
    /** For each room, a bit for each kind that it has a marker of. */
    private final int[] marked;

    private TileSpawns(Layout layout, Relief relief) {
        this.layout = layout;
        this.relief = relief;
        tileSize = relief.style().cellSize();
        double corridorHeight = ReliefStyle.CORRIDOR * relief.style().floorHeight();
        narrowest = (float) Math.min(tileSize, corridorHeight);
        wallHeight = (float) (0.75 * corridorHeight);
        taken = new BitSet(layout.width() * layout.height() * layout.floors());
        pool = new SpawnPool(USUAL_IN_A_ROOM * layout.rooms().size());
        marked = new int[layout.rooms().size()];
    }

    public static List<Spawn> place(Layout layout, Relief relief, Function<String, Seed> seedOfRoom) {
        TileSpawns spawns = new TileSpawns(layout, relief);
        spawns.addMarkers();
        for (LayoutRoom room : layout.rooms()) {
            room.label().spawns().forEach(name -> spawns.addAsked(name, room));
        }
        spawns.keepDoorwaysClear();
        for (LayoutRoom room : layout.rooms()) {
            // By name, so that a room keeps its spawns when others are edited.
            spawns.addCandidates(room, seedOfRoom.apply(room.name()).rng());
        }
        return spawns.pool;
    }

    private void addMarkers() {
        int[] zones = layout.zones();
        List<TileMarker> markers = new ArrayList<>(layout.markers());
        markers.sort(Comparator.comparingInt(marker ->
                SpawnOrder.rank(marker.kind(), () -> zones[layout.roomAt(marker.x(), marker.y(), marker.floor())])));
        markers.forEach(this::add);
    }

    private void addAsked(String name, LayoutRoom room) {
        int best = -1;
        int least = Integer.MAX_VALUE;
        for (int y = room.y(); y < room.y() + room.height(); y++) {
            for (int x = room.x(); x < room.x() + room.width(); x++) {
                int east = x - room.label().x();
                int south = y - room.label().y();
                // Every other tile first, so that a group can be walked through.
                int cost = east * east + south * south + ((east | south) & 1) * room.area();
                if (cost < least && isFree(x, y, room)) {
                    least = cost;
                    best = y * layout.width() + x;
                }
            }
        }
        if (best < 0) {
            throw new BadInputException(
                    "the room " + Names.quote(room.name()) + " has no tile left for " + Names.quote(name));
        }
        add(TileMarker.of(name, best % layout.width(), best / layout.width()).onFloor(room.floor()));
    }

    private void add(TileMarker marker) {
        int room = layout.roomAt(marker.x(), marker.y(), marker.floor());
        if (room != Room.NONE) {
            marked[room] |= 1 << marker.kind().ordinal();
        }
        if (room == Room.NONE
                || !marker.kind().isHostile()
                || !isSafe(layout.rooms().get(room))) {
            Side facing = marker.kind() == SpawnKind.TRAP
                    ? Side.UP
                    : marker.facing() != null ? marker.facing() : outlook(marker);
            Vector3fc position = take(marker.kind(), marker.x(), marker.y(), marker.floor(), facing, room);
            pool.put(new Spawn(
                    marker.name(),
                    position,
                    facing.direction(),
                    radiusOf(marker.kind()),
                    room,
                    marker.key(),
                    marker.properties()));
        }
    }

    /** The way in which there is most floor to see. */
    private Side outlook(TileMarker marker) {
        Side best = Side.SOUTH;
        int farthest = 0;
        for (Side side : Side.COMPASS) {
            int seen = 1;
            while (layout.at(marker.x() + seen * side.along(0), marker.y() + seen * side.along(2), marker.floor())
                    .isOpen()) {
                seen++;
            }
            best = seen > farthest ? side : best;
            farthest = Math.max(farthest, seen);
        }
        return best;
    }

    private void keepDoorwaysClear() {
        for (Doorway door : layout.doorways()) {
            int across = door.runsEast() ? layout.width() : 1;
            for (int i = 0, tile = index(door.x(), door.y(), door.floor()); i < door.width(); i++) {
                taken.set(tile - across);
                taken.set(tile + across);
                tile += door.runsEast() ? 1 : layout.width();
            }
        }
    }

    private void addCandidates(LayoutRoom room, Rng rng) {
        if (room.id() != 0) {
            scatter(SpawnKind.CHEST, room.role().equals(Room.TREASURE) ? 2 : 1, room, rng);
        }
        scatter(SpawnKind.HEALTH, 1, room, rng);
        scatter(SpawnKind.CRYSTAL, Math.min(MOST_OF_OTHERS, 1 + room.area() / TILES_FOR_A_CRYSTAL), room, rng);
        if (!isSafe(room)) {
            scatter(SpawnKind.TRAP, Math.min(MOST_OF_OTHERS, 1 + room.area() / TILES_FOR_A_TRAP), room, rng);
            scatter(SpawnKind.ENEMY, Math.min(MOST_ENEMIES, 1 + room.area() / TILES_FOR_AN_ENEMY), room, rng);
        }
    }

    /** Chests and crystals go to a wall, and face away from it. */
    private void scatter(SpawnKind kind, int count, LayoutRoom room, Rng rng) {
        boolean byWall = kind == SpawnKind.CHEST || kind == SpawnKind.CRYSTAL;
        int left = (marked[room.id()] >> kind.ordinal() & 1) == 0 ? count : 0;
        for (int tries = TRIES * (count + 1); tries > 0 && left > 0; tries--) {
            int drawn = rng.below(Side.COMPASS.size() * room.width() * room.height());
            int x = room.x() + (drawn >> 2) % room.width();
            int y = room.y() + (drawn >> 2) / room.width();
            Side facing = kind == SpawnKind.TRAP ? Side.UP : Side.COMPASS.get(drawn & 3);
            while (byWall
                    && layout.at(x, y, room.floor()) == TileType.FLOOR
                    && layout.at(x - facing.along(0), y - facing.along(2), room.floor()) == TileType.FLOOR) {
                x -= facing.along(0);
                y -= facing.along(2);
            }
            if (isFree(x, y, room)) {
                pool.put(
                        kind,
                        take(kind, x, y, room.floor(), facing, room.id()),
                        DIRECTIONS.get(facing.ordinal()),
                        radiusOf(kind),
                        room.id());
                left--;
            }
        }
    }

    /** Takes a tile, and gives the point on it. A crystal goes up the wall behind it, if there is one. */
    private Vector3fc take(SpawnKind kind, int x, int y, int floor, Side facing, int room) {
        taken.set(index(x, y, floor));
        boolean onWall = kind == SpawnKind.CRYSTAL
                && layout.at(x - facing.along(0), y - facing.along(2), floor) == TileType.WALL;
        double back = onWall ? 0.5 : 0;
        return new Vector3f(
                (float) ((x + 0.5 - back * facing.along(0)) * tileSize),
                relief.groundOf(floor, room == Room.NONE ? 0 : relief.tierIn(room, x, y)) + (onWall ? wallHeight : 0),
                (float) ((y + 0.5 - back * facing.along(2)) * tileSize));
    }

    private float radiusOf(SpawnKind kind) {
        return narrowest * (kind == SpawnKind.CRYSTAL || kind == SpawnKind.TRAP ? SURFACE_RADIUS : STANDING_RADIUS);
    }

    private boolean isFree(int x, int y, LayoutRoom room) {
        return !taken.get(index(x, y, room.floor()))
                && (room.area() == room.width() * room.height() || layout.roomAt(x, y, room.floor()) == room.id());
    }

    private int index(int x, int y, int floor) {
        return (floor * layout.height() + y) * layout.width() + x;
    }

    private static boolean isSafe(LayoutRoom room) {
        return room.id() == 0 || room.label().safe();
    }
}
