package dev.pcg.ship.paint;

import dev.pcg.mesh.Colours;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;

/** The first coat: divides facets into plates, and paints each with its joints and its rounded, exposed ridges. */
final class Plating {
    /** In dots: how far from an edge its effects reach, and half the width of a joint and of a ridge's rounding. */
    private static final float REACH = 6;

    private static final float JOINT = 1.25f;
    private static final float ROUNDING = 2.2f;
    /** A facet narrower than this many dots is a bevel, which is not divided. */
    private static final double NARROWEST = 9;
    /** How much one plate may be lighter or darker than the next. */
    private static final double MOTTLE = 0.05;

    private static final double ODD_PLATES = 0.09;

    private final PaintJob job;
    private final PaintLayers canvas;
    /** Lines are drawn finer on a vast ship, where a dot is a long way. */
    private final float scale;

    Plating(PaintJob job) {
        this.job = job;
        canvas = job.canvas();
        scale = job.isVast() ? 0.6f : 1;
    }

    /** Paints a facet, and gives its plates. */
    List<HullPlate> lay(HullPlate facet) {
        List<HullPlate> plates = new ArrayList<>();
        if (PaintCoat.of(facet.material()).isPlated() && !job.atlas().isHidden(facet.facet())) {
            divide(facet, plates);
        } else {
            plates.add(facet);
        }
        plates.forEach(this::paint);
        return plates;
    }

    private void divide(HullPlate plate, List<HullPlate> plates) {
        if (plate.corners().size() == 4) {
            double first = (plate.length(0) + plate.length(2)) / 2 * job.dotsPerMetre();
            double second = (plate.length(1) + plate.length(3)) / 2 * job.dotsPerMetre();
            Rng rng = job.rngOf(plate, "division");
            if (Math.min(first, second) > NARROWEST
                    && Math.max(first, second) > job.plateSize() * rng.uniform(0.7, 1.7)) {
                int edge = first > second ? 0 : 1;
                double lead = plate.lead(edge) - plate.lead(edge + 2);
                double off = rng.between(-1, 1) * 0.17;
                plate.cut(edge, 0.5 + Math.signum(lead) * off).forEach(half -> divide(half, plates));
                return;
            }
        }
        plates.add(plate);
    }

    private void paint(HullPlate plate) {
        PaintCoat coat = PaintCoat.of(plate.material());
        Rng rng = job.rngOf(plate, "tone");
        double tone = coat.isPlated() ? rng.uniform(-MOTTLE, MOTTLE / 2) - (rng.chance(ODD_PLATES) ? 0.11 : 0) : 0;
        int colour = PaintLayers.OPAQUE | Colours.shade(colourOf(plate, coat), 1 + tone);
        int surface = Ink.finishOf(coat.roughness + (coat.isPlated() ? rng.uniform(-0.07, 0.1) : 0), coat.metalness);
        int light = lightOf(plate, coat, tone);
        TexelPolygon outline = plate.outline(canvas, 0.5f);
        HullPlate.Corner[] edges = plate.corners().toArray(new HullPlate.Corner[0]);
        float inset = (scale * REACH + HullPlate.BLEED) * canvas.texelsPerDot + 1;
        for (int row = outline.top; row < outline.bottom; row++) {
            int end = outline.end(row, 0);
            int plainStart = outline.start(row, inset);
            int plainEnd = outline.end(row, inset);
            for (int x = outline.start(row, 0); x < end; x++) {
                int at = row * canvas.side + x;
                float cover = 1;
                if (x >= plainStart && x < plainEnd) {
                    canvas.surfaces[at] = surface;
                    canvas.heights[at] = 0;
                } else {
                    cover = paintRim(outline, edges, x, row, surface, coat);
                }
                canvas.colours[at] =
                        cover == 1 ? colour : PaintLayers.OPAQUE | Colours.mix(canvas.colours[at], colour, cover);
                canvas.lights[at] = cover == 1 ? light : Colours.mix(canvas.lights[at], light, cover);
            }
        }
    }

    /** Gives the share of the texel that the plate is to cover. It takes all of one that has no paint yet. */
    private float paintRim(
            TexelPolygon outline, HullPlate.Corner[] edges, int x, int row, int surface, PaintCoat coat) {
        int at = row * canvas.side + x;
        boolean bare = canvas.colours[at] == 0;
        float toJoint = REACH;
        float toRidge = REACH;
        float cover = 1;
        float dotsPerTexel = 1 / (scale * canvas.texelsPerDot);
        for (int edge = 0; edge < edges.length; edge++) {
            float depth = outline.depth(edge, x + 0.5f, row + 0.5f);
            if (depth < 0.5f && !bare) {
                cover *= edges[edge].cut() ? (depth < 0 ? 0 : 1) : Math.max(0, depth + 0.5f);
            }
            if (edges[edge].edge() == HullPlate.Edge.JOINT) {
                toJoint = Math.min(toJoint, Math.abs(depth) * dotsPerTexel);
            } else if (edges[edge].edge() == HullPlate.Edge.RIDGE) {
                toRidge = Math.min(toRidge, Math.abs(depth) * dotsPerTexel);
            }
        }
        if (cover < 0.5f) {
            return cover;
        }
        // A texel that is wider than a joint gets its share of the joint's darkness.
        float width = Math.max(JOINT, dotsPerTexel);
        float joint = PaintLayers.clamped(1 - toJoint / width) * JOINT / width;
        float nearJoint = 1 - toJoint / REACH;
        float nearRidge = 1 - toRidge / REACH;
        float round = PaintLayers.clamped(1 - toRidge / ROUNDING);
        int shadow = (int) (165 * joint + 22 * nearJoint * nearJoint);
        int exposure = coat.chips() ? (int) Math.max(255 * nearRidge * nearRidge, 110 * nearJoint * nearJoint) : 0;
        canvas.surfaces[at] = shadow << 24 | exposure << 16 | surface;
        canvas.heights[at] = (byte) (-PaintLayers.STEPS_PER_DOT * scale * (0.9f * joint + 0.7f * round * round));
        return cover;
    }

    private int colourOf(HullPlate plate, PaintCoat coat) {
        int own = plate.material().colour();
        return switch (coat) {
            case WINDOWS -> Colours.shade(job.paints().trim().colour(), 0.7);
            case GLOW -> Colours.shade(own, 0.4);
            case GLASS -> Colours.shade(own, 0.8);
            default -> own;
        };
    }

    private static int lightOf(HullPlate plate, PaintCoat coat, double tone) {
        int own = plate.material().emission();
        return switch (coat) {
            case WINDOWS -> 0;
            case GLASS -> Colours.shade(own, 0.4);
            case BAY -> Colours.shade(own, 0.62 + 2 * tone);
            default -> Colours.shade(own, 0.8);
        };
    }
}
