package dev.pcg.mesh.bake;

import static dev.pcg.mesh.Vectors.areaNormal;
import static dev.pcg.mesh.Vectors.between;
import static dev.pcg.mesh.Vectors.cross;
import static dev.pcg.mesh.Vectors.dot;
import static dev.pcg.mesh.Vectors.unit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The plane just outside a triangle, and the lines along which other facets cut it. Whatever shows of a triangle that
 * is partly inside other solids lies along such a line, however narrow it is.
 */
final class Section {
    /** How many lifts wide a rim is left out, where faces that end flush with the triangle cut its plane. */
    private static final double RIM = 3;

    /** @param outward in the plane and square to the line, away from the solid that made it */
    private record Cut(Vector3dc from, Vector3dc to, Vector3dc outward) {}

    private final List<Vector3dc> corners;
    private final Vector3dc normal;
    private final double lift;
    private final double level;
    private final List<Cut> cuts = new ArrayList<>();

    Section(Vector3dc a, Vector3dc b, Vector3dc c, double lift) {
        corners = List.of(a, b, c);
        normal = unit(areaNormal(corners));
        this.lift = lift;
        level = dot(normal, a) + lift;
    }

    Vector3dc centre() {
        Vector3d centre = between(between(corners.get(0), corners.get(1), 0.5), corners.get(2), 1.0 / 3);
        return centre.add(new Vector3d(normal).mul(lift));
    }

    void cutBy(Facet facet) {
        for (int corner = 2; corner < facet.size(); corner++) {
            cutBy(facet.corner(0), facet.corner(corner - 1), facet.corner(corner));
        }
    }

    /** Tries one point in each stretch of the triangle that lies just outside a cut and between two others. */
    boolean holdsBesideEveryCut(Predicate<Vector3dc> test) {
        double[] shares = new double[cuts.size() + 2];
        for (Cut cut : cuts) {
            Vector3d aside = new Vector3d(cut.outward).mul(lift);
            Vector3d from = new Vector3d(cut.from).add(aside);
            Vector3d to = new Vector3d(cut.to).add(aside);
            if (!clip(from, to, shares)) {
                continue;
            }
            int count = 2;
            for (Cut other : cuts) {
                double share = shareAt(other.from, other.outward, from, to);
                double ofOther = shareAt(from, cut.outward, other.from, other.to);
                if (share > shares[0] && share < shares[1] && ofOther >= 0 && ofOther <= 1) {
                    shares[count++] = share;
                }
            }
            Arrays.sort(shares, 0, count);
            for (int i = 1; i < count; i++) {
                if (!test.test(between(from, to, (shares[i - 1] + shares[i]) / 2))) {
                    return false;
                }
            }
        }
        return true;
    }

    private void cutBy(Vector3dc a, Vector3dc b, Vector3dc c) {
        boolean isAbove = isAbove(a);
        if (isAbove(b) == isAbove(c)) {
            if (isAbove(b) != isAbove) {
                cutOff(a, b, c);
            }
        } else if (isAbove(b) != isAbove) {
            cutOff(b, c, a);
        } else {
            cutOff(c, a, b);
        }
    }

    /** Adds the cut of a triangle whose first corner is alone on its side of the plane. */
    private void cutOff(Vector3dc tip, Vector3dc second, Vector3dc third) {
        Vector3d along = cross(normal, areaNormal(List.of(tip, second, third)));
        cuts.add(new Cut(inPlane(tip, second), inPlane(tip, third), unit(cross(along, normal))));
    }

    private boolean isAbove(Vector3dc point) {
        return dot(normal, point) > level;
    }

    private Vector3dc inPlane(Vector3dc from, Vector3dc to) {
        return between(from, to, (level - dot(normal, from)) / (dot(normal, to) - dot(normal, from)));
    }

    /** Puts the shares of a line at which it enters and leaves the triangle into an array, unless it misses. */
    private boolean clip(Vector3dc from, Vector3dc to, double[] shares) {
        shares[0] = 0;
        shares[1] = 1;
        for (int edge = 0; edge < 3; edge++) {
            Vector3dc start = corners.get(edge);
            Vector3d inward = unit(cross(normal, new Vector3d(corners.get((edge + 1) % 3)).sub(start)));
            double first = dot(inward, from) - dot(inward, start) - RIM * lift;
            double last = dot(inward, to) - dot(inward, start) - RIM * lift;
            if (first < 0 && last < 0) {
                return false;
            } else if (first < 0) {
                shares[0] = Math.max(shares[0], first / (first - last));
            } else if (last < 0) {
                shares[1] = Math.min(shares[1], first / (first - last));
            }
        }
        return shares[0] < shares[1];
    }

    /** The share of a line at which it passes a plane, which is given by a point and a normal. */
    private static double shareAt(Vector3dc point, Vector3dc normal, Vector3dc from, Vector3dc to) {
        return (dot(normal, point) - dot(normal, from)) / (dot(normal, to) - dot(normal, from));
    }
}
