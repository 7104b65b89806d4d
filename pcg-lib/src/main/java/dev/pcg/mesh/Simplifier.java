package dev.pcg.mesh;

import static dev.pcg.mesh.WeldedMesh.NONE;
import static dev.pcg.mesh.WeldedMesh.next;
import static dev.pcg.mesh.WeldedMesh.previous;

import dev.pcg.internal.IntList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;

/**
 * Takes triangles out of a mesh by moving points onto their neighbours. Quadrics price each move: one for the surface,
 * and one for the seams between materials, colours and islands of a texture. A mean would let a wing's thin rim wear
 * away, so each point that is gone also stays with its nearest triangle, and no move may leave it beyond the error.
 *
 * <p>It sweeps over the points with a rising price, which needs no heap.
 */
final class Simplifier {
    /** The prices of the sweeps, as shares of the error. The last is repeated. */
    private static final double[] PRICES = {0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1};

    private static final int MOST_SWEEPS = 40;
    /** The sweeps end with one that removes less than this share of the points. */
    private static final double LEAST_PROGRESS = 0.005;
    /** The cosine of the most that a triangle may turn in one move, or from its shading. */
    private static final double MOST_TURN = 0.3;
    /** Larger fans are slow, and make slivers. */
    private static final int LARGEST_FAN = 24;
    /** Of moves that change nothing, the shortest goes first. */
    private static final double PRICE_OF_LENGTH = 1e-6;
    /** Black for white over a metre counts as a move of the surface by this many metres. */
    private static final double PRICE_OF_CONTRAST = 0.5;

    private final WeldedMesh mesh;
    private final List<Marker> markers;
    private final Quadrics surface;
    private final Quadrics seams;
    /** Points with an edge that has not just two faces. They never move. */
    private final boolean[] isOnBorder;

    private final List<Shell> shells;
    /** The points that are gone, as a linked list for each triangle. */
    private final int[] firstRiders;

    private final int[] nextRiders;
    /** For each point, the last sweep that changed a triangle at it. */
    private final int[] changedIn;

    /** For each point, the price of its cheapest move, or 0 if its triangles have changed since that was worked out. */
    private final double[] leastPrices;

    /** For each point, the last trial of a move whose target it was next to. */
    private final int[] besideTargetIn;

    private final Vector3d riderPlace = new Vector3d();
    private final TriangleQuery probe;
    private final IntList fan = new IntList();
    private final IntList otherFan = new IntList();
    /** Each rider of a move, and then its new triangle. */
    private final IntList seats = new IntList();

    private final double[] prices = new double[LARGEST_FAN];
    private int sweep;
    private int trial;

    Simplifier(Mesh original, List<Marker> markers) {
        this.markers = markers;
        mesh = new WeldedMesh(original);
        surface = new Quadrics(mesh.points);
        seams = new Quadrics(mesh.points);
        isOnBorder = new boolean[mesh.pointCount()];
        changedIn = new int[mesh.pointCount()];
        besideTargetIn = new int[mesh.pointCount()];
        leastPrices = new double[mesh.pointCount()];
        probe = new TriangleQuery(mesh.points, mesh.corners, riderPlace, 0);
        nextRiders = new int[mesh.pointCount()];
        firstRiders = new int[original.triangleCount()];
        Arrays.fill(firstRiders, NONE);
        for (int point = 0; point < mesh.pointCount(); point++) {
            survey(point);
        }
        shells = Shell.allOf(mesh, isOnBorder);
        if (!shells.isEmpty()) {
            shells.remove(Collections.max(shells, Comparator.comparingDouble(Shell::area)));
        }
    }

