package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A sheet with its header found: the first row that has the sheet's key column. Rows above it are titles. */
final class HeadedSheet {
    private static final Pattern FORMULA_ERROR = Pattern.compile("#(N/A|[A-Z]+(/0)?[!?])|Err:[0-9]+");

    private final Sheet sheet;
    private final Map<Integer, String> headings = new LinkedHashMap<>();
    private final List<List<Sheet.Cell>> rows = new ArrayList<>();
    private int headerRow;

    /** The test is given a squeezed heading. */
    HeadedSheet(Sheet sheet, Predicate<String> isKey) {
        this.sheet = sheet;
        int key = -1;
        for (List<Sheet.Cell> row : sheet.rows()) {
            if (key < 0) {
                key = row.stream()
                        .filter(cell -> isKey.test(CellText.squeezed(text(cell))))
                        .mapToInt(Sheet.Cell::column)
                        .findFirst()
                        .orElse(-1);
                if (key >= 0) {
                    headerRow = row.get(0).row();
                    row.forEach(cell -> headings.put(cell.column(), text(cell).replaceAll("\\s+", " ")));
                }
            } else if (!isComment(row, key) && !repeatsHeader(row)) {
                List<Sheet.Cell> used = row.stream()
                        .filter(cell -> !heading(cell.column()).startsWith("#"))
                        .collect(toReadOnlyList());
                if (!used.isEmpty()) {
                    rows.add(used);
                }
            }
        }
        headings.values().removeIf(heading -> heading.startsWith("#"));
    }

    Sheet sheet() {
        return sheet;
    }

    boolean hasHeader() {
        return headerRow > 0;
    }

    /** By column, without those that are to be ignored. */
    Map<Integer, String> headings() {
        return headings;
    }

    /** Those below the header, without comments and ignored columns. */
    List<List<Sheet.Cell>> rows() {
        return rows;
    }

    DataNode.Place place() {
        return place(0);
    }

    DataNode.Place place(int row) {
        return new DataNode.Place(sheet.file(), row, "", sheet.name(), "");
    }

    DataNode.Place place(int row, int column) {
        return new DataNode.Place(sheet.file(), row, heading(column), sheet.name(), Sheet.letters(column));
    }

    DataNode.Place place(Sheet.Cell cell) {
        return place(cell.row(), cell.column());
    }

    DataNode.Place placeOfHeading(int column) {
        return place(headerRow, column);
    }

    /** The faults that need no knowledge of the columns: no header, or cells under no heading. */
    List<DataNode> faults(String key) {
        if (!hasHeader()) {
            return sheet.cells().isEmpty()
                    ? List.of()
                    : List.of(DataNode.unreadable("no row has the heading " + Names.quote(key), place()));
        }
        Map<Integer, DataNode> strays = new LinkedHashMap<>();
        rows.stream()
                .flatMap(List::stream)
                .filter(cell -> !headings.containsKey(cell.column()))
                .forEach(cell -> strays.putIfAbsent(
                        cell.column(),
                        DataNode.unreadable(
                                Names.quote(text(cell))
                                        + " is under no heading; if it belongs to the cell before it, put the two in quotes",
                                place(cell))));
        return List.copyOf(strays.values());
    }

    static String text(Sheet.Cell cell) {
        return Names.plain(cell.text());
    }

    /** A cell's text, unless it is the failure of a formula or is otherwise of no use. */
    static String usable(Sheet.Cell cell) {
        if (cell.kind() == Sheet.Kind.FAULT) {
            throw new BadInputException(cell.text());
        }
        if (FORMULA_ERROR.matcher(text(cell)).matches()) {
            throw new BadInputException("its formula gives the error " + text(cell));
        }
        return text(cell);
    }

    private String heading(int column) {
        return headings.getOrDefault(column, "");
    }

    private static boolean isComment(List<Sheet.Cell> row, int key) {
        return row.stream()
                .anyMatch(cell -> (cell.column() == key || (cell.column() == 0 && row.size() == 1))
                        && (text(cell).startsWith("#") || text(cell).startsWith("```"))
                        && !FORMULA_ERROR.matcher(text(cell)).matches());
    }

    private boolean repeatsHeader(List<Sheet.Cell> row) {
        return row.size() > 1
                && row.size() == headings.size()
                && row.stream().allMatch(cell -> text(cell).equals(heading(cell.column())));
    }
}
