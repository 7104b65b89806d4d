package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Progress;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.dungeon.edit.Edit;
import dev.pcg.level.dungeon.place.Board;
import dev.pcg.level.dungeon.place.Corridor;
import dev.pcg.level.dungeon.place.Erosion;
import dev.pcg.level.dungeon.place.Mender;
import dev.pcg.level.dungeon.place.Mover;
import dev.pcg.level.dungeon.place.Placer;
import dev.pcg.level.dungeon.place.Remains;
import dev.pcg.level.dungeon.place.Spacing;
import dev.pcg.level.dungeon.place.Storeys;
import dev.pcg.level.dungeon.place.Stretch;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.plan.Plan;
import dev.pcg.param.ParamException;
import dev.pcg.param.Values;
import dev.pcg.random.Rng;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The step from a plan to a board: rooms get forms and places, or keep those of an arrangement, and edits may then change them. */
final class Draft {
    /** How often some rooms are given new forms in search of new places for them. */
    private static final int REROLLS = 4;

    private static final int MOST_NAMED = 4;

    private final Keeping keeping;
    private final Plan plan;
    private final Values<DungeonLevel> values;
    private final RoomForms forms;
    private final Graph graph;
    private final Spacing spacing;
    private final Storeys storeys;
    private final Placer placer;
    private final Mender mender;
    private final PaintLayer paint;
    private final BitSet locked = new BitSet();
    private final Board board;
    private List<RoomForm> rooms = List.of();
    /** Where the board has the tile that the recipe's paint calls 0, 0; null while that is the corner of its bounds. */
    private @Nullable Rect frame;

    Draft(Keeping keeping, Values<DungeonLevel> values, RoomForms forms, Seed seed, Progress progress) {
        this.keeping = keeping;
        this.values = values;
        this.forms = forms;
        plan = keeping.plan();
        graph = new Graph(plan.rooms().size(), plan.ends());
        spacing = new Spacing(
                forms.doors(),
                values.get(Dungeon.CORRIDOR_LENGTH),
                values.get(Dungeon.SHARED_WALLS),
                values.get(Dungeon.BENDS),
                values.get(Dungeon.COMPACTNESS));
        storeys = new Storeys(
                values.get(Dungeon.FLOORS),
                room -> plan.rooms().get(room).floor(),
                Dungeon.styleOf(values).shortestFlight());
        placer = new Placer(graph, spacing, storeys, progress);
        mender = new Mender(graph, spacing, storeys, progress);
        paint = new PaintLayer(keeping.paint());
        try {
            values.get(Dungeon.LOCKED).forEach(name -> locked.set(plan.indexOf(name)));
        } catch (BadInputException unknown) {
            throw new ParamException(Dungeon.LOCKED, "the plan has an " + unknown.getMessage());
        }
        if (keeping.keepsAll() || keeping.hasLocks()) {
            board = restore(seed.child("kept"));
        } else {
            rooms = forms.draw(
                    plan,
                    Collections.nCopies(graph.nodes(), null),
                    seed.child("forms").rng());
            board = placeAll(seed);
        }
    }

    Board board() {
        return board;
    }

    List<RoomForm> rooms() {
        return rooms;
    }

    /** Rooms that find no other place stay where they are, so a reroll cannot break a level. A move may be refused. */
    void apply(Edit edit, Seed seed) {
        frame = frame == null ? board.bounds() : frame;
        Rng rng = seed.child(edit.variation()).rng();
        try {
            BitSet named = new BitSet();
            edit.rooms().forEach(name -> named.set(plan.indexOf(name)));
            if (edit.kind() == Edit.Kind.KEEP) {
                named.or(locked);
                named.flip(0, graph.nodes());
            } else if (named.intersects(locked)) {
                named.and(locked);
                throw new BadInputException("the room " + nameOf(named.nextSetBit(0)) + " is locked");
            }
            if (edit.kind() == Edit.Kind.MOVE) {
                move(named, edit.east(), edit.south(), rng);
            } else if (named.cardinality() == graph.nodes()) {
                throw new BadInputException("this would reroll every room; use another seed for that");
            } else {
                reroll(board, named, rng);
            }
        } catch (BadInputException fault) {
            throw new ParamException(Dungeon.EDITS, String.valueOf(fault.getMessage()));
        }
    }

    /** Puts the paint on a layout of this board. */
    Repainting repaint(Layout layout) {
        Rect bounds = frame == null || paint.all().isEmpty() ? null : board.bounds();
        return frame == null || bounds == null
                ? new Repainting(layout, paint.all(), 0, 0)
                : new Repainting(layout, paint.all(), frame.x0() - bounds.x0(), frame.y0() - bounds.y0());
    }

    private Board placeAll(Seed seed) {
        Board placed = placer.place(plan.entrance(), room -> rooms.get(room).stamps(), seed.child("places"));
        erode(placed, link -> true, seed.child("erosion").rng());
        return placed;
    }

