package dev.pcg.level.kit.build;

import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.level.kit.piece.PieceShape;
import java.util.List;

/** Lays the beams along risers and headers, where the edges of floors and ceilings would show. */
final class TrimLayer {
    /** How far a trim stands out from an edge. */
    static final double KERB = 3 * KitSite.HAIR;

    private static final double TRIM_SHARE_OF_TILE = 0.12;

    private final KitSite site;
    private final Spaces spaces;
    private final WallFit fit;

    TrimLayer(KitSite site, Spaces spaces, WallFit fit) {
        this.site = site;
        this.spaces = spaces;
        this.fit = fit;
    }

    /** Trims that meet do not overlap: the one that runs east and west takes the corner. */
    void mitre(WallRuns.Corner corner) {
        boolean takes = corner.before().front().axis() == Z;
        fit.cutsOf(corner.before())[1] = mitreCut(takes, corner.isInner(), corner.after());
        fit.cutsOf(corner.after())[0] = mitreCut(!takes, corner.isInner(), corner.before());
    }

    void lay(WallRun run, double from, double to) {
        boolean isRiser = run.kind() == WallRun.Kind.RISER;
        // Where the edge of a well meets a lintel, their undersides differ.
        double low = run.low() - (isRiser ? site.seam : KERB + (run.first().hasCeiling() ? 0 : KitSite.HAIR));
        double high = run.high() + (!isRiser && run.first().hasCeiling() ? site.seam / 2 : KitSite.HAIR);
        List<KitPiece> trims = site.pieces(PieceKind.TRIM, run.first().words());
        List<RowPiece> courses = trims.isEmpty()
                ? List.of(new RowPiece(site.block, AxisFit.fitting(site.block.shape, X, from, to)))
                : RowPiece.fill(
                        site, trims, from, to, site.rng("trim " + run.front().ordinal(), run.first()));
        for (RowPiece course : courses) {
            PieceShape shape = course.piece().shape;
            AxisFit depth = AxisFit.fitting(shape, Z, -TRIM_SHARE_OF_TILE * site.tile, overhang(run));
            site.place(
                    "trim",
                    course.piece(),
                    run.frame(site.tile),
                    course.along(),
                    AxisFit.fitting(shape, Y, low, high),
                    depth);
        }
    }

    /**
     * When the leaf of a secret door is gone, the wall above it may show that it has no underside. This board closes it,
     * and until then lies within its plinth.
     */
    void closeUnderside(WallRun leaf) {
        double out = fit.wallsOf(leaf).stream()
                .mapToDouble(wall ->
                        fit.sunk(wall).apply(wall.shape.front(wall.shape.at(X, 0.5), wall.shape.at(Y, KitSite.HAIR))))
                .min()
                .orElseThrow();
        if (out > KitSite.HAIR) {
            double width = leaf.tiles() * site.tile;
            PieceAxes frame = leaf.frame(site.tile).ownedBy(leaf.first().owner());
            site.stand(
                    "trim",
                    site.block,
                    frame.moved(width / 2, leaf.high(), 0),
                    width,
                    2 * out - KitSite.HAIR,
                    2 * KitSite.HAIR,
                    KERB);
        }
    }

    private double mitreCut(boolean takesCorner, boolean isInner, WallRun other) {
        double depth = TRIM_SHARE_OF_TILE * site.tile;
        return takesCorner ? -(isInner ? depth : overhang(other)) : isInner ? overhang(other) : depth;
    }

    /** A header carries the plinth of a wall above it, or a railing. Over a secret door it hides behind the leaf. */
    private double overhang(WallRun trim) {
        Space behind = spaces.beside(trim.first(), trim.front().opposite());
        if (behind != null && behind.isSecret()) {
            return KitSite.HAIR / 2;
        }
        return trim.kind() == WallRun.Kind.RISER
                ? KERB
                : trim.first().hasCeiling() ? WallFit.lip(site) + KitSite.HAIR : site.allowance - KitSite.HAIR;
    }
}
