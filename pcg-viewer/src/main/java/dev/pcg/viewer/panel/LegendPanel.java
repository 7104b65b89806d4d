package dev.pcg.viewer.panel;

import dev.pcg.cli.report.Facts;
import dev.pcg.cli.window.Viewer;
import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.param.ChoiceType;
import dev.pcg.viewer.mark.Glyphs;
import dev.pcg.viewer.overlay.Icon;
import dev.pcg.viewer.overlay.Layer;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.scene.Layers;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.tool.Workbench;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;

/** The panel on the right: how the scene is drawn, and its overlays, whose legends are filters. */
public final class LegendPanel {
    public static final float WIDTH = 224;

    private static final float CHIP = 19;
    private static final float CHIP_TEXT = 12;
    private static final float SIGN = 13;
    private static final float LIST_ROW = 17;
    private static final float SIZE_TEXT = 11;
    private static final MathContext SIZE_DIGITS = new MathContext(2);

    private final Workbench bench;
    private final Ui ui;
    private final ViewOptions options;
    private final Layers layers;
    private boolean showsView = true;

    public LegendPanel(Workbench bench) {
        this.bench = bench;
        ui = bench.ui();
        options = bench.options();
        layers = bench.layers();
    }

    public void draw(Box box) {
        ui.panel(box, 0);
        ui.column("legend", box, rows -> {
            showsView = Folds.heading(ui, "view", rows.next(16), showsView);
            if (showsView) {
                drawView(rows);
            }
            for (Layer layer : layers.all()) {
                Box row = rows.next(20);
                layers.turn(layer, ui.toggle(layer.name(), row, layers.isOn(layer)));
                ui.help(row, layer.help());
                layers.overlayOf(layer).ifPresent(overlay -> drawLegend(overlay, rows, box));
            }
        });
    }

    private void drawView(Rows rows) {
        ChoiceType<Viewer.Style> styles = ChoiceType.of(Viewer.Style.class);
        ui.choice("style", Names.of(options.style), styles.choices(), rows.next(), WidgetColours.TEXT)
                .ifPresent(name -> options.style = styles.parse(name));
        if (options.storeys().size() > 1) {
            List<String> names = new ArrayList<>(List.of("all floors"));
            IntStream.range(0, options.storeys().size()).forEach(floor -> names.add("floor " + floor));
            ui.choice(
                            "floor",
                            names.get(options.floor - ViewOptions.ALL_FLOORS),
                            names,
                            rows.next(),
                            WidgetColours.TEXT)
                    .ifPresent(name -> options.floor = ViewOptions.ALL_FLOORS + names.indexOf(name));
        }
        Box ticks = rows.next(20);
        options.grid = ui.toggle("grid", ticks.span(0, 56), options.grid);
        options.diagonals = ui.toggle("diagonals", ticks.span(60, -46), options.diagonals);
        options.flying = ui.toggle("fly", ticks.span(-42, 0), options.flying);
        Box slice = rows.next(20);
        ui.label("slice", slice, WidgetColours.FAINT);
        options.slice = ui.slider("slice", slice.span(42, 0), options.slice, options.slice)
                .orElse(options.slice);
        ui.canvas().fill(rows.next(1), 0, WidgetColours.CONTROL);
    }

    private void drawLegend(Overlay overlay, Rows rows, Box panel) {
        switch (overlay.form()) {
            case MARKS, ROOMS, ALTERNATIVES -> drawChips(overlay, rows);
            case LIST -> overlay.entries().forEach(entry -> drawList(entry.things(), rows, panel));
            case LABELS -> {}
        }
        if (!overlay.note().isEmpty()) {
            ui.canvas()
                    .paragraph(
                            overlay.note(),
                            rows.next(ui.canvas().paragraphHeight(overlay.note(), rows.width())),
                            WidgetColours.FAINT);
        }
    }

