package dev.pcg.planet.landform;

import static dev.pcg.internal.Easing.mix;
import static dev.pcg.internal.Easing.ramp;

import dev.pcg.internal.IntList;
import dev.pcg.planet.landform.Watercourse.Bend;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Lays the rivers into the ground. In midstream the ground is at the river's own level, whatever lay there before, and its
 * banks ease back to that. So a river runs downhill on the surface itself, however finely that is sampled.
 */
final class Channels {
    /** The width of a bank, in cells. */
    private static final double BANK = 0.75;
    /** No point is further from the node that its cell calls nearest, in cells. */
    private static final double NODE_REACH = 0.85;

    /** Its start, the way to its end and the inverse square of that, and the level and half width at both ends. */
    private static final int NUMBERS = 11;

    private final double bank;
    /** The straight pieces between bends. */
    private final double[] pieces;
    /** For each node, where its list starts in the next array. */
    private final int[] starts;

    private final int[] nearPieces;

    Channels(SphereGrid grid, List<Watercourse> rivers) {
        bank = BANK * grid.spacing;
        int count = rivers.stream().mapToInt(river -> river.bends().size() - 1).sum();
        pieces = new double[NUMBERS * count];
        IntList pairs = new IntList();
        int[] lastSeen = new int[grid.nodeCount];
        int at = 0;
        for (Watercourse river : rivers) {
            for (int i = 1; i < river.bends().size(); i++, at += NUMBERS) {
                store(at, river.bends().get(i - 1), river.bends().get(i));
                findNodes(grid, at, lastSeen, pairs);
            }
        }
        starts = new int[grid.nodeCount + 1];
        for (int i = 0; i < pairs.size(); i += 2) {
            starts[pairs.get(i)]++;
        }
        for (int node = 1; node < starts.length; node++) {
            starts[node] += starts[node - 1];
        }
        nearPieces = new int[pairs.size() / 2];
        for (int i = 0; i < pairs.size(); i += 2) {
            nearPieces[--starts[pairs.get(i)]] = pairs.get(i + 1);
        }
    }

    /** Moves a sounding's bed toward the rivers near it, and tells it of the nearest. */
    void carve(int nearestNode, double x, double y, double z, Sounding sounding) {
        double weights = 0;
        double levels = 0;
        double nearestBank = bank;
        for (int i = starts[nearestNode]; i < starts[nearestNode + 1]; i++) {
            int at = nearPieces[i];
            double share = shareAlong(at, x, y, z);
            double square = squareDistance(at, share, x, y, z);
            double halfWidth = mix(pieces[at + 9], pieces[at + 10], share);
            if (square < (halfWidth + bank) * (halfWidth + bank)) {
                double beyond = Math.sqrt(square) - halfWidth;
                // It has no bound in midstream, where no other piece may have a say.
                double weight = (bank - beyond) * (bank - beyond) / (square + 1e-24);
                weights += weight;
                levels += weight * mix(pieces[at + 7], pieces[at + 8], share);
                if (beyond < nearestBank) {
                    nearestBank = beyond;
                    sounding.riverWidth = 2 * halfWidth;
                }
            }
        }
        sounding.riverDistance = Double.POSITIVE_INFINITY;
        if (weights > 0) {
            sounding.bed = mix(levels / weights, sounding.bed, ramp(nearestBank, 0, bank));
            sounding.riverDistance = nearestBank;
        }
    }

    private void store(int at, Bend from, Bend to) {
        double square = 0;
        for (int axis = 0; axis < 3; axis++) {
            pieces[at + axis] = from.direction().get(axis);
            pieces[at + 3 + axis] = to.direction().get(axis) - from.direction().get(axis);
            square += pieces[at + 3 + axis] * pieces[at + 3 + axis];
        }
        pieces[at + 6] = 1 / square;
        pieces[at + 7] = from.level();
        pieces[at + 8] = to.level();
        pieces[at + 9] = from.halfWidth();
        pieces[at + 10] = to.halfWidth();
    }

    /** Adds a node and the piece to the pairs, for each node around which the piece may be felt. */
    private void findNodes(SphereGrid grid, int at, int[] lastSeen, IntList pairs) {
        double reach = Math.max(pieces[at + 9], pieces[at + 10]) + bank + NODE_REACH * grid.spacing;
        SphereGrid.Cell cell = grid.newCell();
        cell.moveTo(pieces[at], pieces[at + 1], pieces[at + 2]);
        int first = pairs.size();
        lastSeen[cell.nearestNode()] = at + 1;
        pairs.add(cell.nearestNode());
        pairs.add(at);
        Vector3d point = new Vector3d();
        for (int i = first; i < pairs.size(); i += 2) {
            for (int which = 0; which < SphereGrid.NEIGHBOURS; which++) {
                int next = grid.neighbour(pairs.get(i), which);
                if (lastSeen[next] != at + 1) {
                    lastSeen[next] = at + 1;
                    if (squareDistance(at, grid.point(next, point)) < reach * reach) {
                        pairs.add(next);
                        pairs.add(at);
                    }
                }
            }
        }
    }

    private double shareAlong(int at, double x, double y, double z) {
        double along = (x - pieces[at]) * pieces[at + 3]
                + (y - pieces[at + 1]) * pieces[at + 4]
                + (z - pieces[at + 2]) * pieces[at + 5];
        return Math.max(0, Math.min(1, along * pieces[at + 6]));
    }

    private double squareDistance(int at, Vector3dc point) {
        return squareDistance(at, shareAlong(at, point.x(), point.y(), point.z()), point.x(), point.y(), point.z());
    }

    private double squareDistance(int at, double share, double x, double y, double z) {
        double awayX = x - pieces[at] - share * pieces[at + 3];
        double awayY = y - pieces[at + 1] - share * pieces[at + 4];
        double awayZ = z - pieces[at + 2] - share * pieces[at + 5];
        return awayX * awayX + awayY * awayY + awayZ * awayZ;
    }
}
