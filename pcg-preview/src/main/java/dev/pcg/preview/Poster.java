package dev.pcg.preview;

import dev.pcg.Content;
import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.data.Names;
import dev.pcg.param.NumberType;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.Typeface;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.List;

/** A figure under a title, with its measures and legend beside it. */
final class Poster extends Picture {
    private static final int MARGIN = 32;
    private static final int HEADING = 76;
    private static final int PANEL = 216;
    private static final int LINE = 24;
    private static final double TEXT = 13.5;

    private final Recipe<?> recipe;
    private final Metrics metrics;
    private final Figure figure;
    private final List<Figure.Entry> legend;
    private final int width;
    private final int height;

    Poster(Content content, Figure figure) {
        this.figure = figure;
        recipe = content.recipe();
        metrics = content.metrics();
        legend = figure.legend();
        Dimension size = figure.size();
        width = size.width + 2 * MARGIN + PANEL;
        height = Math.max(size.height, LINE * (legend.size() + metrics.names().size() + 1)) + HEADING + MARGIN;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    void draw(Pen pen) {
        int left = width - PANEL;
        figure.draw(pen, new Rectangle(MARGIN, HEADING, left - 2 * MARGIN, height - HEADING - MARGIN));
        String id = (recipe.generator().id() + " " + figure.name()).strip();
        double seedLeft = MARGIN + Typeface.width(id, 26) + 14;
        pen.text(id, MARGIN, 48, 26, Inks.TEXT);
        pen.text(
                Typeface.fit("seed " + recipe.seed(), 16, left - seedLeft - MARGIN), seedLeft, 48, 16, Inks.FAINT_TEXT);
        pen.fill(List.of(new Rectangle(left, 0, PANEL, height)), Inks.PANEL);
        int y = 46;
        for (String name : metrics.names()) {
            double value = metrics.get(name);
            String text = NumberType.text(Math.abs(value) < 100 ? Math.round(value * 100) / 100.0 : Math.rint(value));
            pen.text(Names.spaced(name), left + 24, y, TEXT, Inks.FAINT_TEXT);
            pen.text(text, width - 24 - Typeface.width(text, TEXT), y, TEXT, Inks.TEXT);
            y += LINE;
        }
        for (Figure.Entry entry : legend) {
            y += LINE;
            entry.sign().accept(pen, new Point2D.Double(left + 33, y - 5));
            pen.text(Typeface.fit(entry.meaning(), TEXT, PANEL - 64), left + 54, y, TEXT, Inks.TEXT);
        }
    }
}
