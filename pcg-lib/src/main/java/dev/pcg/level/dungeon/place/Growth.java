package dev.pcg.level.dungeon.place;

import dev.pcg.Progress;
import dev.pcg.level.dungeon.place.Schedule.Step;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.graph.Graph;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Places rooms one by one beside their neighbours, and takes some back when it is stuck. It gives compact, varied
 * levels, but it has a budget and may fail.
 */
final class Growth {
    /** Places that are tried for a room before earlier rooms are taken back. */
    private static final int TRIES = 14;
    /** After so many tries, corridors start to get longer. */
    private static final int TRIES_AT_USUAL_LENGTH = 7;
    /** Corridors that are searched for in one step, which costs far more than trying a place. */
    private static final int SEARCHES = 6;

    private static final int STEPS_FOR_A_ROOM = 8;
    private static final int SPARE_STEPS = 150;
    /** After so many failures at one step, the corridor that closes its loop may cross on another floor. */
    private static final int FAILURES_TO_BRIDGE = 10;

    private static final int LONGEST_CORRIDOR = 160;
    /** Rooms crowd round the middle of so many before them. */
    private static final int CROWD = 60;

    /** For the side on which an ear lies, a tile further from the middle counts as so many tiles in the way. */
    private static final double PULL = 1.5;

    private static final int MOST_CHOICES = 9;
    /** Levels are wider than they are tall more often than not, as screens are. */
    private static final double LEAST_STRETCH = 0.8;

    private static final double MOST_STRETCH = 2.0;

    private final Board board;
    private final Graph graph;
    private final IntFunction<List<Stamp>> stamps;
    private final Spacing spacing;
    private final Storeys storeys;
    private final Rng rng;
    private final Router router;
    private final List<Step> steps;
    private final Exits exits;
    private final Setbacks setbacks;
    private final Patience patience;
    private final int[] sides;
    /** For each number of rooms, the sum of the middles of that many first ones. */
    private final double[] sumX;

    private final double[] sumY;
    private final double stretch;
    private final int longestDetour;
    private final int mostSteps;

    Growth(
            Board board,
            List<Step> steps,
            IntFunction<List<Stamp>> stamps,
            Spacing spacing,
            Storeys storeys,
            Exits.Shut shut,
            int attempt,
            Rng rng) {
        mostSteps = SPARE_STEPS + STEPS_FOR_A_ROOM * steps.size() * (1 + Math.max(0, attempt));
        patience = Patience.of(steps.size(), attempt);
        longestDetour = Math.min(LONGEST_CORRIDOR, patience.firstDetour() << Math.max(0, attempt));
        this.board = board;
        this.steps = steps;
        this.stamps = stamps;
        this.spacing = spacing;
        this.rng = rng;
        graph = board.graph();
        this.storeys = storeys;
        router = new Router(board, spacing, storeys);
        exits = new Exits(board, steps, storeys, spacing.width(), shut, patience.loopExit());
        setbacks = new Setbacks(graph, steps, patience);
        sides = new int[steps.size()];
        sumX = new double[steps.size() + 2];
        sumY = new double[steps.size() + 2];
        stretch = rng.uniform(LEAST_STRETCH, MOST_STRETCH);
    }

    /** Places every room of the steps, or else none. */
    boolean run(Progress progress) {
        Piece first = board.piece(graph.origin(steps.get(0).half()));
        sumX[1] = first.middleX();
        sumY[1] = first.middleY();
        exits.resume(0);
        int done = 0;
        for (int budget = mostSteps; done < steps.size(); budget--) {
            progress.report(done, steps.size());
            if (budget > 0 && place(done)) {
                Piece piece = board.piece(roomOf(done));
                sumX[done + 2] = sumX[done + 1] + piece.middleX();
                sumY[done + 2] = sumY[done + 1] + piece.middleY();
                done++;
                continue;
            }
            int again = budget > 0 ? setbacks.afterFailureAt(done, rng) : Schedule.NONE;
            while (done > Math.max(0, again)) {
                board.remove(roomOf(--done));
            }
            if (again == Schedule.NONE) {
                return false;
            }
            exits.resume(done);
        }
        return true;
    }

