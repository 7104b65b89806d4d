package dev.pcg.level.dungeon.place;

import dev.pcg.internal.IntList;
import dev.pcg.level.Side;
import dev.pcg.level.dungeon.place.Schedule.Step;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.graph.Graph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a straight way out free for each room that still has a neighbour to come. Without it, growth walls such rooms
 * in, and a loop may close round the wrong side.
 */
final class Exits {
    /** A room with more than this to come needs a way right out of the level. */
    private static final int HEAVIEST_POCKET = 6;

    private static final int POCKET_TILES_A_ROOM = 7;
    static final int ENDLESS = 1 << 20;
    /** The way out is this much wider on each side than a corridor, so that rooms can be strung along it. */
    private static final int SHOULDER = 2;

    /** Doors side by side have much the same way out, so only about so many are looked at. */
    private static final int DOORS_A_SIDE = 4;

    private static final int[] TURNS = {0, 1, 3, 2};

    private final Board board;
    private final int width;
    private final int[] lastStep;
    private final int[] lengths;
    /** For each room, a bit for each floor to which it will have stairs. They need a short way there too. */
    private final int[] otherFloors;

    private final int landingLength;
    private final @Nullable DoorPlace[] doors;
    private final @Nullable Rect[] ways;
    private final IntList waiting = new IntList();
    private final List<Step> steps;
    /** How many steps are in place. At first it is as if all had been. */
    private int admitted;

    private final BitSet mayWait = new BitSet();

    /** The rooms that may be walled in by a level that is already there, so that no way out is asked of them. */
    enum Shut {
        NONE,
        OLD,
        ALL
    }

    Exits(Board board, List<Step> steps, Storeys storeys, int width, Shut shut, int loopExit) {
        this.steps = steps;
        admitted = steps.size();
        this.board = board;
        this.width = width;
        landingLength = storeys.climb(1) + POCKET_TILES_A_ROOM;
        Graph graph = board.graph();
        lastStep = new int[graph.nodes()];
        lengths = new int[graph.nodes()];
        otherFloors = new int[graph.nodes()];
        doors = new DoorPlace[graph.nodes()];
        ways = new Rect[graph.nodes()];
        Arrays.fill(lastStep, -1);
        int[] stepOf = lastStep.clone();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            int room = graph.target(step.half());
            stepOf[room] = i;
            for (int j = 0; j < graph.degree(room); j++) {
                int earlier = graph.target(graph.half(room, j));
                if (board.has(earlier) || stepOf[earlier] >= 0) {
                    lastStep[earlier] = i;
                    int own = storeys.floorOf().applyAsInt(earlier);
                    int climb = Integer.signum(storeys.floorOf().applyAsInt(room) - own);
                    otherFloors[earlier] |= climb == 0 ? 0 : 1 << (own + climb);
                    int weight = step.goal() == graph.origin(step.half()) || step.index() == 0 ? step.weight() : 1;
                    weight = earlier == step.goal() ? step.weight() : weight;
                    int wayOut = step.goal() == Schedule.NONE ? ENDLESS : loopExit;
                    int length = weight > HEAVIEST_POCKET ? wayOut : POCKET_TILES_A_ROOM * weight;
                    boolean isShut = shut == Shut.ALL || (shut == Shut.OLD && board.has(earlier));
                    lengths[earlier] = Math.max(lengths[earlier], isShut ? 0 : length);
                }
            }
        }
    }

    /** Starts again from a step, when all the rooms before it are in place and none after. */
    void resume(int step) {
        // Any room that waits now either did before, or is next to one that has been taken back.
        mayWait.clear();
        for (int i = 0; i < waiting.size(); i++) {
            mayWait.set(waiting.get(i));
        }
        Graph graph = board.graph();
        for (; admitted > step; admitted--) {
            int taken = graph.target(steps.get(admitted - 1).half());
            for (int i = 0; i < graph.degree(taken); i++) {
                mayWait.set(graph.target(graph.half(taken, i)));
            }
        }
        waiting.clear();
        for (int room = mayWait.nextSetBit(0); room >= 0; room = mayWait.nextSetBit(room + 1)) {
            if (board.has(room) && waits(room, step - 1)) {
                waiting.add(room);
                ways[room] = null;
            }
        }
    }

    /** The door of the way out that was last found for a room. */
    @Nullable
    DoorPlace doorOf(int room) {
        return doors[room];
    }

    /** Whether every waiting room still has a way out after a step, which changed nothing outside an area. */
    boolean admit(int step, int room, Rect changed) {
        if (waits(room, step) && !find(room)) {
            return false;
        }
        for (int i = 0; i < waiting.size(); i++) {
            int other = waiting.get(i);
            Rect way = ways[other];
            boolean isSafe = way != null
                    && (!way.overlaps(changed) || isClear(Objects.requireNonNull(doors[other]), 0, 0, other));
            if (lastStep[other] > step && !isSafe && !find(other)) {
                return false;
            }
        }
        for (int i = waiting.size() - 1; i >= 0; i--) {
            if (lastStep[waiting.get(i)] <= step) {
                waiting.take(i);
            }
        }
        if (waits(room, step)) {
            waiting.add(room);
        }
        admitted = step + 1;
        return true;
    }

    private boolean waits(int room, int step) {
        return lastStep[room] > step && lengths[room] > 0;
    }

    private boolean find(int room) {
        Piece piece = board.piece(room);
        // Away from the first room is the likeliest way out.
        int away = Math.abs(piece.x()) > Math.abs(piece.y()) ? piece.x() > 0 ? 1 : 3 : piece.y() > 0 ? 2 : 0;
        for (int turn = 0; turn < Side.COMPASS.size(); turn++) {
            Side side = Side.COMPASS.get((away + TURNS[turn]) % Side.COMPASS.size());
            DoorPlace[] places = piece.stamp().places(side);
            for (int i = 0; i < places.length; i += 1 + places.length / DOORS_A_SIDE) {
                DoorPlace place = places[(i + places.length / 2) % places.length];
                if (isClear(place, piece.x(), piece.y(), room)) {
                    DoorPlace door = place.moved(piece.x(), piece.y());
                    doors[room] = door;
                    ways[room] = door.straightOut(width, Math.max(landingLength, lengths[room]))
                            .grown(1 + SHOULDER);
                    return true;
                }
            }
        }
        return false;
    }

    /** The door is to be moved by some tiles east and south. */
    private boolean isClear(DoorPlace place, int east, int south, int room) {
        DoorPlace door = place.moved(east, south);
        Rect way = door.straightOut(width, lengths[room]);
        Piece piece = board.piece(room);
        if (!board.canDig(way, piece.floor())) {
            return false;
        }
        for (int floors = otherFloors[room]; floors != 0; floors &= floors - 1) {
            if (!board.canDig(door.straightOut(width, landingLength), Integer.numberOfTrailingZeros(floors))) {
                return false;
            }
        }
        Rect box = piece.box();
        Rect wide = way.grown(SHOULDER + 1);
        Side side = door.side();
        int x0 = side == Side.EAST ? box.x1() + SHOULDER : side == Side.WEST ? way.x0() : wide.x0();
        int x1 = side == Side.WEST ? box.x0() - SHOULDER : side == Side.EAST ? way.x1() : wide.x1();
        int y0 = side == Side.SOUTH ? box.y1() + SHOULDER : side == Side.NORTH ? way.y0() : wide.y0();
        int y1 = side == Side.NORTH ? box.y0() - SHOULDER : side == Side.SOUTH ? way.y1() : wide.y1();
        return x1 <= x0 || board.open(piece.floor()).isClear(x0, y0, x1, y1);
    }
}
