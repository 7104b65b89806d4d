package dev.pcg.level.cave.dig;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.internal.CellIndex;
import dev.pcg.internal.Heap;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Finds one tunnel by a best-first search over steps with free headings, so that no lattice shows in it. It would rather
 * swing from side to side as a river does, by a sine-generated curve, and gives that up only to get round something.
 */
final class TunnelSearch {
    private static final double SHARPEST_TURN = 0.5;
    private static final double WIDEST_SWING = 1.25;
    private static final double SLOPE_CHANGE = 0.3;

    /** The cosine of the most glancing angle at which a tunnel leaves or meets a chamber. */
    private static final double HEAD_ON = 0.6;

    // Costs, in metres of distance still to go.
    private static final double COST_OF_LENGTH = 0.3;
    private static final double COST_OF_STRAYING = 1.2;
    private static final double COST_OF_ANOTHER_MOUTH = 0.8;

    private static final int HEADINGS = 12;
    private static final int STEPS_FOR_A_START = 600;
    private static final int STEPS_FOR_A_METRE = 60;

    /** Steps further apart than this may not come near each other. */
    private static final int NEIGHBOURLY_STEPS = 6;

    /** @param leaving whether it has been near its first chamber all the way */
    private record Step(
            Vector3dc point,
            double heading,
            double slope,
            int count,
            boolean leaving,
            double cost,
            double estimate,
            int serial,
            @Nullable Step before)
            implements Comparable<Step> {
        @Override
        public int compareTo(Step other) {
            return estimate != other.estimate ? Double.compare(estimate, other.estimate) : serial - other.serial;
        }
    }

    private final ChamberSite from;
    private final ChamberSite to;
    private final boolean hasDoor;
    private final Claims claims;
    private final DigStyle style;
    private final double stride;
    private final double swing;
    private final double phase;
    private final double phaseForAStep;
    private final Vector3dc favouredMouth;
    private final Heap<Step> open = new Heap<>(Comparator.naturalOrder());
    private final CellIndex closed = new CellIndex(64);
    private int serial;

    TunnelSearch(ChamberSite from, ChamberSite to, boolean hasDoor, Claims claims, DigStyle style, Rng rng) {
        this.from = from;
        this.to = to;
        this.hasDoor = hasDoor;
        this.claims = claims;
        this.style = style;
        stride = style.step();
        swing = WIDEST_SWING * style.winding();
        double side = rng.chance(0.5) ? 1 : -1;
        phase = side * rng.uniform(0.6, 1.6);
        phaseForAStep = side * 2 * Math.PI / rng.uniform(9, 15);
        Vector3d way = direction(bearing(from.centre()) + 0.55 * side * swing);
        double y = from.floor() + rng.uniform(from.lowestMouth(), from.highestMouth());
        favouredMouth = mouthToward(
                way.mul(2 * (from.radius() + from.body().halfSpine())).add(from.centre()), y);
    }

    Optional<List<Vector3dc>> find(SearchBudget budget, Progress progress) {
        addStarts();
        double most = STEPS_FOR_A_START + STEPS_FOR_A_METRE * remaining(favouredMouth);
        for (int tried = 0; tried < most && !open.isEmpty(); ) {
            Step step = open.remove();
            if (isNew(step)) {
                tried++;
                budget.spend();
                if (claims.isFree(step.point, from, to) && !meetsItself(step)) {
                    if (progress.wantsSteps()) {
                        progress.step(Listener.Step.EXPLORE, new Vector3f().set(step.point));
                    }
                    if (to.outside(step.point) <= 0) {
                        return Optional.of(trace(step));
                    }
                    expand(step);
                }
            }
        }
        return Optional.empty();
    }

    private void addStarts() {
        double far = from.radius() + from.body().halfSpine();
        int count = (int) (2 * Math.PI * far / (0.8 * stride));
        double toward = from.mouthNearest(to.mouthNearest(from.floor()));
        for (int i = 0; i < count; i++) {
            Vector3d target = direction(2 * Math.PI * i / count).mul(far).add(from.centre());
            addStart(mouthToward(target, favouredMouth.y()));
            if (Math.abs(toward - favouredMouth.y()) > 1) {
                addStart(mouthToward(target, toward));
            }
        }
    }

    private void addStart(Vector3dc mouth) {
        Vector3d way = from.outward(mouth);
        double heading = StrictMath.atan2(way.z, way.x);
        heading = hasDoor ? Math.PI / 2 * Math.rint(heading / (Math.PI / 2)) : heading;
        double cost = COST_OF_ANOTHER_MOUTH * Vectors.distance(mouth, favouredMouth);
        open.add(new Step(mouth, heading, 0, 0, true, cost, cost + remaining(mouth), serial++, null));
    }

    private Vector3d mouthToward(Vector3dc target, double y) {
        return from.outward(target).mul(from.radius()).add(from.onSpine(target)).setComponent(1, y);
    }

