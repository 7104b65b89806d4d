package dev.pcg.level.dungeon;

import dev.pcg.Progress;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.level.dungeon.place.Board;
import dev.pcg.level.dungeon.place.Erosion;
import dev.pcg.level.dungeon.place.Placer;
import dev.pcg.level.dungeon.place.Spacing;
import dev.pcg.level.dungeon.place.Storeys;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The step from a plan to a layout: rooms get forms and places, which edits may then change. */
final class Draft {
    /** How often some rooms are given new forms in search of new places for them. */
    private static final int REROLLS = 4;

    private final Plan plan;
    private final Values<DungeonLevel> values;
    private final RoomForms forms;
    private final Graph graph;
    private final Placer placer;
    private final Board board;
    private final Progress progress;
    private List<RoomForm> rooms;

    Draft(Plan plan, Values<DungeonLevel> values, RoomForms forms, Seed seed, Progress progress) {
        this.plan = plan;
        this.values = values;
        this.forms = forms;
        this.progress = progress;
        graph = new Graph(plan.rooms().size(), plan.ends());
        Spacing spacing = new Spacing(
                RoomForms.doorRules(values),
                values.get(Dungeon.CORRIDOR_LENGTH),
                values.get(Dungeon.SHARED_WALLS),
                values.get(Dungeon.BENDS),
                values.get(Dungeon.COMPACTNESS));
        Storeys storeys = new Storeys(
                values.get(Dungeon.FLOORS),
                room -> plan.rooms().get(room).floor(),
                Dungeon.styleOf(values).shortestFlight());
        placer = new Placer(graph, spacing, storeys, progress);
        List<RoomForm> first = forms.draw(
                plan,
                Collections.nCopies(graph.nodes(), null),
                seed.child("forms").rng());
        rooms = first;
        board = placer.place(plan.entrance(), room -> first.get(room).stamps(), seed.child("places"));
        Rng rng = seed.child("erosion").rng();
        for (int link = 0; link < graph.edges(); link++) {
            erode(link, rng);
        }
    }

    /** Rooms that find no other place stay where they are, so an edit cannot break a level. */
    void apply(Edit edit, Seed seed) {
        BitSet loose = new BitSet();
        try {
            edit.rooms().forEach(name -> loose.set(plan.indexOf(name)));
        } catch (BadInputException unknown) {
            throw new ParamException(Dungeon.EDITS, String.valueOf(unknown.getMessage()));
        }
        if (edit.kind() == Edit.Kind.KEEP) {
            loose.flip(0, graph.nodes());
        } else if (loose.cardinality() == graph.nodes()) {
            throw new ParamException(Dungeon.EDITS, "this would reroll every room; use another seed for that");
        }
        board.fixCorner();
        Rng rng = seed.child(edit.variation()).rng();
        Deque<int[]> groups = new ArrayDeque<>(graph.components(loose));
        while (!groups.isEmpty()) {
            int[] group = groups.remove();
            if (!reroll(group, rng) && group.length > 1) {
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

    Layout paint() {
        if (progress.wantsSteps()) {
            Steps.replay(board, plan.entrance(), Dungeon.styleOf(values), progress);
        }
        return Painter.paint(plan, board, rooms);
    }

    private boolean reroll(int[] group, Rng rng) {
        List<@Nullable RoomForm> kept = new ArrayList<>(rooms);
        IntStream.of(group).forEach(room -> kept.set(room, null));
        for (int attempt = 0; attempt < REROLLS; attempt++) {
            List<RoomForm> fresh = forms.draw(plan, kept, rng);
            if (placer.regrow(board, group, room -> fresh.get(room).stamps(), attempt, rng)) {
                rooms = fresh;
                IntStream.of(group)
                        .flatMap(room -> IntStream.range(0, graph.degree(room)).map(i -> graph.half(room, i) / 2))
                        .distinct()
                        .forEach(link -> erode(link, rng));
                return true;
            }
        }
        return false;
    }

    private void erode(int link, Rng rng) {
        boolean isNatural = switch (values.get(Dungeon.CORRIDORS)) {
            case BUILT -> false;
            case CAVE -> true;
            case MIXED ->
                rooms.get(plan.from(link)).isCave() || rooms.get(plan.to(link)).isCave();
        };
        if (isNatural) {
            Erosion.erode(board, link, rng);
        }
    }
}