    /** Goes on from the last call, whose error must be no greater. */
    Mesh simplify(double error) {
        for (Shell shell : shells) {
            if (shell.isNeedless(error, markers)) {
                shell.removeFrom(mesh);
            }
        }
        Arrays.fill(leastPrices, 0);
        int[] left = new int[mesh.pointCount()];
        Arrays.setAll(left, point -> point);
        int count = left.length;
        for (int round = 0; round < MOST_SWEEPS; round++) {
            double price = error * PRICES[Math.min(round, PRICES.length - 1)];
            int before = count;
            count = 0;
            sweep++;
            for (int i = 0; i < before; i++) {
                int point = left[i];
                if (leastPrices[point] > price * price || mayGoLater(point, price * price, error)) {
                    left[count++] = point;
                }
            }
            if (round >= PRICES.length && before - count <= LEAST_PROGRESS * before) {
                break;
            }
        }
        return mesh.build();
    }

    /** Removes a point if it can. Says whether it is still there, and may move. */
    private boolean mayGoLater(int point, double mostPrice, double error) {
        return !isOnBorder[point]
                && (changedIn[point] == sweep
                        ? mesh.isInUse(point)
                        : !mesh.fan(point, fan).isEmpty() && !tryToRemove(point, mostPrice, error));
    }

    private void survey(int point) {
        mesh.fan(point, fan);
        for (int i = 0; i < fan.size(); i++) {
            int corner = fan.get(i);
            Vector3d normal = mesh.areaNormal(corner, point);
            surface.addPlane(point, Vectors.unit(normal), Vectors.length(normal.x, normal.y, normal.z));
            int neighbour = mesh.corners[next(corner)];
            int beyond = onlyArrivalFrom(neighbour);
            if (beyond == NONE || onlyArrivalFrom(mesh.corners[previous(corner)]) != corner) {
                isOnBorder[point] = true;
            } else if (!mesh.looksSame(corner, beyond) || !mesh.looksSame(next(corner), previous(beyond))) {
                Vector3d edge = mesh.point(neighbour).sub(mesh.point(point));
                seams.addPlane(point, Vectors.unit(Vectors.cross(edge, normal)), 0.5);
                seams.addPlane(point, Vectors.unit(Vectors.cross(edge, mesh.areaNormal(beyond, point))), 0.5);
            }
        }
    }

    /** The corner of the fan whose previous is at a point, if just one is. */
    private int onlyArrivalFrom(int point) {
        int found = NONE;
        for (int i = 0; i < fan.size(); i++) {
            if (mesh.corners[previous(fan.get(i))] == point) {
                if (found != NONE) {
                    return NONE;
                }
                found = fan.get(i);
            }
        }
        return found;
    }

