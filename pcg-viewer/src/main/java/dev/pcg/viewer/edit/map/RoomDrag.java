package dev.pcg.viewer.edit.map;

import dev.pcg.data.BadInputException;
import dev.pcg.level.plan.PlannedLevel;
import dev.pcg.viewer.edit.RoomChanges;
import java.util.Optional;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/** A room that is being dragged. The level is shown as the move would leave it, and changes only when the room is let go. */
final class RoomDrag {
    private static final float LEAST_DRAG = 4;

    private final RoomChanges rooms;
    private final Vector2fc start;
    private final Vector2i moved = new Vector2i();
    private boolean hasBegun;
    private @Nullable PlannedLevel preview;
    private String refusal = "";

    /** @param start where the mouse went down */
    RoomDrag(RoomChanges rooms, Vector2fc start) {
        this.rooms = rooms;
        this.start = new Vector2f(start);
    }

    Vector2ic moved() {
        return moved;
    }

    Optional<PlannedLevel> preview() {
        return Optional.ofNullable(preview);
    }

    /** Why the room cannot lie where it is held; empty if it can. */
    String refusal() {
        return refusal;
    }

    void follow(Vector2fc mouse, float zoom) {
        hasBegun |= mouse.distance(start) > LEAST_DRAG;
        Vector2i now =
                new Vector2i(Math.round((mouse.x() - start.x()) / zoom), Math.round((mouse.y() - start.y()) / zoom));
        if (!hasBegun || now.equals(moved)) {
            return;
        }
        moved.set(now);
        preview = null;
        refusal = now.equals(0, 0) ? "" : rooms.reasonAgainstMove();
        try {
            preview = refusal.isEmpty() && !now.equals(0, 0) ? rooms.moved(now.x, now.y) : null;
        } catch (BadInputException fault) {
            refusal = RoomChanges.reasonOf(fault);
        }
    }

    void drop() {
        if (!moved.equals(0, 0)) {
            rooms.move(moved.x, moved.y);
        }
    }
}
