package dev.pcg.level.dungeon.stamp;

import dev.pcg.level.plan.FloorShape;
import dev.pcg.random.Rng;

/** Draws the floors of rooms that have no template. Each is one piece, and reaches every side of its area. */
final class Outlines {
    /** An arm of an ell or a cross is at least this wide, so that it can take a door away from its corners. */
    private static final int NARROWEST_ARM = 3;

    private Outlines() {}

    static void draw(FloorShape shape, Rect area, BitPlane floor, Rng rng) {
        switch (shape) {
            case RECTANGLE -> floor.fill(area, true);
            case ELL -> ell(area, floor, rng);
            case CROSS -> cross(area, floor, rng);
            case ROUND -> ellipse(area, floor);
            case OCTAGON -> octagon(area, floor);
            case HALL -> Pillars.draw(area, floor, rng);
            case CAVE -> Caves.draw(area, floor, rng);
        }
    }

    private static void ell(Rect area, BitPlane floor, Rng rng) {
        floor.fill(area, true);
        int width = Math.min(area.width() - NARROWEST_ARM, rng.between(area.width() / 3 + 1, area.width() / 2 + 1));
        int height = Math.min(area.height() - NARROWEST_ARM, rng.between(area.height() / 3 + 1, area.height() / 2 + 1));
        int x = rng.chance(0.5) ? area.x0() : area.x1() - width;
        int y = rng.chance(0.5) ? area.y0() : area.y1() - height;
        floor.fill(Rect.sized(x, y, width, height), false);
    }

    private static void cross(Rect area, BitPlane floor, Rng rng) {
        int notchX = notch(area.width(), rng);
        int notchY = notch(area.height(), rng);
        floor.fill(new Rect(area.x0() + notchX, area.y0(), area.x1() - notchX, area.y1()), true);
        floor.fill(new Rect(area.x0(), area.y0() + notchY, area.x1(), area.y1() - notchY), true);
    }

    private static int notch(int side, Rng rng) {
        return Math.max(0, Math.min((side - NARROWEST_ARM) / 2, rng.between((side + 1) / 4, (side + 1) / 3)));
    }

    private static void ellipse(Rect area, BitPlane floor) {
        for (int row = 0; row < area.height(); row++) {
            double fromMiddle = (2 * row + 1.0 - area.height()) / area.height();
            int inset = (int) Math.round(area.width() * (1 - Math.sqrt(1 - fromMiddle * fromMiddle)) / 2);
            boolean isMiddle = Math.abs(2 * row + 1 - area.height()) <= NARROWEST_ARM;
            row(area, row, isMiddle ? 0 : inset, floor);
        }
    }

    private static void octagon(Rect area, BitPlane floor) {
        int shorter = Math.min(area.width(), area.height());
        int cut = Math.min((shorter - NARROWEST_ARM) / 2, (shorter + 1) / 4);
        for (int row = 0; row < area.height(); row++) {
            row(area, row, cut - Math.min(row, area.height() - 1 - row), floor);
        }
    }

    private static void row(Rect area, int row, int inset, BitPlane floor) {
        int kept = Math.max(0, Math.min(inset, (area.width() - NARROWEST_ARM) / 2));
        floor.fill(new Rect(area.x0() + kept, area.y0() + row, area.x1() - kept, area.y0() + row + 1), true);
    }
}