    /**
     * Under another seed, the level grows anew round its locked rooms. If it cannot, the whole arrangement is taken and
     * rerolled piece by piece, which cannot fail, so no seed is refused.
     */
    private Board restore(Seed seed) {
        frame = new Rect(0, 0, 0, 0);
        Rng rng = seed.rng();
        Board mended = keeping.keepsAll() ? null : mend(new Restoration(keeping, forms, storeys, true, rng), true, rng);
        if (mended != null) {
            return mended;
        }
        Restoration whole = new Restoration(keeping, forms, storeys, false, rng);
        mended = mend(whole, true, rng);
        mended = mended == null && keeping.hasLocks() ? mend(whole, false, rng) : mended;
        if (mended != null) {
            if (!keeping.keepsAll()) {
                BitSet loose = (BitSet) locked.clone();
                loose.flip(0, graph.nodes());
                reroll(mended, loose, rng);
            }
            return mended;
        }
        IntPredicate isFixed = room -> locked.get(room) || paint.covers(idOf(room));
        if (IntStream.range(0, graph.nodes()).noneMatch(isFixed)) {
            frame = null;
            return placeAll(seed);
        }
        IntStream blamed = mender.blamed().anyMatch(isFixed) ? mender.blamed() : IntStream.range(0, graph.nodes());
        throw new ParamException(
                keeping.hasLocks() ? Dungeon.LOCKED : Dungeon.PAINT,
                "the plan's links cannot be laid out round "
                        + blamed.filter(isFixed)
                                .limit(MOST_NAMED)
                                .mapToObj(this::nameOf)
                                .collect(Collectors.joining(", "))
                        + "; unlock one of the rooms that are locked, or erase the paint of one");
    }

    private @Nullable Board mend(Restoration restoration, boolean keepsDoors, Rng rng) {
        rooms = restoration.forms();
        for (int room = 0; room < graph.nodes(); room++) {
            ArrangedRoom was = keeping.arranged(idOf(room));
            if (was != null
                    && (rooms.get(room).origin() == null
                            || was.floor() != plan.rooms().get(room).floor())) {
                paint.drop(idOf(room));
            }
        }
        Remains remains = restoration.remains(graph, paint, keepsDoors);
        remains.reserve(paint.openedOnMap(0, 0, storeys.count()));
        boolean mayGrowAnyWay = !keeping.hasLocks() || !keepsDoors;
        Board mended = mender.mend(remains, room -> rooms.get(room).stamps(), mayGrowAnyWay, rng)
                .orElse(null);
        if (mended != null) {
            erode(mended, link -> !mended.corridor(link).equals(remains.corridor(link)), rng);
        }
        return mended;
    }

    private void move(BitSet moved, int east, int south, Rng rng) {
        List<Corridor> before = corridorsOf(board);
        List<Stretch> carried = new ArrayList<>();
        moved.stream()
                .forEach(room -> carried.addAll(
                        paint.openedIn(idOf(room), board.piece(room).moved(east, south))));
        new Mover(board, spacing, storeys, this::nameOf)
                .move(moved.stream().toArray(), east, south, paintedBesides(board, moved), carried, rng);
        erode(board, link -> !board.corridor(link).equals(before.get(link)), rng);
    }

    private void reroll(Board on, BitSet loose, Rng rng) {
        on.fixCorner();
        Deque<int[]> groups = new ArrayDeque<>(graph.components(loose));
        while (!groups.isEmpty()) {
            int[] group = groups.remove();
            if (!regrow(on, group, rng) && group.length > 1) {
                // A group lists its rooms outward from one of them, so each half is of rooms near each other.
                for (int half = 0; half < 2; half++) {
                    BitSet part = new BitSet();
                    IntStream.range(half * group.length / 2, (half + 1) * group.length / 2)
                            .forEach(i -> part.set(group[i]));
                    groups.addAll(graph.components(part));
                }
            }
        }
    }

    private boolean regrow(Board on, int[] group, Rng rng) {
        List<@Nullable RoomForm> kept = new ArrayList<>(rooms);
        BitSet members = new BitSet();
        IntStream.of(group).forEach(members::set);
        members.stream().forEach(room -> kept.set(room, null));
        for (int attempt = 0; attempt < REROLLS; attempt++) {
            List<RoomForm> fresh = forms.draw(plan, kept, rng);
            List<Stretch> reserved = on.reserve(paintedBesides(on, members));
            boolean grown = placer.regrow(on, group, room -> fresh.get(room).stamps(), attempt, rng);
            on.release(reserved);
            if (grown) {
                rooms = fresh;
                members.stream().forEach(room -> paint.drop(idOf(room)));
                erode(on, link -> members.get(plan.from(link)) || members.get(plan.to(link)), rng);
                return true;
            }
        }
        return false;
    }

    /** The tiles that paint will open, but for the paint of some rooms. */
    private List<Stretch> paintedBesides(Board on, BitSet others) {
        List<Stretch> tiles = new ArrayList<>();
        if (!paint.all().isEmpty() && frame != null) {
            tiles.addAll(paint.openedOnMap(frame.x0(), frame.y0(), storeys.count()));
            for (int room = others.nextClearBit(0); room < graph.nodes(); room = others.nextClearBit(room + 1)) {
                tiles.addAll(paint.openedIn(idOf(room), on.piece(room)));
            }
        }
        return tiles;
    }

    private void erode(Board on, IntPredicate isNew, Rng rng) {
        List<Stretch> reserved = on.reserve(paintedBesides(on, new BitSet()));
        for (int link = 0; link < graph.edges(); link++) {
            boolean isNatural = switch (values.get(Dungeon.CORRIDORS)) {
                case BUILT -> false;
                case CAVE -> true;
                case MIXED ->
                    rooms.get(plan.from(link)).isCave()
                            || rooms.get(plan.to(link)).isCave();
            };
            if (isNatural && isNew.test(link)) {
                Erosion.erode(on, link, rng);
            }
        }
        on.release(reserved);
    }

    private List<Corridor> corridorsOf(Board on) {
        return IntStream.range(0, graph.edges()).mapToObj(on::corridor).collect(toReadOnlyList());
    }

    private String idOf(int room) {
        return plan.rooms().get(room).id();
    }

    private String nameOf(int room) {
        return Names.quote(idOf(room));
    }
}
