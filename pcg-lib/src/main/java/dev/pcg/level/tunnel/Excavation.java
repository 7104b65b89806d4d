package dev.pcg.level.tunnel;

import dev.pcg.internal.IntList;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.Ruler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The rooms and tunnels dug so far. Rooms are the first sections, so cells have the right labels only if all rooms are
 * added before the first tunnel. Where they were not, {@link #withOnly} puts them in order.
 */
final class Excavation extends Cavity {
    private static final int BUCKET_CELLS = 16;

    private final List<MineRoom> chambers = new ArrayList<>();
    private final List<Tunnel> tunnels = new ArrayList<>();
    private final BlockIndex index = new BlockIndex(BUCKET_CELLS);
    private final IntList labels = new IntList();
    private final double cellSize;

    /** Cell 0, 0, 0 is centred on the origin. */
    Excavation(double cellSize) {
        super(new Ruler(cellSize, -0.5), new Ruler(cellSize, -0.5), new Ruler(cellSize, -0.5));
        this.cellSize = cellSize;
    }

    List<MineRoom> chambers() {
        return chambers;
    }

    List<Tunnel> tunnels() {
        return tunnels;
    }

    void add(MineRoom chamber) {
        chambers.add(chamber);
        open(chamber.block(), label(chamber.id(), PLAIN));
    }

    void add(Tunnel tunnel) {
        int section = chambers.size() + tunnels.size();
        tunnels.add(tunnel);
        open(Block.of(tunnel.doorway(0)), label(section, frameFor(tunnel.key())));
        open(Block.of(tunnel.doorway(1)), label(section, DOOR_FRAME));
        List<Cell> cells = tunnel.cells().subList(2, tunnel.cells().size() - 2);
        for (int first = 0, last = 0; first < cells.size(); first = ++last) {
            while (last + 1 < cells.size() && cells.get(first).reachTo(cells.get(last + 1)) == last + 1 - first) {
                last++;
            }
            open(Block.spanning(cells.get(first), cells.get(last)), label(section, PLAIN));
        }
    }

    /** Does some digging, and takes all of it back unless it returns true. */
    boolean attempt(BooleanSupplier digging) {
        int chamberCount = chambers.size();
        int tunnelCount = tunnels.size();
        int blockCount = labels.size();
        if (digging.getAsBoolean()) {
            return true;
        }
        chambers.subList(chamberCount, chambers.size()).clear();
        tunnels.subList(tunnelCount, tunnels.size()).clear();
        while (labels.size() > blockCount) {
            labels.take(labels.size() - 1);
            index.removeLast();
        }
        return false;
    }

    /** A copy with all the rooms, and then the given tunnels. */
    Excavation withOnly(List<Tunnel> kept) {
        Excavation copy = new Excavation(cellSize);
        chambers.forEach(copy::add);
        kept.forEach(copy::add);
        return copy;
    }

    /** Whether no room's bounds and no tunnel reach into the area. */
    boolean isUntouched(Block area) {
        return index.search(area, (block, number) -> false);
    }

    /** The bounds of each room, and each straight run of tunnel, that reach into the area. */
    void forEachDug(Block area, Consumer<Block> action) {
        index.search(area, (block, number) -> {
            action.accept(block);
            return true;
        });
    }

    /** The room whose bounds hold the cell. */
    Optional<MineRoom> chamberAt(Cell cell) {
        int block = index.at(cell.x(), cell.y(), cell.z());
        return block >= 0 && block < chambers.size() ? Optional.of(chambers.get(block)) : Optional.empty();
    }

    @Override
    public int labelAt(int x, int y, int z) {
        int block = index.at(x, y, z);
        boolean solid = block < 0
                || (block < chambers.size() && !chambers.get(block).shape().isOpen(x, y, z));
        return solid ? ROCK : labels.get(block);
    }

    @Override
    protected void fillLabels(Block window, int[] painted) {
        Arrays.fill(painted, 0, window.volume(), ROCK);
        index.search(window, (dug, block) -> {
            dug.fillIn(window, painted, labels.get(block));
            if (block < chambers.size()) {
                chambers.get(block).shape().solids().forEach(solid -> solid.fillIn(window, painted, ROCK));
            }
            return true;
        });
    }

    private void open(Block block, int label) {
        index.add(block);
        labels.add(label);
    }
}
