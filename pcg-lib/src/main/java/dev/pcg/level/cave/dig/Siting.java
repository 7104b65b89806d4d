package dev.pcg.level.cave.dig;

import dev.pcg.internal.IntList;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.plan.Plan;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Places chambers. Heights come first. Then, seen from above, each pair is drawn toward a distance that suits the way
 * between them (stress, by stochastic descent, after Zheng, Pawar and Goodman), and those still too near are pushed apart.
 */
final class Siting {
    private static final int NEAR_ROOMS = 32;
    private static final int PIVOTS = 24;
    private static final int DESCENT_ROUNDS = 24;
    private static final int PUSHES_BEFORE_GROWING = 12;
    private static final double GROWTH = 1.04;

    /** Under 1, so that a chain of chambers bends, and does not lie in a line. */
    private static final double SLACK = 0.78;

    /** The share of the steepest slope at which a link is planned to climb. */
    private static final double EASY_SLOPE = 0.62;

    private static final double RISE_FOR_A_LINK = 22;
    private static final double RISE_FOR_A_WALK = 7;

    /** Each chamber keeps this share of the height that the one before it has. */
    private static final double HEIGHT_MEMORY = 0.9;

    private static final double SHARE_OF_GAP_KEPT = 0.85;

    private record Term(int a, int b, double distance, double weight) {}

    private final Plan plan;
    private final Graph graph;
    private final DigStyle style;
    private final double spread;
    private final BitSet pinned;
    private final Rng rng;
    private final List<ChamberSite> sites;
    private final Vector3d[] centres;
    /** The chambers that were too near another in the last round. */
    private final BitSet pushed = new BitSet();

    /** For each link, the level distance between its two envelopes. */
    private final double[] gaps;

    /**
     * @param spread 1, or more for a roomier cave
     * @param pinned the chambers that stay where their shapes lie
     */
    Siting(Plan plan, Graph graph, List<ChamberSite> shapes, DigStyle style, double spread, BitSet pinned, Rng rng) {
        this.plan = plan;
        this.graph = graph;
        this.style = style;
        this.spread = spread;
        this.pinned = pinned;
        this.rng = rng;
        sites = new ArrayList<>(shapes);
        centres = new Vector3d[shapes.size()];
        gaps = new double[graph.edges()];
        pinned.stream()
                .forEach(room -> centres[room] = new Vector3d(shapes.get(room).centre()));
    }

    /** Two pinned chambers that have too little rock between them, or none. */
    List<Integer> crowded() {
        for (int a = pinned.nextSetBit(0); a >= 0; a = pinned.nextSetBit(a + 1)) {
            for (int b = pinned.nextSetBit(a + 1); b >= 0; b = pinned.nextSetBit(b + 1)) {
                if (!isAbove(a, b) && !isAbove(b, a) && lacking(a, b, SHARE_OF_GAP_KEPT * style.spacing()) > 0) {
                    return List.of(a, b);
                }
            }
        }
        return List.of();
    }

    List<ChamberSite> place() {
        sketch();
        Arrays.setAll(gaps, this::drawGap);
        descend(terms());
        for (int room = pinned.nextClearBit(0); room < centres.length; room = pinned.nextClearBit(room + 1)) {
            sites.set(room, sites.get(room).placed(centres[room], spineOf(room)));
        }
        for (int round = 1; pushApart(); round++) {
            if (round % PUSHES_BEFORE_GROWING == 0) {
                loosen(round);
            }
        }
        if (pinned.isEmpty()) {
            Vector3d origin = new Vector3d(centres[0].x, 0, centres[0].z);
            Arrays.stream(centres).forEach(centre -> centre.sub(origin));
        }
        return List.copyOf(sites);
    }

    /** The whole cave spreads out. If part of it cannot, the chambers that are caught jump, a little further each time. */
    private void loosen(int round) {
        if (pinned.isEmpty()) {
            Arrays.stream(centres).forEach(centre -> centre.mul(GROWTH, 1, GROWTH));
        } else {
            pushed.stream()
                    .filter(room -> !pinned.get(room))
                    .forEach(room -> centres[room].add(rng.uniform(-round, round), 0, rng.uniform(-round, round)));
        }
    }

