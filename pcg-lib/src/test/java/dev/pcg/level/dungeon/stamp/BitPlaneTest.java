package dev.pcg.level.dungeon.stamp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.random.Rng;
import org.junit.jupiter.api.Test;

class BitPlaneTest {
    /** No tile that the test touches lies this far from 0, 0. */
    private static final int REACH = 256;

    private final Rng rng = new Rng(1);
    private final boolean[][] tiles = new boolean[2 * REACH][2 * REACH];

    @Test
    void agreesWithAnArrayAsItGrowsEveryWay() {
        BitPlane plane = new BitPlane(Rect.sized(0, 0, 1, 1));
        int meetings = 0;
        for (int trial = 0; trial < 300; trial++) {
            Rect shape = Rect.sized(rng.below(9), rng.below(9), rng.between(1, 90), rng.between(1, 4));
            BitPlane stamp = new BitPlane(shape);
            stamp.fill(shape, true);
            int east = rng.between(-130, 130);
            int south = rng.between(-60, 60);
            Rect area = shape.moved(east, south);
            int set = count(area);
            assertEquals(set, plane.count(area, Integer.MAX_VALUE));
            assertEquals(set == 0, plane.isClear(area));
            assertEquals(set > 0, plane.meets(stamp, east, south));
            Rect northward = new Rect(area.x0(), -REACH, area.x0() + 2, area.y1());
            assertEquals(count(northward) == 0, plane.isClear(northward));
            meetings += Math.min(1, set);
            change(plane, stamp, east, south, area);
        }
        assertEquals(150, meetings, 100, "the stamps should both meet and miss");
    }

    private void change(BitPlane plane, BitPlane stamp, int east, int south, Rect area) {
        boolean toggles = rng.chance(0.5);
        boolean value = rng.chance(0.5);
        if (toggles) {
            plane.toggle(stamp, east, south);
        } else {
            plane.fill(area, value);
        }
        for (int y = area.y0() + REACH; y < area.y1() + REACH; y++) {
            for (int x = area.x0() + REACH; x < area.x1() + REACH; x++) {
                tiles[y][x] = toggles ? !tiles[y][x] : value;
            }
        }
    }

    private int count(Rect area) {
        int count = 0;
        for (int y = area.y0() + REACH; y < area.y1() + REACH; y++) {
            for (int x = area.x0() + REACH; x < area.x1() + REACH; x++) {
                count += tiles[y][x] ? 1 : 0;
            }
        }
        return count;
    }
}
