package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import java.util.List;
import java.util.stream.Collectors;

/** Turns values into cells that {@link CellReader} reads back, and that no spreadsheet takes for a formula or a date. */
final class CellWriter {
    /** A cell that has no place yet. */
    record Written(Sheet.Kind kind, String text) {
        Sheet.Cell at(int row, int column) {
            return new Sheet.Cell(row, column, kind, text);
        }
    }

    private CellWriter() {}

    static Written write(DataNode value, Column.Form form) {
        if (value.isNumber()) {
            boolean fits = Numerals.fitsSpreadsheet(value.number());
            return new Written(fits ? Sheet.Kind.NUMBER : Sheet.Kind.TEXT, Numerals.text(value.number(), false));
        }
        if (value.isList() && value.child(0).filter(DataNode::isNumber).isPresent()) {
            double min = value.items().get(0).number();
            double max = value.items().get(1).number();
            return min == max
                    ? write(value.items().get(0), form)
                    : text((min < 0 ? CellText.APOSTROPHE : "") + Numerals.text(min, true) + ".."
                            + Numerals.text(max, true));
        }
        if (!value.isText() && !value.isList()) {
            return text(form == Column.Form.FIELD ? String.valueOf(value.truth()) : value.truth() ? "yes" : "no");
        }
        List<DataNode> parts = value.isList() ? value.items() : List.of(value);
        return text(
                switch (form) {
                    case UNIT -> unit(value.text());
                    case LIST ->
                        CellText.guarded(CellText.joined(
                                parts.stream().map(DataNode::text).collect(toReadOnlyList())));
                    case TAG_WEIGHTS ->
                        CellText.guarded(CellText.joined(parts.stream()
                                .map(rule -> rule.required("tag").text() + ": "
                                        + Numerals.text(rule.required("weight").number(), true))
                                .collect(toReadOnlyList())));
                    case PARAM ->
                        CellText.guarded(parts.stream()
                                .map(word -> word.text().replaceAll("[\\\\|]", "\\\\$0"))
                                .collect(Collectors.joining(" | ")));
                    default -> CellText.guarded(Names.plain(value.text()));
                });
    }

    static Written text(String text) {
        return new Written(Sheet.Kind.TEXT, text);
    }

    private static String unit(String unit) {
        String typed = unit.strip();
        return CellText.guarded(typed).equals(typed) && CellReader.unit(typed).equals(unit)
                ? typed
                : CellText.APOSTROPHE + unit;
    }
}
