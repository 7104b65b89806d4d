package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import dev.pcg.item.Items;
import dev.pcg.item.sheet.Column.Family;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Writes a sheet of entries: a row for each, and one more for each further modifier or outcome. */
final class SectionWriter {
    private static final List<String> GIFTS = List.of("table", "unique", "base", "type");

    private final EntrySheet section;
    private final Vocabulary known;
    private final List<Map<Column, DataNode>> rows = new ArrayList<>();

    SectionWriter(EntrySheet section, Vocabulary known) {
        this.section = section;
        this.known = known;
    }

    Sheet write(List<DataNode> entries) {
        List<String> statOrder = statOrder(entries);
        entries.forEach(entry -> addRows(entry, statOrder));
        Headings headings = new Headings(section, known);
        List<Column> columns = columns(statOrder);
        Map<Column, Integer> indices = new LinkedHashMap<>();
        List<Sheet.Cell> cells = new ArrayList<>();
        for (Column column : columns) {
            indices.put(column, cells.size());
            String heading = headings.write(column);
            // Two columns let a designer fill either end with a formula.
            for (String text : column.equals(Column.RANGE)
                    ? List.of(heading.replace("range", "min"), heading.replace("range", "max"))
                    : List.of(heading)) {
                cells.add(CellWriter.text(text).at(1, cells.size()));
            }
        }
        Set<List<Object>> seen = new LinkedHashSet<>();
        for (int i = 0; i < rows.size(); i++) {
            Map<Integer, CellWriter.Written> row = new TreeMap<>();
            rows.get(i)
                    .forEach((column, value) -> put(column, value, Objects.requireNonNull(indices.get(column)), row));
            if (!seen.add(List.copyOf(row.entrySet()))) {
                // A row that repeats another is taken for a slip, unless it has no id.
                row.remove(0);
            }
            int number = i + 2;
            row.forEach((index, cell) -> cells.add(cell.at(number, index)));
        }
        return new Sheet(section.name(), "", cells, '.');
    }

    private static void put(Column column, DataNode value, int index, Map<Integer, CellWriter.Written> row) {
        List<DataNode> parts =
                column.equals(Column.RANGE) ? value.isList() ? value.items() : List.of(value, value) : List.of(value);
        for (int i = 0; i < parts.size(); i++) {
            row.put(index + i, CellWriter.write(parts.get(i), column.form()));
        }
    }

    private void addRows(DataNode entry, List<String> statOrder) {
        Map<Column, DataNode> first = values(entry, false);
        List<String> own = statsOf(entry);
        if (!own.equals(statOrder.stream().filter(own::contains).collect(toReadOnlyList()))) {
            first.put(
                    Column.STAT_ORDER,
                    DataNode.of(
                            own.stream()
                                    .map(stat -> DataNode.of(stat, entry.place()))
                                    .collect(toReadOnlyList()),
                            entry.place()));
        }
        rows.add(first);
        List<DataNode> children = Vocabulary.items(entry, section.children());
        if (children.isEmpty() && (section.equals(EntrySheet.AFFIXES) || section.equals(EntrySheet.UNIQUES))) {
            values(entry, true).forEach(first::putIfAbsent);
        }
        for (int i = 0; i < children.size(); i++) {
            Map<Column, DataNode> child = values(children.get(i), true);
            if (section.equals(EntrySheet.DROPS)) {
                nameGift(child, entry.place());
            }
            if (i == 0 && !(first.containsKey(Column.NOTES) && child.containsKey(Column.NOTES))) {
                first.putAll(child);
            } else {
                child.put(Column.ID, entry.required("id"));
                rows.add(child);
            }
        }
    }

