package dev.pcg.planet.landform;

import static dev.pcg.internal.Easing.mix;

import dev.pcg.internal.IntList;
import dev.pcg.mesh.Vectors;
import dev.pcg.planet.geology.Water;
import dev.pcg.planet.landform.Watercourse.Bend;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Follows the water that is enough for a river from node to node, and draws a winding line through them. */
final class RiverTracer {
    /** The flow that makes a river when their density is a half. */
    private static final double USUAL_FLOW = 0.0014;
    /** However coarse the grid, a river drains so many cells. */
    private static final double FEWEST_CELLS = 2;

    private static final int FEWEST_NODES = 3;
    private static final int BENDS_PER_STEP = 3;
    // In cells.
    private static final double WANDER = 0.16;
    private static final double MEANDER = 0.09;
    private static final double THINNEST = 0.06;
    private static final double WIDEST = 0.3;

    private final SphereGrid grid;
    private final float[] elevations;
    private final Drainage drainage;
    private final Basins basins;
    private final Rng rng;
    private final double leastFlow;
    private final boolean[] isRiver;
    /** For each node of a river, the one upstream that brings it most; -1 at a spring. */
    private final int[] feeders;
    /** For each node, how many rivers and lakes drain into it. */
    private final byte[] inflows;

    private final int[] riverAt;
    private final Bend[] bendAt;
    private final SphereGrid.Cell cell;

    private RiverTracer(
            SphereGrid grid, float[] elevations, Drainage drainage, Basins basins, double density, Rng rng) {
        this.grid = grid;
        this.elevations = elevations;
        this.drainage = drainage;
        this.basins = basins;
        this.rng = rng;
        leastFlow =
                Math.max(FEWEST_CELLS * grid.spacing * grid.spacing, USUAL_FLOW * StrictMath.pow(5, 1 - 2 * density));
        isRiver = new boolean[grid.nodeCount];
        feeders = new int[grid.nodeCount];
        inflows = new byte[grid.nodeCount];
        riverAt = new int[grid.nodeCount];
        bendAt = new Bend[grid.nodeCount];
        cell = grid.newCell();
    }

    /** A tributary comes after the river that it joins. */
    static List<Watercourse> trace(
            SphereGrid grid, float[] elevations, Drainage drainage, Basins basins, double density, Rng rng) {
        return density == 0 ? List.of() : new RiverTracer(grid, elevations, drainage, basins, density, rng).trace();
    }

    private List<Watercourse> trace() {
        findRivers();
        List<Watercourse> rivers = new ArrayList<>();
        for (int i = 0; i < drainage.order.size(); i++) {
            int last = drainage.order.get(i);
            int mouth = drainage.receivers[last];
            // A lake that spills straight into a larger river is joined to it by a short one.
            boolean flows = isRiver[last] || (isRiver[mouth] && isSpillway(last));
            if (flows && !(isRiver[mouth] && feeders[mouth] == last)) {
                rivers.add(draw(nodesDownTo(last, rivers.size())));
            }
        }
        return rivers;
    }

    /** Whether most of a lake's water leaves by a node, and is enough for a river. */
    private boolean isSpillway(int node) {
        if (basins.lakeAt[node] < 0 || drainage.flows[node] < leastFlow) {
            return false;
        }
        IntList lake = basins.lakes.get(basins.lakeAt[node]);
        for (int i = 0; i < lake.size(); i++) {
            if (drainage.flows[lake.get(i)] > drainage.flows[node]) {
                return false;
            }
        }
        return true;
    }

    /** Leaves out streams that end almost as soon as they are large enough. */
    private void findRivers() {
        Arrays.fill(feeders, -1);
        int[] lengths = new int[grid.nodeCount];
        for (int i = drainage.order.size() - 1; i >= 0; i--) {
            int node = drainage.order.get(i);
            int next = drainage.receivers[node];
            if (basins.lakeAt[node] >= 0 || drainage.flows[node] >= leastFlow) {
                lengths[node] += basins.lakeAt[node] >= 0 ? FEWEST_NODES : 1;
                lengths[next] = Math.max(lengths[next], lengths[node]);
                int rival = feeders[next];
                feeders[next] = rival < 0 || drainage.flows[node] > drainage.flows[rival] ? node : rival;
            }
        }
        for (int i = 0; i < drainage.order.size(); i++) {
            int node = drainage.order.get(i);
            int next = drainage.receivers[node];
            isRiver[node] = basins.lakeAt[node] < 0
                    && drainage.flows[node] >= leastFlow
                    && (lengths[node] >= FEWEST_NODES || (isRiver[next] && feeders[next] == node));
            if (isRiver[node] || (basins.lakeAt[node] >= 0 && basins.lakeAt[next] < 0)) {
                inflows[next]++;
            }
        }
    }

