package dev.pcg.level.tunnel;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.KeyColour;
import dev.pcg.level.RoomKind;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.PathGrid;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Digs tunnels with A*, keeping a cell of rock between each tunnel and everything else. */
final class Digger {
    /** The first tries keep to the recipe's style; the rest take any opening and any way, so as to get through. */
    private static final int STYLED_TRIES = 4;

    private static final int TRIES = 12;
    private static final int FIRST_MARGIN = 2;
    /** How far past the size of its rooms a tunnel may stray to get round things. */
    private static final int WIDEST_DETOUR = 8;

    private static final int PLACES_PER_SIDE = 6;
    private static final double CHANCE_OF_FLOOR_OPENING = 0.6;

    /** A way out of a room: an open cell against a wall, and the side that the wall is on. */
    private record Opening(Cell inside, Side side) {
        Cell doorway() {
            return inside.step(side);
        }

        Cell outside() {
            return doorway().step(side);
        }
    }

    private final Excavation excavation;
    private final Rng rng;
    private final Progress progress;
    private final boolean flat;
    private final int turnCost;
    private final double wrap;
    private final double hardRock;
    private final long rockSeed;
    private final PathGrid grid;

    Digger(Recipe<TunnelLevel> recipe, Excavation excavation, Seed seed, Progress progress) {
        this.excavation = excavation;
        this.progress = progress;
        rng = seed.rng();
        rockSeed = seed.child("rock").bits();
        flat = recipe.get(Tunnels.VERTICALITY) == 0;
        turnCost = recipe.get(Tunnels.TURN_COST);
        grid = new PathGrid(turnCost);
        wrap = recipe.get(Tunnels.WRAP);
        hardRock = recipe.get(Tunnels.HARD_ROCK);
    }

    /** Joins each room to its parent; false if one cannot be reached. */
    boolean joinRooms() {
        for (MineRoom room : excavation.chambers()) {
            MineRoom parent = room.parent();
            if (parent != null && !dig(parent, room, room.lock(), true)) {
                return false;
            }
            progress.report(room.id() + 1, excavation.chambers().size());
        }
        return true;
    }

    /**
     * Digs one tunnel if it can.
     *
     * @param insist whether to give up the recipe's style if that fails, as by bridging a tunnel in a flat mine
     */
    boolean dig(MineRoom from, MineRoom to, @Nullable KeyColour key, boolean insist) {
        for (int attempt = 0; attempt < (insist ? TRIES : STYLED_TRIES); attempt++) {
            boolean styled = attempt < STYLED_TRIES;
            Opening start = opening(from, to.block().middle(), attempt);
            Opening end = start == null ? null : opening(to, start.outside(), attempt);
            if (start == null || end == null) {
                continue;
            }
            List<Cell> bore =
                    search(start, end, longestSide(from.block().union(to.block())) / 2 + WIDEST_DETOUR, styled);
            if (!bore.isEmpty() && !touchesItself(bore)) {
                List<Cell> cells = new ArrayList<>(bore.size() + 2);
                cells.add(start.inside);
                cells.addAll(bore);
                cells.add(end.inside);
                excavation.add(new Tunnel(from, to, key, cells));
                if (progress.wantsSteps()) {
                    bore.forEach(cell -> progress.step(Listener.Step.CARVE, excavation.centre(cell)));
                }
                return true;
            }
        }
        return false;
    }

    private @Nullable Opening opening(MineRoom room, Cell target, int attempt) {
        boolean level = flat && attempt < STYLED_TRIES;
        List<Side> sides = new ArrayList<>(level ? Side.COMPASS : Side.ALL);
        rng.shuffle(sides);
        if (!rng.chance(Math.max(wrap, (double) attempt / STYLED_TRIES))) {
            Cell nearest = room.block().nearest(target);
            sides.sort(Comparator.comparingInt(
                    side -> side.sign() * (nearest.get(side.axis()) - target.get(side.axis()))));
        }
        for (Side side : sides) {
            for (int place = 0; place < PLACES_PER_SIDE; place++) {
                Opening opening = new Opening(placeOn(room, side, target, place, level), side);
                if (room.shape().isOpen(opening.inside)
                        && excavation.isUntouched(Block.of(opening.outside()).grown(1))) {
                    return opening;
                }
            }
        }
        return null;
    }

