package dev.pcg.level.kit.build;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.Measures;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.Optional;

/** Covers the joints of walls, with a post or with a piece that has two arms. */
final class CornerLayer {
    /** The arm of a corner may take this share of a run, which leaves some for the corner at its other end. */
    private static final double LONGEST_ARM = 0.4;

    private final KitSite site;
    private final Spaces spaces;
    private final WallFit fit;

    CornerLayer(KitSite site, Spaces spaces, WallFit fit) {
        this.site = site;
        this.spaces = spaces;
        this.fit = fit;
    }

    void turn(WallRuns.Corner corner) {
        WallRun before = corner.before();
        Space last = corner.last();
        PieceKind kind = corner.isInner() ? PieceKind.INNER_CORNER : PieceKind.OUTER_CORNER;
        KitPiece wall = fit.wallsOf(before).get(0);
        AxisFit thickness = fit.sunk(wall);
        Space next = spaces.beside(last, before.right());
        int acrossX = last.x() + before.right().along(0) - before.front().along(0);
        int acrossY = last.y() + before.right().along(2) - before.front().along(2);
        Space across = spaces.at(acrossX, acrossY, last.floor());
        // Two tiles that meet only at this corner share one post, which must not reach far into either.
        boolean isPinch = corner.isInner()
                && next == null
                && across != null
                && spaces.beside(last, before.front().opposite()) == null;
        if (isPinch && before.front().sign() < 0) {
            return;
        }
        double behind = isPinch ? 0 : Math.min(site.allowance, Math.max(0, -thickness.apply(wall.shape.at(Z, 0.5))));
        PieceAxes frame = corner.frame(site.tile).moved(corner.isInner() ? behind : -behind, 0, -behind);
        Rng rng = site.rng("corner " + before.front().ordinal(), last);
        List<KitPiece> fitting = site.pieces(kind, last.words()).stream()
                .filter(piece -> piece.measures.elbow.get().isEmpty()
                        || (!isPinch && hasRoomForArms(corner, piece, thickness.scale(), behind)))
                .collect(toReadOnlyList());
        List<KitPiece> pillars = site.pieces(PieceKind.PILLAR, last.words());
        KitPiece piece =
                KitPiece.draw(!fitting.isEmpty() ? fitting : !pillars.isEmpty() ? pillars : List.of(site.block), rng);
        Optional<Measures.Elbow> elbow = fitting.isEmpty() ? Optional.empty() : piece.measures.elbow.get();
        if (elbow.isPresent()) {
            double[] arms = arms(corner, piece, thickness.scale(), behind);
            fit.cutsOf(before)[1] = arms[0];
            fit.cutsOf(corner.after())[0] = arms[1];
            for (int row = 0; row < fit.rowsOf(before); row++) {
                layElbow(corner, piece, frame, thickness.scale(), row);
            }
            return;
        }
        double width = 2 * (behind + site.allowance);
        double high = Math.max(postTop(before), postTop(corner.after()));
        if (!last.hasCeiling() && spaces.hasFloorAt(acrossX, acrossY, last.floor() + 1)) {
            high -= TrimLayer.KERB;
        }
        site.stand(kind.word(), piece, frame, width, width, Math.min(fit.foot(before), fit.foot(corner.after())), high);
    }

    /** The elbow moves forward with its row, while the ends of its arms stay where the walls end. */
    private void layElbow(WallRuns.Corner corner, KitPiece piece, PieceAxes frame, double scale, int row) {
        Measures.Elbow elbow = piece.measures.elbow.get().orElseThrow();
        double forward = fit.batter(corner.before(), row);
        double endX = piece.shape.min(X);
        double endZ = corner.isInner() ? piece.shape.max(Z) : piece.shape.min(Z);
        site.place(
                (corner.isInner() ? PieceKind.INNER_CORNER : PieceKind.OUTER_CORNER).word(),
                piece,
                frame,
                AxisFit.between(endX, elbow.x(), scale * (endX - elbow.x()), corner.isInner() ? -forward : forward),
                fit.upward(piece, corner.before(), row),
                AxisFit.between(elbow.z(), endZ, forward, scale * (endZ - elbow.z())));
    }

    private boolean hasRoomForArms(WallRuns.Corner corner, KitPiece piece, double scale, double behind) {
        double[] arms = arms(corner, piece, scale, behind);
        return corner.before().isLike(corner.after())
                && !corner.before().isLeaf()
                && arms[0] <= LONGEST_ARM * corner.before().tiles() * site.tile
                && arms[1] <= LONGEST_ARM * corner.after().tiles() * site.tile;
    }

    /** How much of the run before a corner, and of the one after it, a piece with arms covers. */
    private static double[] arms(WallRuns.Corner corner, KitPiece piece, double scale, double behind) {
        Measures.Elbow elbow = piece.measures.elbow.get().orElseThrow();
        double first = elbow.x() - piece.shape.min(X);
        double second = corner.isInner() ? piece.shape.max(Z) - elbow.z() : elbow.z() - piece.shape.min(Z);
        double past = corner.isInner() ? -behind : behind;
        return new double[] {scale * first + past, scale * second + past};
    }

    /** Under a ceiling, a post also covers the tops of its walls, which overlap. */
    private double postTop(WallRun run) {
        double notches = Measures.DEEPEST_NOTCH * (fit.top(run) - fit.foot(run)) + 2 * KitSite.HAIR;
        return fit.top(run) + (run.first().hasCeiling() ? notches : 0);
    }
}
