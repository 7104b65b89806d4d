package dev.pcg.viewer.panel;

import dev.pcg.cli.report.Facts;
import dev.pcg.cli.window.Viewer;
import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Theme;
import dev.pcg.gl.Ui;
import dev.pcg.level.Level;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.param.ChoiceType;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.scene.Scene;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.work.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What floats over the view: the overlays with their legend, the inspected thing, the steps, and progress and messages. */
public record ViewPanels(Ui ui, Session session, ViewOptions options) {
    public static final float LEGEND_WIDTH = 196;

    private static final float MARGIN = 12;
    private static final float LINE = 15;

    public void drawLegend(Box box, Scene scene, Runnable enterRoom) {
        ui.panel(box, 0);
        ui.column("legend", box, rows -> {
            ChoiceType<Viewer.Style> styles = ChoiceType.of(Viewer.Style.class);
            ui.choice("style", Names.of(options.style), styles.choices(), rows.next(), Theme.TEXT)
                    .ifPresent(name -> options.style = styles.parse(name));
            options.diagonals = ui.toggle("diagonals", rows.next(20), options.diagonals);
            options.grid = ui.toggle("grid and axes", rows.next(20), options.grid);
            options.flying = ui.toggle("fly freely", rows.next(20), options.flying);
            Box slice = rows.next();
            ui.label("slice", slice, Theme.FAINT);
            options.slice = ui.slider("slice", slice.span(42, 0), options.slice, options.slice)
                    .orElse(options.slice);
            if (scene.content().orElse(null) instanceof DungeonLevel level && level.floors() > 1) {
                drawFloors(level, rows.next());
            }
            if (scene.content().orElse(null) instanceof Level && ui.button("Go inside", rows.next())) {
                enterRoom.run();
            }
            if (options.selected != null) {
                drawSelected(options.selected, rows);
            }
            for (Overlay overlay : scene.overlays()) {
                rows.next(0);
                options.show(overlay, ui.toggle(overlay.name(), rows.next(20), options.shows(overlay)));
                if (options.shows(overlay)) {
                    overlay.legend()
                            .forEach((meaning, colour) ->
                                    swatch(meaning, colour, rows.next(LINE).span(22, 0)));
                }
            }
        });
    }

    /** Shows the work under way, and then the last message, below a given height. */
    public void drawStatus(Box view, float top, List<Worker> workers) {
        Rows rows = new Rows(view.x() + MARGIN, top, Math.min(560, view.width() - 2 * MARGIN));
        for (Worker worker : workers) {
            worker.current().ifPresent(job -> {
                Box box = rows.next(36);
                ui.panel(box, 6);
                ui.canvas()
                        .fill(
                                new Box(box.x(), box.bottom() - 3, (float) job.fraction() * box.width(), 3),
                                1.5f,
                                Theme.ACCENT);
                ui.label(job.phase() + "...", box.inset(12, 0), Theme.TEXT);
                if (ui.button(
                        "cancel " + workers.indexOf(worker),
                        "Cancel",
                        box.inset(6, 6).span(-70, 0),
                        false)) {
                    worker.cancel();
                    session.say("Cancelled");
                }
            });
        }
        if (!session.message().isEmpty()) {
            Box box = rows.next(ui.canvas().paragraphHeight(session.message(), rows.width() - 24) + 20);
            ui.panel(box, 6);
            ui.canvas().paragraph(session.message(), box.inset(12, 10), session.failed() ? Theme.ERROR : Theme.TEXT);
            if (ui.clicked("message", box)) {
                session.say("");
            }
        }
    }

    public void drawKeys(Box view, List<Map.Entry<String, String>> keys) {
        float height = (LINE + 7) * keys.size() + 24;
        Box box = view.inset(Math.max(0, view.width() - 600) / 2, Math.max(0, view.height() - height) / 2);
        ui.panel(box, 8);
        ui.column(
                "keys",
                box,
                rows -> keys.forEach(key -> {
                    Box row = rows.next(LINE + 3);
                    ui.label(key.getKey(), row, Theme.ACCENT);
                    ui.label(key.getValue(), row.span(190, 0), Theme.TEXT);
                }));
    }

    private void drawFloors(DungeonLevel level, Box row) {
        List<String> names = new ArrayList<>(List.of("all floors"));
        IntStream.range(0, level.floors()).forEach(floor -> names.add("floor " + floor));
        int shown = Math.min(options.floor - ViewOptions.ALL_FLOORS, level.floors());
        ui.choice("floor", names.get(shown), names, row, Theme.TEXT)
                .ifPresent(name -> options.floor = ViewOptions.ALL_FLOORS + names.indexOf(name));
    }

    private void drawSelected(Overlay.Thing thing, Rows rows) {
        rows.next(6);
        ui.canvas().text(thing.title(), rows.next(20), 0, 15, Theme.ACCENT);
        for (Map.Entry<String, String> fact : Facts.of(thing.details())) {
            String text = fact.getKey() + ": " + fact.getValue();
            ui.canvas().paragraph(text, rows.next(ui.canvas().paragraphHeight(text, rows.width())), Theme.TEXT);
        }
    }

    private void swatch(String meaning, int colour, Box row) {
        ui.canvas().fill(new Box(row.x(), row.y() + row.height() / 2 - 5, 10, 10), 3, colour);
        ui.label(meaning, row.span(17, 0), Theme.FAINT);
    }
}
