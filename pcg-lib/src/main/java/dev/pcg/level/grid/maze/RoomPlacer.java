package dev.pcg.level.grid.maze;

import dev.pcg.data.Names;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.grid.Anchor;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.PinType;
import dev.pcg.param.IntRange;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.Values;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes floorplans. With a random stream it scatters the rooms; without one it packs them at their smallest. The
 * packed plan decides whether a recipe is feasible and stands in if scattering fails, so every seed has a plan.
 */
public final class RoomPlacer {
    private static final int ATTEMPTS = 8;
    private static final int DARTS = 24;
    private static final int MOST_FILLS = 16;
    /** The entrance and the exit are each the best of so many places. */
    private static final int RIVALS = 3;

    private final Values<GridLevel> values;
    private final Floorplan plan;
    private final GridSize size;
    private final IntRange roomSize;
    private final @Nullable Rng rng;
    /** Where the scan for space goes on from, and how many cells it may yet pass. */
    private int cursor;

    private int cellsLeftToScan;

    private RoomPlacer(Values<GridLevel> values, Footprint footprint, @Nullable Rng rng) {
        this.values = values;
        this.rng = rng;
        plan = new Floorplan(footprint);
        size = footprint.size();
        roomSize = values.get(Grid.ROOM_SIZE);
    }

    /** The packed plan, with as many as fit of the fewest rooms allowed. Throws if a required room does not fit. */
    public static Floorplan pack(Values<GridLevel> values, Footprint footprint) {
        return new RoomPlacer(values, footprint, null)
                .place(values.get(Grid.ROOMS).min());
    }

