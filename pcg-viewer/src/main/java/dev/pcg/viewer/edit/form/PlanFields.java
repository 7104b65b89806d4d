package dev.pcg.viewer.edit.form;

import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.WidgetColours;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TemplateReuse;
import dev.pcg.param.ChoiceType;
import dev.pcg.viewer.edit.EditedLevel;
import dev.pcg.viewer.edit.PlanChanges;
import dev.pcg.viewer.graph.Badges;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The form of the plan as a whole, for when nothing in it is selected. */
record PlanFields(Form form, EditedLevel piece, PlanChanges plan, PlanSketch sketch) {
    private static final List<String> TIPS = List.of(
            "Drag from a room's + to another room to link them, or into the open for a new room.",
            "Double-click a link to split it.",
            "Drag a room on the map to move it.");

    /** @param browse asks for a file, and gives it to its consumer */
    void draw(Consumer<Consumer<Path>> browse) {
        TIPS.forEach(form::note);
        if (!sketch.keys().isEmpty()) {
            form.heading("Keys");
        }
        ChoiceType<KeyColour> colours = ChoiceType.of(KeyColour.class);
        for (Key key : sketch.keys()) {
            Box row = form.rows().next();
            new Badges(form.ui().canvas()).key(key, row.x() + 9, row.middleY(), 16);
            form.ui().help(row.span(0, 20), "It lies in " + LinkFields.holderOf(sketch, key.name()));
            form.field(
                    "key " + key.name(),
                    row.span(24, -108),
                    key.name(),
                    "",
                    name -> plan.change(old -> old.withKeyRenamed(key.name(), name)));
            form.ui()
                    .choice(
                            "plan colour " + key.name(),
                            Names.of(key.colour()),
                            colours.choices(),
                            row.span(-104, -28),
                            WidgetColours.TEXT)
                    .ifPresent(colour -> plan.change(old -> old.withColour(key.name(), colours.parse(colour))));
            if (form.remove("key " + key.name(), row.span(-24, 0), "Take this key away, with its locks")) {
                plan.change(old -> old.withoutKey(key.name()));
            }
        }
        if (piece.level() instanceof DungeonLevel) {
            drawTemplates(browse);
        }
    }

    private void drawTemplates(Consumer<Consumer<Path>> browse) {
        form.heading("Templates");
        if (!sketch.templates().isEmpty()) {
            form.note(sketch.templates().size() + " in the plan. Select a room to give it one.");
            ChoiceType<TemplateReuse> rules = ChoiceType.of(TemplateReuse.class);
            form.choice(
                    "reuse",
                    "Whether two rooms, or two that are linked, may take the same template",
                    Names.of(sketch.reuse()),
                    rules.choices(),
                    rule -> plan.change(old -> new PlanSketch(
                            old.rooms(), old.links(), old.colours(), old.templates(), rules.parse(rule))));
        }
        if (form.ui()
                .action(
                        "Add from a file",
                        form.rows().next(),
                        "Copy the rooms of a library, or one drawn as .txt or .tmx, into the plan",
                        "")) {
            browse.accept(file -> plan.change(old -> {
                PlanSketch more = old;
                for (Template template : PlanFiles.readTemplates(file)) {
                    more = more.withTemplate(template);
                }
                return more;
            }));
        }
    }
}
