package dev.pcg.level.layout;

import java.util.Objects;

/**
 * A room as it lies.
 *
 * @param label its name and the rest; the label's tile is on its floor, and its role is never null
 * @param x the north-west corner of the box around its floor
 * @param area how many tiles of floor it has
 */
public record LayoutRoom(int id, RoomLabel label, int x, int y, int width, int height, int area) {
    public String name() {
        return label.name();
    }

    public int floor() {
        return label.floor();
    }

    public String role() {
        return Objects.requireNonNull(label.role());
    }
}
