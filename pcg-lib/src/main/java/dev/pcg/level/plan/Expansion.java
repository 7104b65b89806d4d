package dev.pcg.level.plan;

import dev.pcg.internal.IntList;
import dev.pcg.level.LinkKind;
import dev.pcg.level.graph.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A plan with each repeat and copy as a room of its own: {@code hall-2}, or {@code hall-2-1} for a row of a copy. */
final class Expansion {
    private final Plan written;
    private final List<PlanRoom> rooms = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final IntList ends = new IntList();
    private final IntList writtenRooms = new IntList();
    private final IntList writtenLinks = new IntList();
    private final Plan plan;

    /** Takes counts of 1 or more for each room. */
    Expansion(Plan written, int[] repeats, int[] copies) {
        this.written = written;
        int[] first = new int[repeats.length];
        for (int room = 0; room < repeats.length; room++) {
            first[room] = rooms.size();
            for (int i = 0; i < repeats[room] * copies[room]; i++) {
                addRoom(room, i / repeats[room], i % repeats[room], i == repeats[room] * copies[room] - 1);
            }
        }
        for (int link = 0; link < written.links().size(); link++) {
            int from = written.from(link);
            int to = written.to(link);
            for (int copy = 0; copy < Math.max(copies[from], copies[to]); copy++) {
                int last = first[from] + (copy % copies[from] + 1) * repeats[from] - 1;
                addLink(link, written.links().get(link), last, first[to] + copy % copies[to] * repeats[to]);
            }
        }
        plan = new Plan(rooms, links, ends.toArray(), written.keys(), written.templates(), written.reuse());
    }

    /** Such a link would have to join every copy of one room to every copy of the other. */
    static OptionalInt linkBetweenCopies(Plan plan) {
        IntPredicate hasCopies =
                room -> plan.rooms().get(room).occurrence().copies().max() > 1;
        return IntStream.range(0, plan.links().size())
                .filter(link -> hasCopies.test(plan.from(link)) && hasCopies.test(plan.to(link)))
                .findFirst();
    }

    Plan plan() {
        return plan;
    }

    int writtenRoom(int room) {
        return writtenRooms.get(room);
    }

    /** For a link within a row, one of that room's links. */
    int writtenLink(int link) {
        return writtenLinks.get(link);
    }

    private void addRoom(int number, int copy, int repeat, boolean isLast) {
        PlanRoom room = written.rooms().get(number);
        String id = room.id()
                + (room.occurrence().copies().max() > 1 ? "-" + (copy + 1) : "")
                + (room.occurrence().repeat().max() > 1 ? "-" + (repeat + 1) : "");
        rooms.add(room.instance(id, isLast ? room.holds() : List.of()));
        writtenRooms.add(number);
        if (repeat > 0) {
            Graph graph = written.graph();
            int[] own = IntStream.range(0, graph.degree(number))
                    .map(i -> graph.half(number, i) / 2)
                    .toArray();
            boolean isOpen = Arrays.stream(own)
                    .allMatch(link -> written.links().get(link).kind() == LinkKind.OPEN);
            Link within = Link.of(id, id).withKind(isOpen ? LinkKind.OPEN : LinkKind.DOOR);
            addLink(own.length == 0 ? 0 : own[0], within, rooms.size() - 2, rooms.size() - 1);
        }
    }

    private void addLink(int number, Link link, int from, int to) {
        links.add(link.between(rooms.get(from).id(), rooms.get(to).id()));
        ends.add(from);
        ends.add(to);
        writtenLinks.add(number);
    }
}
