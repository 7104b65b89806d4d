package dev.pcg.texture;

import static dev.pcg.texture.PatternCurves.clamp;
import static dev.pcg.texture.PatternCurves.zigzag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The wall of a station or ship: rows of bolted panels, each with one fitting. Pipes and lights run right across, so they
 * carry the eye along a corridor.
 */
final class PanelPattern {
    private enum Fitting {
        INSET,
        VENT,
        HATCH,
        RIBS,
        DISPLAY,
        STRIPE,
        WARNING
    }

    private static final float TRENCH = 0.4f;
    private static final float LIGHT_BAND = 0.2f;
    private static final float BEVEL = 0.016f;
    private static final float RISE = 0.014f;
    private static final Coat GUNMETAL = new Coat(1, 0, 0.58f, 0, 0);

    private final PatternCanvas c;
    /** Fittings are dealt like cards, so none comes twice before all have come. */
    private final List<Fitting> deck = new ArrayList<>();

    private PanelPattern(PatternCanvas canvas) {
        c = canvas;
    }

    static void paint(PatternCanvas c) {
        Arrays.fill(c.dirt, 1);
        PanelPattern wall = new PanelPattern(c);
        for (int row = 0; row < c.cells; row++) {
            wall.row(row);
        }
        Metals.age(c, 0.018f, 0.005f);
    }

    /** Rows count from the bottom, where a wall meets its floor. */
    private void row(int row) {
        int top = c.cells - 1 - row;
        float band = 0;
        if (c.cells > 2 && row % 4 == 0) {
            band = LIGHT_BAND;
            Bonds.course(c, top, band, 1, 0, 0).forEach(this::light);
        } else if (c.cells > 2 && row % 4 == 2) {
            band = TRENCH;
            pipes(top);
        }
        for (Box panel : Bonds.course(c, top + band, 1 - band, 1.3f, 0.5f * row, 0.22f)) {
            panel(panel.inset(0.006f).cut(0.035f), row % 4 == 0 && c.cells > 2);
        }
    }

    private void light(Box housing) {
        c.emboss(housing.inset(0.005f), BEVEL, 1.5f * RISE, GUNMETAL);
        Box slot = housing.part(0, 0, housing.halfWidth() - 0.16f, 0.042f).cut(0.025f);
        c.emboss(slot, 0.01f, -0.01f, Coat.GAP);
        c.emboss(slot.inset(0.02f), 0.015f, 0.005f, c.glows ? Coat.light(1) : Coat.ACCENT);
    }

    private void pipes(float top) {
        float[] radii = {0.062f, 0.036f, 0.05f};
        Coat[] coats = {Coat.paint(0.72f), Coat.ACCENT, GUNMETAL};
        float y = top + 0.03f;
        for (int pipe = 0; pipe < radii.length; pipe++) {
            float radius = radii[pipe];
            Coat coat = coats[pipe];
            c.paint(Box.from(0, y, c.cells, 2 * radius), (at, x, down, inside) -> {
                float round = (float) Math.sqrt(Math.max(0, 1 - down * down / (radius * radius)));
                c.height[at] = 0.6f * radius * round - 0.02f;
                c.coat(at, coat, clamp(1.3f * round));
            });
            y += 2 * radius + 0.022f;
        }
        for (int clamp = 0; clamp < c.cells; clamp++) {
            Box strap = new Box(clamp + 0.5f, top + TRENCH / 2, 0.04f, TRENCH / 2, 0);
            c.emboss(strap, 0.012f, RISE, Coat.paint(0.6f));
        }
    }

    private void panel(Box panel, boolean low) {
        float tone = c.random(0.92, 1.06) * (low ? 0.66f : 1);
        c.emboss(panel, BEVEL, RISE, Coat.paint(tone));
        Metals.bolts(c, panel, 0.06f);
        if (deck.isEmpty()) {
            deck.addAll(List.of(Fitting.values()));
            deck.addAll(List.of(Fitting.INSET, Fitting.INSET, Fitting.INSET, Fitting.RIBS));
            c.rng.shuffle(deck);
        }
        Box field = panel.inset(0.115f).cut(0.07f);
        switch (deck.remove(deck.size() - 1)) {
            case INSET -> inset(field, tone);
            case VENT -> vent(field, tone);
            case HATCH -> hatch(field, tone);
            case RIBS -> ribs(field, tone);
            case DISPLAY -> display(field, tone);
            case STRIPE -> stripe(panel);
            case WARNING -> warning(field, tone);
        }
    }

