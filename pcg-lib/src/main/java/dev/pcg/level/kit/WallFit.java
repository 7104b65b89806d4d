package dev.pcg.level.kit;

import static dev.pcg.level.kit.Shape.Y;
import static dev.pcg.level.kit.Shape.Z;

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

    private final Site site;
    private final Map<Long, double[]> cuts = new TreeMap<>();

    WallFit(Site site) {
        this.site = site;
    }

    /** How far a wall's plinth may stand out. */
    static double lip(Site site) {
        return LIP_SHARE_OF_ALLOWANCE * site.allowance + Site.HAIR;
    }

    List<Piece> wallsOf(Run run) {
        return site.pieces(PieceKind.WALL, run.first().words());
    }

    int rowsOf(Run run) {
        double height =
                Math.max(site.tile / 2, site.zoom * wallsOf(run).get(0).shape.size(Y));
        return (int) Math.max(1, Math.rint((run.high() - run.low()) / height));
    }

    /** A wall's notched top reaches into the row above, so each row stands a little before that one. A leaf stands before its lintel. */
    double batter(Run run, int row) {
        return (run.isLeaf() ? Site.HAIR : 0)
                + Site.HAIR / 2 * ((run.first().hasCeiling() ? 1 : 2) * rowsOf(run) - 1 - row);
    }

    Stretch upward(Piece piece, Run run, int row) {
        // Walls overlap within an outer corner, so their tops differ for a game that hides the storey above.
        double top = top(run) + (run.front().axis() == Z ? Site.HAIR / 2 : 0);
        double height = (top - foot(run)) / rowsOf(run);
        return Stretch.between(
                piece.shape.min(Y),
                piece.measures.solidTop.get(),
                foot(run) + row * height,
                foot(run) + (row + 1) * height);
    }

    /** A wall is made thinner until its plinth leaves the way clear, and its back stays within its tile. */
    Stretch sunk(Piece wall) {
        double face = wall.measures.face.get();
        double outward = (lip(site) - Site.HAIR) / Math.max(0, wall.shape.max(Z) - face);
        double inward = DEEPEST_SHARE_OF_TILE * site.tile / Math.max(0, face - wall.shape.min(Z));
        return Stretch.about(face, Site.HAIR, Math.min(site.zoom, Math.min(outward, inward)));
    }

    double foot(Run run) {
        return run.low() - (run.first().hasFloor() ? site.seam : 0);
    }

    double top(Run run) {
        return run.high() + (run.first().hasCeiling() ? site.seam : 0);
    }

    /** How much the corners take from a run's start and from its end. They write that here. */
    double[] cutsOf(Run run) {
        return cuts.computeIfAbsent(Runs.key(run), none -> new double[2]);
    }
}
