package dev.pcg.level.dungeon.built;

import dev.pcg.internal.Lazy;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.relief.Relief;
import dev.pcg.level.relief.ReliefStyle;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.Fixture;
import dev.pcg.level.volume.carve.Ruler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/**
 * A layout and its relief as lattice cells. Each floor has seven bands: two for sunken ground, two for raised ground,
 * one up to a corridor's ceiling, one up to a room's, and the slab.
 *
 * <p>Where two open tiles meet only at a corner, four walls would share one edge, and the mesh would not be a surface.
 * A layout that has such a place gets three cells a side for each tile, so that a thin post can fill that corner.
 */
public final class TileCavity extends Cavity {
    private static final int BANDS = 7;
    // The first band above each, counted from a floor's level.
    private static final int CORRIDOR_TOP = 3;
    private static final int ROOM_TOP = 4;

    static final double POST = 0.1;
    /** Corridors are sectioned into squares of so many tiles a side. */
    private static final int BLOCK = 32;

    private final Layout layout;
    private final Relief relief;
    private final int split;
    private final Lazy<List<Fixture>> fixtures = new Lazy<>(this::buildFixtures);

    public TileCavity(Layout layout, Relief relief) {
        super(across(layout, relief.style()), upward(relief.style()), across(layout, relief.style()));
        this.layout = layout;
        this.relief = relief;
        split = layout.hasPinch() ? 3 : 1;
    }

    private static Ruler across(Layout layout, ReliefStyle style) {
        return layout.hasPinch() ? new Ruler(style.cellSize(), 0, POST, 1 - POST) : new Ruler(style.cellSize(), 0);
    }

    private static Ruler upward(ReliefStyle style) {
        double tier = ReliefStyle.TIER;
        return new Ruler(
                style.floorHeight(), 0, tier, 2 * tier, ReliefStyle.CORRIDOR, ReliefStyle.ROOM, 1 - 2 * tier, 1 - tier);
    }

    /** The tile that one would stand on at a point in open space, as x, floor and y. */
    public Vector3ic tileUnder(Vector3fc point) {
        Cell cell = cellAt(point);
        int x = Math.floorDiv(cell.x(), split);
        int y = Math.floorDiv(cell.z(), split);
        int floor = floorOf(cell.y());
        while (floor > 0 && (!layout.at(x, y, floor).isOpen() || layout.at(x, y, floor) == TileType.STAIRS_DOWN)) {
            floor--;
        }
        return new Vector3i(x, floor, y);
    }

    public Block room(LayoutRoom room) {
        int top = layout.wells().stream().anyMatch(well -> well.below() == room.id()) ? BANDS : topOf(room.id());
        return block(room.x(), room.y(), room.width(), room.height(), room.floor(), relief.lowestTier(room.id()), top);
    }

    public Block corridor(int x, int y, int width, int height, int floor) {
        return block(x, y, width, height, floor, 0, CORRIDOR_TOP);
    }

    /** What cannot be walked on within a room's box, as few blocks. */
    public List<Block> solids(LayoutRoom room) {
        List<Block> solids = new ArrayList<>();
        if (room.area() == room.width() * room.height()) {
            return solids;
        }
        // For each column, the block that started there in the row above.
        int[] above = new int[room.width()];
        int top = topOf(room.id());
        for (int y = room.y(); y < room.y() + room.height(); y++) {
            for (int start = 0, end = 0; start < room.width(); start = ++end) {
                while (end < room.width()
                        && !layout.at(room.x() + end, y, room.floor()).isOpen()) {
                    end++;
                }
                if (end == start) {
                    continue;
                }
                Block run = block(room.x() + start, y, end - start, 1, room.floor(), 0, top);
                Block last = above[start] == 0 ? run : solids.get(above[start] - 1);
                if (last.z1() == run.z0() && last.x1() == run.x1()) {
                    solids.set(above[start] - 1, last.union(run));
                } else {
                    solids.add(run);
                    above[start] = solids.size();
                }
            }
        }
        return solids;
    }

    /** The box around the corridors, stairs and doors of each block that has any, by the block's section. */
    public Map<Integer, Block> corridorBlocks() {
        Map<Integer, Block> extents = new TreeMap<>();
        for (int floor = 0; floor < layout.floors(); floor++) {
            for (int y = 0; y < layout.height(); y++) {
                for (int x = 0; x < layout.width(); x++) {
                    TileType type = layout.at(x, y, floor);
                    if (type == TileType.CORRIDOR || type == TileType.DOOR || type == TileType.STAIRS_UP) {
                        int top = CORRIDOR_TOP + (type == TileType.STAIRS_UP ? BANDS : 0);
                        extents.merge(sectionAt(x, y, floor), block(x, y, 1, 1, floor, 0, top), Block::union);
                    }
                }
            }
        }
        return extents;
    }

