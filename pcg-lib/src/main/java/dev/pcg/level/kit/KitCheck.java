package dev.pcg.level.kit;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.level.kit.piece.PieceShape;
import dev.pcg.scene.ModelSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds what is missing from a kit, and which of its pieces have the wrong size or shape. */
public final class KitCheck {
    /** A piece that is off by more than this share looks stretched. */
    private static final double TOLERANCE = 0.1;
    /** The least share of a doorway's width and height that its opening must have for a person to pass. */
    private static final double NARROWEST_OPENING = 0.25;

    private static final double LOWEST_OPENING = 0.6;

    public enum Severity {
        /** The kit cannot be used. */
        ERROR,
        /** It can, but will not look as it should. */
        WARNING,
        /** Something else stands in for a kind of piece. */
        NOTE
    }

    /** The message starts with the file and line, if there is one to name. */
    public record Finding(Severity severity, String message) {}

    private KitCheck() {}

    /** Everything that is wrong with a kit's file, errors first. */
    public static List<Finding> run(DataNode document, ModelSource models) {
        List<Finding> findings = new ArrayList<>();
        try {
            new KitReader(models, findings::add).read(document);
        } catch (BadInputException fault) {
            findings.add(new Finding(Severity.ERROR, String.valueOf(fault.getMessage())));
        }
        findings.sort(Comparator.comparing(Finding::severity));
        return findings;
    }

    /** What is wrong with one piece, beside the earlier ones of its kind. */
    static List<Finding> judge(KitPiece piece, PieceKind kind, double tile, List<KitPiece> earlier) {
        String subject = piece.model.name() + " (" + piece.shape + ") ";
        String error = errorOf(piece, kind);
        String problem = error.isEmpty() ? warningOf(piece, kind, tile, earlier) : error;
        return problem.isEmpty()
                ? List.of()
                : List.of(new Finding(error.isEmpty() ? Severity.WARNING : Severity.ERROR, subject + problem));
    }

    private static String errorOf(KitPiece piece, PieceKind kind) {
        PieceShape shape = piece.shape;
        double shortSide = Math.min(shape.size(X), shape.size(Z));
        if (kind == PieceKind.FLOOR || kind == PieceKind.CEILING) {
            return shortSide > shape.size(Y) / 2 ? "" : "does not lie flat; +y must be up";
        }
        if (shape.size(X) == 0 || shape.size(Y) == 0 || (!kind.isUpright() && shortSide == 0)) {
            return "is flat, and cannot serve among the " + kind.field + "; +y must be up";
        }
        if (kind == PieceKind.STAIRS && piece.measures.treads.get().isEmpty()) {
            return "is no straight flight that climbs toward -z; leave out its \"turn\", or choose another piece";
        }
        if (kind == PieceKind.DOORWAY && piece.measures.opening.get().isEmpty()) {
            return "has no opening in its middle; if its door is a node of its own, name that under \"without\""
                    + (piece.model.nodeNames().isEmpty()
                            ? ""
                            : ". It has "
                                    + String.join(
                                            ", ",
                                            piece.model.nodeNames().stream()
                                                    .limit(8)
                                                    .collect(toReadOnlyList())));
        }
        return "";
    }

    private static String warningOf(KitPiece piece, PieceKind kind, double tile, List<KitPiece> earlier) {
        PieceShape shape = piece.shape;
        String tiles = "a whole number of tiles of " + PieceShape.metres(tile)
                + " m, so it will be stretched; check \"tile\", or give it a \"scale\"";
        if (kind == PieceKind.FLOOR || kind == PieceKind.CEILING) {
            if (!isWhole(shape.size(X) / tile) || !isWhole(shape.size(Z) / tile)) {
                return "is not " + tiles;
            }
            return piece.measures.hasPits() ? "has holes, and there is nothing behind it" : "";
        }
        if (kind == PieceKind.WALL) {
            if (!isWhole(shape.size(X) / tile) && !isWhole(tile / shape.size(X))) {
                return "is not as long as " + tiles;
            }
            double usual =
                    earlier.isEmpty() ? shape.size(Y) : earlier.get(0).shape.size(Y);
            if (Math.abs(shape.size(Y) / usual - 1) > TOLERANCE) {
                return "is not as high as " + earlier.get(0).model.name() + ", which has " + PieceShape.metres(usual)
                        + " m, so it will be stretched";
            }
            return piece.measures.hasHoles() ? "has holes, and there is nothing behind it" : "";
        }
        boolean isTight = kind == PieceKind.DOORWAY
                && piece.measures
                        .opening
                        .get()
                        .filter(hole -> hole.right() - hole.left() < NARROWEST_OPENING * shape.size(X)
                                || hole.top() < shape.at(Y, LOWEST_OPENING))
                        .isPresent();
        return isTight ? "has a small opening, and is left out wherever the walker could not pass it" : "";
    }

    private static boolean isWhole(double tiles) {
        return Math.abs(tiles / Math.max(1, Math.rint(tiles)) - 1) <= TOLERANCE;
    }
}
