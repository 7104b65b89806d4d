package dev.pcg.level.cave.dig;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.Seed;
import dev.pcg.level.plan.Plan;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Digs the tunnels of all links, the shortest first. One that finds no way goes to the front, and all are dug again. */
final class CaveDigger {
    private static final int MOST_ROUNDS = 3;

    /** A link, and what its search draws from. */
    record Dig(int link, long seed) {}

    private final Plan plan;
    private final List<ChamberSite> sites;
    private final DigStyle style;
    private final SearchBudget budget;
    private final Progress progress;
    private int stuckAt;

    CaveDigger(Plan plan, List<ChamberSite> sites, DigStyle style, SearchBudget budget, Progress progress) {
        this.budget = budget;
        this.plan = plan;
        this.sites = sites;
        this.style = style;
        this.progress = progress;
    }

    /**
     * Empty if the chambers leave too little rock for the tunnels.
     *
     * @param known tunnels of an earlier cave, which are dug first and as they were then
     */
    Optional<CaveLayout> dig(List<Dig> known, Rng rng, Seed trailSeed) {
        List<Integer> order = new ArrayList<>();
        plan.links().forEach(link -> order.add(order.size()));
        order.sort(Comparator.comparingDouble(link -> Vectors.distance(
                sites.get(plan.from(link)).centre(), sites.get(plan.to(link)).centre())));
        Map<Integer, Long> seeds = new LinkedHashMap<>();
        known.forEach(dig -> seeds.put(dig.link, dig.seed));
        order.removeAll(seeds.keySet());
        order.addAll(0, seeds.keySet());
        CaveTunnel[] tunnels = new CaveTunnel[order.size()];
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Claims claims = new Claims(sites, style);
            List<Integer> failed = new ArrayList<>();
            List<Dig> digs = new ArrayList<>();
            for (int i = 0; i < order.size() && failed.size() <= order.size() / 50; i++) {
                int link = order.get(i);
                Long seed = seeds.get(link);
                Rng own = seed == null ? rng : new Rng(seed);
                digs.add(new Dig(link, own.state()));
                Optional<CaveTunnel> tunnel = dig(link, claims, own);
                if (tunnel.isPresent()) {
                    tunnels[link] = tunnel.get();
                    claims.add(tunnel.get());
                } else {
                    failed.add(link);
                    seeds.remove(link);
                }
                progress.report(i + 1, order.size());
            }
            if (failed.isEmpty()) {
                return Optional.of(CaveLayout.of(plan, style, sites, List.of(tunnels), digs, trailSeed));
            }
            stuckAt = failed.get(0);
            if (failed.contains(order.get(0))) {
                break;
            }
            order.removeAll(failed);
            order.addAll(0, failed);
        }
        return Optional.empty();
    }

    /** After digging has failed, a link that found no way. */
    int stuckAt() {
        return stuckAt;
    }

    private Optional<CaveTunnel> dig(int link, Claims claims, Rng rng) {
        int from = plan.from(link);
        int to = plan.to(link);
        boolean hasDoor = CaveTunnel.needsDoor(plan.links().get(link));
        Optional<List<Vector3dc>> found =
                new TunnelSearch(sites.get(from), sites.get(to), hasDoor, claims, style, rng).find(budget, progress);
        found.ifPresent(
                points -> points.forEach(point -> progress.step(Listener.Step.CARVE, new Vector3f().set(point))));
        return found.map(points -> new CaveTunnel(from, to, List.copyOf(points), hasDoor));
    }
}
