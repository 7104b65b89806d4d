package dev.pcg.level.plan;

import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.plan.format.PlanRules;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The plans that one with repeated, copied or optional rooms stands for. */
final class Choices {
    /** Each costs a search of the plan when that is made. */
    private static final int MOST_OPTIONAL = 250;
    /** The links that the searches for traps may follow in all, for the absence of one optional room after another. */
    private static final long MOST_STEPS = 30_000_000;

    private final Plan written;
    private final List<PlanRoom> rooms;
    private final Expansion largest;

    /** Refuses choices that could not be kept. */
    Choices(Plan written) {
        this.written = written;
        rooms = written.rooms();
        checkCounts();
        int[] repeats = counts(occurrence -> Math.max(1, occurrence.repeat().max()));
        int[] copies = counts(occurrence -> Math.max(1, occurrence.copies().max()));
        largest = new Expansion(written, repeats, copies);
        checkIds();
        PlanFaults.requireSound(largest(), written, largest::writtenRoom, largest::writtenLink);
        checkAbsences();
    }

    Plan largest() {
        return largest.plan();
    }

    PlanException asWritten(PlanException fault) {
        int index = fault.part() == PlanException.Part.ROOMS
                ? largest.writtenRoom(fault.index())
                : largest.writtenLink(fault.index());
        return new PlanException(fault.part(), index, String.valueOf(fault.getMessage()));
    }

    /** It need not be sound, and serves only to be counted. */
    Plan smallest() {
        int[] repeats = counts(
                occurrence -> occurrence.isOptional() ? 0 : occurrence.repeat().min());
        Pruning pruning = new Pruning(written, room -> repeats[room] == 0);
        return pruning.expand(repeats, counts(occurrence -> occurrence.copies().min()));
    }

    Plan draw(Seed seed, Predicate<Plan> fits) {
        int[] repeats = new int[rooms.size()];
        int[] copies = new int[rooms.size()];
        List<Integer> reduced = new ArrayList<>();
        for (int room = 0; room < rooms.size(); room++) {
            // A stream for each room, so that a change to one leaves the others as they were.
            Rng rng = seed.child(rooms.get(room).id()).rng();
            Occurrence occurrence = rooms.get(room).occurrence();
            copies[room] = occurrence.copies().draw(rng);
            int repeat = occurrence.repeat().draw(rng);
            repeats[room] = rng.chance(occurrence.chance()) && copies[room] > 0 ? repeat : 0;
            if (repeats[room] * copies[room] < occurrence.most()) {
                reduced.add(room);
            }
        }
        seed.rng().shuffle(reduced);
        // Only a missing room can make a plan unsound, so those come back first.
        reduced.sort(Comparator.comparing(room -> repeats[room] > 0));
        for (int restored = 0; restored < reduced.size(); ) {
            Pruning pruning = new Pruning(written, room -> repeats[room] == 0);
            if (pruning.obstacle().isEmpty()) {
                Plan drawn = pruning.expand(repeats, copies);
                if (fits.test(drawn)) {
                    return drawn;
                }
            }
            for (int end = Math.min(reduced.size(), restored + 1 + restored / 4); restored < end; restored++) {
                int room = reduced.get(restored);
                repeats[room] = rooms.get(room).occurrence().repeat().max();
                copies[room] = rooms.get(room).occurrence().copies().max();
            }
        }
        return largest();
    }

    private int[] counts(ToIntFunction<Occurrence> count) {
        return rooms.stream().map(PlanRoom::occurrence).mapToInt(count).toArray();
    }

    private void checkCounts() {
        PlanRules.requireAtMost(
                Plan.MOST_ROOMS,
                rooms.stream().mapToLong(room -> room.occurrence().most()).sum(),
                "rooms, counting every repeat and copy");
        PlanRules.requireAtMost(
                MOST_OPTIONAL,
                rooms.stream().filter(room -> room.occurrence().isOptional()).count(),
                "optional rooms");
        for (int room = 0; room < rooms.size(); room++) {
            Occurrence occurrence = rooms.get(room).occurrence();
            if (occurrence.most() == 0) {
                throw PlanException.ofRoom(
                        rooms, room, "would never be there; raise its repeat, copies or chance above 0");
            }
            if (occurrence.copies().max() > 1 && written.degree(room) > 2) {
                throw PlanException.ofRoom(
                        rooms,
                        room,
                        "has " + written.degree(room) + " links, but only a room of one or two can have copies");
            }
        }
        Expansion.linkBetweenCopies(written).ifPresent(link -> {
            throw PlanException.ofLink(
                    written.links(), link, "joins two rooms with copies; put a single room between them");
        });
    }

    private void checkIds() {
        PlanRules.requireAtMost(Plan.MOST_LINKS, largest().links().size(), "links, counting every repeat and copy");
        Set<String> ids = new HashSet<>();
        for (PlanRoom room : largest().rooms()) {
            if (!ids.add(room.id())) {
                throw PlanException.ofRoom(
                        rooms,
                        largest.writtenRoom(ids.size()),
                        "would share the id " + Names.quote(room.id())
                                + " with another, as repeats and copies are numbered; rename it");
            }
        }
    }

    /** A room that this has no steps left for does no harm, as {@link #draw} puts back any that cannot be missed. */
    private void checkAbsences() {
        List<Link> links = written.links();
        long directed = links.stream().filter(link -> link.kind().isDirected()).count();
        long stepsEach = (1 + directed) * links.size();
        IntStream.range(0, rooms.size())
                .filter(room -> rooms.get(room).occurrence().isOptional() && !isPlainlySpare(room))
                .limit(1 + MOST_STEPS / stepsEach)
                .forEach(absent -> new Pruning(written, room -> room == absent)
                        .obstacle()
                        .ifPresent(obstacle -> {
                            throw PlanException.ofRoom(rooms, absent, "is optional, but without it " + obstacle);
                        }));
    }

    /** Whether it holds no key, and is a dead end or lies on a way that is just the same without it. */
    private boolean isPlainlySpare(int room) {
        Graph graph = written.graph();
        if (!rooms.get(room).holds().isEmpty() || graph.degree(room) != 2) {
            return rooms.get(room).holds().isEmpty() && graph.degree(room) == 1;
        }
        int first = graph.half(room, 0);
        int second = graph.half(room, 1);
        Link one = written.links().get(first / 2);
        Link other = written.links().get(second / 2);
        return (isPlain(one) || isPlain(other))
                && IntStream.of(first, second)
                        .anyMatch(half -> rooms.get(graph.target(half))
                                        .occurrence()
                                        .copies()
                                        .max()
                                <= 1);
    }

    private static boolean isPlain(Link link) {
        return link.key() == null && !Pruning.isSpecial(link);
    }
}