    /** Gives each chamber its height, and a first place near the one that leads to it. */
    private void sketch() {
        boolean hasFloors = plan.floors() > 1;
        double rise = style.steepness() * (style.walking() ? RISE_FOR_A_WALK : RISE_FOR_A_LINK);
        IntList queue = new IntList();
        pinned.stream().forEach(queue::add);
        if (pinned.isEmpty()) {
            queue.add(0);
            centres[0] = new Vector3d();
        }
        for (int head = 0; head < queue.size(); head++) {
            int room = queue.get(head);
            for (int i = 0; i < graph.degree(room); i++) {
                int next = graph.target(graph.half(room, i));
                if (centres[next] == null) {
                    centres[next] = rng.unitVector().mul(2 * extent(next)).add(centres[room]);
                    centres[next].y = HEIGHT_MEMORY * centres[room].y + rise * rng.uniform(-1, 0.7);
                    queue.add(next);
                }
            }
        }
        for (int room = pinned.nextClearBit(0);
                hasFloors && room < centres.length;
                room = pinned.nextClearBit(room + 1)) {
            double floor = plan.rooms().get(room).floor() + 0.3 * style.steepness() * rng.uniform(-1, 1);
            centres[room].y = style.floorHeight() * floor;
        }
    }

    private double drawGap(int link) {
        ChamberSite from = sites.get(plan.from(link));
        ChamberSite to = sites.get(plan.to(link));
        double rise = centres[plan.to(link)].y - centres[plan.from(link)].y;
        double climb =
                Math.max(rise + to.lowestMouth() - from.highestMouth(), from.lowestMouth() - to.highestMouth() - rise);
        double level = (CaveTunnel.needsDoor(plan.links().get(link)) ? CaveTunnel.DOOR_STEP + 3 : 3) * style.step();
        double needed = level + Math.max(0, climb) / (EASY_SLOPE * style.steepestSlope());
        return spread * Math.max(needed, style.tunnelLength().draw(rng));
    }

    private double extent(int room) {
        return sites.get(room).radius() + 0.8 * sites.get(room).body().halfSpine();
    }

