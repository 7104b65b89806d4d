package dev.pcg.ship.paint;

import dev.pcg.Seed;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.bake.Atlas;

/** The last coat: chips the paint on ridges, streaks it with grime, and darkens it in joints and corners. */
final class Weathering {
    private static final int CELLS = Atlas.CELLS;
    /** What the exposure and the noise must add up to before fresh paint chips. */
    private static final int TOUGHNESS = 280;

    private static final int PRIMER = 0x3A3835;
    private static final int BARE_METAL = 0xA9ADB2;
    private static final int BARE_FINISH = Ink.finishOf(0.35, 0.9);
    private static final int GRIME = 0x17140F;
    /** How much of the occlusion also goes into the colour, as the dirt that gathers where nothing wipes it off. */
    private static final float SHELTER_DIRT = 0.5f;
    /** Dirt comes in steps too fine to see, out of 256, which leaves runs of one colour and so a smaller file. */
    private static final int DIRT_STEPS = ~3;

    private final PaintJob job;
    private final PaintLayers canvas;
    private final NoiseTile chips;
    private final NoiseTile streaks;
    /** For each cell of the atlas. */
    private final float[] dirt = new float[CELLS * CELLS];

    private Weathering(PaintJob job) {
        this.job = job;
        canvas = job.canvas();
        Seed seed = job.seed();
        chips = new NoiseTile(seed.child("chips"), 20, 20, 3);
        // Charts lie with the ship's length across the page, so these run fore and aft.
        streaks = new NoiseTile(seed.child("streaks"), 3, 24, 3);
        NoiseTile stains = new NoiseTile(seed.child("stains"), 6, 6, 5);
        float wear = (float) job.scheme().wear();
        for (int cell = 0; cell < dirt.length; cell++) {
            float shelter = 1 - job.openness()[cell];
            float stain = Math.max(0, stains.at(cell % CELLS, cell / CELLS) - 110) / 145f;
            dirt[cell] = 256
                    * (SHELTER_DIRT * shelter * (0.35f + 0.65f * shelter)
                            + stain * (0.04f + wear * (0.1f + 0.25f * shelter)));
        }
    }

    /** Finishes the canvas's colours, and leaves its surfaces as occlusion, roughness and metalness. */
    static void apply(PaintJob job) {
        Weathering weathering = new Weathering(job);
        int side = job.canvas().side;
        int[] dirtOfRow = new int[side];
        int[] opennessOfRow = new int[side];
        for (int y = 0; y < side; y++) {
            weathering.spread(weathering.dirt, 1, y, dirtOfRow);
            weathering.spread(job.openness(), 255, y, opennessOfRow);
            weathering.weather(y, dirtOfRow, opennessOfRow);
        }
    }

    /** Blends a value of the atlas's cells over one row of texels. */
    private void spread(float[] cells, float scale, int y, int[] row) {
        int texels = canvas.side / CELLS;
        float place = Math.max(0, Math.min(CELLS - 1.001f, (y + 0.5f) / texels - 0.5f));
        int upper = CELLS * (int) place;
        float fall = place - (int) place;
        float before = scale * cells[upper];
        int x = -texels / 2;
        float first = texels == 1 ? 1 : 0.5f / texels;
        for (int cell = 0; x < row.length; cell++) {
            int at = upper + Math.min(cell, CELLS - 1);
            float after = scale * (cells[at] + fall * (cells[at + CELLS] - cells[at]));
            float step = (after - before) / texels;
            float value = before + first * (after - before);
            for (int end = Math.min(row.length, x + texels); x < end; x++, value += step) {
                row[Math.max(0, x)] = (int) value;
            }
            before = after;
        }
    }

    private void weather(int y, int[] dirtOfRow, int[] opennessOfRow) {
        int wear = (int) (256 * job.scheme().wear());
        // On a vast ship one chip would be as large as a door.
        int toughness = job.isVast() ? Integer.MAX_VALUE : TOUGHNESS - wear / 4;
        int dotsPerTexel = (PaintLayers.DOTS << 8) / canvas.side;
        int dotY = y * PaintLayers.DOTS / canvas.side;
        for (int x = 0, at = y * canvas.side; x < canvas.side; x++, at++) {
            int colour = canvas.colours[at];
            if (colour == 0) {
                continue;
            }
            int dotX = (x * dotsPerTexel) >> 8;
            int surface = canvas.surfaces[at];
            int exposure = surface >> 16 & 0xFF;
            if (exposure > 16) {
                int bite = exposure / 2 + chips.at(dotX, dotY) - toughness;
                colour = Colours.mix(colour, 0xFFFFFF, (exposure >> 5) * (exposure >> 5) / 330.0);
                if (bite > 0) {
                    // Bare metal would not show on pale paint, so that is chipped only to its primer.
                    colour = Colours.mix(
                            colour, Ink.brightness(colour) > 150 ? PRIMER : BARE_METAL, Math.min(bite, 24) / 36.0);
                    surface = bite > 12 ? (surface & PaintLayers.OPAQUE) | BARE_FINISH : surface;
                }
            }
            int streak = (Math.max(0, streaks.at(dotX >> 1, dotY) - 150) * (32 + wear)) >> 10;
            int grime = (dirtOfRow[x] + streak) & DIRT_STEPS;
            int shadow = surface >>> 24;
            canvas.colours[at] =
                    PaintLayers.OPAQUE | Colours.mix(colour, GRIME, (grime + ((shadow * (256 - grime)) >> 8)) / 256.0);
            int roughness = Math.min(255, (surface >> 8 & 0xFF) + (grime & ~7) / 2);
            int openness = ((opennessOfRow[x] * (512 - shadow)) >> 9) | 3;
            canvas.surfaces[at] = PaintLayers.OPAQUE | openness << 16 | roughness << 8 | (surface & 0xFF);
        }
    }
}
