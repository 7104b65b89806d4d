package dev.pcg.viewer.panel;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.Recipe;
import dev.pcg.gl.Box;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.FileType;
import dev.pcg.param.ListType;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.open.FileBrowser;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.session.Exports;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.tool.Workbench;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The side panel: the generator, preset and seed, a control for every parameter, and the ways out. */
public final class RecipePanel {
    public static final float WIDTH = 330;

    private static final float LABEL = 104;
    private static final float FOOT = 104;
    private static final String NO_PRESET = "default";

    private final Ui ui;
    private final Session session;
    private final Catalog catalog;
    private final Exports exports;
    private final FileBrowser browser;
    private boolean showsParams = true;
    private boolean showsFacts = true;

    public RecipePanel(Workbench bench, FileBrowser browser) {
        ui = bench.ui();
        session = bench.session();
        catalog = bench.catalog();
        exports = bench.exports();
        this.browser = browser;
    }

    public void draw(Box box) {
        ui.panel(box, 0);
        ui.column("recipe", new Box(box.x(), box.y(), box.width(), box.height() - FOOT), this::drawRecipe);
        ui.canvas().fill(new Box(box.x(), box.bottom() - FOOT, box.width(), 1), 0, WidgetColours.CONTROL);
        ui.column("export", new Box(box.x(), box.bottom() - FOOT, box.width(), FOOT), this::drawExports);
    }

    private void drawRecipe(Rows rows) {
        Draft draft = session.draft();
        Generator<?> generator = draft.generator();
        List<String> ids = catalog.generators().stream().map(Generator::id).toList();
        ui.choice(
                        "generator",
                        generator == null ? "a model's file" : generator.id(),
                        ids,
                        labelled("generator", rows.next(), generator == null ? "" : generator.summary()),
                        WidgetColours.TEXT)
                .ifPresent(id -> session.change(
                        old -> new Draft(catalog.get(id), null, Map.of()).with(Draft.SEED, session.seed())));
        if (draft.file() != null) {
            ui.label(
                    String.valueOf(draft.file().getFileName()),
                    labelled("file", rows.next(), draft.file() + " is read again whenever it changes."),
                    WidgetColours.TEXT);
        }
        if (generator != null) {
            drawPresetAndSeed(generator, rows);
            showsParams = Folds.heading(ui, "parameters", rows.next(20), showsParams);
            if (showsParams) {
                generator.params().forEach(param -> drawParam(param, rows.next()));
            }
        }
        showsFacts = Folds.heading(ui, "measures", rows.next(20), showsFacts);
        if (showsFacts) {
            FactRows.draw(ui, rows, session.scene().map(PreparedScene::facts).orElse(List.of()));
        }
    }

    private void drawPresetAndSeed(Generator<?> generator, Rows rows) {
        String preset = session.draft().settings().getOrDefault(Draft.PRESET, NO_PRESET);
        String help = generator.presets().stream()
                .filter(each -> each.name().equals(preset))
                .map(Preset::help)
                .findFirst()
                .orElse("Other defaults to start from");
        ui.choice(
                        Draft.PRESET,
                        preset,
                        Stream.concat(Stream.of(NO_PRESET), generator.presetNames().stream())
                                .toList(),
                        labelled("preset", rows.next(), help),
                        WidgetColours.TEXT)
                .ifPresent(name ->
                        session.change(old -> old.restartedAs(name.equals(NO_PRESET) ? "" : name, session.seed())));
        Box seed =
                labelled("seed", rows.next(), "Any text or number. The arrow keys step, and the space bar draws one.");
        ui.field(Draft.SEED, session.seed(), seed.span(0, -56), WidgetColours.TEXT)
                .ifPresent(text -> session.change(old -> old.with(Draft.SEED, text)));
        if (ui.button("previous", "\u2190", seed.span(-52, -28), false)) {
            session.stepSeed(-1);
        }
        if (ui.button("next", "\u2192", seed.span(-24, 0), false)) {
            session.stepSeed(1);
        }
        Box row = rows.next();
        List<Map.Entry<String, Runnable>> actions = List.of(
                Map.entry("Random", session::drawSeed),
                Map.entry("Undo", session::undo),
                Map.entry("Redo", session::redo));
        buttons(row.span(LABEL, 0), actions);
    }

