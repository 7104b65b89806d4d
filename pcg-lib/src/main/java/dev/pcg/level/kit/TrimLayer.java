package dev.pcg.level.kit;

import static dev.pcg.level.kit.Shape.X;
import static dev.pcg.level.kit.Shape.Y;
import static dev.pcg.level.kit.Shape.Z;

import java.util.List;

/** Lays the beams along risers and headers, where the edges of floors and ceilings would show. */
final class TrimLayer {
    /** How far a trim stands out from an edge. */
    static final double KERB = 3 * Site.HAIR;

    private static final double TRIM_SHARE_OF_TILE = 0.12;

    private final Site site;
    private final Spaces spaces;
    private final WallFit fit;

    TrimLayer(Site site, Spaces spaces, WallFit fit) {
        this.site = site;
        this.spaces = spaces;
        this.fit = fit;
    }

    /** Trims that meet do not overlap: the one that runs east and west takes the corner. */
    void mitre(Runs.Corner corner) {
        boolean takes = corner.before().front().axis() == Z;
        fit.cutsOf(corner.before())[1] = mitreCut(takes, corner.isInner(), corner.after());
        fit.cutsOf(corner.after())[0] = mitreCut(!takes, corner.isInner(), corner.before());
    }

    void lay(Run run, double from, double to) {
        boolean isRiser = run.kind() == Run.Kind.RISER;
        // Where the edge of a well meets a lintel, their undersides differ.
        double low = run.low() - (isRiser ? site.seam : KERB + (run.first().hasCeiling() ? 0 : Site.HAIR));
        double high = run.high() + (!isRiser && run.first().hasCeiling() ? site.seam / 2 : Site.HAIR);
        List<Piece> trims = site.pieces(PieceKind.TRIM, run.first().words());
        List<Course> courses = trims.isEmpty()
                ? List.of(new Course(site.block, Stretch.fitting(site.block.shape, X, from, to)))
                : Course.fill(
                        site, trims, from, to, site.rng("trim " + run.front().ordinal(), run.first()));
        for (Course course : courses) {
            Shape shape = course.piece().shape;
            Stretch depth = Stretch.fitting(shape, Z, -TRIM_SHARE_OF_TILE * site.tile, overhang(run));
            site.place(
                    "trim",
                    course.piece(),
                    run.frame(site.tile),
                    course.along(),
                    Stretch.fitting(shape, Y, low, high),
                    depth);
        }
    }

    /**
     * When the leaf of a secret door is gone, the wall above it may show that it has no underside. This board closes it,
     * and until then lies within its plinth.
     */
    void closeUnderside(Run leaf) {
        double out = fit.wallsOf(leaf).stream()
                .mapToDouble(wall ->
                        fit.sunk(wall).apply(wall.shape.front(wall.shape.at(X, 0.5), wall.shape.at(Y, Site.HAIR))))
                .min()
                .orElseThrow();
        if (out > Site.HAIR) {
            double width = leaf.tiles() * site.tile;
            Frame frame = leaf.frame(site.tile).ownedBy(leaf.first().owner());
            site.stand(
                    "trim",
                    site.block,
                    frame.moved(width / 2, leaf.high(), 0),
                    width,
                    2 * out - Site.HAIR,
                    2 * Site.HAIR,
                    KERB);
        }
    }

    private double mitreCut(boolean takesCorner, boolean isInner, Run other) {
        double depth = TRIM_SHARE_OF_TILE * site.tile;
        return takesCorner ? -(isInner ? depth : overhang(other)) : isInner ? overhang(other) : depth;
    }

    /** A header carries the plinth of a wall above it, or a railing. Over a secret door it hides behind the leaf. */
    private double overhang(Run trim) {
        Space behind = spaces.beside(trim.first(), trim.front().opposite());
        if (behind != null && behind.isSecret()) {
            return Site.HAIR / 2;
        }
        return trim.kind() == Run.Kind.RISER
                ? KERB
                : trim.first().hasCeiling() ? WallFit.lip(site) + Site.HAIR : site.allowance - Site.HAIR;
    }
}
