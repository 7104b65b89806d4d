package dev.pcg.level.kit.build;

import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceKind;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How wall pieces are fitted to a run. A wall's face lies on the edge of its tile, with its body sunk in the tile and
 * its plinth standing out:
 *
 * <pre>
 *   room  |  wall tile
 *         |##
 *         |##
 *        #|###
 * </pre>
 */
final class WallFit {
    private static final double LIP_SHARE_OF_ALLOWANCE = 0.6;
    private static final double DEEPEST_SHARE_OF_TILE = 0.4;

    private final KitSite site;
    private final Map<Long, double[]> cuts = new TreeMap<>();

    WallFit(KitSite site) {
        this.site = site;
    }

    /** How far a wall's plinth may stand out. */
    static double lip(KitSite site) {
        return LIP_SHARE_OF_ALLOWANCE * site.allowance + KitSite.HAIR;
    }

    List<KitPiece> wallsOf(WallRun run) {
        return site.pieces(PieceKind.WALL, run.first().words());
    }

    int rowsOf(WallRun run) {
        double height =
                Math.max(site.tile / 2, site.zoom * wallsOf(run).get(0).shape.size(Y));
        return (int) Math.max(1, Math.rint((run.high() - run.low()) / height));
    }

    /** A wall's notched top reaches into the row above, so each row stands a little before that one. A leaf stands before its lintel. */
    double batter(WallRun run, int row) {
        return (run.isLeaf() ? KitSite.HAIR : 0)
                + KitSite.HAIR / 2 * ((run.first().hasCeiling() ? 1 : 2) * rowsOf(run) - 1 - row);
    }

    AxisFit upward(KitPiece piece, WallRun run, int row) {
        // Walls overlap within an outer corner, so their tops differ for a game that hides the storey above.
        double top = top(run) + (run.front().axis() == Z ? KitSite.HAIR / 2 : 0);
        double height = (top - foot(run)) / rowsOf(run);
        return AxisFit.between(
                piece.shape.min(Y),
                piece.measures.solidTop.get(),
                foot(run) + row * height,
                foot(run) + (row + 1) * height);
    }

    /** A wall is made thinner until its plinth leaves the way clear, and its back stays within its tile. */
    AxisFit sunk(KitPiece wall) {
        double face = wall.measures.face.get();
        double outward = (lip(site) - KitSite.HAIR) / Math.max(0, wall.shape.max(Z) - face);
        double inward = DEEPEST_SHARE_OF_TILE * site.tile / Math.max(0, face - wall.shape.min(Z));
        return AxisFit.about(face, KitSite.HAIR, Math.min(site.zoom, Math.min(outward, inward)));
    }

    double foot(WallRun run) {
        return run.low() - (run.first().hasFloor() ? site.seam : 0);
    }

    double top(WallRun run) {
        return run.high() + (run.first().hasCeiling() ? site.seam : 0);
    }

    /** How much the corners take from a run's start and from its end. They write that here. */
    double[] cutsOf(WallRun run) {
        return cuts.computeIfAbsent(WallRuns.key(run), none -> new double[2]);
    }
}