    private void inset(Box field, float tone) {
        c.emboss(field, 0.022f, -0.012f, Coat.paint(0.88f * tone));
        for (int slot = 0; slot < 3; slot++) {
            Box mark =
                    field.part(field.halfWidth() - 0.12f - 0.045f * slot, field.halfHeight() - 0.085f, 0.011f, 0.032f);
            c.emboss(mark, 0.008f, -0.005f, Coat.DARK);
        }
    }

    private void vent(Box field, float tone) {
        Box frame = field.part(0, 0, Math.min(0.42f, field.halfWidth()), Math.min(0.26f, field.halfHeight()))
                .cut(0.05f);
        c.emboss(frame, 0.012f, 0.01f, GUNMETAL);
        c.paint(frame.inset(0.035f), (at, x, y, inside) -> {
            float slat = y * 15 - (float) Math.floor(y * 15);
            float cover = clamp(inside / c.pixel);
            c.height[at] += cover * (0.022f * slat - 0.025f);
            c.coat(at, new Coat(0.85f * tone, 0, clamp(1.5f - 1.9f * slat), 0, 0), cover);
        });
    }

    private void hatch(Box field, float tone) {
        c.emboss(field, 0.008f, -0.01f, Coat.GAP);
        Box door = field.inset(0.014f);
        c.emboss(door, BEVEL, 0.018f, Coat.paint(0.8f * tone));
        Box well = door.part(door.halfWidth() - 0.12f, 0, 0.045f, 0.6f * Math.min(0.2f, door.halfHeight()));
        c.emboss(well.cut(0.02f), 0.012f, -0.014f, Coat.DARK);
        c.emboss(well.inset(0.028f), 0.015f, 0.016f, Coat.ACCENT);
        for (int hinge = -1; hinge <= 1; hinge += 2) {
            c.emboss(
                    door.part(-door.halfWidth(), hinge * 0.45f * door.halfHeight(), 0.04f, 0.03f),
                    0.014f,
                    RISE,
                    GUNMETAL);
        }
    }

    private void ribs(Box field, float tone) {
        c.emboss(field, BEVEL, -0.016f, Coat.paint(0.6f * tone));
        int each = (int) ((field.halfWidth() - 0.09f) / 0.13f);
        for (int rib = -each; rib <= each; rib++) {
            Box bar = field.part(0.13f * rib, 0, 0.038f, field.halfHeight() - 0.04f);
            c.emboss(bar.cut(0.02f), 0.025f, 0.016f, Coat.paint(0.9f * tone));
        }
    }

    private void display(Box field, float tone) {
        if (!c.glows) {
            inset(field, tone);
            return;
        }
        Box bezel = field.part(0, 0, 0.3f, Math.min(0.2f, field.halfHeight())).cut(0.04f);
        c.emboss(bezel, BEVEL, RISE, GUNMETAL);
        Box screen = bezel.part(-0.045f, 0, 0.21f, bezel.halfHeight() - 0.04f);
        c.emboss(screen, 0.008f, -0.008f, Coat.light(0.14f));
        for (int line = -2; line <= 2; line++) {
            float half = c.random(0.04, 0.17);
            float y = 0.35f * line * screen.halfHeight();
            c.emboss(screen.part(half - 0.18f, y, half, 0.008f), 0, 0, Coat.light(0.7f));
            c.emboss(
                    bezel.part(0.23f, y, 0.022f, 0.014f), 0.008f, 0.005f, c.rng.chance(0.4) ? Coat.ACCENT : Coat.STEEL);
        }
    }

    private void stripe(Box panel) {
        c.emboss(panel.part(0, -0.03f, panel.halfWidth() - BEVEL, 0.085f), 0, 0, Coat.ACCENT);
        c.emboss(panel.part(0, 0.1f, panel.halfWidth() - BEVEL, 0.016f), 0, 0, Coat.ACCENT);
        float x = 0.12f - panel.halfWidth();
        for (int bar = 0; bar < 6; bar++) {
            float half = c.random(0.006, 0.02);
            c.emboss(panel.part(x + half, -0.03f, half, 0.045f), 0, 0, Coat.DARK);
            x += 2 * half + 0.018f;
        }
    }

    private void warning(Box field, float tone) {
        c.paint(field, (at, x, y, inside) -> {
            float cover = clamp(inside / c.pixel);
            c.coat(at, Coat.ACCENT, cover);
            c.coat(at, Coat.DARK, cover * clamp(0.5f + 6 * (zigzag(7 * (x + y)) - 0.5f)));
        });
        c.emboss(field.inset(0.06f), BEVEL, RISE, Coat.paint(0.85f * tone));
    }
}
