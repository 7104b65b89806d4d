package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.Ruler;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Divides a section's faces into panels as a builder would see them. A wall is as tall as it can be, and ends where its
 * foot or head changes. Floors and ceilings are cut into the largest rectangles first.
 */
final class Panels {
    private final Rock rock;
    private final Block extent;
    private final BitSet ordinary = new BitSet();
    private final BitSet inDoorway = new BitSet();
    private final List<Panel> panels = new ArrayList<>();

    private Panels(Rock rock, Block extent) {
        this.rock = rock;
        this.extent = extent;
    }

    /** @param doorways the cells of doors, which get panels of their own */
    static List<Panel> of(Rock rock, int section, Block extent, List<Block> doorways) {
        Panels finder = new Panels(rock, extent);
        finder.sortCells(section, doorways);
        for (Side side : Side.ALL) {
            finder.cover(side, finder.ordinary, false);
            finder.cover(side, finder.inDoorway, true);
        }
        return finder.panels;
    }

    private void sortCells(int section, List<Block> doorways) {
        for (int z = extent.z0(), index = 0; z < extent.z1(); z++) {
            for (int y = extent.y0(); y < extent.y1(); y++) {
                for (int x = extent.x0(); x < extent.x1(); x++, index++) {
                    if (Cavity.sectionOf(rock.labelAt(x, y, z)) == section) {
                        ordinary.set(index);
                    }
                }
            }
        }
        doorways.forEach(doorway -> doorway.forEachRowIn(extent, inDoorway::set));
        inDoorway.and(ordinary);
        ordinary.andNot(inDoorway);
    }

    private void cover(Side side, BitSet cells, boolean isDoorway) {
        BitSet bare = new BitSet();
        cells.stream()
                .filter(index -> !rock.isOpen(extent.cell(index).step(side)))
                .forEach(bare::set);
        for (int index = bare.nextSetBit(0); index >= 0; index = bare.nextSetBit(index)) {
            Cell first = extent.cell(index);
            Block block = side.axis() == 1 ? largestAround(first, bare) : wallFrom(first, side, bare);
            block.forEachRowIn(extent, bare::clear);
            panels.add(Panel.of(rock.cavity(), side, block, isDoorway));
        }
    }

    /** The first cell of a wall in the extent's order is at its foot, and at one end. */
    private Block wallFrom(Cell first, Side side, BitSet bare) {
        Block wall = columnAt(first, bare);
        Side onward = Side.of(2 - side.axis(), true);
        for (Cell next = first.step(onward); has(bare, next); next = next.step(onward)) {
            Block column = columnAt(next, bare);
            if (has(bare, next.step(Side.DOWN))
                    || column.y1() != wall.y1()
                    || rock.isOpen(next.step(Side.DOWN)) != rock.isOpen(first.step(Side.DOWN))
                    || rock.isOpen(next.with(1, wall.y1())) != rock.isOpen(first.with(1, wall.y1()))) {
                break;
            }
            wall = wall.union(column);
        }
        return wall;
    }

    private Block columnAt(Cell foot, BitSet bare) {
        Cell head = foot;
        while (has(bare, head.step(Side.UP))) {
            head = head.step(Side.UP);
        }
        return Block.spanning(foot, head);
    }

    /** The largest rectangle that is left in a cell's layer. No row before the cell's has any. */
    private Block largestAround(Cell first, BitSet bare) {
        Ruler across = rock.cavity().ruler(0);
        Ruler down = rock.cavity().ruler(2);
        int width = extent.size(0);
        int[] runs = new int[width + 1];
        int[] rising = new int[width + 1];
        Block best = Block.of(first);
        double most = 0;
        boolean any = true;
        for (int z = first.z(); z < extent.z1() && any; z++) {
            int row = extent.indexOf(extent.x0(), first.y(), z);
            int open = 0;
            any = false;
            for (int x = 0; x <= width; x++) {
                runs[x] = x < width && bare.get(row + x) ? runs[x] + 1 : 0;
                any |= runs[x] > 0;
                while (open > 0 && runs[rising[open - 1]] >= runs[x]) {
                    int z0 = z + 1 - runs[rising[--open]];
                    int x0 = extent.x0() + (open == 0 ? 0 : rising[open - 1] + 1);
                    double area = z0 > z
                            ? 0
                            : (double) (across.edge(extent.x0() + x) - across.edge(x0))
                                    * (down.edge(z + 1) - down.edge(z0));
                    if (area > most) {
                        most = area;
                        best = new Block(x0, first.y(), z0, extent.x0() + x, first.y() + 1, z + 1);
                    }
                }
                rising[open++] = x;
            }
        }
        return best;
    }

    private boolean has(BitSet cells, Cell cell) {
        return extent.contains(cell) && cells.get(extent.indexOf(cell.x(), cell.y(), cell.z()));
    }
}
