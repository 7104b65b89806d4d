package dev.pcg.level.dungeon;

import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.plan.Template;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one room looks like, before it has a place.
 *
 * @param stamps the ways in which it may lie
 * @param origin the room of an arrangement whose form and contents it keeps, or null if they are new
 */
record RoomForm(
        List<Stamp> stamps,
        @Nullable Template template,
        boolean isCave,
        @Nullable ArrangedRoom origin) {
    /** The tiles of floor on which its template has no spawn. */
    int freeTiles() {
        Stamp stamp = stamps.get(0);
        int floor = stamp.floor().count(Rect.sized(0, 0, stamp.width(), stamp.height()), Integer.MAX_VALUE);
        return template == null
                ? floor
                : floor
                        - (int) template.markers().stream()
                                .filter(marker -> !marker.kind().isEssential())
                                .count();
    }
}