    private void expand(Step step) {
        if (hasDoor && step.count <= CaveTunnel.DOOR_STEP) {
            Vector3d way = direction(step.heading);
            offer(step, way.set(Math.rint(way.x), 0, Math.rint(way.z)).mul(stride), step.heading, 0, 0);
            return;
        }
        double left = to.fromSpine(step.point.x(), step.point.z()) - to.radius();
        double straightening = Math.min(1, left / (3 * stride));
        double wish = bearing(step.point) + straightening * swing * StrictMath.sin(phase + phaseForAStep * step.count);
        double turn = StrictMath.IEEEremainder(wish - step.heading, 2 * Math.PI);
        double rise = to.mouthNearest(step.point.y()) - step.point.y();
        double slope = rise / Math.max(stride, left - 1.2 * stride);
        double best = clamp(turn, SHARPEST_TURN);
        offerSlopes(step, best, turn, slope);
        for (int side = -1; side <= 1; side++) {
            if (Math.abs(side * SHARPEST_TURN - best) > SHARPEST_TURN / 2) {
                offerSlopes(step, side * SHARPEST_TURN, turn, slope);
            }
        }
    }

    private void offerSlopes(Step step, double turn, double wishedTurn, double wishedSlope) {
        double steepest = style.steepestSlope();
        double best = clamp(step.slope + clamp(wishedSlope - step.slope, SLOPE_CHANGE), steepest);
        Vector3d way = direction(step.heading + turn);
        for (int side = -1; side <= 1; side++) {
            double slope = side == 0 ? best : clamp(step.slope + side * SLOPE_CHANGE, steepest);
            if (side == 0 || Math.abs(slope - best) > SLOPE_CHANGE / 3) {
                // Gentle steps keep their run, so that the last of them can end at just the height of a floor.
                double run = stride / Math.max(1, Math.sqrt(0.75 + slope * slope));
                double straying = Math.min(1, Math.abs(wishedTurn - turn)) + Math.abs(slope - best);
                offer(step, new Vector3d(way.x, slope, way.z).mul(run), step.heading + turn, slope, straying);
            }
        }
    }

    private void offer(Step before, Vector3dc move, double heading, double slope, double straying) {
        Vector3d point = new Vector3d(before.point).add(move);
        Vector3d way = Vectors.unit(move.x(), 0, move.z());
        boolean leaving = from.outside(point) < claims.keepOut();
        if (leaving && !(before.leaving && Vectors.dot(way, from.outward(point)) >= HEAD_ON)) {
            return;
        }
        double outside = to.outside(point);
        if (outside < claims.keepOut() && !mayApproach(before, point, way, outside)) {
            return;
        }
        double cost = before.cost + stride * (COST_OF_LENGTH + COST_OF_STRAYING * straying * straying);
        open.add(new Step(
                point, heading, slope, before.count + 1, leaving, cost, cost + remaining(point), serial++, before));
    }

    private boolean mayApproach(Step before, Vector3d point, Vector3dc way, double outside) {
        boolean crowdsDoor = hasDoor && before.count < CaveTunnel.DOOR_STEP && outside < 1.5 * stride;
        if (crowdsDoor || to.outside(before.point) < outside || Vectors.dot(way, to.outward(point)) > -HEAD_ON) {
            return false;
        }
        if (outside > 0) {
            return true;
        }
        boolean isLongEnough = before.count >= (hasDoor ? CaveTunnel.DOOR_STEP + 1 : 2);
        return isLongEnough && isAtMouth(point) && isAtMouth(before.point);
    }

    private boolean isAtMouth(Vector3dc point) {
        return Math.abs(to.mouthNearest(point.y()) - point.y()) < 1e-6;
    }

    private double remaining(Vector3dc point) {
        double level = to.fromSpine(point.x(), point.z()) - to.radius();
        double rise = Math.abs(to.mouthNearest(point.y()) - point.y());
        double climb = rise / style.steepestSlope() + (rise > 1e-6 ? stride : 0);
        // A climb that no longer fits in the distance takes a detour.
        return Math.max(level, 2 * climb - level) + 0.3 * rise;
    }

    private boolean isNew(Step step) {
        int heading = Math.floorMod((int) Math.rint(step.heading / (2 * Math.PI) * HEADINGS), HEADINGS);
        double layer = 0.6 * stride * SLOPE_CHANGE;
        int height = (int) Math.floor(step.point.y() / layer) * 2 + (isAtMouth(step.point) ? 1 : 0);
        int known = closed.size();
        return known
                == closed.add((int) Math.floor(step.point.x() / (0.7 * stride)), height * HEADINGS + heading, (int)
                        Math.floor(step.point.z() / (0.7 * stride)));
    }

    private boolean meetsItself(Step step) {
        double spacing = style.spacing();
        int next = step.count - NEIGHBOURLY_STEPS - 1;
        for (Step earlier = step.before; earlier != null && next >= 0; earlier = earlier.before) {
            if (earlier.count == next) {
                double spare = Vectors.distance(step.point, earlier.point) - spacing;
                if (spare < 0) {
                    return true;
                }
                // No step is longer than this, so those just before cannot be near either.
                next -= 1 + (int) (spare / (1.2 * stride));
            }
        }
        return false;
    }

    private static List<Vector3dc> trace(Step last) {
        List<Vector3dc> points = new ArrayList<>();
        for (Step step = last; step != null; step = step.before) {
            points.add(step.point);
        }
        Collections.reverse(points);
        return points;
    }

    private double bearing(Vector3dc point) {
        Vector3d target = to.onSpine(point);
        return StrictMath.atan2(target.z - point.z(), target.x - point.x());
    }

    private static Vector3d direction(double heading) {
        return new Vector3d(StrictMath.cos(heading), 0, StrictMath.sin(heading));
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
