package dev.pcg.level.kit;

import static dev.pcg.level.kit.Shape.X;
import static dev.pcg.level.kit.Shape.Y;
import static dev.pcg.level.kit.Shape.Z;

import dev.pcg.scene.Model;
import java.util.List;

/** Works out how far to turn a piece whose kit does not say. */
final class Turns {
    private static final List<Integer> ALL = List.of(0, 90, 180, 270);

    private Turns() {}

    /** The first turn that leaves a model as its kind needs it; 0 if none does. */
    static int of(Model model, PieceKind kind) {
        return ALL.stream()
                .filter(turn -> suits(new Shape(model, turn, 1), kind))
                .findFirst()
                .orElse(0);
    }

    private static boolean suits(Shape shape, PieceKind kind) {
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
