package dev.pcg.texture;

import java.util.ArrayList;
import java.util.List;

/** Ways to fill a {@link PatternCanvas} with boxes, leaving no gap, and running on over its edges. */
final class Bonds {
    private Bonds() {}

    static List<Box> grid(PatternCanvas c) {
        List<Box> boxes = new ArrayList<>();
        for (int row = 0; row < c.cells; row++) {
            for (int column = 0; column < c.cells; column++) {
                boxes.add(Box.from(column, row, 1, 1));
            }
        }
        return boxes;
    }

    /** Equal bricks, each course half a brick along from the last. */
    static List<Box> running(PatternCanvas c, float length) {
        List<Box> boxes = new ArrayList<>();
        for (int row = 0; row < c.cells; row++) {
            boxes.addAll(course(c, row, 1, length, row % 2 / 2f + c.random(0, 0.06), 0));
        }
        return boxes;
    }

    /** Courses and lengths that differ, with joints that avoid those of the course above. */
    static List<Box> random(PatternCanvas c, float length, float unevenness) {
        List<Box> boxes = new ArrayList<>();
        float top = 0;
        for (int row = 1; row <= c.cells; row++) {
            float bottom = row == c.cells ? row : row + c.random(-unevenness, unevenness);
            boxes.addAll(course(c, top, bottom - top, length, row % 2 / 2f, 0.2f));
            top = bottom;
        }
        return boxes;
    }

    /** @param start and {@code slack} are in lengths */
    static List<Box> course(PatternCanvas c, float top, float height, float length, float start, float slack) {
        int count = Math.max(1, Math.round(c.cells / length));
        float each = (float) c.cells / count;
        float first = each * (start + c.random(-slack, slack));
        List<Box> boxes = new ArrayList<>();
        float left = first;
        for (int joint = 1; joint <= count; joint++) {
            float right = joint == count ? first + c.cells : each * (joint + start + c.random(-slack, slack));
            boxes.add(Box.from(left, top, right - left, height));
            left = right;
        }
        return boxes;
    }

    /** Slabs of one to three half cells each way, packed in no order. */
    static List<Box> paving(PatternCanvas c) {
        int side = 2 * c.cells;
        boolean[] taken = new boolean[side * side];
        List<Box> boxes = new ArrayList<>();
        for (int at = 0; at < taken.length; at++) {
            int left = at % side;
            int top = at / side;
            if (taken[at]) {
                continue;
            }
            int widest = Math.min(side, c.rng.between(2, 3));
            int tallest = Math.min(side, c.rng.between(widest == 2 ? 1 : 2, 5 - widest));
            int width = 1;
            while (width < widest && isFree(taken, side, left + width, top, 1)) {
                width++;
            }
            int height = 1;
            while (height < Math.min(tallest, width + 1) && isFree(taken, side, left, top + height, width)) {
                height++;
            }
            for (int part = 0; part < width * height; part++) {
                taken[(top + part / width) % side * side + (left + part % width) % side] = true;
            }
            boxes.add(Box.from(left / 2f, top / 2f, width / 2f, height / 2f));
        }
        return boxes;
    }

    private static boolean isFree(boolean[] taken, int side, int left, int row, int width) {
        for (int column = left; column < left + width; column++) {
            if (taken[row % side * side + column % side]) {
                return false;
            }
        }
        return true;
    }
}
