package dev.pcg.level.grid.maze;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.internal.IntList;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.List;

/** Opens walls of a finished tree; each makes one loop. It favours walls that save a long walk, and those of rooms. */
public final class LoopCarver {
    /** The walk that a new opening must save, in cells. It is halved whenever such walls get hard to find. */
    private static final int FIRST_DETOUR = 16;

    private static final int MISSES_BEFORE_EASING = 200;
    private static final double CHANCE_AT_A_ROOM = 0.7;
    private static final double CHANCE_OF_A_SHAFT = 0.15;
    private static final List<Side> FORWARD = List.of(Side.EAST, Side.SOUTH, Side.UP);

    private final Maze maze;
    private final Floorplan plan;
    private final Rng rng;
    /** For each cell, 1 or 2 if the search from that side of a wall has reached it. */
    private final byte[] seen;

    private final IntList queue = new IntList(FIRST_DETOUR * FIRST_DETOUR);

    private LoopCarver(Maze maze, Rng rng) {
        this.maze = maze;
        this.plan = maze.plan();
        this.rng = rng;
        seen = new byte[maze.cells().length];
    }

    /** Draws a number of loops that fits, carves exactly that many, and returns it. */
    public static int carve(Maze maze, IntRange wanted, Rng rng, Progress progress) {
        if (wanted.max() == 0) {
            return 0;
        }
        int loops = wanted.atMost(maze.plan().maxLoops(wanted.max())).draw(rng);
        LoopCarver carver = new LoopCarver(maze, rng);
        int carved = 0;
        for (int detour = FIRST_DETOUR, misses = 0; carved < loops && detour > 1; ) {
            if (carver.tryRandomWall(detour)) {
                misses = 0;
                progress.report(++carved, loops);
            } else if (++misses == MISSES_BEFORE_EASING) {
                misses = 0;
                detour /= 2;
            }
        }
        carver.openInOrder(loops - carved);
        return loops;
    }

    private boolean tryRandomWall(int detour) {
        Side side = rng.pick(Side.COMPASS);
        Cell cell;
        if (rng.chance(CHANCE_AT_A_ROOM)) {
            Plot plot = rng.pick(plan.plots());
            Block wall = plot.block().face(side);
            if (plot.isSealed() || hasDoorway(wall, side)) {
                return false;
            }
            cell = wall.cell(rng.below(wall.volume()));
        } else {
            cell = plan.size().cell(rng.below(plan.size().cells()));
            side = rng.chance(CHANCE_OF_A_SHAFT) ? Side.UP : side;
            if (!plan.isFree(cell)) {
                return false;
            }
        }
        return isWallToFreeCell(cell, side) && !isNear(plan.size().index(cell), side, detour) && open(cell, side);
    }

    /** The last resort, which cannot fail: the count was limited to the walls between free cells. */
    private void openInOrder(int count) {
        int cells = plan.size().cells();
        int first = rng.below(cells);
        for (int i = 0, left = count; i < cells && left > 0; i++) {
            Cell cell = plan.size().cell((first + i) % cells);
            for (Side side : FORWARD) {
                if (left > 0 && plan.isFree(cell) && isWallToFreeCell(cell, side) && open(cell, side)) {
                    left--;
                }
            }
        }
    }

    private boolean open(Cell cell, Side side) {
        maze.link(plan.size().index(cell), side);
        maze.step(Listener.Step.CARVE, plan.size().index(cell.step(side)));
        return true;
    }

    private boolean isWallToFreeCell(Cell cell, Side side) {
        return plan.isFree(cell.step(side)) && !maze.opens(plan.size().index(cell), side);
    }

    private boolean hasDoorway(Block wall, Side side) {
        int first = plan.size().index(wall.x0(), wall.y0(), wall.z0());
        int stride = side.axis() == 0 ? plan.size().width() : 1;
        for (int i = 0; i < wall.volume(); i++) {
            if (maze.opens(first + i * stride, side)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the cell behind a wall can already be reached within so many steps. */
    private boolean isNear(int from, Side side, int steps) {
        int target = maze.through(from, side.bit());
        queue.clear();
        queue.add(Maze.pack(from, maze.cells()[from]));
        queue.add(Maze.pack(target, maze.cells()[target]));
        seen[from] = 1;
        seen[target] = 2;
        boolean near = searchesMeet(steps);
        for (int i = 0; i < queue.size(); i++) {
            seen[Maze.cellOf(queue.get(i))] = 0;
        }
        return near;
    }

    /** The two sides take a step in turn, which covers fewer cells than if one took them all. */
    private boolean searchesMeet(int steps) {
        for (int step = 0, next = 0, end = 1; step < steps; step++) {
            byte own = (byte) (1 + step % 2);
            int otherEnd = queue.size();
            for (; next < end; next++) {
                int cell = Maze.cellOf(queue.get(next));
                for (int openings = Maze.openingsOf(queue.get(next)); openings != 0; openings &= openings - 1) {
                    int neighbour = maze.through(cell, openings);
                    if (seen[neighbour] == 0) {
                        seen[neighbour] = own;
                        queue.add(Maze.pack(neighbour, maze.onward(neighbour, openings)));
                    } else if (seen[neighbour] != own) {
                        return true;
                    }
                }
            }
            end = otherEnd;
        }
        return false;
    }
}
