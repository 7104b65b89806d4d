package dev.pcg.preview;

import dev.pcg.batch.Histogram;
import dev.pcg.param.NumberType;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.Typeface;
import java.awt.Color;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Histograms as bars, each labelled with its share. Short ones share a column. */
public final class BarChart extends Picture {
    private static final int MOST_BARS = 36;
    private static final int ROW = 20;
    private static final int COLUMN = 400;
    private static final int LABEL = 130;
    private static final int MARGIN = 28;
    private static final int HEADING = 64;
    private static final List<Color> COLOURS =
            List.of(new Color(0xC9A556), new Color(0x4FB286), new Color(0x4E9BD8), new Color(0xA887CF));

    private final String title;
    private final long total;
    private final List<Histogram> histograms;
    /** The column and row of each histogram's title. */
    private final List<Point> places = new ArrayList<>();

    private int rows;

    /** Shares are of the given total. */
    public BarChart(String title, List<Histogram> histograms, long total) {
        this.title = title;
        this.histograms = List.copyOf(histograms);
        this.total = total;
        Point next = new Point();
        for (Histogram histogram : histograms) {
            int needed = Math.min(MOST_BARS, histogram.counts().size()) + 2;
            next = next.y > 0 && next.y + needed > MOST_BARS + 2 ? new Point(next.x + 1, 0) : next;
            places.add(next);
            next = new Point(next.x, next.y + needed);
            rows = Math.max(rows, next.y);
        }
    }

    @Override
    public int width() {
        return MARGIN + (places.get(places.size() - 1).x + 1) * (COLUMN + MARGIN);
    }

    @Override
    public int height() {
        return HEADING + ROW * rows + MARGIN / 2;
    }

    @Override
    void draw(Pen pen) {
        pen.text(Typeface.fit(title, 18, width() - 2 * MARGIN), MARGIN, 40, 18, Inks.TEXT);
        for (int i = 0; i < histograms.size(); i++) {
            draw(
                    pen,
                    histograms.get(i),
                    MARGIN + places.get(i).x * (COLUMN + MARGIN),
                    HEADING + ROW * (places.get(i).y + 1),
                    COLOURS.get(i % COLOURS.size()));
        }
    }

    private void draw(Pen pen, Histogram histogram, int left, int top, Color colour) {
        int count = histogram.counts().size();
        pen.text(
                histogram.title() + (count > MOST_BARS ? " (the first " + MOST_BARS + " of " + count + ")" : ""),
                left,
                top - 2,
                15,
                colour);
        long most = histogram.counts().values().stream().reduce(1L, Math::max);
        int y = top;
        for (Map.Entry<String, Long> bar :
                histogram.counts().entrySet().stream().limit(MOST_BARS).toList()) {
            y += ROW;
            double length = (COLUMN - LABEL - 50.0) * bar.getValue() / most;
            pen.text(Typeface.fit(bar.getKey(), 12.5, LABEL - 8), left, y, 12.5, Inks.TEXT);
            pen.fill(new Rectangle2D.Double(left + LABEL, y - 12, length, ROW - 6), colour);
            pen.text(
                    NumberType.text(Math.round(1e4 * bar.getValue() / total) / 100.0) + "%",
                    left + LABEL + length + 6,
                    y,
                    12,
                    Inks.FAINT_TEXT);
        }
    }
}
