package dev.pcg.level.dungeon.stamp;

import dev.pcg.internal.IntList;
import dev.pcg.level.Side;
import dev.pcg.random.Rng;
import java.util.Arrays;

/** Natural rooms: an ellipse that smooth noise eats into and pushes out. */
final class Caves {
    /** Tiles between the points at which the noise is drawn. */
    private static final double GRAIN = 3.3;
    /** How far the noise moves the outline, against a fall of 1 from the middle to the rim. */
    private static final double ROUGHNESS = 0.62;

    private static final double RIM = 0.08;
    /** Where the noise is lower than this, a column of rock is left standing. */
    private static final double COLUMN = -0.72;

    private Caves() {}

    static void draw(Rect area, BitPlane floor, Rng rng) {
        int columns = (int) (area.width() / GRAIN) + 3;
        double[] noise = new double[columns * ((int) (area.height() / GRAIN) + 3)];
        Arrays.setAll(noise, point -> rng.uniform(-1, 1));
        BitPlane rough = new BitPlane(area);
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                double east = (2 * x + 1.0) / area.width() - 1;
                double south = (2 * y + 1.0) / area.height() - 1;
                double bump = sample(noise, columns, x / GRAIN, y / GRAIN);
                double inside = 1 - east * east - south * south;
                rough.set(area.x0() + x, area.y0() + y, bump > COLUMN && inside + ROUGHNESS * bump > RIM);
            }
        }
        Rect heart = Rect.sized(area.x0() + (area.width() - 3) / 2, area.y0() + (area.height() - 3) / 2, 3, 3);
        rough.fill(heart, true);
        flood(rough, heart, floor);
        closePinches(area, floor);
    }

    /** Keeps what can be reached from the heart, without the spurs of single tiles. */
    private static void flood(BitPlane rough, Rect heart, BitPlane floor) {
        IntList open = new IntList();
        open.add(heart.x0() + 1);
        open.add(heart.y0() + 1);
        while (!open.isEmpty()) {
            int y = open.take(open.size() - 1);
            int x = open.take(open.size() - 1);
            if (rough.get(x, y) && !floor.get(x, y) && rough.count(Rect.sized(x - 1, y - 1, 3, 3), 5) >= 4) {
                floor.set(x, y, true);
                for (Side side : Side.COMPASS) {
                    open.add(x + side.along(0));
                    open.add(y + side.along(2));
                }
            }
        }
    }

    /** Opens a wall wherever two tiles of floor meet only at a corner. */
    private static void closePinches(Rect area, BitPlane floor) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int y = area.y0(); y < area.y1() - 1; y++) {
                for (int x = area.x0(); x < area.x1() - 1; x++) {
                    long square = (floor.word(x, y) & 3) | (floor.word(x, y + 1) & 3) << 2;
                    if (square == 0b0110 || square == 0b1001) {
                        floor.fill(Rect.sized(x, y, 2, 2), true);
                        changed = true;
                    }
                }
            }
        }
    }

    private static double sample(double[] noise, int columns, double x, double y) {
        int point = ((int) y) * columns + (int) x;
        double east = smooth(x % 1);
        double north = noise[point] + east * (noise[point + 1] - noise[point]);
        double south = noise[point + columns] + east * (noise[point + columns + 1] - noise[point + columns]);
        return north + smooth(y % 1) * (south - north);
    }

    private static double smooth(double share) {
        return share * share * (3 - 2 * share);
    }
}