    private boolean place(int index) {
        Step step = steps.get(index);
        int from = graph.origin(step.half());
        int room = graph.target(step.half());
        Aim aim = aim(index);
        int searches = 0;
        for (int tried = 0; tried < TRIES && searches < SEARCHES; tried++) {
            int over = Math.max(0, tried - TRIES_AT_USUAL_LENGTH);
            // Longer corridors are a last resort, so taking back a room is tried first.
            int extra = over == 0 ? 0 : rng.below(1 + over * setbacks.failures(index));
            int push = spacing.isStrict() ? 0 : setbacks.push(index);
            extra = spacing.isStrict() ? 0 : extra + push / 2 + rng.below(1 + push / 2);
            boolean byExit = (over > 0 || push > 0) && tried % 2 == 0;
            Reach reach = best(aim, from, room, extra, byExit, tried < TRIES / 2 && push == 0);
            Corridor corridor = reach == null ? null : reach.corridor(spacing.width());
            if (reach == null || corridor == null || !board.fits(corridor)) {
                continue;
            }
            board.put(room, reach.piece());
            // Only a straight corridor is sure to keep clear of the room that it leads to.
            if (corridor.tiles().size() < 2 || board.fits(corridor)) {
                board.dig(step.half(), corridor);
                searches += aim.beside() == null ? 0 : 1;
                Rect changed = joinOthers(index, reach.piece().box().union(corridor.box()));
                if (changed != null && exits.admit(index, room, changed)) {
                    return true;
                }
            }
            board.remove(room);
        }
        return false;
    }

    /** The best of some places, drawn at random, that has space for the room. */
    private @Nullable Reach best(Aim aim, int from, int room, int extra, boolean byExit, boolean choosy) {
        Piece parent = board.piece(from);
        List<Stamp> choices = stamps.apply(room);
        int floor = floorOf(room);
        DoorPlace exit = byExit ? placeOf(exits.doorOf(from), parent) : null;
        Scout scout = new Scout(board, spacing, aim, floor, extra, rng);
        for (int i = choosy || aim.beside() != null ? aim.choices() : 2; i > 0; i--) {
            DoorPlace place = exit != null ? exit : parent.anyPlace(rng);
            Stamp stamp = choices.size() == 1 ? choices.get(0) : rng.pick(choices);
            if (floor == parent.floor()) {
                scout.tryBeyond(parent, place, stamp);
            } else {
                DoorPlace door = place.moved(parent.x(), parent.y());
                int lead = rng.between(0, 1 + extra);
                scout.tryBeyond(Climb.of(door, parent.floor(), floor, lead, spacing.width(), storeys.flight()), stamp);
            }
        }
        return scout.best();
    }

    /** A door in a room's own tiles; null if it has no such place. */
    private static @Nullable DoorPlace placeOf(@Nullable DoorPlace door, Piece piece) {
        if (door != null) {
            for (DoorPlace place : piece.stamp().places(door.side())) {
                if (place.x() + piece.x() == door.x()
                        && place.y() + piece.y() == door.y()
                        && place.width() == door.width()) {
                    return place;
                }
            }
        }
        return null;
    }

    /** Joins a new room to its other neighbours in place, and returns the area that has changed; null if it cannot. */
    private @Nullable Rect joinOthers(int index, Rect changed) {
        Step step = steps.get(index);
        int room = graph.target(step.half());
        Rect area = changed;
        for (int i = 0; i < graph.degree(room); i++) {
            int half = graph.half(room, i);
            if (half != (step.half() ^ 1) && board.has(graph.target(half))) {
                Piece other = board.piece(graph.target(half));
                Corridor corridor = router.join(board.piece(room), other, longest(index), rng);
                if (corridor == null
                        && storeys.count() > 1
                        && setbacks.failures(index) >= FAILURES_TO_BRIDGE
                        && !spacing.isStrict()) {
                    corridor = router.bridge(board.piece(room), other, longest(index), rng);
                }
                if (corridor == null) {
                    return null;
                }
                board.dig(half, corridor);
                area = area.union(corridor.box());
            }
        }
        return area;
    }