    public static Floorplan draw(Values<GridLevel> values, Rng rng) {
        Footprint footprint = Footprint.of(values);
        int rooms = values.get(Grid.ROOMS).draw(rng);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            try {
                Floorplan plan = new RoomPlacer(values, footprint, rng).place(rooms);
                if (suffices(plan, values)) {
                    return plan;
                }
            } catch (ParamException noSpace) {
                // Only this scattering left no space for a required room; the packed plan has it.
            }
        }
        return pack(values, footprint);
    }

    private static boolean suffices(Floorplan plan, Values<GridLevel> values) {
        int keys = values.get(Grid.KEYS).min();
        int loops = values.get(Grid.LOOPS).min();
        return plan.plots().size() >= values.get(Grid.ROOMS).min()
                && (keys == 0 || plan.maxKeys(keys) >= keys)
                && (loops == 0 || plan.maxLoops(loops) >= loops);
    }

    private Floorplan place(int rooms) {
        placeEntrance();
        placeExit(PinType.at(PinnedRoom.Place.FINAL, values.get(Grid.PINS)));
        for (PinnedRoom pin : PinType.at(PinnedRoom.Place.SIDE, values.get(Grid.PINS))) {
            restartScan();
            if (!throwDarts(pin.role(), IntRange.of(pin.width()), IntRange.of(pin.depth()))
                    && !scan(pin.role(), pin.width(), pin.depth())) {
                throw pinDoesNotFit(pin);
            }
        }
        restartScan();
        while (plan.plots().size() < rooms) {
            if (!throwDarts(null, roomSize, roomSize) && !scan(null, roomSize.min(), roomSize.min())) {
                break;
            }
        }
        placeShafts();
        return plan;
    }

    private void placeEntrance() {
        Spots spots = spots(Grid.ENTRANCE, 0);
        Side exitEdge = values.get(Grid.EXIT).edge();
        Cell middle = size.layer(0).middle();
        Cell away = exitEdge == null ? middle : size.layer(0).face(exitEdge).nearest(middle);
        // One cell is simply where the maze starts, and so walls nothing off.
        Predicate<Block> fits =
                block -> plan.isVacant(block) && (block.volume() == 1 || plan.leavesWayRound(block, false));
        if (!tryEach(spots, away, block -> fits.test(block) && add(block, Room.ENTRANCE))) {
            throw doesNotFit(Grid.ENTRANCE, spots);
        }
    }

    private void placeExit(List<PinnedRoom> finals) {
        Spots spots = spots(Grid.EXIT, size.layers() - 1);
        AtomicBoolean exitFits = new AtomicBoolean();
        boolean placed = tryEach(spots, plan.plots().get(0).door(), block -> {
            if (!tryAdd(block, Room.EXIT)) {
                return false;
            }
            exitFits.set(true);
            for (int pin = finals.size() - 1; pin >= 0; pin--) {
                if (!attachToGoal(finals.get(pin))) {
                    plan.clearPastEntrance();
                    return false;
                }
            }
            return true;
        });
        // Packed rooms have their smallest size.
        boolean isOneCell = (rng == null ? roomSize.min() : roomSize.max()) == 1;
        if (!placed && !(finals.isEmpty() && isOneCell && placeExitOnLoop(spots))) {
            throw exitFits.get() ? pinDoesNotFit(finals.get(0)) : doesNotFit(Grid.EXIT, spots);
        }
    }

    /** In a loop one cell wide, the way round the exit is the whole loop, which only a fill of the footprint can find. */
    private boolean placeExitOnLoop(Spots spots) {
        AtomicInteger fills = new AtomicInteger();
        return tryEach(
                spots,
                plan.plots().get(0).door(),
                block -> plan.isVacant(block)
                        && !plan.hasRoomIn(block.grown(1).with(1, block.y0(), block.y0() + 1))
                        && fills.incrementAndGet() <= MOST_FILLS
                        && plan.footprint().staysConnectedWithout(block.middle())
                        && add(block, Room.EXIT));
    }

    /** Sets a room against the goal, on the side away from the edge if it can, with a doorway between. */
    private boolean attachToGoal(PinnedRoom pin) {
        Block goal = plan.plots().get(plan.goal()).block();
        Side edge = values.get(Grid.EXIT).edge();
        for (int turn = 0; turn < 4; turn++) {
            Side side = Side.COMPASS.get(((edge == null ? 0 : edge.opposite().ordinal()) + turn) % 4);
            Cell door = goal.face(side).middle();
            Block block = Block.sized(door.step(side), pin.width(), 1, pin.depth());
            int length = block.size(side.axis());
            int across = block.size(2 - side.axis());
            for (int shift : new int[] {across / 2, 0, across - 1}) {
                int back = side.sign() < 0 ? length - 1 : 0;
                Block place = side.axis() == 0 ? block.moved(-back, 0, -shift) : block.moved(-shift, 0, -back);
                if (plan.isVacant(place) && plan.leavesWayRound(place, true)) {
                    plan.addBeforeGoal(plot(place, pin.role(), side), door, side);
                    return true;
                }
            }
        }
        return false;
    }

    /** Offers places until one is taken, favouring those far from a cell and near their edge. */
    private boolean tryEach(Spots spots, Cell away, Predicate<Block> take) {
        int count = spots.count();
        if (count == 0) {
            return false;
        }
        int first = 0;
        int step = 1;
        if (rng != null && !spots.isRanked()) {
            first = bestOfRivals(spots, away, rng);
        } else if (!spots.isRanked()
                && spots.get(count - 1).middle().stepsTo(away)
                        >= spots.get(0).middle().stepsTo(away)) {
            first = count - 1;
            step = -1;
        }
        for (int i = 0; i < count; i++) {
            if (take.test(spots.get(Math.floorMod(first + i * step, count)))) {
                return true;
            }
        }
        return false;
    }

    private static int bestOfRivals(Spots spots, Cell away, Rng rng) {
        int best = 0;
        int bestScore = Integer.MIN_VALUE;
        for (int i = 0; i < RIVALS; i++) {
            int number = rng.below(spots.count());
            Block place = spots.get(number);
            int score = place.middle().stepsTo(away) - 4 * spots.inset(place);
            if (score > bestScore) {
                best = number;
                bestScore = score;
            }
        }
        return best;
    }

    /** Tries random places. Later darts are smaller, and only the first half keep a wider berth of other rooms. */
    private boolean throwDarts(@Nullable String role, IntRange widths, IntRange depths) {
        if (rng == null) {
            return false;
        }
        int width = widths.draw(rng);
        int depth = depths.draw(rng);
        int layer = plan.plots().size() % size.layers();
        for (int dart = 0; dart < DARTS; dart++) {
            if (width <= size.width() && depth <= size.height()) {
                Cell corner =
                        new Cell(rng.below(size.width() - width + 1), layer, rng.below(size.height() - depth + 1));
                Block block = Block.sized(corner, width, 1, depth);
                if ((dart >= DARTS / 2 || !plan.hasRoomIn(block.grown(2).with(1, layer, layer + 1)))
                        && tryAdd(block, role)) {
                    return true;
                }
            }
            if (dart >= DARTS * 3 / 4) {
                width = Math.max(widths.min(), width - 1);
                depth = Math.max(depths.min(), depth - 1);
            }
        }
        return false;
    }

    private void restartScan() {
        cursor = rng == null ? 0 : rng.below(size.cells());
        cellsLeftToScan = size.cells();
    }

    /** Takes the next place that fits. All scans for rooms of one size share a single pass over the grid. */
    private boolean scan(@Nullable String role, int width, int depth) {
        while (cellsLeftToScan-- > 0) {
            int cell = cursor;
            cursor = cursor + 1 == size.cells() ? 0 : cursor + 1;
            if (plan.isFree(cell) && tryAdd(Block.sized(size.cell(cell), width, 1, depth), role)) {
                return true;
            }
        }
        return false;
    }

    /** Each shaft is as far as a few tries find from where its layer is entered, so that the layer must be crossed. */
    private void placeShafts() {
        Cell arrival = plan.plots().get(0).door();
        for (int layer = 0; layer + 1 < size.layers(); layer++) {
            int best = -1;
            for (int rival = 0; rival < RIVALS; rival++) {
                int cell = nextShaftCell(layer, rng == null ? rival * size.area() / RIVALS : rng.below(size.area()));
                if (best < 0
                        || size.cell(cell).stepsTo(arrival) > size.cell(best).stepsTo(arrival)) {
                    best = cell;
                }
            }
            plan.shafts().add(best);
            arrival = size.cell(best);
        }
    }

    private int nextShaftCell(int layer, int from) {
        for (int i = 0; i < size.area(); i++) {
            int cell = layer * size.area() + (from + i) % size.area();
            if (plan.isFree(cell) && plan.isFree(cell + size.area())) {
                return cell;
            }
        }
        throw new ParamException(
                Grid.LAYERS,
                "the rooms leave no cell for a shaft in " + size + " cells; lower rooms, or raise width or height");
    }

    private boolean tryAdd(Block block, @Nullable String role) {
        return plan.isVacant(block) && plan.leavesWayRound(block, false) && add(block, role);
    }

    private boolean add(Block block, @Nullable String role) {
        plan.add(plot(block, role, Side.COMPASS.get(rng == null ? 0 : rng.below(4))));
        return true;
    }

    /** Puts the doorway on the first side, from the preferred one, that has a free cell before it; near its middle. */
    private Plot plot(Block block, @Nullable String role, Side preferred) {
        for (int turn = 0; turn < 4; turn++) {
            Side side = Side.COMPASS.get((preferred.ordinal() + turn) % 4);
            Block wall = block.face(side);
            for (int i = 0; i < wall.volume(); i++) {
                Cell door = wall.cell((wall.volume() / 2 + i) % wall.volume());
                if (plan.isFree(door.step(side))) {
                    return new Plot(block, role, door, side);
                }
            }
        }
        throw new IllegalStateException("a room that leaves a way round has a free cell beside it");
    }

    private Spots spots(Param<GridLevel, Anchor> param, int layer) {
        IntRange sides = roomSize.atMost(roomSize.min() + 1);
        int width = rng == null ? sides.min() : sides.draw(rng);
        int depth = rng == null ? sides.min() : sides.draw(rng);
        return new Spots(plan, values.get(param), layer, width, depth);
    }

    private ParamException doesNotFit(Param<GridLevel, Anchor> param, Spots spots) {
        Anchor anchor = values.get(param);
        if (!size.contains(anchor.x(), 0, anchor.z())) {
            return new ParamException(
                    param,
                    anchor + " is off the grid; choose a cell up to " + (size.width() - 1) + "," + (size.height() - 1));
        }
        if (spots.count() == 0) {
            return new ParamException(
                    Grid.ROOM_SIZE, "no such room fits in " + size + " cells; lower it, or raise width and height");
        }
        boolean isOneCell = spots.width() * spots.depth() == 1;
        if (anchor.kind() == Anchor.Kind.CELL
                && plan.footprint().excludesPartOf(Block.of(new Cell(anchor.x(), 0, anchor.z())))) {
            return new ParamException(
                    param, anchor + " is a solid cell; choose an open one, counting from 0,0 in the north-west");
        }
        return new ParamException(
                param,
                "at " + anchor + " a room of " + spots.width() + "x" + spots.depth() + " has no space in " + size
                        + " cells, or would wall others off; "
                        + (anchor.equals(Anchor.ANY) ? "" : "move it, ")
                        + (isOneCell ? "" : "lower room-size, ")
                        + (anchor.equals(Anchor.ANY) && isOneCell ? "" : "or ")
                        + "raise width and height");
    }

    private ParamException pinDoesNotFit(PinnedRoom pin) {
        return new ParamException(
                Grid.PINS,
                "there is no space for " + Names.quote(pin.role()) + ", with a way round it, in " + size
                        + " cells; pin fewer or smaller rooms, or raise width and height");
    }
}
