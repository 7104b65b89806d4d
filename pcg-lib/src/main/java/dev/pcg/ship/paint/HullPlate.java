package dev.pcg.ship.paint;

import dev.pcg.Seed;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.bake.Atlas;
import dev.pcg.mesh.bake.Facet;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A facet, or one of the plates that it is divided into, both on the ship and on the canvas. */
record HullPlate(Facet facet, List<Corner> corners) {
    /** What an edge is, which decides how it is drawn. */
    enum Edge {
        /** Plates meet there, or the surface folds inward. */
        JOINT,
        /** The surface folds outward, and its paint wears. */
        RIDGE,
        /** A fold too slight to show. */
        SMOOTH
    }

    /**
     * With the edge that starts from it.
     *
     * @param x in texels, as is {@code y}
     * @param cut whether a gutter lies beyond the edge
     */
    record Corner(Vector3dc point, double x, double y, Edge edge, boolean cut) {
        Corner toward(Corner other, double share, Edge next, boolean nextCut) {
            return new Corner(
                    Vectors.between(point, other.point, share),
                    x + share * (other.x - x),
                    y + share * (other.y - y),
                    next,
                    nextCut);
        }
    }

    /** Facets that turn less than this, as a cosine, are taken to be level. */
    private static final double LEVEL = 0.96;
    /** How far paint runs on into a gutter, in dots. */
    static final float BLEED = 2.6f;

    static HullPlate of(Facet facet, Atlas atlas, int side) {
        List<Corner> corners = new ArrayList<>(facet.size());
        for (int i = 0; i < facet.size(); i++) {
            corners.add(new Corner(
                    facet.corner(i),
                    side * atlas.u(facet, i),
                    side * atlas.v(facet, i),
                    edgeTo(atlas.across(facet, i), facet, i),
                    atlas.isSeam(facet, i)));
        }
        return new HullPlate(facet, corners);
    }

    private static Edge edgeTo(Facet other, Facet facet, int edge) {
        if (Vectors.dot(other.normal(), facet.normal()) > LEVEL) {
            return facet.size() == 3 && other.size() == 3 ? Edge.SMOOTH : Edge.JOINT;
        }
        return Vectors.dot(other.centre().sub(facet.corner(edge)), facet.normal()) < 0 ? Edge.RIDGE : Edge.JOINT;
    }

    Material material() {
        return facet.part().material();
    }

    Corner corner(int index) {
        return corners.get(index % corners.size());
    }

    Vector3d centre() {
        Vector3d sum = new Vector3d();
        corners.forEach(corner -> sum.add(corner.point));
        return sum.mul(1.0 / corners.size());
    }

    /** Along its longest edge, and the same way as on its mirror image. */
    Vector3d grain() {
        int longest = 0;
        for (int edge = 1; edge < corners.size(); edge++) {
            longest = length(edge) > length(longest) ? edge : longest;
        }
        return Vectors.unit(new Vector3d(corner(longest + 1).point).sub(corner(longest).point))
                .mul(lead(longest) >= 0 ? 1 : -1);
    }

    /** A stream that only its mirror image shares, so that the two sides of a ship are built alike. */
    Rng rng(Seed seed, double metre) {
        Vector3d centre = centre();
        return seed.child(Math.round(Math.abs(centre.x) * metre)
                        + 4099 * (Math.round(centre.y * metre) + 4099 * Math.round(centre.z * metre)))
                .rng();
    }

    double length(int edge) {
        return Vectors.distance(corner(edge).point, corner(edge + 1).point);
    }

    /** Positive if an edge runs forward, outward or up, and 0 if it is its own mirror image. */
    double lead(int edge) {
        Vector3dc from = corner(edge).point;
        Vector3dc to = corner(edge + 1).point;
        double lead = to.z() - from.z() + 0.71 * (Math.abs(to.x()) - Math.abs(from.x())) + 0.37 * (to.y() - from.y());
        return Math.abs(lead) < 1e-4 * length(edge) ? 0 : lead;
    }

    /** The two halves of a plate with four corners, cut across an edge and the one opposite. */
    List<HullPlate> cut(int edge, double share) {
        Corner a = corner(edge);
        Corner b = corner(edge + 1);
        Corner c = corner(edge + 2);
        Corner d = corner(edge + 3);
        return List.of(
                new HullPlate(
                        facet, List.of(a, a.toward(b, share, Edge.JOINT, false), d.toward(c, share, c.edge, c.cut), d)),
                new HullPlate(
                        facet,
                        List.of(a.toward(b, share, a.edge, a.cut), b, c, d.toward(c, share, Edge.JOINT, false))));
    }

    /** @param overlap how many texels paint may run over an edge that has no gutter */
    TexelPolygon outline(PaintLayers canvas, float overlap) {
        double[] x = new double[corners.size()];
        double[] y = new double[x.length];
        float[] margins = new float[x.length];
        for (int i = 0; i < x.length; i++) {
            x[i] = corner(i).x;
            y[i] = corner(i).y;
            margins[i] = corner(i).cut ? Math.max(0.75f, BLEED * canvas.texelsPerDot) : overlap;
        }
        return new TexelPolygon(x, y, margins, canvas.side);
    }
}
