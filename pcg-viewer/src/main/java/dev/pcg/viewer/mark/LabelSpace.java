package dev.pcg.viewer.mark;

import dev.pcg.gl.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2fc;

/** Hands out boxes within a view, no two of which overlap. */
final class LabelSpace {
    private static final float GAP = 1;

    private final Box view;
    private final List<Box> taken = new ArrayList<>();

    LabelSpace(Box view) {
        this.view = view;
    }

    /** The first that is free of some places near a point: x and y in turn, by which its middle is moved. */
    Optional<Box> take(Vector2fc at, float width, float height, float... offsets) {
        for (int i = 0; i < offsets.length; i += 2) {
            Box box = new Box(
                    Math.round(at.x() + offsets[i] - width / 2),
                    Math.round(at.y() + offsets[i + 1] - height / 2),
                    width,
                    height);
            if (isInView(box) && taken.stream().noneMatch(box.inset(-GAP, -GAP)::overlaps)) {
                taken.add(box);
                return Optional.of(box);
            }
        }
        return Optional.empty();
    }

    private boolean isInView(Box box) {
        return box.x() >= view.x()
                && box.y() >= view.y()
                && box.right() <= view.right()
                && box.bottom() <= view.bottom();
    }
}