    /** From the node where a river ends, which is not its own, up to its spring or the lake that it leaves. */
    private IntList nodesDownTo(int last, int id) {
        IntList nodes = new IntList();
        nodes.add(drainage.receivers[last]);
        for (int node = last; node >= 0; node = isRiver[node] ? feeders[node] : -1) {
            nodes.add(node);
            riverAt[node] = id;
        }
        return nodes;
    }

    private Watercourse draw(IntList upstream) {
        int count = upstream.size();
        int source = upstream.get(count - 1);
        int mouth = upstream.get(0);
        Bend[] knots = new Bend[count];
        for (int i = 0; i < count - 1; i++) {
            int node = upstream.get(count - 1 - i);
            knots[i] = knotAt(node, drainage.flows[node]);
            bendAt[node] = knots[i];
        }
        Bend before = knots[count - 2];
        Bend end = isRiver[mouth] ? bendAt[mouth] : knotAt(mouth, before.flow());
        knots[count - 1] = new Bend(end.direction(), end.level(), before.halfWidth(), before.flow());

        List<Bend> bends = new ArrayList<>(List.of(knots[0]));
        for (int i = 0; i < count - 1; i++) {
            addStep(knots, i, inflows[upstream.get(count - 2 - i)] > 1, bends);
        }
        Water kind = isRiver[mouth] ? Water.RIVER : basins.lakeAt[mouth] >= 0 ? Water.LAKE : Water.SEA;
        return new Watercourse(
                bends, basins.lakeAt[source], kind, isRiver[mouth] ? riverAt[mouth] : basins.lakeAt[mouth]);
    }

    /** On land it is eased toward the nodes before and after it, which rounds off the grid's corners. */
    private Bend knotAt(int node, double flow) {
        Vector3d at = grid.point(node, new Vector3d());
        if (isRiver[node]) {
            at.mul(2)
                    .add(grid.point(feeders[node] < 0 ? node : feeders[node], new Vector3d()))
                    .add(grid.point(drainage.receivers[node], new Vector3d()))
                    .add(rng.unitVector().mul(4 * WANDER * grid.spacing));
        }
        double halfWidth = Math.min(WIDEST, THINNEST * (0.2 + 0.8 * Math.sqrt(flow / leastFlow)));
        return new Bend(Vectors.unit(at), elevations[node], halfWidth * grid.spacing, flow);
    }

    /** The steps into a confluence are straight, as two that wound could cross at different levels before they met. */
    private void addStep(Bend[] knots, int step, boolean isStraight, List<Bend> bends) {
        Bend from = knots[step];
        Bend to = knots[step + 1];
        Vector3dc before = knots[Math.max(0, step - 1)].direction();
        Vector3dc after = knots[Math.min(knots.length - 1, step + 2)].direction();
        Vector3d aside = Vectors.cross(from.direction(), to.direction()).mul(rng.uniform(-1.5, 1.5) * MEANDER);
        Bend[] between = new Bend[BENDS_PER_STEP];
        between[BENDS_PER_STEP - 1] = to;
        for (int i = BENDS_PER_STEP - 2; i >= 0; i--) {
            double share = (i + 1.0) / BENDS_PER_STEP;
            Vector3d at = new Vector3d();
            for (int axis = 0; axis < 3; axis++) {
                at.setComponent(
                        axis,
                        SphereGrid.spline(
                                before.get(axis),
                                from.direction().get(axis),
                                to.direction().get(axis),
                                after.get(axis),
                                share));
            }
            aside.negate();
            at = Vectors.unit(isStraight ? Vectors.between(from.direction(), to.direction(), share) : at.add(aside));
            double level = Math.max(mix(from.level(), to.level(), share), lakeLevelNear(at));
            between[i] = new Bend(
                    at,
                    Math.max(level, between[i + 1].level()),
                    mix(from.halfWidth(), to.halfWidth(), share),
                    mix(from.flow(), to.flow(), share));
        }
        bends.addAll(Arrays.asList(between));
    }

    /** In the cells around a lake a river stays as high as the lake, which would otherwise back up into it. */
    private double lakeLevelNear(Vector3dc point) {
        cell.moveTo(point.x(), point.y(), point.z());
        for (int corner = 0; corner < 4; corner++) {
            if (basins.lakeAt[cell.corner(corner)] >= 0) {
                return drainage.levels[cell.corner(corner)];
            }
        }
        return -1;
    }
}
