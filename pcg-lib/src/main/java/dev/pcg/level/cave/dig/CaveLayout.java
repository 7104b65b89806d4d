package dev.pcg.level.cave.dig;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.Seed;
import dev.pcg.level.cave.edit.ArrangedTunnel;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Plan;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * A plan, laid out in space. Sites and trails go by the numbers of its rooms, and tunnels by those of its links. No two
 * envelopes or tunnels come near each other, but where a tunnel meets its own chambers.
 *
 * @param digs the tunnels in the order in which they were dug
 */
public record CaveLayout(
        Plan plan,
        DigStyle style,
        List<ChamberSite> sites,
        List<ChamberTrails> trails,
        List<CaveTunnel> tunnels,
        List<ArrangedTunnel> digs) {
    /** With enough rock between them, tunnels can always pass each other, so each attempt is roomier than the last. */
    private static final double FIRST_GROWTH = 0.08;

    private static final double MOST_GROWTH = 0.35;

    /** Takes a plan with no choices left, whose first room is its entrance. */
    public static CaveLayout dig(Plan plan, DigStyle style, Seed seed, Seed trailSeed, Progress progress) {
        Graph graph = new Graph(plan.rooms().size(), plan.ends());
        double spread = 1;
        double roominess = 1;
        SearchBudget budget = new SearchBudget();
        for (int attempt = 0; ; attempt++) {
            progress.phase("placing chambers");
            List<ChamberSite> shapes = new ChamberChoice(
                            plan, graph, style, seed.child("chambers").rng())
                    .sites(roominess, Collections.emptyMap());
            Rng rng = seed.child("sites").child(attempt).rng();
            List<ChamberSite> sites = new Siting(plan, graph, shapes, style, spread, new BitSet(), rng).place();
            Optional<CaveLayout> layout = new CaveDigger(plan, announce(sites, progress), style, budget, progress)
                    .dig(List.of(), rng, trailSeed);
            if (layout.isPresent()) {
                return layout.get();
            }
            double growth = Math.min(MOST_GROWTH, FIRST_GROWTH * (attempt + 1));
            spread *= 1 + growth;
            roominess *= 1 + growth / 2;
        }
    }

    /** Tells a listener where the chambers lie, and that tunnels come next. */
    static List<ChamberSite> announce(List<ChamberSite> sites, Progress progress) {
        sites.forEach(site -> progress.step(Listener.Step.ROOM, new Vector3f().set(site.centre())));
        progress.phase("digging tunnels");
        return sites;
    }

    /** Lays the trails within each chamber, between its tunnels. */
    static CaveLayout of(
            Plan plan,
            DigStyle style,
            List<ChamberSite> sites,
            List<CaveTunnel> tunnels,
            List<CaveDigger.Dig> digs,
            Seed trailSeed) {
        Graph graph = new Graph(plan.rooms().size(), plan.ends());
        Rng rng = trailSeed.rng();
        List<ChamberTrails> trails = new ArrayList<>();
        for (int room = 0; room < sites.size(); room++) {
            int things = 1 + plan.rooms().get(room).holds().size();
            trails.add(new ChamberTrails(sites.get(room), room, tunnelsOf(room, graph, tunnels), things, style, rng));
        }
        Map<List<String>, Integer> seen = new HashMap<>();
        int[] nth = plan.links().stream()
                .mapToInt(link -> seen.merge(List.of(link.from(), link.to()), 1, Integer::sum) - 1)
                .toArray();
        List<ArrangedTunnel> dug = new ArrayList<>();
        for (CaveDigger.Dig dig : digs) {
            Link link = plan.links().get(dig.link());
            dug.add(new ArrangedTunnel(link.from(), link.to(), nth[dig.link()], dig.seed()));
        }
        return new CaveLayout(plan, style, sites, List.copyOf(trails), tunnels, List.copyOf(dug));
    }

    /** The number of the point of a chamber's trails at which a tunnel ends: its first end for 0, and its last for 1. */
    public int arrival(CaveTunnel tunnel, int end) {
        ChamberTrails within = trails.get(end == 0 ? tunnel.from() : tunnel.to());
        return within.arrival(within.mouths().indexOf(tunnel.mouth(end)));
    }

    /** A tunnel's points, with its {@link #arrival} before and after them. */
    public List<Vector3dc> wholeLine(CaveTunnel tunnel) {
        List<Vector3dc> line = new ArrayList<>();
        line.add(trails.get(tunnel.from()).points().get(arrival(tunnel, 0)));
        line.addAll(tunnel.points());
        line.add(trails.get(tunnel.to()).points().get(arrival(tunnel, 1)));
        return line;
    }

    private static List<CaveTunnel> tunnelsOf(int room, Graph graph, List<CaveTunnel> all) {
        return IntStream.range(0, graph.degree(room))
                .mapToObj(i -> all.get(graph.half(room, i) / 2))
                .collect(toReadOnlyList());
    }
}
