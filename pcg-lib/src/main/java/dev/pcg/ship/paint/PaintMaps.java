package dev.pcg.ship.paint;

import dev.pcg.mesh.Colours;
import java.util.Arrays;

/**
 * The pixels of a painted ship's textures.
 *
 * @param surface half as wide and tall as the others, since it has less detail
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, and too large to copy.
record PaintMaps(int[] colour, int[] normal, int[] surface, int[] light) {
    private static final int FLAT = 0xFF8080FF;

    /** Takes over the layers of a canvas that has been weathered. */
    static PaintMaps of(PaintLayers canvas) {
        for (int row = 0; row < canvas.side; row++) {
            pad(canvas, row * canvas.side);
        }
        for (int at = 0; at < canvas.lights.length; at++) {
            canvas.lights[at] |= PaintLayers.OPAQUE;
        }
        return new PaintMaps(canvas.colours, normals(canvas), halved(canvas.surfaces, canvas.side), canvas.lights);
    }

    /** Fills the gaps in a row from the charts at their ends, so that no foreign colour creeps into smaller mipmaps. */
    private static void pad(PaintLayers canvas, int first) {
        int past = first + canvas.side;
        for (int start = first; start < past; start++) {
            int end = start;
            while (end < past && canvas.colours[end] == 0) {
                end++;
            }
            if (start == first && end == past) {
                Arrays.fill(canvas.colours, first, past, 0xFF808080);
                Arrays.fill(canvas.surfaces, first, past, 0xFFFF8000);
            } else {
                int middle = start == first ? first : end == past ? past : (start + end) / 2;
                for (int at = start; at < end; at++) {
                    int source = at < middle ? start - 1 : end;
                    canvas.colours[at] = canvas.colours[source];
                    canvas.surfaces[at] = canvas.surfaces[source];
                }
            }
            start = end;
        }
    }

    private static int[] normals(PaintLayers canvas) {
        int side = canvas.side;
        byte[] heights = canvas.heights;
        int[] normals = new int[heights.length];
        Arrays.fill(normals, FLAT);
        float slope = canvas.texelsPerDot / (2 * PaintLayers.STEPS_PER_DOT);
        for (int at = side; at < heights.length - side; at++) {
            // Slopes in coarser steps look the same, and compress better.
            int right = (heights[at - 1] - heights[at + 1]) / 3 * 3;
            int up = (heights[at + side] - heights[at - side]) / 3 * 3;
            if ((right | up) != 0) {
                float scale = 127 / (float) Math.sqrt(1 + slope * slope * (right * right + up * up));
                normals[at] = PaintLayers.OPAQUE
                        | (int) (128.5f + right * slope * scale) << 16
                        | (int) (128.5f + up * slope * scale) << 8
                        | (int) (128.5f + scale);
            }
        }
        return normals;
    }

    private static int[] halved(int[] pixels, int side) {
        int[] halved = new int[pixels.length / 4];
        for (int y = 0, to = 0; y < side; y += 2) {
            for (int at = y * side; at < (y + 1) * side; at += 2) {
                int upper = Colours.mix(pixels[at], pixels[at + 1], 0.5);
                halved[to++] = PaintLayers.OPAQUE
                        | Colours.mix(upper, Colours.mix(pixels[at + side], pixels[at + side + 1], 0.5), 0.5);
            }
        }
        return halved;
    }
}
