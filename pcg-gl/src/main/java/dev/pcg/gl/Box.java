package dev.pcg.gl;

import org.joml.Vector2fc;

/** A rectangle on the screen, in points from the top left. */
public record Box(float x, float y, float width, float height) {
    private static final float GAP = 4;

    public static Box around(float x, float y, float width, float height) {
        return new Box(x - width / 2, y - height / 2, width, height);
    }

    public float middleX() {
        return x + width / 2;
    }

    public float middleY() {
        return y + height / 2;
    }

    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    /** The part between two distances from its top, which count as those of {@link #span} do. */
    public Box band(float from, float to) {
        float start = from < 0 ? height + from : from;
        return new Box(x, y + start, width, (to <= 0 ? height + to : to) - start);
    }

    public boolean contains(Vector2fc point) {
        return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
    }

    public float right() {
        return x + width;
    }

    public float bottom() {
        return y + height;
    }

    public Box inset(float across, float down) {
        return new Box(x + across, y + down, width - 2 * across, height - 2 * down);
    }

    /** The part between two distances from its left edge; negative ones count from the right, and an end of 0 is that edge. */
    public Box span(float from, float to) {
        float start = from < 0 ? width + from : from;
        return new Box(x + start, y, (to <= 0 ? width + to : to) - start, height);
    }

    /** One of so many equal columns. */
    public Box column(int index, int count) {
        float step = (width + GAP) / count;
        return new Box(x + index * step, y, step - GAP, height);
    }
}