    /** What the user has set is bright, and what is left to its default is faint. */
    private void drawParam(Param<?, ?> param, Box row) {
        String name = param.name();
        String typed = session.draft().settings().get(name);
        String text = typed != null
                ? typed
                : session.scene()
                        .flatMap(PreparedScene::content)
                        .flatMap(content -> valueIn(content.recipe(), param))
                        .orElse(param.defaultText());
        int colour = typed != null || session.draft().edits().sets(param) ? WidgetColours.TEXT : WidgetColours.FAINT;
        Box control = labelled(
                name,
                row,
                param.help() + (param.unit().isEmpty() ? "" : " (" + param.unit() + ")") + ".\nTakes "
                        + param.type().describe() + ". Clear it to get the default back.");
        Consumer<String> set = value -> session.change(old -> old.with(name, value));
        if (param.type() instanceof ChoiceType) {
            ui.choice(
                            name,
                            text,
                            Stream.concat(Stream.of(NO_PRESET), param.type().choices().stream())
                                    .toList(),
                            control,
                            colour)
                    .map(picked -> picked.equals(NO_PRESET) ? "" : picked)
                    .ifPresent(set);
            return;
        }
        if (param.type() instanceof FileType) {
            if (ui.button(name + " file", "...", control.span(-24, 0), false)) {
                browser.ask("Choose a file for " + name, file -> set.accept(file.toString()));
            }
            control = control.span(0, -28);
        }
        drawValue(param, text, colour, control, set);
    }

    private void drawValue(Param<?, ?> param, String text, int colour, Box control, Consumer<String> set) {
        String name = param.name();
        Optional<SliderScale> scale = SliderScale.of(param);
        scale.ifPresent(slider -> ui.slider(
                        name + " slider",
                        control.span(0, -68),
                        slider.shareOf(SliderScale.ends(text).min().orElse(0)),
                        slider.shareOf(SliderScale.ends(text).max().orElse(0)))
                .ifPresent(share -> session.change(name, old -> old.with(name, slider.textAt(share)))));
        boolean suggests = !param.type().choices().isEmpty() && !(param.type() instanceof ListType);
        ui.field(name, text, scale.isPresent() ? control.span(-62, 0) : control.span(0, suggests ? -28 : 0), colour)
                .ifPresent(set);
        if (suggests) {
            ui.choice(name + " choices", "", param.type().choices(), control.span(-24, 0), colour)
                    .ifPresent(set);
        }
    }

    private void drawExports(Rows rows) {
        ui.field(
                        "file name",
                        exports.stem(),
                        labelled(
                                "file name",
                                rows.next(),
                                "Files are written with this name, from the working folder, and the extension that you pick."),
                        WidgetColours.TEXT)
                .ifPresent(exports::rename);
        if (exports.extensions().isEmpty()) {
            return;
        }
        Box row = rows.next();
        ui.choice("export", "Export as", exports.extensions(), row.column(0, 2), WidgetColours.TEXT)
                .ifPresent(exports::export);
        buttons(row.column(1, 2), List.of(Map.entry("Save recipe", exports::saveRecipe)));
        buttons(
                rows.next(),
                List.of(
                        Map.entry("Copy command", () -> exports.copy(false)),
                        Map.entry("Copy Java", () -> exports.copy(true))));
    }

    private void buttons(Box row, List<Map.Entry<String, Runnable>> actions) {
        for (int i = 0; i < actions.size(); i++) {
            if (ui.button(actions.get(i).getKey(), row.column(i, actions.size()))) {
                actions.get(i).getValue().run();
            }
        }
    }

    /** Labels a row, and returns the rest of it. */
    private Box labelled(String name, Box row, String help) {
        ui.label(name, row.span(0, LABEL - 4), WidgetColours.TEXT);
        ui.help(row.span(0, LABEL), help);
        return row.span(LABEL, 0);
    }

    private static <T extends Content> Optional<String> valueIn(Recipe<T> recipe, Param<?, ?> param) {
        return recipe.generator().params().stream()
                .filter(param::equals)
                .findFirst()
                .map(own -> recipe.values().format(own));
    }
}
