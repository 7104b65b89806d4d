package dev.pcg.level.tunnel;

import dev.pcg.level.PinnedRoom;
import dev.pcg.level.RoomKind;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;

/** A box of cells, less some solid blocks. What remains is connected, and no two of its cells meet only at an edge. */
record RoomShape(RoomKind kind, Block block, List<Block> solids) {
    /** Pinned rooms at least this wide are arenas. */
    private static final int ARENA_SIDE = 9;

    static RoomShape draw(RoomKind kind, IntRange sides, IntRange heights, Rng rng) {
        int width = sides.draw(rng);
        int depth = sides.draw(rng);
        int height = heights.draw(rng);
        return switch (kind) {
            case CHAMBER -> new RoomShape(kind, box(width, height, depth), List.of());
            case HALL ->
                hall(Math.max(5, width | 1), Math.max(3, height), Math.max(9, depth * 3 / 2 + 2) | 1, rng.chance(0.5));
            case SHAFT ->
                shaft(
                        Math.max(3, width * 2 / 3),
                        Math.max(9, 2 * height + 4),
                        Math.max(3, depth * 2 / 3),
                        rng.pick(Side.COMPASS));
            case SPLIT_LEVEL -> splitLevel(box(width + 3, height + 2, depth + 3), rng.pick(Side.COMPASS));
            case ARENA ->
                arena(
                        Math.max(ARENA_SIDE, Math.max(width, depth) + 4) | 1,
                        height + 1,
                        Math.max(ARENA_SIDE, depth + 4) | 1);
        };
    }

    static RoomShape of(PinnedRoom pin) {
        return Math.min(pin.width(), pin.depth()) >= ARENA_SIDE && pin.height() >= 3
                ? arena(pin.width(), pin.height(), pin.depth())
                : new RoomShape(RoomKind.CHAMBER, box(pin.width(), pin.height(), pin.depth()), List.of());
    }

    RoomShape moved(int x, int y, int z) {
        Block[] moved = new Block[solids.size()];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = solids.get(i).moved(x, y, z);
        }
        return new RoomShape(kind, block.moved(x, y, z), List.of(moved));
    }

    boolean isOpen(int x, int y, int z) {
        for (int i = 0; i < solids.size(); i++) {
            if (solids.get(i).contains(x, y, z)) {
                return false;
            }
        }
        return block.contains(x, y, z);
    }

    boolean isOpen(Cell cell) {
        return isOpen(cell.x(), cell.y(), cell.z());
    }

    /** The first open cell at or above the middle; every kind has one. */
    Cell centre() {
        Cell cell = block.middle();
        while (!isOpen(cell)) {
            cell = cell.step(Side.UP);
        }
        return cell;
    }

    /** A nave between two rows of pillars. */
    private static RoomShape hall(int across, int height, int length, boolean runsEast) {
        int inset = across >= 9 ? 2 : 1;
        List<Block> pillars = new ArrayList<>();
        for (int along = 1; along < length - 1; along += 2) {
            for (int row : new int[] {inset, across - 1 - inset}) {
                pillars.add(Block.sized(runsEast ? new Cell(along, 0, row) : new Cell(row, 0, along), 1, height, 1));
            }
        }
        return new RoomShape(
                RoomKind.HALL, runsEast ? box(length, height, across) : box(across, height, length), pillars);
    }

    private static RoomShape shaft(int width, int height, int depth, Side firstLedge) {
        Block block = box(width, height, depth);
        List<Block> ledges = new ArrayList<>();
        Side side = firstLedge;
        for (int y = 2; y < height - 2; y += 3) {
            ledges.add(slab(block, side, block.size(side.axis()) / 2).with(1, y, y + 1));
            side = side.opposite();
        }
        return new RoomShape(RoomKind.SHAFT, block, ledges);
    }

    private static RoomShape splitLevel(Block block, Side raised) {
        int reach = block.size(raised.axis()) * 2 / 5;
        int rise = block.size(1) / 2;
        int across = 2 - raised.axis();
        Block step = slab(block, raised, reach + 1).face(raised.opposite()).with(1, 0, rise / 2);
        return new RoomShape(
                RoomKind.SPLIT_LEVEL,
                block,
                List.of(
                        slab(block, raised, reach).with(1, 0, rise),
                        step.with(across, block.size(across) / 3, block.size(across) - block.size(across) / 3)));
    }

    private static RoomShape arena(int width, int height, int depth) {
        Block block = box(width, height, depth);
        int cut = Math.min(width, depth) / 4;
        List<Block> solids = new ArrayList<>();
        for (Side x : List.of(Side.WEST, Side.EAST)) {
            for (Side z : List.of(Side.NORTH, Side.SOUTH)) {
                // Strips that shorten toward the middle make a stepped diagonal.
                for (int strip = 1; strip <= cut; strip++) {
                    solids.add(slab(slab(block, x, strip).face(x.opposite()), z, cut + 1 - strip));
                }
            }
        }
        solids.add(new Block(width * 2 / 5, 0, depth * 2 / 5, width - width * 2 / 5, 1, depth - depth * 2 / 5));
        return new RoomShape(RoomKind.ARENA, block, solids);
    }

    /** The part of a block within some cells of one side. */
    private static Block slab(Block block, Side side, int cells) {
        int axis = side.axis();
        return side.sign() > 0
                ? block.with(axis, block.end(axis) - cells, block.end(axis))
                : block.with(axis, block.start(axis), block.start(axis) + cells);
    }

    private static Block box(int width, int height, int depth) {
        return new Block(0, 0, 0, width, height, depth);
    }
}
