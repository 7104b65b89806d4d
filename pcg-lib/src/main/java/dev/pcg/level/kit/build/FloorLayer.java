package dev.pcg.level.kit.build;

import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.level.Side;
import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.scene.Rotation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Covers the ground and the ceilings with pieces of one tile or more. */
public final class FloorLayer {
    /** A ceiling and the sunken floor above it must both fit between them. */
    private static final double THICKEST_SHARE_OF_STOREY = 0.022;
    /** What lies on a floor may rise this share of the walker's step above it. */
    private static final double ROUGHEST_SHARE_OF_STEP = 0.5;

    private static final Rotation TURNED_OVER = Rotation.pitch(Math.PI);

    private final KitSite site;
    private final Spaces spaces;

    public FloorLayer(KitSite site, Spaces spaces) {
        this.site = site;
        this.spaces = spaces;
    }

    public void lay() {
        cover(PieceKind.FLOOR, Space::hasFloor, Space::low);
        cover(PieceKind.CEILING, Space::hasCeiling, Space::high);
    }

    /** Lays a floor piece over a rectangle that is centred on a frame's origin. */
    static void layFloor(KitSite site, String kind, KitPiece piece, PieceAxes frame, double width, double depth) {
        double surface = piece.measures.surface.get();
        double scale = Math.min(
                thinning(site, surface - piece.shape.min(Y)),
                Math.max(KitSite.HAIR, ROUGHEST_SHARE_OF_STEP * site.walker.step())
                        / Math.max(0, piece.shape.max(Y) - surface));
        spread(site, kind, piece, frame, width, depth, AxisFit.about(surface, 0, scale));
    }

    /** How many tiles a piece covers along an axis. */
    static int tiles(KitSite site, KitPiece piece, int axis) {
        return (int) Math.max(1, Math.rint(piece.shape.size(axis) / site.kit.tile()));
    }

    static KitPiece smallest(List<KitPiece> pieces) {
        return Collections.min(pieces, Comparator.comparingDouble(piece -> piece.shape.size(X) * piece.shape.size(Z)));
    }

    private void cover(PieceKind kind, Predicate<Space> needs, ToDoubleFunction<Space> height) {
        BitSet covered = new BitSet();
        for (Space space : spaces.all()) {
            if (!needs.test(space) || covered.get(spaces.indexOf(space))) {
                continue;
            }
            List<KitPiece> own = site.pieces(kind, space.words());
            List<KitPiece> pieces = own.isEmpty() ? site.pieces(PieceKind.FLOOR, space.words()) : own;
            Predicate<Space> isLike = other -> needs.test(other)
                    && !covered.get(spaces.indexOf(other))
                    && other.owner().equals(space.owner())
                    && height.applyAsDouble(other) == height.applyAsDouble(space);
            List<KitPiece> fitting = new ArrayList<>(pieces);
            fitting.removeIf(piece -> !fits(piece, space, isLike));
            KitPiece piece = fitting.isEmpty() ? smallest(pieces) : KitPiece.draw(fitting, site.rng(kind.field, space));
            int east = fitting.isEmpty() ? 1 : tiles(site, piece, X);
            int south = fitting.isEmpty() ? 1 : tiles(site, piece, Z);
            for (int i = 0; i < east * south; i++) {
                covered.set(spaces.indexAt(space.x() + i % east, space.y() + i / east, space.floor()));
            }
            double width = east * site.tile;
            double depth = south * site.tile;
            PieceAxes frame = space.frame(site.tile, Side.SOUTH)
                    .moved((width - site.tile) / 2, height.applyAsDouble(space), (depth - site.tile) / 2);
            if (kind == PieceKind.FLOOR || own.isEmpty()) {
                layFloor(site, kind.word(), piece, own.isEmpty() ? frame.turned(TURNED_OVER) : frame, width, depth);
            } else {
                spread(site, kind.word(), piece, frame, width, depth, hanging(piece, space));
            }
        }
    }

    /** Beams keep above the walker's head. */
    private AxisFit hanging(KitPiece piece, Space space) {
        double plane = piece.measures.underside.get();
        double spare = Math.max(KitSite.HAIR, (space.high() - space.low() - site.walker.height()) / 2);
        double scale =
                Math.min(thinning(site, piece.shape.max(Y) - plane), spare / Math.max(0, plane - piece.shape.min(Y)));
        return AxisFit.about(plane, 0, scale);
    }

    private boolean fits(KitPiece piece, Space corner, Predicate<Space> isLike) {
        for (int south = 0; south < tiles(site, piece, Z); south++) {
            for (int east = 0; east < tiles(site, piece, X); east++) {
                Space space = spaces.at(corner.x() + east, corner.y() + south, corner.floor());
                if (space == null || !isLike.test(space)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double thinning(KitSite site, double thickness) {
        return Math.min(site.zoom, THICKEST_SHARE_OF_STOREY * site.storey / Math.max(0, thickness));
    }

    private static void spread(
            KitSite site, String kind, KitPiece piece, PieceAxes frame, double width, double depth, AxisFit upward) {
        site.place(
                kind,
                piece,
                frame,
                AxisFit.fitting(piece.shape, X, -width / 2, width / 2),
                upward,
                AxisFit.fitting(piece.shape, Z, -depth / 2, depth / 2));
    }
}
