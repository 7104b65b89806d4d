package dev.pcg.level.dungeon.built;

import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.carve.Block;
import dev.pcg.level.carve.Cavity;
import dev.pcg.level.carve.Cell;
import dev.pcg.level.carve.Ruler;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.TileType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/**
 * A layout as lattice cells. Corridors and doors are one cell high, and rooms two.
 *
 * <p>Where two open tiles meet only at a corner, four walls would share one edge, and the mesh would not be a surface.
 * A layout that has such a place gets three cells a side for each tile, so that a thin post can fill that corner.
 */
public final class TileCavity extends Cavity {
    /** The height of a corridor, as a share of a room's. */
    public static final double CORRIDOR_HEIGHT = 0.75;

    private static final double POST = 0.1;
    /** Corridors are sectioned into squares of so many tiles a side. */
    private static final int BLOCK = 32;

    private final Layout layout;
    private final int split;
    private final int blockColumns;

    public TileCavity(Layout layout, double tileSize, double ceiling) {
        super(across(layout, tileSize), new Ruler(ceiling, 0, CORRIDOR_HEIGHT), across(layout, tileSize));
        this.layout = layout;
        split = layout.hasPinch() ? 3 : 1;
        blockColumns = (layout.width() + BLOCK - 1) / BLOCK;
    }

    private static Ruler across(Layout layout, double tileSize) {
        return layout.hasPinch() ? new Ruler(tileSize, 0, POST, 1 - POST) : new Ruler(tileSize, 0);
    }

    /** The cell in the middle of a tile, at the height of a corridor. */
    public Cell core(int x, int y) {
        return new Cell(split * x + split / 2, 0, split * y + split / 2);
    }

    public Vector2ic tileOf(Cell cell) {
        return new Vector2i(Math.floorDiv(cell.x(), split), Math.floorDiv(cell.z(), split));
    }

    public Block room(int x, int y, int width, int height) {
        return new Block(split * x, 0, split * y, split * (x + width), 2, split * (y + height));
    }

    public Block corridor(int x, int y, int width, int height) {
        return room(x, y, width, height).with(1, 0, 1);
    }

    /** The solid tiles within a room's box, as few blocks. */
    public List<Block> solids(LayoutRoom room) {
        List<Block> solids = new ArrayList<>();
        if (room.area() == room.width() * room.height()) {
            return solids;
        }
        // For each column, the block that started there in the row above.
        int[] above = new int[room.width()];
        for (int y = room.y(); y < room.y() + room.height(); y++) {
            for (int start = 0, end = 0; start < room.width(); start = ++end) {
                while (end < room.width() && !layout.at(room.x() + end, y).isOpen()) {
                    end++;
                }
                if (end == start) {
                    continue;
                }
                Block run = room(room.x() + start, y, end - start, 1);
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

    /** The box around the corridors and doors of each block that has any, by the block's section. */
    public Map<Integer, Block> corridorBlocks() {
        Map<Integer, Block> extents = new TreeMap<>();
        for (int y = 0; y < layout.height(); y++) {
            for (int x = 0; x < layout.width(); x++) {
                if (layout.at(x, y) == TileType.CORRIDOR || layout.at(x, y) == TileType.DOOR) {
                    extents.merge(sectionAt(x, y), corridor(x, y, 1, 1), Block::union);
                }
            }
        }
        return extents;
    }

    @Override
    public int labelAt(int cellX, int cellY, int cellZ) {
        int x = Math.floorDiv(cellX, split);
        int y = Math.floorDiv(cellZ, split);
        TileType type = layout.at(x, y);
        if (!type.isOpen() || cellY < 0 || cellY > (type == TileType.FLOOR ? 1 : 0) || isPost(cellX, cellZ, x, y)) {
            return ROCK;
        }
        if (type == TileType.FLOOR) {
            return label(layout.roomAt(x, y), PLAIN);
        }
        return label(
                sectionAt(x, y),
                type == TileType.DOOR
                        ? finish(layout.doorwayAt(x, y).orElseThrow().type())
                        : PLAIN);
    }

    /** A frame would give a secret door away, and an open doorway has none. */
    private static int finish(DoorType door) {
        Key key = door.key();
        boolean isBare = door.kind() == LinkKind.SECRET || (door.kind() == LinkKind.OPEN && key == null);
        return isBare ? PLAIN : frameFor(key == null ? null : key.colour());
    }

    /** The post of a pinch stands in a south corner of its northern tile. */
    private boolean isPost(int cellX, int cellZ, int x, int y) {
        int east = cellX - split * x - 1;
        return split > 1
                && east != 0
                && cellZ - split * y == 2
                && layout.at(x + east, y + 1).isOpen()
                && !layout.at(x + east, y).isOpen()
                && !layout.at(x, y + 1).isOpen();
    }

    private int sectionAt(int x, int y) {
        return layout.rooms().size() + y / BLOCK * blockColumns + x / BLOCK;
    }
}
