package dev.pcg.level.kit.build;

import dev.pcg.level.Side;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.random.Rng;
import java.util.List;

/** Builds all that is upright: walls with their corners, trims and pillars. */
public final class WallLayer {
    private final KitSite site;
    private final Spaces spaces;
    private final WallRuns runs;
    private final WallFit fit;
    private final CornerLayer corners;
    private final TrimLayer trims;

    public WallLayer(KitSite site, Spaces spaces, WallRuns runs) {
        this.site = site;
        this.spaces = spaces;
        this.runs = runs;
        fit = new WallFit(site);
        corners = new CornerLayer(site, spaces, fit);
        trims = new TrimLayer(site, spaces, fit);
    }

    public void lay() {
        for (WallRuns.Corner corner : runs.corners) {
            if (corner.before().kind() != WallRun.Kind.WALL) {
                trims.mitre(corner);
            } else if (!corner.isInner() || !corner.last().type().isStairs()) {
                corners.turn(corner);
            }
        }
        for (WallRun run : runs.all) {
            double from = fit.cutsOf(run)[0];
            double to = run.tiles() * site.tile - fit.cutsOf(run)[1];
            if (run.kind() == WallRun.Kind.WALL) {
                layWall(run, from, to);
                if (run.isLeaf() && !run.first().hasCeiling()) {
                    trims.closeUnderside(run);
                }
            } else {
                trims.lay(run, from, to);
            }
        }
        for (Space space : spaces.all()) {
            if (space.isPillar()) {
                KitPiece piece = KitPiece.draw(site.pieces(PieceKind.PILLAR, space.words()), site.rng("pillar", space));
                double low = space.low() - (space.hasFloor() ? site.seam : 0);
                double high = space.high() + (space.hasCeiling() ? site.seam : 0);
                site.stand("pillar", piece, space.frame(site.tile, Side.SOUTH), site.tile, site.tile, low, high);
            }
        }
    }

    private void layWall(WallRun run, double from, double to) {
        List<KitPiece> walls = fit.wallsOf(run);
        Rng rng = site.rng("wall " + run.front().ordinal(), run.first());
        int rows = fit.rowsOf(run);
        for (int row = 0; row < rows; row++) {
            for (RowPiece course : RowPiece.fill(site, walls, from, to, rng)) {
                KitPiece piece = course.piece();
                site.place(
                        run.isLeaf() ? "leaf" : "wall",
                        piece,
                        run.frame(site.tile).moved(0, 0, fit.batter(run, row)),
                        course.along(),
                        fit.upward(piece, run, row),
                        fit.sunk(piece));
            }
        }
    }
}