    /** Every link, each room with those nearest to it, and in a large cave a few rooms with all others. */
    private List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        int count = centres.length;
        for (int link = 0; link < gaps.length; link++) {
            terms.add(new Term(plan.from(link), plan.to(link), lengthOf(link), 3));
        }
        double[] distances = new double[count];
        for (int room = 0; room < count; room++) {
            boolean isPivot = count > NEAR_ROOMS && room % (count / PIVOTS) == 0;
            addTerms(room, isPivot ? count : NEAR_ROOMS, distances, terms);
        }
        return terms;
    }

    /** Takes the distances all zero, and leaves them so. */
    private void addTerms(int start, int most, double[] distances, List<Term> terms) {
        IntList queue = new IntList();
        queue.add(start);
        for (int head = 0; head < queue.size() && queue.size() < most; head++) {
            int room = queue.get(head);
            for (int i = 0; i < graph.degree(room); i++) {
                int half = graph.half(room, i);
                int next = graph.target(half);
                if (next != start && distances[next] == 0) {
                    distances[next] = distances[room] + lengthOf(half / 2);
                    queue.add(next);
                    if (room != start && (next > start || centres.length > NEAR_ROOMS)) {
                        terms.add(new Term(start, next, SLACK * distances[next], 1));
                    }
                }
            }
        }
        for (int i = 0; i < queue.size(); i++) {
            distances[queue.get(i)] = 0;
        }
    }

    private double lengthOf(int link) {
        return extent(plan.from(link)) + gaps[link] + extent(plan.to(link));
    }

    private void descend(List<Term> terms) {
        double longest = 0;
        double shortest = Double.POSITIVE_INFINITY;
        for (Term term : terms) {
            longest = Math.max(longest, term.distance);
            shortest = Math.min(shortest, term.distance);
        }
        double rate = longest * longest;
        double decay = StrictMath.pow(0.03 * shortest * shortest / rate, 1.0 / (DESCENT_ROUNDS - 1));
        for (int round = 0; round < DESCENT_ROUNDS; round++, rate *= decay) {
            rng.shuffle(terms);
            for (Term term : terms) {
                double share = Math.min(1, rate * term.weight / (term.distance * term.distance));
                move(term.a, term.b, share * (term.distance - levelDistance(centres[term.a], centres[term.b])));
            }
        }
    }

    /** A long chamber points at its neighbours, and a built one lies along an axis. */
    private Vector3d spineOf(int room) {
        double cosines = 0;
        double sines = 0;
        for (int i = 0; i < graph.degree(room); i++) {
            Vector3d other = centres[graph.target(graph.half(room, i))];
            double twice = 2 * StrictMath.atan2(other.z - centres[room].z, other.x - centres[room].x);
            cosines += StrictMath.cos(twice);
            sines += StrictMath.sin(twice);
        }
        if (sites.get(room).kind() == ChamberKind.HALL) {
            return cosines > 0 ? new Vector3d(1, 0, 0) : new Vector3d(0, 0, 1);
        }
        double angle = StrictMath.atan2(sines, cosines) / 2 + rng.uniform(-0.4, 0.4);
        return new Vector3d(StrictMath.cos(angle), 0, StrictMath.sin(angle));
    }

    /** Returns whether any two were too near. */
    private boolean pushApart() {
        boolean moved = false;
        pushed.clear();
        for (int link = 0; link < gaps.length; link++) {
            moved |= part(plan.from(link), plan.to(link), SHARE_OF_GAP_KEPT * gaps[link]);
        }
        double gap = spread * style.spacing();
        double widest = 0;
        List<Integer> westToEast = new ArrayList<>();
        for (ChamberSite site : sites) {
            widest = Math.max(widest, site.radius() + site.body().halfSpine());
            westToEast.add(westToEast.size());
        }
        westToEast.sort(Comparator.comparingDouble(room -> centres[room].x));
        double span = 2 * widest + gap;
        for (int i = 0; i < centres.length; i++) {
            int a = westToEast.get(i);
            for (int j = i + 1; j < centres.length && centres[westToEast.get(j)].x - centres[a].x < span; j++) {
                int b = westToEast.get(j);
                if (Math.abs(centres[a].z - centres[b].z) < span && !isAbove(a, b) && !isAbove(b, a)) {
                    moved |= part(a, b, gap);
                }
            }
        }
        return moved;
    }

    private boolean isAbove(int upper, int lower) {
        return centres[upper].y + sites.get(upper).bottom()
                > centres[lower].y + sites.get(lower).top() + DigStyle.WALL;
    }

    private boolean part(int a, int b, double gap) {
        double lacking = pinned.get(a) && pinned.get(b) ? 0 : lacking(a, b, gap);
        if (lacking > 0) {
            move(a, b, lacking + 0.1 * gap);
            pushed.set(a);
            pushed.set(b);
        }
        return lacking > 0;
    }

    private double lacking(int a, int b, double gap) {
        ChamberSite first = sites.get(a);
        ChamberSite second = sites.get(b);
        Vector3d onFirst = first.onSpine(second.onSpine(first.onSpine(centres[b])));
        Vector3d onSecond = second.onSpine(onFirst);
        return first.radius() + second.radius() + gap - levelDistance(onFirst, onSecond);
    }

    /** Moves two chambers apart, each by half of a distance, or one by all of it if the other is pinned. */
    private void move(int first, int second, double distance) {
        int free = (pinned.get(first) ? 0 : 1) + (pinned.get(second) ? 0 : 1);
        if (free == 0) {
            return;
        }
        Vector3d a = centres[first];
        Vector3d b = centres[second];
        if (levelDistance(a, b) == 0) {
            (pinned.get(first) ? b : a).x += rng.uniform(0.5, 1);
        }
        double scale = distance / free / levelDistance(a, b);
        double east = scale * (a.x - b.x);
        double south = scale * (a.z - b.z);
        if (!pinned.get(first)) {
            a.add(east, 0, south);
        }
        if (!pinned.get(second)) {
            b.sub(east, 0, south);
        }
    }

    private static double levelDistance(Vector3dc a, Vector3dc b) {
        return Vectors.length(a.x() - b.x(), 0, a.z() - b.z());
    }
}