    /** The longest corridor that may close a loop. */
    private int longest(int index) {
        int doublings = setbacks.failures(index) / patience.failuresToDouble();
        if (spacing.isStrict()) {
            return 0;
        }
        int usual = Math.max(spacing.shortest(), spacing.length().max()) + spacing.width();
        return Math.min(usual + longestDetour, (usual + setbacks.failures(index)) << Math.min(doublings, Byte.SIZE));
    }

    private Aim aim(int index) {
        Step step = steps.get(index);
        Piece from = board.piece(graph.origin(step.half()));
        int first = Math.max(0, index - CROWD);
        double middleX = (sumX[index + 1] - sumX[first]) / (index + 1 - first);
        double middleY = (sumY[index + 1] - sumY[first]) / (index + 1 - first);
        if (step.goal() == Schedule.NONE || step.goal() == graph.origin(step.half())) {
            int choices = 1 + (int) (spacing.compactness() * (MOST_CHOICES - 1) + rng.nextDouble());
            sides[index] = 0;
            return new Aim(
                    middleX,
                    middleY,
                    stretch,
                    null,
                    0,
                    step.goal() == Schedule.NONE || storeys.count() > 1 ? choices : 1);
        }
        Piece goal = board.piece(step.goal());
        double corridor = (1 - spacing.sharedWalls())
                * (1 + (spacing.length().min() + spacing.length().max()) / 2.0);
        double hop = (span(from.stamp()) + span(stamps.apply(roomOf(index)).get(0))) / 2 + corridor;
        hop += climbOf(index);
        int closing = storeys.climb(goal.floor() - floorOf(roomOf(index + step.left())));
        double length = (span(from.stamp()) + span(goal.stamp())) / 2 + corridor + closing;
        for (int later = index; later <= index + step.left(); later++) {
            length += span(stamps.apply(roomOf(later)).get(0)) + corridor + climbOf(later);
        }
        sides[index] = step.index() > 0 && sides[index - 1] != 0
                ? sides[index - 1]
                : emptierSide(from, goal, length, middleX, middleY);
        return Aim.alongArc(from, goal, hop, length, sides[index], step.left() == 0 ? closing : Aim.OPEN);
    }

    /** The side of the line between two rooms that has more room for an ear of some length, or else is nearer the middle. */
    private int emptierSide(Piece from, Piece goal, double length, double middleX, double middleY) {
        double east = goal.middleX() - from.middleX();
        double south = goal.middleY() - from.middleY();
        double reach = length / 3;
        double scale = reach / Math.max(1, Math.sqrt(east * east + south * south));
        double crowding = rng.uniform(-reach, reach);
        for (int side = -1; side <= 1; side += 2) {
            int x = (int) (from.middleX() + east / 2 - side * south * scale);
            int y = (int) (from.middleY() + south / 2 + side * east * scale);
            crowding += side
                    * board.open(from.floor())
                            .count(Rect.sized(x, y, 1, 1).grown((int) (0.7 * reach)), Integer.MAX_VALUE);
            crowding += side * PULL * spacing.compactness() * (Math.abs(x - middleX) + stretch * Math.abs(y - middleY));
        }
        return crowding > 0 ? -1 : 1;
    }

    /** About how far it is through a room, from the middle of one wall to the middle of another. */
    private static double span(Stamp stamp) {
        int shorter = Math.min(stamp.width(), stamp.height());
        return (shorter + Math.min(2 * shorter, Math.max(stamp.width(), stamp.height()))) / 2.0 - 1;
    }

    /** Stairs may double back, so they take a step half their length further. */
    private int climbOf(int index) {
        return storeys.climb(floorOf(roomOf(index))
                        - floorOf(graph.origin(steps.get(index).half())))
                / 2;
    }

    private int floorOf(int room) {
        return storeys.floorOf().applyAsInt(room);
    }

    private int roomOf(int index) {
        return graph.target(steps.get(index).half());
    }
}