    @Override
    public float passageWidth() {
        return ruler(0).edge(split);
    }

    @Override
    public float passageHeight() {
        return ruler(1).edge(CORRIDOR_TOP);
    }

    @Override
    public List<Fixture> fixtures() {
        return fixtures.get();
    }

    @Override
    public int labelAt(int cellX, int cellY, int cellZ) {
        int floor = floorOf(cellY);
        int band = cellY - BANDS * floor;
        int own = labelFrom(floor, cellX, band, cellZ);
        return own != ROCK ? own : labelFrom(floor - 1, cellX, band + BANDS, cellZ);
    }

    /** The label that one floor's tile gives a cell, which may lie as high as the floor above. */
    private int labelFrom(int floor, int cellX, int band, int cellZ) {
        int x = Math.floorDiv(cellX, split);
        int y = Math.floorDiv(cellZ, split);
        TileType type = layout.at(x, y, floor);
        if (type == TileType.ROCK || type == TileType.WALL || isPost(cellX, cellZ, x, y, floor)) {
            return ROCK;
        }
        return switch (type) {
            case FLOOR -> {
                int room = layout.roomAt(x, y, floor);
                int top = layout.at(x, y, floor + 1) == TileType.WELL ? BANDS : topOf(room);
                yield band >= relief.tierIn(room, x, y) && band < top ? label(room, PLAIN) : ROCK;
            }
            case WELL -> {
                int gallery = relief.galleryOf(x, y, floor);
                yield band >= 0 && band < topOf(gallery) ? label(gallery, PLAIN) : ROCK;
            }
            case STAIRS_UP -> band >= 0 && band < BANDS + CORRIDOR_TOP ? label(sectionAt(x, y, floor), PLAIN) : ROCK;
            case CORRIDOR, DOOR ->
                band >= 0 && band < CORRIDOR_TOP
                        ? label(
                                sectionAt(x, y, floor),
                                type == TileType.DOOR
                                        ? finish(layout.doorwayAt(x, y, floor).orElseThrow())
                                        : PLAIN)
                        : ROCK;
            default -> ROCK;
        };
    }

    private int topOf(int room) {
        return relief.isTall(room) ? BANDS + CORRIDOR_TOP : ROOM_TOP;
    }

    /** A frame would give a secret door away, and an open doorway has none. */
    private static int finish(Doorway doorway) {
        Key key = doorway.type().key();
        LinkKind kind = doorway.type().kind();
        return kind == LinkKind.SECRET || (kind == LinkKind.OPEN && key == null)
                ? PLAIN
                : frameFor(key == null ? null : key.colour());
    }

    /** The post of a pinch stands in a south corner of its northern tile. A stairwell has those of both its floors. */
    private boolean isPost(int cellX, int cellZ, int x, int y, int floor) {
        int east = cellX - split * x - 1;
        if (split == 1 || east == 0 || cellZ - split * y != 2) {
            return false;
        }
        return isPinch(x, y, floor, east)
                || (layout.at(x, y, floor) == TileType.STAIRS_UP && isPinch(x, y, floor + 1, east));
    }

    private boolean isPinch(int x, int y, int floor, int east) {
        return layout.at(x + east, y + 1, floor).isOpen()
                && !layout.at(x + east, y, floor).isOpen()
                && !layout.at(x, y + 1, floor).isOpen();
    }

    private List<Fixture> buildFixtures() {
        List<Fixture> built = new ArrayList<>();
        for (Stairs stairs : layout.stairs()) {
            built.add(Joinery.flight(
                    relief.flights().get(built.size()), sectionAt(stairs.x(), stairs.y(), stairs.floor())));
        }
        layout.wells().forEach(well -> built.add(Joinery.railing(relief, well)));
        return List.copyOf(built);
    }

    private Block block(int x, int y, int width, int height, int floor, int bottom, int top) {
        return new Block(
                split * x,
                BANDS * floor + bottom,
                split * y,
                split * (x + width),
                BANDS * floor + top,
                split * (y + height));
    }

    /** Sunken ground belongs to the floor above it. */
    @Override
    public int floorOf(int cellY) {
        return Math.floorDiv(cellY + Relief.MOST_TIERS, BANDS);
    }

    private int sectionAt(int x, int y, int floor) {
        int columns = layout.width() / BLOCK + 1;
        return layout.rooms().size() + (floor * (layout.height() / BLOCK + 1) + y / BLOCK) * columns + x / BLOCK;
    }
}
