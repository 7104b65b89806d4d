package dev.pcg.level.tiles;

import dev.pcg.level.Side;
import dev.pcg.mesh.Colours;
import dev.pcg.random.Rng;

/** The colour of each pixel of the standard walls and floors. Walls are seen from above and a little to the south. */
final class StandardPixels {
    static final int ROCK = 0x11151C;

    private static final int SIZE = StandardTiles.SIZE;
    private static final int FACE = WallShape.FACE;
    /** How wide the stones along the top of a wall are. */
    private static final int COPING = 5;

    private static final int OUTLINE = 0x1B1E2A;
    private static final int WALL = 0x2A3140;
    private static final int COPING_STONE = 0x7C88A3;
    private static final int BRICK = 0x4A5470;
    private static final int CORRIDOR = 0x6B6660;
    private static final int ROOM = 0x948A78;
    private static final int MOSS = 0x5F7F4A;
    private static final int RAIL = 0xB5743C;
    private static final int DEPTHS = 0x1D1B22;
    private static final int ARROW_UP = 0xF2F2F0;
    private static final int ARROW_DOWN = 0x72D8F0;
    /** The pixels from one step to the next. */
    private static final int TREAD = 4;

    private StandardPixels() {}

    /** The top of a wall that has no edges. */
    static int plainWall(int x, int y) {
        return speckled(WALL, 0.05, x, y, 0);
    }

    static int plainFace(int x, int y) {
        return y < SIZE - FACE ? plainWall(x, y) : brick(x, y - (SIZE - FACE), false);
    }

    /** A tile of the Wang set. */
    static int wall(WallShape shape, boolean isMossy, int x, int y) {
        if (!shape.isTop(x, y)) {
            boolean isEnd = !shape.isSolid(x - 1, y) || !shape.isSolid(x + 1, y);
            return isEnd ? OUTLINE : brick(x, y - (SIZE - FACE), isMossy);
        }
        int depth = shape.depthAt(x, y, COPING + 2);
        if (depth > COPING) {
            return depth == COPING + 1 ? Colours.shade(ROCK, 0.7) : ROCK;
        }
        boolean isLip = shape.isSolid(x, y + 1) && !shape.isTop(x, y + 1);
        if (depth == 1) {
            return isLip && shape.isTop(x - 1, y) && shape.isTop(x + 1, y) ? Colours.shade(COPING_STONE, 1.3) : OUTLINE;
        }
        boolean runsEast = !shape.isTop(x, y - depth) || !shape.isTop(x, y + depth);
        boolean isJoint = (runsEast ? x : y) % 8 == 3;
        double light = isJoint ? 0.72 : depth == 2 ? 1.12 : depth == COPING ? 0.8 : 1;
        return speckled(Colours.shade(COPING_STONE, light), 0.03, x, y, 0);
    }

    static int floor(boolean isCorridor, String look, int x, int y) {
        int salt = look.length() + look.hashCode();
        int stoneHeight = isCorridor || look.equals("split") ? SIZE / 2 : SIZE;
        int stoneWidth = isCorridor ? SIZE / 2 : SIZE;
        int across = (x + (isCorridor ? y / stoneHeight * stoneWidth / 2 : 0)) % SIZE;
        int down = y % stoneHeight;
        double tone = 0.96 + 0.07 * noise(across / stoneWidth, y / stoneHeight, salt);
        int stone = Colours.shade(isCorridor ? CORRIDOR : ROOM, tone);
        boolean isJoint = across % stoneWidth == 0 || down == 0;
        if (look.equals("mossy") && noise(x / 2, y / 2, salt) + noise(x, y, salt) > 0.8 + (x + y) / 14.0) {
            return speckled(MOSS, 0.08, x, y, salt);
        }
        if (isJoint || (look.equals("cracked") && isCrack(x, y))) {
            return Colours.shade(stone, isJoint ? 0.82 : 0.72);
        }
        boolean isLit = across % stoneWidth == 1 || down == 1;
        return speckled(Colours.shade(stone, isLit ? 1.05 : 1), look.equals("worn") ? 0.03 : 0.015, x, y, salt);
    }

    /** Stairs with an arrow that points the way to the other floor. Those that lead down lie in shadow. */
    static int steps(Side up, boolean leadsUp, int x, int y) {
        int fromHead = inFrom(up, x, y);
        int fromTip = (leadsUp ? fromHead : SIZE - 1 - fromHead) - 5;
        int fromMiddle = Math.abs(2 * (up.axis() == 0 ? y : x) - (SIZE - 1)) / 2;
        if (fromMiddle < 4 && fromTip >= fromMiddle - 1 && fromTip <= fromMiddle + 2) {
            boolean isRim = fromTip == fromMiddle - 1 || fromTip == fromMiddle + 2;
            return isRim ? OUTLINE : leadsUp ? ARROW_UP : ARROW_DOWN;
        }
        double light = fromHead % TREAD == 0 ? 0.55 : 0.8 + 0.13 * (fromHead % TREAD);
        return speckled(Colours.shade(ROOM, light * (leadsUp ? 1.05 : 0.6)), 0.015, x, y, 0);
    }

    /** The floor below, far down in the dark, behind a railing on a kerb. */
    static int well(Side[] rails, int x, int y) {
        int inside = SIZE;
        boolean showsFace = false;
        for (Side rail : rails) {
            inside = Math.min(inside, inFrom(rail, x, y));
            showsFace |= rail == Side.NORTH;
        }
        boolean isPost = (x % 8 < 2 || x % 8 > 5) && (y % 8 < 2 || y % 8 > 5);
        if (inside < 4) {
            return inside == 0 || inside == 3
                    ? OUTLINE
                    : Colours.shade(RAIL, (inside == 1 ? 1.15 : 0.85) * (isPost ? 0.7 : 1));
        }
        if (showsFace && y < FACE) {
            return Colours.shade(brick(x, y - 4, false), 1.1 - 0.09 * y);
        }
        return Colours.shade(DEPTHS, x % 8 == 0 || y % 8 == 0 ? 0.75 : 1);
    }

    /** How far a pixel lies from one edge of its tile. */
    private static int inFrom(Side edge, int x, int y) {
        int along = edge.axis() == 0 ? x : y;
        return edge.sign() < 0 ? along : SIZE - 1 - along;
    }

    private static boolean isCrack(int x, int y) {
        return (y < 11 && x == 12 - y / 2 - y / 7 * 2) || (x > 8 && x < 14 && y == 3 + x / 3);
    }

    private static int brick(int x, int row, boolean isMossy) {
        if (isMossy && noise(x, row, 1) + noise(x / 3, 0, 2) > 1.9 - row / 8.0 && x > 1 && x < SIZE - 2) {
            return speckled(Colours.shade(MOSS, 0.75), 0.1, x, row, 3);
        }
        int course = row / 3;
        int along = (x + 4 * course) % SIZE;
        if (row % 3 == 2 || along % 8 == 7) {
            return row == FACE - 1 ? OUTLINE : Colours.shade(BRICK, 0.55);
        }
        return Colours.shade(BRICK, (row % 3 == 0 ? 1.1 : 1) - 0.09 * course + 0.14 * noise(along / 8, course, 4));
    }

    private static int speckled(int colour, double amount, int x, int y, int salt) {
        double draw = noise(x, y, salt + SIZE);
        return draw < 0.1
                ? Colours.shade(colour, 1 - 2 * amount)
                : draw < 0.2 ? Colours.shade(colour, 1 + amount) : colour;
    }

    private static double noise(int x, int y, int salt) {
        return new Rng(Rng.mix(salt) + (long) SIZE * y + x).nextDouble();
    }
}
