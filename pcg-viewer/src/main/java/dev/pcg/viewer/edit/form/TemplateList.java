package dev.pcg.viewer.edit.form;

import dev.pcg.gl.Box;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.level.plan.Template;
import dev.pcg.viewer.edit.PlanChanges;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The templates that a room may take, each with a small picture. */
record TemplateList(Form form, PlanChanges plan, PlanSketch sketch, PlanRoom room) {
    private static final float PICTURE = 34;
    private static final int FLOOR = 0xFF76849B;
    private static final int DOOR = 0xFFD2A46C;

    /** One that is picked from the library is copied into the plan, as a room can name only those. */
    void draw(List<Template> library) {
        Map<String, Template> known = new LinkedHashMap<>();
        Stream.concat(sketch.templates().stream(), library.stream())
                .forEach(template -> known.putIfAbsent(template.id(), template));
        for (String id : room.templates()) {
            Box row = form.rows().next(PICTURE);
            Optional.ofNullable(known.remove(id)).ifPresent(template -> drawPicture(template, row.span(0, 62)));
            form.ui().label(id, row.span(68, -28), WidgetColours.TEXT);
            if (form.remove("template " + id, row.span(-24, 0).inset(0, 5), "It no longer takes this template")) {
                name(room.templates().stream().filter(other -> !other.equals(id)), List.of());
            }
        }
        Box box = form.row("template", "A room that you drew. Of several, the seed picks one");
        if (known.isEmpty()) {
            form.ui().help(box, "Click beside the graph, and add templates from a file.");
            form.ui()
                    .label(
                            room.templates().isEmpty() ? "none loaded" : "no others",
                            box.inset(8, 0),
                            WidgetColours.DISABLED);
            return;
        }
        form.ui()
                .choice("room template", "add one", List.copyOf(known.keySet()), box, WidgetColours.DISABLED)
                .map(known::get)
                .ifPresent(template ->
                        name(Stream.concat(room.templates().stream(), Stream.of(template.id())), List.of(template)));
    }

    private void name(Stream<String> ids, List<Template> added) {
        plan.change(old -> {
            PlanSketch changed = old.changeRoom(room.id(), own -> own.withTemplates(ids.toArray(String[]::new)));
            return added.isEmpty() ? changed : changed.withTemplate(added.get(0));
        });
    }

    private void drawPicture(Template template, Box box) {
        float tile = Math.min(box.width() / template.width(), box.height() / template.height());
        Box all = Box.around(box.middleX(), box.middleY(), tile * template.width(), tile * template.height());
        for (int y = 0; y < template.height(); y++) {
            Matcher run = Pattern.compile("\\.+|\\++").matcher(template.rows().get(y));
            while (run.find()) {
                Box tiles = new Box(
                        all.x() + tile * run.start(),
                        all.y() + tile * y,
                        tile * (run.end() - run.start()),
                        tile + 0.4f);
                form.ui().canvas().fill(tiles, 0, run.group().startsWith("+") ? DOOR : FLOOR);
            }
        }
    }
}
