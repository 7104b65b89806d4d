package dev.pcg.level.plan;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.IntList;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.graph.LockGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A plan without some of its optional rooms. The links of such a room become one if it has two. Then all that is out of
 * reach goes too, with the locks whose keys went and the keys whose locks went.
 */
final class Pruning {
    private final Plan written;
    private final Plan rest;
    /** Each link as it now is, and its rooms by their numbers in the written plan. */
    private final Link[] links;

    private final int[] ends;
    private final BitSet liveLinks = new BitSet();
    private final BitSet liveRooms = new BitSet();
    private @Nullable String obstacle;

    Pruning(Plan written, IntPredicate isAbsent) {
        this.written = written;
        links = written.links().toArray(new Link[0]);
        ends = written.ends();
        liveLinks.set(0, links.length);
        liveRooms.set(0, written.rooms().size());
        int[] absent = liveRooms.stream().filter(isAbsent).toArray();
        for (int room : absent) {
            leaveOut(room);
        }
        rest = absent.length == 0 ? written : dropUnreachable();
    }

    /** Why what is left is not a sound plan, to follow "without it". */
    Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    /** What is left, with these counts for the rooms of the written plan. */
    Plan expand(int[] repeats, int[] copies) {
        return new Expansion(
                        rest,
                        liveRooms.stream().map(room -> repeats[room]).toArray(),
                        liveRooms.stream().map(room -> copies[room]).toArray())
                .plan();
    }

    private void leaveOut(int room) {
        IntList halves = new IntList();
        for (int half = 0; half < ends.length; half++) {
            if (ends[half] == room && liveLinks.get(half / 2)) {
                halves.add(half);
                liveLinks.clear(half / 2);
            }
        }
        liveRooms.clear(room);
        if (written.degree(room) == 2 && halves.size() == 2 && ends[halves.get(0) ^ 1] != ends[halves.get(1) ^ 1]) {
            bypass(halves.get(0), halves.get(1));
        }
    }

    /** Takes the two ends that lie at the absent room. The link that says more takes the other's place too. */
    private void bypass(int first, int second) {
        Link a = links[first / 2];
        Link b = links[second / 2];
        boolean twoKeys = a.key() != null && b.key() != null && !a.key().equals(b.key());
        boolean sameKind = a.kind() == b.kind() && (!a.kind().isDirected() || first % 2 != second % 2);
        if (twoKeys || (isSpecial(a) && isSpecial(b) && !sameKind)) {
            obstacle = "its two links cannot become one, as they differ in " + (twoKeys ? "key" : "kind or direction");
            return;
        }
        int kept = isSpecial(b) || (!isSpecial(a) && a.kind() == LinkKind.OPEN) ? second : first;
        ends[kept] = ends[(first + second - kept) ^ 1];
        liveLinks.set(kept / 2);
        links[kept / 2] = new Link(
                written.rooms().get(ends[kept & ~1]).id(),
                written.rooms().get(ends[kept | 1]).id(),
                a.key() != null ? a.key() : b.key(),
                links[kept / 2].kind(),
                a.properties().with(b.properties()));
    }

    static boolean isSpecial(Link link) {
        return link.kind() != LinkKind.DOOR && link.kind() != LinkKind.OPEN;
    }

    private Plan dropUnreachable() {
        Plan plan = assemble();
        LockGraph locks = plan.locks();
        BitSet reached = locks.reachable();
        if (!reached.get(plan.exit())) {
            obstacle = obstacle != null ? obstacle : "the exit cannot be reached";
        }
        if (reached.cardinality() < plan.rooms().size()) {
            int[] numbers = liveRooms.stream().toArray();
            IntStream.range(0, numbers.length).forEach(room -> liveRooms.set(numbers[room], reached.get(room)));
            plan = assemble();
        }
        if (obstacle == null && plan.locks().fault().isPresent()) {
            obstacle = "a player can get stuck";
        }
        if (obstacle == null && Expansion.linkBetweenCopies(plan).isPresent()) {
            obstacle = "a link would join two rooms with copies";
        }
        return plan;
    }

    private Plan assemble() {
        Set<String> held = new HashSet<>();
        int[] numbers = new int[written.rooms().size()];
        int count = 0;
        for (int room = liveRooms.nextSetBit(0); room >= 0; room = liveRooms.nextSetBit(room + 1)) {
            held.addAll(written.rooms().get(room).holds());
            numbers[room] = count++;
        }
        Set<String> needed = new HashSet<>();
        List<Link> keptLinks = new ArrayList<>();
        IntList keptEnds = new IntList();
        for (int link = liveLinks.nextSetBit(0); link >= 0; link = liveLinks.nextSetBit(link + 1)) {
            String key = links[link].key();
            if (liveRooms.get(ends[2 * link])
                    && liveRooms.get(ends[2 * link + 1])
                    && (key == null || held.contains(key))) {
                Optional.ofNullable(key).ifPresent(needed::add);
                keptLinks.add(links[link]);
                keptEnds.add(numbers[ends[2 * link]]);
                keptEnds.add(numbers[ends[2 * link + 1]]);
            }
        }
        List<PlanRoom> rooms = liveRooms.stream()
                .mapToObj(written.rooms()::get)
                .map(room -> needed.containsAll(room.holds())
                        ? room
                        : room.withHolds(
                                room.holds().stream().filter(needed::contains).toArray(String[]::new)))
                .collect(toReadOnlyList());
        List<Key> keys = written.keys().stream()
                .filter(key -> needed.contains(key.name()))
                .collect(toReadOnlyList());
        return new Plan(rooms, keptLinks, keptEnds.toArray(), keys, written.templates(), written.reuse());
    }
}
