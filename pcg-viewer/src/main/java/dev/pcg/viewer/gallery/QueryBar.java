package dev.pcg.viewer.gallery;

import dev.pcg.cli.report.Facts;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.param.NumberType;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;

/** The gallery's controls for its metric: which one, the order, the bounds, and how the values are spread. */
record QueryBar(Ui ui, Consumer<String> onFault) {
    private static final int BINS = 16;

    /** Returns the query as the user has changed it. */
    Query draw(Box row, Query given, Collection<GalleryTile> tiles) {
        List<String> metrics = tiles.stream()
                .flatMap(tile -> tile.metrics().keySet().stream())
                .distinct()
                .toList();
        if (metrics.isEmpty()) {
            return given;
        }
        Query query = metrics.contains(given.metric()) ? given : given.about(usualOf(metrics));
        float unit = Math.min(1, row.width() / 600);
        query = ui.choice(
                        "metric",
                        Names.spaced(query.metric()),
                        metrics.stream().map(Names::spaced).toList(),
                        row.span(0, 150 * unit),
                        WidgetColours.TEXT)
                .map(picked -> given.about(Names.find("metric", picked, metrics, Names::spaced)))
                .orElse(query);
        List<Query.Order> orders = List.of(Query.Order.values());
        query = query.in(ui.choice(
                        "order",
                        nameOf(query.order()),
                        orders.stream().map(QueryBar::nameOf).toList(),
                        row.span(154 * unit, 274 * unit),
                        WidgetColours.TEXT)
                .map(picked -> Names.find("order", picked, orders, QueryBar::nameOf))
                .orElse(query.order()));
        query = query.between(
                bound("from", query.least(), Query.ALL.least(), row.span(282 * unit, 382 * unit)),
                bound("to", query.most(), Query.ALL.most(), row.span(390 * unit, 476 * unit)));
        drawSpread(row.span(488 * unit, Math.min(row.width(), 700)), query, tiles);
        return query;
    }

    private double bound(String name, double value, double open, Box box) {
        float label = ui.canvas().width(name, Canvas.TEXT_SIZE) + 6;
        ui.label(name, box, WidgetColours.FAINT);
        Optional<String> typed = ui.field(
                name, Double.isFinite(value) ? Facts.number(value) : "", box.span(label, 0), WidgetColours.TEXT);
        try {
            return typed.map(text -> text.isBlank() ? open : new NumberType(-1e18, 1e18).parse(text.strip()))
                    .orElse(value);
        } catch (BadInputException fault) {
            onFault.accept(name + ": " + fault.getMessage());
            return value;
        }
    }

    private void drawSpread(Box box, Query query, Collection<GalleryTile> tiles) {
        double[] values = valuesOf(query.metric(), tiles).sorted().toArray();
        if (values.length == 0) {
            return;
        }
        double least = values[0];
        double most = values[values.length - 1];
        int[] all = new int[BINS];
        int[] admitted = new int[BINS];
        for (double value : values) {
            int bin = Math.min(BINS - 1, (int) (BINS * (value - least) / Math.max(1e-9, most - least)));
            all[bin]++;
            admitted[bin] += query.admits(value) ? 1 : 0;
        }
        float step = box.height() / Arrays.stream(all).max().orElseThrow();
        float width = box.width() / BINS;
        for (int bin = 0; bin < BINS; bin++) {
            float x = box.x() + bin * width;
            ui.canvas()
                    .fill(
                            new Box(x, box.bottom() - step * all[bin] - 1, width - 1, step * all[bin] + 1),
                            0,
                            WidgetColours.HOVER);
            ui.canvas()
                    .fill(
                            new Box(x, box.bottom() - step * admitted[bin], width - 1, step * admitted[bin]),
                            0,
                            WidgetColours.ACCENT);
        }
        ui.help(
                box,
                "From " + Facts.number(least) + " to " + Facts.number(most) + ", with a median of "
                        + Facts.number(values[values.length / 2]));
    }

    /** A level's route says more of it than its counts do, which the recipe often fixes. */
    private static String usualOf(List<String> metrics) {
        return metrics.contains("routeLength") ? "routeLength" : metrics.get(0);
    }

    private static DoubleStream valuesOf(String metric, Collection<GalleryTile> tiles) {
        return tiles.stream().mapToDouble(tile -> tile.value(metric)).filter(Double::isFinite);
    }

    private static String nameOf(Query.Order order) {
        return Names.of(order).replace('-', ' ');
    }
}
