package dev.pcg.ship.paint;

import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Paints what gives off light or lets it through: windows, canopies, engines and hangars. */
record GlowPainter(PaintJob job) {
    /** From one row of windows to the next, in metres, and its bounds in dots. */
    private static final double DECK = 2.4;

    private static final double LEAST_DECK = 7;
    private static final double MOST_DECK = 24;
    private static final double LIT = 0.72;
    /** The share of a large ship's upright plates that have cabins behind them. */
    private static final double CABINS = 0.22;

    /** Fills a facet with rows of panes. A bridge's are tall and all lit. */
    void windows(HullPlate facet) {
        Stencil stencil = job.upright(facet);
        boolean bridge = facet.facet().part().name().startsWith("bridge");
        double height = 2 * stencil.halfHeight();
        int rows = Math.max(1, (int) (height / (bridge ? 2 * deck() : deck())));
        Rng rng = job.rngOf(facet, "windows");
        for (int row = 0; row < rows; row++) {
            double y = (row + 0.5) * height / rows - height / 2;
            if (bridge) {
                panes(stencil, y, 0.42 * deck(), 0.34 * height / rows, 1, rng);
            } else {
                panes(stencil, y, 0.3 * deck(), Math.min(0.2 * deck(), 0.3 * height), LIT, rng);
            }
        }
    }

    /** Perhaps gives a plate of the hull a row of windows, and says if it did. */
    boolean cabins(HullPlate plate) {
        Rng rng = job.rngOf(plate, "cabins");
        if (!job.hasDecks() || Math.abs(plate.facet().normal().y()) > 0.8 || !rng.chance(CABINS)) {
            return false;
        }
        Stencil stencil = job.upright(plate);
        if (stencil.room(0, 0, 1.5 * deck(), 0.7 * deck()) < 1) {
            return false;
        }
        panes(stencil, 0, 0.24 * deck(), 0.15 * deck(), LIT, rng);
        return true;
    }

    private void panes(Stencil stencil, double y, double halfWidth, double halfHeight, double lit, Rng rng) {
        double pitch = deck();
        int count = (int) (2 * stencil.halfWidth() / pitch);
        Stencil.Shape pane = Stencil.chamfered(halfWidth, halfHeight, 0.4 * Math.min(halfWidth, halfHeight));
        boolean on = rng.chance(lit);
        for (int i = 0; i < count; i++) {
            double x = (i - (count - 1) / 2.0) * pitch;
            // A room has several windows, so they are lit in runs.
            on = rng.chance(0.45) ? rng.chance(lit) : on;
            Ink ink = on ? Ink.lamp(Colours.shade(job.scheme().lamplight(), rng.uniform(0.62, 1))) : Ink.DARK_GLASS;
            if (stencil.room(x, y, halfWidth + 0.5, halfHeight) >= 1) {
                stencil.fill(x, y, halfWidth, halfHeight, 0, ink.raised(-0.6), pane);
            }
        }
    }

    private double deck() {
        return Math.max(LEAST_DECK, Math.min(MOST_DECK, DECK * job.dotsPerMetre()));
    }

    /** Frames each pane of a canopy. */
    void canopy(HullPlate facet) {
        Ink frame = new Ink(job.paints().trim().colour(), 1, 1.2f, 0x010101, Ink.finishOf(0.5, 0.4));
        double thickness = Math.min(3, 0.2 * job.stencil(facet, facet.grain()).halfHeight());
        for (int edge = 0; edge < facet.corners().size(); edge++) {
            Vector3dc from = facet.corner(edge).point();
            Vector3d along = Vectors.unit(new Vector3d(facet.corner(edge + 1).point()).sub(from));
            if (facet.corner(edge).edge() != HullPlate.Edge.SMOOTH) {
                new Stencil(job.canvas(), facet, from, along, job.dotsPerMetre())
                        .box(0, 0, PaintLayers.DOTS, thickness, frame);
            }
        }
    }

    /** A round face burns white at its heart, behind rings; any other has a hot streak. */
    void glow(HullPlate facet) {
        Stencil stencil = job.stencil(facet, facet.grain());
        double width = stencil.halfWidth();
        double height = stencil.halfHeight();
        int colour = facet.material().emission();
        Ink hot = Ink.lamp(Colours.shade(colour, 1.7));
        if (facet.corners().size() > 4) {
            float radius = (float) Math.min(width, height);
            stencil.fill(0, 0, radius, radius, 0.9 * radius, hot, (x, y) -> Stencil.length(x, y) - 0.55f * radius);
            stencil.trace(
                    0,
                    0,
                    radius,
                    radius,
                    0.06 * radius,
                    Ink.lamp(Colours.shade(colour, 0.4)),
                    (x, y) -> Stencil.length(x, y) - 0.78f * radius);
        } else if (height > 1.5) {
            stencil.fill(0, 0, width, height, height, hot.faded(0.55), Stencil.chamfered(0.9 * width, 0.4 * height, 0));
        }
    }

    /** A hangar's floor has a lit centre line, and its walls and roof have strip lights. */
    void bay(HullPlate facet) {
        boolean floor = facet.facet().normal().y() > 0.9;
        Stencil stencil = job.upright(facet);
        double width = stencil.halfWidth();
        double height = stencil.halfHeight();
        if (Math.min(width, height) < 3) {
            return;
        }
        if (floor) {
            stencil.box(0, 0, 2 * width, 2 * height, Ink.lamp(0x2A2622).faded(0.7));
            stencil.fill(
                    0,
                    0,
                    2 * width,
                    2 * height,
                    0,
                    Ink.lamp(job.paints().glow().colour()),
                    (x, y) -> Math.max(
                            Stencil.bars(x, (float) (0.8 * Math.min(width, 30)), 0) - 0.7f, Stencil.bars(y, 9, 0.55f)));
        } else {
            stencil.fill(
                    0,
                    -0.45 * height,
                    width,
                    1,
                    0,
                    Ink.lamp(job.scheme().lamplight()),
                    (x, y) -> Math.max(Math.abs(y) - 0.9f, Stencil.bars(x, 12, 0.6f)));
            stencil.fill(
                    0,
                    0.45 * height,
                    width,
                    0.45 * height,
                    0,
                    Ink.lamp(0x15120F),
                    (x, y) -> Math.max(Math.abs(y) - (float) (0.45 * height), Stencil.bars(x, 24, 0.5f)));
        }
    }
}