    /** A cell against one wall: at first in line with the target and clear of the corners, later anywhere. */
    private Cell placeOn(MineRoom room, Side side, Cell target, int attempt, boolean level) {
        Block face = room.block().face(side);
        int margin = attempt < PLACES_PER_SIDE / 2 ? 1 : 0;
        int x = margin * inset(face.size(0));
        int y = margin * inset(face.size(1));
        int z = margin * inset(face.size(2));
        Block wall =
                new Block(face.x0() + x, face.y0() + y, face.z0() + z, face.x1() - x, face.y1() - y, face.z1() - z);
        Cell cell = attempt == 0 && !rng.chance(wrap) ? wall.nearest(target) : wall.cell(rng.below(wall.volume()));
        int height = level ? room.block().y0() : cell.y();
        if (!level
                && side.axis() != 1
                && room.shape().kind() != RoomKind.SHAFT
                && rng.chance(CHANCE_OF_FLOOR_OPENING * (1 - wrap))) {
            while (room.shape().isOpen(cell.x(), height - 1, cell.z())) {
                height--;
            }
        }
        return cell.with(1, height);
    }

    /** How far from the corners of a wall of some length its first openings are. */
    private static int inset(int length) {
        return length >= 3 ? Math.max(1, length / 4) : 0;
    }

    /** Searches a small window first, and widens it until no shorter tunnel could lie outside. */
    private List<Cell> search(Opening start, Opening end, int widestMargin, boolean styled) {
        Cell from = start.doorway();
        Cell to = end.doorway();
        for (int margin = FIRST_MARGIN; ; margin = Math.min(2 * margin + 1, widestMargin)) {
            Block window = Block.spanning(from, to).grown(margin);
            if (flat && styled) {
                window = window.with(1, from.y(), from.y() + 1);
            }
            if (!PathGrid.canSearch(window, turnCost)) {
                return List.of();
            }
            survey(window, styled);
            grid.open(from);
            grid.open(start.outside());
            grid.open(to);
            grid.open(end.outside());
            List<Cell> path = grid.find(from, to);
            if (progress.wantsSteps()) {
                grid.explored().forEach(cell -> progress.step(Listener.Step.EXPLORE, excavation.centre(cell)));
            }
            int shortestOutside = from.stepsTo(to) + 2 * (margin + 1);
            if (margin == widestMargin || (!path.isEmpty() && path.size() - 1 <= shortestOutside)) {
                return path;
            }
        }
    }

    private void survey(Block window, boolean styled) {
        grid.reset(window);
        excavation.forEachDug(window.grown(1), dug -> grid.block(dug.grown(1)));
        if (styled && hardRock > 0) {
            grid.blockWhere((x, y, z) ->
                    (Rng.mix(rockSeed + ((long) x << 42) + ((long) y << 21) + z) >>> 11) * 0x1p-53 < hardRock);
        }
    }

    /** Whether a tunnel doubles back to touch itself, which would pinch its walls together along an edge. */
    private static boolean touchesItself(List<Cell> bore) {
        for (int i = 0; i < bore.size(); i++) {
            for (int j = i + 2; j < bore.size(); ) {
                int reach = bore.get(i).reachTo(bore.get(j));
                if (reach <= 1 && bore.get(i).stepsTo(bore.get(j)) != j - i) {
                    return true;
                }
                j += Math.max(1, reach - 1);
            }
        }
        return false;
    }

    private static int longestSide(Block block) {
        return Math.max(block.size(0), Math.max(block.size(1), block.size(2)));
    }
}
