package dev.pcg.item;

import dev.pcg.data.DataNode;

/**
 * Something wrong with a table.
 *
 * @param isError whether it stops the table from loading; otherwise it is a warning
 * @param file empty, with a line of 0, for a table built in Java
 * @param field the way to it from the top, such as {@code affixes[3].tiers.rare}
 * @param line in a spreadsheet, the row
 * @param sheet empty unless the table is a spreadsheet
 * @param column its letters, if the problem is in one cell of a spreadsheet; the field is then the column's heading
 */
public record Problem(
        boolean isError, String file, int line, String field, String message, String sheet, String column) {
    @Override
    public String toString() {
        String place = file.isEmpty() ? field : new DataNode.Place(file, line, field, sheet, column).toString();
        return place + ": " + (isError ? "" : "warning: ") + message;
    }
}
