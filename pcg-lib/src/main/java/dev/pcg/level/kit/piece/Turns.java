package dev.pcg.level.kit.piece;

import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.scene.Model;
import java.util.List;

/** Works out how far to turn a piece whose kit does not say. */
public final class Turns {
    private static final List<Integer> ALL = List.of(0, 90, 180, 270);

    private Turns() {}

    /** The first turn that leaves a model as its kind needs it; 0 if none does. */
    public static int of(Model model, PieceKind kind) {
        return ALL.stream()
                .filter(turn -> suits(new PieceShape(model, turn, 1), kind))
                .findFirst()
                .orElse(0);
    }

    private static boolean suits(PieceShape shape, PieceKind kind) {
        if (kind.isUpright()) {
            // A wall with no back shows which side is its front.
            return shape.size(X) >= shape.size(Z) && shape.frontArea() >= -shape.size(X) * shape.size(Y) / 2;
        }
        if (kind.isCorner()) {
            return new Measures(shape)
                    .elbow
                    .get()
                    .filter(elbow -> elbow.z() < shape.at(Z, 0.5) == (kind == PieceKind.INNER_CORNER))
                    .isPresent();
        }
        return kind != PieceKind.STAIRS || new Measures(shape).treads.get().isPresent();
    }
}
