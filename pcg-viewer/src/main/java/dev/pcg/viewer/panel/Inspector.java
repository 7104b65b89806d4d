package dev.pcg.viewer.panel;

import dev.pcg.cli.report.Facts;
import dev.pcg.gl.Box;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Room;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.tool.Workbench;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The details of the thing that was clicked. They scroll, between a title and buttons that stay. */
public final class Inspector {
    private static final float TITLE = 32;
    private static final float BUTTONS = 34;
    /** Of the side panel's height. */
    private static final float LARGEST_SHARE = 0.55f;

    private final Workbench bench;
    private final Ui ui;

    public Inspector(Workbench bench) {
        this.bench = bench;
        ui = bench.ui();
    }

    public float height(Box side) {
        Overlay.Thing thing = bench.options().selected;
        return thing == null
                ? 0
                : Math.min(
                        LARGEST_SHARE * side.height(),
                        TITLE + FactRows.heightOf(ui.canvas(), side.width() - 28, factsOf(thing)) + 14 + BUTTONS);
    }

    public void draw(Box box, Overlay.Thing thing, List<Toolbar.Button> buttons) {
        ui.panel(box, 0);
        Box title = new Box(box.x(), box.y(), box.width(), TITLE - 4);
        ui.canvas().fill(title, 0, WidgetColours.CONTROL);
        ui.label(thing.title(), title.span(14, -32), WidgetColours.TEXT);
        ui.help(title.span(14, -32), thing.title());
        if (ui.button("close details", "\u00D7", title.inset(4, 3).span(-22, 0), false)) {
            bench.options().selected = null;
        }
        ui.column("details", box.band(TITLE - 4, -BUTTONS), rows -> FactRows.draw(ui, rows, factsOf(thing)));
        Box row = new Box(box.x() + 14, box.bottom() - BUTTONS + 3, box.width() - 28, Ui.ROW);
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).draw(ui, row.column(i, buttons.size()));
        }
    }

    private List<Map.Entry<String, String>> factsOf(Overlay.Thing thing) {
        return Stream.concat(contentsOf(thing).stream(), Facts.of(thing.details()).stream())
                .toList();
    }

    /** For a room, what the overlays that are on put in it. */
    private List<Map.Entry<String, String>> contentsOf(Overlay.Thing room) {
        if (room.icon() != null || room.room() == Room.NONE) {
            return List.of();
        }
        Map<String, Long> counts = bench.layers().shown().stream()
                .flatMap(entry -> entry.things().stream())
                .filter(thing -> thing.icon() != null && thing.room() == room.room())
                .collect(Collectors.groupingBy(Overlay.Thing::title, LinkedHashMap::new, Collectors.counting()));
        return counts.isEmpty()
                ? List.of()
                : List.of(Map.entry(
                        "holds",
                        counts.entrySet().stream()
                                .map(kind -> (kind.getValue() > 1 ? kind.getValue() + " \u00D7 " : "") + kind.getKey())
                                .collect(Collectors.joining(", "))));
    }
}
