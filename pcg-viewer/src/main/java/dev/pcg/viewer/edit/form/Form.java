package dev.pcg.viewer.edit.form;

import dev.pcg.gl.Box;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.CustomProperties;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Rows of labelled controls. Each control's id is its label after the form's name. */
record Form(Ui ui, Rows rows, String name) {
    static final String ANY = "any";

    private static final float LABEL = 68;

    void heading(String text) {
        rows.next(2);
        Box row = rows.next(18);
        float width = ui.canvas().width(text, 12);
        ui.canvas().text(text, row, 0, 12, WidgetColours.ACCENT);
        ui.canvas()
                .fill(
                        new Box(row.x() + width + 8, Math.round(row.middleY()), row.width() - width - 8, 1),
                        0,
                        WidgetColours.CONTROL);
    }

    void note(String text) {
        rows.next(0);
        ui.paragraph(text, rows, WidgetColours.FAINT);
        rows.next(0);
    }

    /** Labels the next row, and returns the rest of it. */
    Box row(String label, String help) {
        Box row = rows.next();
        ui.help(row.span(0, LABEL), help);
        ui.label(label, row.span(0, LABEL - 2), WidgetColours.FAINT);
        return row.span(LABEL, 0);
    }

    /** Text that is empty shows a faint word for what that means. The text is stripped. */
    void field(String label, String help, String text, String unset, Consumer<String> set) {
        field(label, row(label, help), text, unset, set);
    }

    void field(String id, Box box, String text, String unset, Consumer<String> set) {
        ui.field(
                        name + " " + id,
                        text.isEmpty() ? unset : text,
                        box,
                        text.isEmpty() ? WidgetColours.DISABLED : WidgetColours.TEXT)
                .map(String::strip)
                .ifPresent(set);
    }

    /** A field, with a list of the usual answers beside it. */
    void suggest(String label, String help, String text, String unset, List<String> usual, Consumer<String> set) {
        Box box = row(label, help);
        field(label, box.span(0, -28), text, unset, set);
        ui.choice(name + " " + label + " choices", "", usual, box.span(-24, 0), WidgetColours.TEXT)
                .ifPresent(set);
    }

    void choice(String label, String help, String current, List<String> options, Consumer<String> set) {
        ui.choice(
                        name + " " + label,
                        current,
                        options,
                        row(label, help),
                        current.equals(ANY) ? WidgetColours.DISABLED : WidgetColours.TEXT)
                .ifPresent(set);
    }

    /** One of some constants, or {@link #ANY}, which is given as empty. */
    void choiceOrAny(String label, String help, String current, List<String> options, Consumer<String> set) {
        choice(
                label,
                help,
                current.isEmpty() ? ANY : current,
                Stream.concat(Stream.of(ANY), options.stream()).toList(),
                picked -> set.accept(picked.equals(ANY) ? "" : picked));
    }

    /** A button with a cross. */
    boolean remove(String id, Box box, String help) {
        ui.help(box, help);
        return ui.button(name + " remove " + id, "\u00D7", box, false);
    }

    /** A row for each property, and one to add another. Changes are given as functions, which may refuse bad input. */
    void properties(CustomProperties properties, Set<String> hidden, Consumer<UnaryOperator<CustomProperties>> change) {
        properties.values().forEach((key, value) -> {
            if (!hidden.contains(key)) {
                Box box = row(key, "A value of your own, which exports pass on");
                field(
                        "property " + key,
                        box.span(0, -28),
                        value.toString(),
                        "",
                        text -> change.accept(old -> old.with(key, valueOf(text))));
                if (remove("property " + key, box.span(-24, 0), "Take this property away")) {
                    change.accept(old -> without(old, key));
                }
            }
        });
        field("property", "Add a value of your own, which exports pass on to your game", "", "name=value", text -> {
            String[] parts = text.split("=", 2);
            if (!text.isEmpty()) {
                change.accept(
                        old -> old.with(parts[0].strip(), valueOf(parts.length == 2 ? parts[1].strip() : "true")));
            }
        });
    }

    static CustomProperties without(CustomProperties properties, String key) {
        Map<String, Object> rest = new LinkedHashMap<>(properties.values());
        rest.remove(key);
        return new CustomProperties(rest);
    }

    private static Object valueOf(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        return text.matches("-?(0|[1-9][0-9]{0,14})(\\.[0-9]+)?") ? (Object) Double.valueOf(text) : text;
    }
}
