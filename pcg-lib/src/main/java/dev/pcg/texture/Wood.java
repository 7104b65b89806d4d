package dev.pcg.texture;

import static dev.pcg.texture.PatternCurves.clamp;
import static dev.pcg.texture.PatternCurves.contour;
import static dev.pcg.texture.PatternCurves.shoulder;
import static dev.pcg.texture.PatternCurves.smooth;
import static dev.pcg.texture.PatternCurves.zigzag;

/** Boards and beams. The grain runs along u. */
final class Wood {
    private static final float BOARD_LENGTH = 7;
    private static final float RINGS_PER_CELL = 4;

    private final PatternCanvas c;
    private final float[] figure;
    private final float[] fibres;
    private final float[] splits;

    private Wood(PatternCanvas canvas) {
        c = canvas;
        figure = c.grains.streaks(0.25, 0.8, 3, 0.35);
        fibres = c.grains.streaks(0.7, 11, 1, 1);
        splits = c.grains.streaks(0.2, 2.2, 2, 0.3);
    }

    static void timber(PatternCanvas c) {
        Wood wood = new Wood(c);
        for (int at = 0; at < c.area; at++) {
            wood.grain(at, at, c.y(at), 1, 0.3f);
        }
        c.weather(0.1f, 0.025f, 0.5f, 0.14f);
    }

    static void planks(PatternCanvas c) {
        Wood wood = new Wood(c);
        for (int row = 0; row < c.cells; row++) {
            for (Box board : Bonds.course(c, row, 1, BOARD_LENGTH, 0.4f * row, 0.12f)) {
                wood.board(board);
            }
        }
        c.weather(0.1f, 0.035f, 0.55f, 0.16f);
    }

    private void board(Box board) {
        int shift = c.rng.below(c.side);
        float tone = c.random(0.86, 1.14);
        float accent = c.random(-0.1, 0.6);
        float rise = c.random(0.06, 0.1);
        c.paint(board, (at, x, y, inside) -> {
            int own = c.below(at, shift);
            float in = inside - 0.02f + 0.016f * c.wear * splits[own];
            grain(at, own, y, tone, accent);
            c.height[at] += rise * shoulder(in * 14);
            c.dirt[at] += 0.8f * clamp(0.5f - in / c.pixel)
                    + 0.4f * c.wear * smooth(0.7f, 0, board.halfWidth() - Math.abs(x));
        });
        for (int corner = 0; corner < 4; corner++) {
            c.emboss(board.corner(corner, 0.26f, 0.05f), 0.04f, 0.015f, new Coat(0.8f, 0, 1, 0.3f, 0));
        }
    }

    private void grain(int at, int own, float y, float tone, float accent) {
        float ring = zigzag(RINGS_PER_CELL * y + 1.1f * figure[own]);
        float late = ring * ring;
        float split = contour(splits[own], 0.26f)
                * smooth(1.2f - 2 * c.wear, 2 - 2 * c.wear, figure[c.below(own, c.side / 2)]);
        c.height[at] = 0.0045f * fibres[own] + 0.008f * late + 0.012f * splits[own] - 0.045f * split;
        c.shade[at] = tone * (1.04f + 0.05f * fibres[own] - 0.13f * late);
        c.accent[at] = accent + 0.35f * late - 0.2f * splits[own];
        c.dirt[at] = 0.5f * split;
        c.rough[at] = -0.04f * fibres[own];
    }
}
