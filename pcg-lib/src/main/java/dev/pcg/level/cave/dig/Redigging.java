package dev.pcg.level.cave.dig;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Progress;
import dev.pcg.Seed;
import dev.pcg.level.cave.edit.ArrangedChamber;
import dev.pcg.level.cave.edit.ArrangedTunnel;
import dev.pcg.level.cave.edit.CaveArrangement;
import dev.pcg.level.cave.edit.PlannedChamber;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Plan;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lays out a plan round the chambers of an arrangement. Where a tunnel finds no way, one of its chambers is moved, and then more. */
public final class Redigging {
    /** With nothing left that may move. */
    private static final int LAST_ATTEMPTS = 4;

    /** Attempts before one chamber moves. The first may have failed for where it put a new one. */
    private static final int PATIENCE = 2;

    private static final double GROWTH = 1.08;

    private final Plan plan;
    private final Graph graph;
    private final DigStyle style;
    private final CaveArrangement arrangement;
    private final Map<Integer, ArrangedChamber> kept = new HashMap<>();
    private final BitSet locked = new BitSet();

    /** @param keepsAll false to keep only the locked chambers */
    public Redigging(
            Plan plan, DigStyle style, CaveArrangement arrangement, Predicate<String> isLocked, boolean keepsAll) {
        this.plan = plan;
        this.style = style;
        this.arrangement = arrangement;
        graph = new Graph(plan.rooms().size(), plan.ends());
        Map<String, ArrangedChamber> byId = new HashMap<>();
        arrangement.chambers().forEach(chamber -> byId.put(chamber.id(), chamber));
        for (int room = 0; room < graph.nodes(); room++) {
            ArrangedChamber was = byId.get(plan.rooms().get(room).id());
            locked.set(room, was != null && isLocked.test(was.id()));
            if (was != null
                    && (locked.get(room) || (keepsAll && was.planned().equals(ChamberChoice.planned(plan, room))))) {
                kept.put(room, was);
            }
        }
    }

    /** The chambers of a layout as an arrangement has them. One that was kept remembers what the plan said of it then. */
    public static List<ArrangedChamber> chambersOf(CaveLayout layout, Map<String, PlannedChamber> plannedOfLocked) {
        List<ArrangedChamber> chambers = new ArrayList<>();
        for (ChamberSite site : layout.sites()) {
            String id = layout.plan().rooms().get(chambers.size()).id();
            chambers.add(new ArrangedChamber(
                    id,
                    site.kind(),
                    site.landmark(),
                    site.size(),
                    site.body().radius(),
                    site.centre().x(),
                    site.centre().y(),
                    site.centre().z(),
                    site.along().x(),
                    site.along().z(),
                    plannedOfLocked.getOrDefault(id, ChamberChoice.planned(layout.plan(), chambers.size()))));
        }
        return chambers;
    }

    /** Empty if no way was found round the locked chambers, or once no chamber is left in place. */
    public Optional<CaveLayout> dig(Seed seed, Seed trailSeed, Progress progress) {
        Seed varied = seed.child(arrangement.variation());
        BitSet pinned = new BitSet();
        IntStream.range(0, graph.nodes()).filter(kept::containsKey).forEach(pinned::set);
        SearchBudget budget = new SearchBudget();
        double spread = 1;
        for (int attempt = 0, idle = 0; !pinned.isEmpty() && idle < LAST_ATTEMPTS; attempt++) {
            progress.phase("placing chambers");
            Rng rng = varied.child(attempt).rng();
            List<ChamberSite> shapes = new ChamberChoice(
                            plan, graph, style, varied.child("chambers").rng())
                    .sites(1, kept);
            Siting siting = new Siting(plan, graph, shapes, style, spread, pinned, rng);
            List<Integer> blamed = siting.crowded();
            if (blamed.isEmpty()) {
                CaveDigger digger =
                        new CaveDigger(plan, CaveLayout.announce(siting.place(), progress), style, budget, progress);
                Optional<CaveLayout> layout = digger.dig(knownDigs(), rng, trailSeed);
                if (layout.isPresent()) {
                    return layout;
                }
                blamed = List.of(plan.from(digger.stuckAt()), plan.to(digger.stuckAt()));
                spread *= GROWTH;
                if (attempt < PATIENCE && !blamed.stream().allMatch(pinned::get)) {
                    continue;
                }
            }
            idle += unpin(blamed, pinned, Math.max(1, attempt - PATIENCE)) ? 0 : 1;
        }
        return Optional.empty();
    }

    /** Frees so many of the chambers that are nearest by links to those to blame; false if none may move. */
    private boolean unpin(List<Integer> blamed, BitSet pinned, int count) {
        int[] fromFirst = graph.distancesFrom(blamed.get(0));
        int[] fromSecond = graph.distancesFrom(blamed.get(1));
        List<Integer> freed = pinned.stream()
                .filter(room -> !locked.get(room))
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(room -> Math.min(fromFirst[room], fromSecond[room]))
                        .thenComparingInt(graph::degree))
                .limit((long) count * count)
                .collect(toReadOnlyList());
        freed.forEach(pinned::clear);
        return !freed.isEmpty();
    }

    /** The links that the arrangement has a tunnel for, in its order. */
    private List<CaveDigger.Dig> knownDigs() {
        Map<List<String>, List<Integer>> links = new HashMap<>();
        for (int number = 0; number < graph.edges(); number++) {
            Link link = plan.links().get(number);
            links.computeIfAbsent(List.of(link.from(), link.to()), ends -> new ArrayList<>())
                    .add(number);
        }
        List<CaveDigger.Dig> digs = new ArrayList<>();
        for (ArrangedTunnel tunnel : arrangement.tunnels()) {
            List<Integer> same = links.getOrDefault(List.of(tunnel.from(), tunnel.to()), List.of());
            if (tunnel.nth() >= 0 && tunnel.nth() < same.size()) {
                digs.add(new CaveDigger.Dig(same.get(tunnel.nth()), tunnel.seed()));
            }
        }
        return digs;
    }
}
