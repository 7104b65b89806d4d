package dev.pcg.level.kit.build;

import dev.pcg.internal.CellIndex;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.relief.Relief;
import dev.pcg.scene.Owner;
import dev.pcg.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** All the open space of a level, storey by storey. */
public final class Spaces {
    private static final List<String> CORRIDOR = List.of("corridor");
    private static final int PATCH_BITS = 3;
    private static final int PATCH_SIDE = 1 << PATCH_BITS;
    private static final int PATCH_TILES = PATCH_SIDE * PATCH_SIDE;

    private final Layout layout;
    private final Relief relief;
    private final KitSite site;
    /** Square patches of tiles, each with a run of the array below. Most of a large layout is in none. */
    private final CellIndex patches = new CellIndex(1);

    private @Nullable Space[] spaces = new Space[PATCH_TILES];
    private int count;
    private final List<Space> inOrder = new ArrayList<>();
    private final Map<Long, Owner> owners = new HashMap<>();

    public Spaces(Layout layout, Relief relief, KitSite site) {
        this.layout = layout;
        this.relief = relief;
        this.site = site;
        Map<Long, Integer> secrets = new TreeMap<>();
        int[] doors = site.markers("door");
        for (int door = 0; door < doors.length; door++) {
            Doorway doorway = layout.doorways().get(door);
            for (int i = 0; i < doorway.width() && doorway.type().kind() == LinkKind.SECRET; i++) {
                secrets.put(Space.key(doorway.tile(i).x(), doorway.tile(i).y(), doorway.floor()), doors[door]);
            }
        }
        for (int floor = 0; floor < layout.floors(); floor++) {
            for (int y = 0; y < layout.height(); y++) {
                for (int x = 0; x < layout.width(); x++) {
                    TileType type = layout.at(x, y, floor);
                    if (type.isOpen() || type == TileType.WELL || (type == TileType.WALL && isPillar(x, y, floor))) {
                        add(x, y, floor, secrets.getOrDefault(Space.key(x, y, floor), Owner.NO_MARKER));
                    }
                }
            }
        }
        for (Space space : spaces) {
            if (space != null) {
                inOrder.add(space);
            }
        }
        inOrder.sort(Comparator.comparingLong(Space::key));
    }

    /** From the bottom up, and on each storey from north to south. */
    List<Space> all() {
        return inOrder;
    }

    /** A small number that tells a space's tile from all others. */
    int indexOf(Space space) {
        return indexAt(space.x(), space.y(), space.floor());
    }

    @Nullable
    Space at(int x, int y, int floor) {
        int index = indexAt(x, y, floor);
        return index < 0 ? null : spaces[index];
    }

    @Nullable
    Space beside(Space space, Side side) {
        return at(space.x() + side.along(0), space.y() + side.along(2), space.floor());
    }

    /** The space that a point is in, or stands on. */
    @Nullable
    Space holding(Vector3fc point) {
        int x = (int) Math.floor(point.x() / site.tile);
        int y = (int) Math.floor(point.z() / site.tile);
        return at(x, y, relief.floorOf(point));
    }

    /** The space of a spawn, which may lie on a wall of it. */
    @Nullable
    Space of(Spawn spawn) {
        return holding(new Vector3f(spawn.facing()).mul((float) KitSite.HAIR).add(spawn.position()));
    }

    boolean hasFloorAt(int x, int y, int floor) {
        Space space = at(x, y, floor);
        return space != null && space.hasFloor();
    }

    private void add(int x, int y, int floor, int secret) {
        Scene.checkSize(count);
        TileType type = layout.at(x, y, floor);
        // A pillar stands on the floor that is round it.
        int like = type == TileType.WALL ? x - 1 : x;
        int room = roomAround(like, y, floor);
        List<String> words =
                room == Room.NONE ? CORRIDOR : List.of(layout.rooms().get(room).role(), "room");
        Owner owner = owners.computeIfAbsent(
                Space.key(room, 0, floor),
                first -> new Owner(floor, room == Room.NONE ? "corridors_" + floor : "room_" + room));
        boolean hasFloor = type != TileType.WELL && type != TileType.STAIRS_DOWN;
        double low = hasFloor ? relief.groundAt(like, y, floor) : floor * site.storey;
        double ceiling = relief.ceilingAt(like, y, floor);
        double next = (floor + 1) * site.storey;
        boolean hasCeiling = ceiling < next;
        put(new Space(x, y, floor, low, Math.min(ceiling, next), hasFloor, hasCeiling, type, words, owner, secret));
        TileType above = layout.at(x, y, floor + 1);
        if (!hasCeiling && above != TileType.WELL && above != TileType.STAIRS_DOWN) {
            put(new Space(x, y, floor + 1, next, ceiling, false, true, type, words, owner, secret));
        }
    }

    private void put(Space space) {
        patches.add(space.x() >> PATCH_BITS, space.y() >> PATCH_BITS, space.floor());
        int index = indexOf(space);
        if (index >= spaces.length) {
            spaces = Arrays.copyOf(spaces, 2 * spaces.length);
        }
        count += spaces[index] == null ? 1 : 0;
        spaces[index] = space;
    }

    /** Negative for a tile in no patch. */
    int indexAt(int x, int y, int floor) {
        int patch = patches.find(x >> PATCH_BITS, y >> PATCH_BITS, floor);
        return PATCH_TILES * patch + PATCH_SIDE * (y & (PATCH_SIDE - 1)) + (x & (PATCH_SIDE - 1));
    }

    private int roomAround(int x, int y, int floor) {
        int west = x;
        while (layout.at(west, y, floor) == TileType.WELL) {
            west--;
        }
        return layout.roomAt(west, y, floor);
    }

    /** One tile of wall with level floor all round it, where the kit has a piece for that. */
    private boolean isPillar(int x, int y, int floor) {
        for (int i = 0; i < 9; i++) {
            int east = x - 1 + i % 3;
            int south = y - 1 + i / 3;
            if (layout.at(east, south, floor + 1) == TileType.WELL
                    || (i != 4
                            && (layout.at(east, south, floor) != TileType.FLOOR
                                    || relief.tierAt(east, south, floor) != 0))) {
                return false;
            }
        }
        String role = layout.rooms().get(layout.roomAt(x - 1, y, floor)).role();
        return !site.pieces(PieceKind.PILLAR, List.of(role, "room")).isEmpty();
    }
}