    private Map<Column, DataNode> values(DataNode node, boolean ofChild) {
        Map<Column, DataNode> values = new LinkedHashMap<>();
        for (Column column : section.columns()) {
            if (column.ofChild() == ofChild) {
                node.optional(column.key())
                        .filter(value -> !isVoid(value, column))
                        .ifPresent(value -> values.put(column, value));
            }
        }
        for (Family family : section.families()) {
            if (family.named("").ofChild() == ofChild) {
                node.optional(family.group)
                        .ifPresent(group -> group.fields()
                                .forEach((name, value) -> values.put(family.named(Names.plain(name)), value)));
            }
        }
        node.optional("notes").ifPresent(notes -> values.put(Column.NOTES, notes));
        return values;
    }

    /** Whether a value says no more than a blank would. */
    private static boolean isVoid(DataNode value, Column column) {
        return value.isList()
                ? value.items().isEmpty()
                : value.isText()
                        && value.text().isEmpty()
                        && !List.of("name", "group").contains(column.key());
    }

    /** Moves what an entry gives to the one column for that, unless its name could mean two things. */
    private void nameGift(Map<Column, DataNode> entry, DataNode.Place place) {
        Column nothing = section.column(SectionReader.NOTHING).orElseThrow();
        if (entry.containsKey(nothing)
                && entry.get(nothing).truth()
                && known.kindsOfGift(SectionReader.NOTHING).isEmpty()) {
            entry.remove(nothing);
            entry.put(Column.GIVES, DataNode.of(SectionReader.NOTHING, place));
            return;
        }
        for (String kind : GIFTS) {
            Column column = section.column(kind).orElseThrow();
            DataNode id = entry.get(column);
            if (id != null) {
                if (known.onlyKindOfGift(Names.plain(id.text()))
                        .filter(kind::equals)
                        .isPresent()) {
                    entry.put(Column.GIVES, entry.remove(column));
                }
                return;
            }
        }
        if (!entry.containsKey(nothing)) {
            entry.put(Column.GIVES, DataNode.of(Items.ANY, place));
        }
    }

    /** Those in use or, in a sheet with no rows, all that it can have. */
    private List<Column> columns(List<String> statOrder) {
        Set<Column> used = new LinkedHashSet<>(rows.isEmpty() ? section.columns() : List.of());
        rows.forEach(row -> used.addAll(row.keySet()));
        List<Column> columns = new ArrayList<>();
        section.columns().stream().filter(column -> !column.ofChild()).forEach(columns::add);
        statOrder.forEach(stat -> columns.addAll(List.of(Family.STAT.named(stat), Family.GROWTH.named(stat))));
        section.columns().stream().filter(Column::ofChild).forEach(columns::add);
        for (Family family : List.of(Family.TIER, Family.BOOST)) {
            known.rarities.ids().forEach(rarity -> columns.add(family.named(rarity)));
        }
        for (Family family : List.of(Family.PARAM, Family.FIELD)) {
            used.stream().filter(family::has).forEach(columns::add);
        }
        columns.add(Column.NOTES);
        return columns.stream().filter(used::contains).collect(toReadOnlyList());
    }

    /** An order of all the bases' stats that agrees with each base's own, as far as one can. */
    private static List<String> statOrder(List<DataNode> entries) {
        List<String> order = new ArrayList<>();
        for (DataNode entry : entries) {
            List<String> own = statsOf(entry);
            int before = order.size();
            for (int i = own.size() - 1; i >= 0 && order.size() <= Sheet.MOST_COLUMNS; i--) {
                if (order.contains(own.get(i))) {
                    before = order.indexOf(own.get(i));
                } else {
                    order.add(before, own.get(i));
                }
            }
        }
        if (order.size() > Sheet.MOST_COLUMNS) {
            throw new BadInputException(
                    "a spreadsheet may have " + Sheet.MOST_COLUMNS + " columns, and the bases have more stats");
        }
        return order;
    }

    private static List<String> statsOf(DataNode entry) {
        return entry.optional(Family.STAT.group)
                .map(stats -> stats.fields().keySet().stream().map(Names::plain).collect(toReadOnlyList()))
                .orElse(List.of());
    }
}