    private void drawChips(Overlay overlay, Rows rows) {
        Box free = new Box(0, 0, 0, 0);
        for (Overlay.Entry entry : overlay.entries()) {
            int count = entry.things().size();
            boolean counts = count > 1 && entry.things().stream().noneMatch(thing -> thing.icon() == Icon.LOCK);
            String text = entry.meaning() + (counts ? "  " + count : "");
            float width = Math.min(rows.width(), (float) Math.ceil(ui.canvas().width(text, CHIP_TEXT)) + SIGN + 14);
            free = width > free.width() ? rows.next(CHIP - 1) : free;
            drawChip(entry, overlay, text, new Box(free.x(), free.y(), width, CHIP));
            free = new Box(free.x() + width + 3, free.y(), free.width() - width - 3, CHIP);
        }
    }

    private void drawChip(Overlay.Entry entry, Overlay overlay, String text, Box box) {
        Canvas canvas = ui.canvas();
        boolean on = layers.shows(entry, overlay);
        if (on || ui.isOver(box)) {
            canvas.fill(box, CHIP / 2, ui.isOver(box) ? WidgetColours.HOVER : WidgetColours.CONTROL);
        } else {
            canvas.stroke(box, CHIP / 2, WidgetColours.CONTROL);
        }
        Box sign = new Box(box.x() + 4, box.y() + (CHIP - SIGN) / 2, SIGN, SIGN);
        int colour = on ? entry.colour() : WidgetColours.HOVER;
        Icon icon = entry.things().isEmpty()
                ? null
                : entry.things().get(entry.things().size() - 1).icon();
        if (icon == null) {
            canvas.fill(sign.inset(2, 2), SIGN / 2, colour);
        } else {
            Glyphs.draw(canvas, icon, entry.meaning(), sign, colour);
        }
        canvas.text(text, box.span(SIGN + 7, 0), 0, CHIP_TEXT, on ? WidgetColours.TEXT : WidgetColours.FAINT);
        boolean filters = overlay.form() != Overlay.Form.ALTERNATIVES;
        ui.help(
                box,
                entry.meaning() + (filters ? ": click to hide or show it, and right-click to show it alone." : ""));
        boolean clicked = ui.clicked(entry.id(), box);
        boolean alone = (clicked && bench.input().shift())
                || (ui.isOver(box) && bench.input().pressed() == GLFW.GLFW_MOUSE_BUTTON_RIGHT);
        if (alone && filters) {
            layers.isolate(entry, overlay);
        } else if (clicked) {
            layers.toggle(entry);
        }
    }

    /** Only the rows in sight are drawn, as a file may have many thousands of groups. */
    private void drawList(List<Overlay.Thing> things, Rows rows, Box panel) {
        Box list = rows.next(LIST_ROW * things.size());
        int first = Math.max(0, (int) ((panel.y() - list.y()) / LIST_ROW));
        for (int at = first; at < things.size() && list.y() + at * LIST_ROW < panel.bottom(); at++) {
            Overlay.Thing thing = things.get(at);
            Box row = new Box(list.x(), list.y() + at * LIST_ROW, list.width(), LIST_ROW);
            if (thing.equals(options.selected) || ui.isOver(row)) {
                ui.canvas()
                        .fill(row, 3, thing.equals(options.selected) ? WidgetColours.SELECTED : WidgetColours.CONTROL);
            }
            String size = Stream.of(0, 1, 2)
                    .map(axis ->
                            Facts.number(new BigDecimal(thing.bounds().size().get(axis), SIZE_DIGITS).doubleValue()))
                    .collect(Collectors.joining("\u00D7"));
            float width = Math.min(row.width() / 2, ui.canvas().width(size, SIZE_TEXT));
            ui.label(thing.title(), row.span(4, -width - 8), WidgetColours.TEXT);
            Box place = row.span(-width - 5, -4);
            ui.canvas()
                    .text(ui.canvas().fitted(size, place.width(), SIZE_TEXT), place, 1, SIZE_TEXT, WidgetColours.FAINT);
            if (ui.clicked("group " + thing.title(), row)) {
                options.selected = thing;
            }
        }
    }
}
