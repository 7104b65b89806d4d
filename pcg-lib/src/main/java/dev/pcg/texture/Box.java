package dev.pcg.texture;

/**
 * A rectangle on a {@link PatternCanvas}, about its middle.
 *
 * @param cut how much of each side is cut off at a corner
 */
record Box(float x, float y, float halfWidth, float halfHeight, float cut) {
    private static final float DIAGONAL = 0.7071f;
    /** The cut that makes a regular octagon, for each unit of half its width. */
    private static final float OCTAGON = 0.586f;

    static Box from(float left, float top, float width, float height) {
        return new Box(left + width / 2, top + height / 2, width / 2, height / 2, 0);
    }

    /** A bolt's head, a nail's or a hole. */
    static Box stud(float x, float y, float radius) {
        return new Box(x, y, radius, radius, OCTAGON * radius);
    }

    /** With every edge moved in, those of the corners too. */
    Box inset(float by) {
        return new Box(x, y, halfWidth - by, halfHeight - by, Math.max(0, cut - OCTAGON * by));
    }

    Box cut(float other) {
        return new Box(x, y, halfWidth, halfHeight, other);
    }

    /** A smaller box, placed from the middle of this one. */
    Box part(float right, float down, float otherHalfWidth, float otherHalfHeight) {
        return new Box(x + right, y + down, otherHalfWidth, otherHalfHeight, 0);
    }

    /** One of four studs, this far in from the corners. */
    Box corner(int which, float margin, float radius) {
        return stud(
                x + (which % 2 * 2 - 1) * (halfWidth - margin),
                y + (which / 2 * 2 - 1) * (halfHeight - margin),
                radius);
    }

    float inside(float right, float down) {
        float across = halfWidth - Math.abs(right);
        float up = halfHeight - Math.abs(down);
        return Math.min(Math.min(across, up), (across + up - cut) * DIAGONAL);
    }
}