    /** Makes the cheapest sound move of the point whose fan is loaded. */
    private boolean tryToRemove(int point, double mostPrice, double error) {
        if (fan.size() > LARGEST_FAN) {
            return false;
        }
        // Whichever way the point goes, it drags out the blend toward its most different neighbour.
        double contrast = PRICE_OF_CONTRAST * mesh.contrastOf(fan);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < fan.size(); i++) {
            prices[i] = priceOf(point, mesh.corners[next(fan.get(i))], contrast);
            least = Math.min(least, prices[i]);
        }
        leastPrices[point] = least;
        while (true) {
            int cheapest = 0;
            for (int i = 1; i < fan.size(); i++) {
                cheapest = prices[i] < prices[cheapest] ? i : cheapest;
            }
            if (!(prices[cheapest] <= mostPrice)) {
                return false;
            }
            prices[cheapest] = Double.POSITIVE_INFINITY;
            int leaving = fan.get(cheapest);
            int target = mesh.corners[next(leaving)];
            int arriving = onlyArrivalFrom(target);
            if (staysManifold(leaving, arriving, target)
                    && turnsNoTriangle(leaving, arriving, target)
                    && findSeats(leaving, arriving, target, error)) {
                move(point, leaving, arriving, target);
                return true;
            }
        }
    }

    /** Of moving a point onto a neighbour, in square metres. */
    private double priceOf(int point, int target, double contrast) {
        double square = 0;
        for (int axis = 0; axis < 3; axis++) {
            double along = mesh.points[3 * point + axis] - mesh.points[3 * target + axis];
            square += along * along;
        }
        return Math.max(surface.meanAt(point, target), seams.sumAt(point, target))
                + (PRICE_OF_LENGTH + contrast * contrast) * square;
    }

    /** The ends of an edge may share no neighbour but the two across it, and a tetrahedron is as small as a solid gets. */
    private boolean staysManifold(int leaving, int arriving, int target) {
        mesh.fan(target, otherFan);
        int joined = fan.size() + otherFan.size() - 4;
        if (fan.size() < 3
                || (joined < 3 && !isOnBorder[target])
                || (joined > LARGEST_FAN && joined > otherFan.size())) {
            return false;
        }
        trial++;
        for (int i = 0; i < otherFan.size(); i++) {
            besideTargetIn[mesh.corners[next(otherFan.get(i))]] = trial;
            besideTargetIn[mesh.corners[previous(otherFan.get(i))]] = trial;
        }
        besideTargetIn[mesh.corners[previous(leaving)]] = 0;
        besideTargetIn[mesh.corners[next(arriving)]] = 0;
        for (int i = 0; i < fan.size(); i++) {
            if (besideTargetIn[mesh.corners[next(fan.get(i))]] == trial) {
                return false;
            }
        }
        return true;
    }

    private boolean turnsNoTriangle(int leaving, int arriving, int target) {
        for (int i = 0; i < fan.size(); i++) {
            int corner = fan.get(i);
            if (corner != leaving && corner != arriving) {
                Vector3d after = Vectors.unit(mesh.areaNormal(corner, target));
                Vector3d before = Vectors.unit(mesh.areaNormal(corner, mesh.corners[corner]));
                Vector3d shading = Vectors.unit(mesh.normalAt(next(corner)).add(mesh.normalAt(previous(corner))));
                if (!(Vectors.dot(after, before) > MOST_TURN && Vectors.dot(after, shading) > MOST_TURN)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether the moving point and the riders of its triangles all lie near enough to a triangle after the move. */
    private boolean findSeats(int leaving, int arriving, int target, double error) {
        int point = mesh.corners[leaving];
        placeFan(target);
        seats.clear();
        boolean allFit = findSeat(point, leaving, arriving, error);
        for (int i = 0; i < fan.size(); i++) {
            for (int rider = firstRiders[fan.get(i) / 3]; allFit && rider != NONE; rider = nextRiders[rider]) {
                allFit = findSeat(rider, leaving, arriving, error);
            }
        }
        placeFan(point);
        return allFit;
    }

    private boolean findSeat(int rider, int leaving, int arriving, double error) {
        riderPlace.set(mesh.points[3 * rider], mesh.points[3 * rider + 1], mesh.points[3 * rider + 2]);
        probe.restart(error);
        if (!approach(fan, leaving, arriving, error) && !approach(otherFan, leaving, arriving, error)) {
            return false;
        }
        seats.add(rider);
        seats.add(probe.triangle());
        return true;
    }

    /** Shows the probe the triangles of a fan that a move leaves, and tells whether one is within the error. */
    private boolean approach(IntList corners, int leaving, int arriving, double error) {
        double least = error;
        for (int i = 0; i < corners.size(); i++) {
            int triangle = corners.get(i) / 3;
            if (triangle != leaving / 3 && triangle != arriving / 3) {
                least = probe.approach(triangle);
            }
        }
        return least < error;
    }

    private void placeFan(int point) {
        for (int i = 0; i < fan.size(); i++) {
            mesh.corners[fan.get(i)] = point;
        }
    }

    private void move(int point, int leaving, int arriving, int target) {
        for (int i = 0; i < fan.size(); i++) {
            firstRiders[fan.get(i) / 3] = NONE;
            int neighbour = mesh.corners[next(fan.get(i))];
            changedIn[neighbour] = sweep;
            leastPrices[neighbour] = 0;
        }
        for (int i = 0; i < seats.size(); i += 2) {
            nextRiders[seats.get(i)] = firstRiders[seats.get(i + 1)];
            firstRiders[seats.get(i + 1)] = seats.get(i);
        }
        surface.merge(point, target);
        seams.merge(point, target);
        mesh.collapse(fan, leaving, arriving);
    }
}
