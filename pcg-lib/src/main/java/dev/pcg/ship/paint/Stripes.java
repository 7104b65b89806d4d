package dev.pcg.ship.paint;

import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A livery's stripes. Each is a slab of space, so it runs on unbroken over every facet that it meets. */
final class Stripes {
    enum Pattern {
        /** Two lines down the back. */
        RACING,
        /** Three slanting bars round the bow. */
        SLASHES,
        /** A broad arrow and a thin one, across hull and wings. */
        CHEVRON,
        /** Two rings round the bow. */
        RINGS
    }

    /** The points whose distance along a way, with x taken outward on both sides, is near a value. */
    private record Slab(Vector3dc way, double middle, double halfWidth) {}

    /** A facet that lies flatter than this against a slab, as a sine, would be covered whole. */
    private static final double LEAST_CROSSING = 0.35;

    private final PaintJob job;
    private final List<Slab> slabs = new ArrayList<>();

    Stripes(PaintJob job) {
        this.job = job;
        double length = job.length();
        double line = (job.hasDecks() ? 0.0035 : 0.007) * length;
        double span = job.atlas().source().bounds().max().x();
        double bow = length * job.seed().child("stripes").rng().uniform(0.14, 0.24);
        Vector3d outward = new Vector3d(1, 0, 0);
        switch (job.scheme().stripes()) {
            case RACING -> add(outward, 2.4 * line, 1.5 * line, 5.2 * line, 0.4 * line);
            case SLASHES ->
                add(Vectors.unit(0, 0.7, 1), bow, 2 * line, bow - 4.4 * line, line, bow - 7.4 * line, 0.6 * line);
            case CHEVRON -> add(Vectors.unit(1, 0, 1), 0.6 * bow, 3 * line, 0.6 * bow - 5.2 * line, 0.8 * line);
            case RINGS -> add(new Vector3d(0, 0, 1), bow, 2.4 * line, bow - 4.6 * line, 0.7 * line);
        }
        if (!job.hasDecks() && job.scheme().stripes() != Pattern.CHEVRON) {
            add(outward, 0.66 * span, 1.6 * line, 0.66 * span - 3.4 * line, 0.5 * line);
        }
    }

    private void add(Vector3dc way, double... middlesAndHalfWidths) {
        for (int i = 0; i < middlesAndHalfWidths.length; i += 2) {
            slabs.add(new Slab(way, middlesAndHalfWidths[i], middlesAndHalfWidths[i + 1]));
        }
    }

    /** Gives whether any stripe crosses the facet. */
    boolean paint(HullPlate facet) {
        if (facet.material().equals(job.paints().accent())) {
            return false;
        }
        boolean crossed = false;
        for (Slab slab : slabs) {
            crossed |= paint(facet, slab, 1);
            crossed |= paint(facet, slab, -1);
        }
        return crossed;
    }

    private boolean paint(HullPlate facet, Slab slab, int side) {
        Vector3d way = new Vector3d(slab.way).mul(side, 1, 1);
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        boolean onThisSide = false;
        for (Vector3dc corner : facet.facet().corners()) {
            least = Math.min(least, Vectors.dot(corner, way));
            most = Math.max(most, Vectors.dot(corner, way));
            onThisSide |= side * corner.x() > 0;
        }
        Vector3dc normal = facet.facet().normal();
        Vector3d along = Vectors.cross(way, normal);
        double crossing = Vectors.length(along.x, along.y, along.z);
        if (!onThisSide
                || least > slab.middle + slab.halfWidth
                || most < slab.middle - slab.halfWidth
                || crossing < LEAST_CROSSING) {
            return false;
        }
        Vector3d down = along.mul(1 / crossing);
        Vector3d right = Vectors.cross(normal, down);
        Vector3d centre = facet.centre();
        double dots = job.dotsPerMetre();
        double offset = dots * (slab.middle - Vectors.dot(centre, way)) / crossing;
        float halfWidth = (float) (dots * slab.halfWidth / crossing);
        float outward = (float) (side * (dots * centre.x + offset * right.x));
        float outwardByX = (float) (side * right.x);
        float outwardByY = (float) (side * down.x);
        // The two halves overlap by a dot, or a line would show between them.
        job.stencil(facet, right)
                .fill(
                        offset,
                        0,
                        halfWidth,
                        PaintLayers.DOTS,
                        0,
                        Ink.paint(job.paints().accent().colour()),
                        (x, y) -> Math.max(Math.abs(x) - halfWidth, -1 - outward - outwardByX * x - outwardByY * y));
        return true;
    }
}
