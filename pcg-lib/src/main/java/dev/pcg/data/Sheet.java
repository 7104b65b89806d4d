package dev.pcg.data;

import java.util.ArrayList;
import java.util.List;

/**
 * One sheet of a spreadsheet.
 *
 * @param file where it was read from, for messages
 * @param cells those that are not blank, row by row and from left to right
 * @param decimalMark what its format suggests that a point or a comma in a number is: {@code '.'}, {@code ','} or a blank
 */
public record Sheet(String name, String file, List<Cell> cells, char decimalMark) {
    public static final int MOST_COLUMNS = 1000;
    /** In all the sheets of one table. */
    public static final int MOST_CELLS = 300_000;

    public static final int MOST_CHARACTERS = 1 << 23;
    /** A workbook's cell can hold no more. */
    public static final int LONGEST_CELL = 32_767;

    public enum Kind {
        /** As it was typed or shown, which may be a number in any style. */
        TEXT,
        /** With a decimal point and no grouping, and with {@code %} after it if it is shown so. */
        NUMBER,
        /** Of no use; its text says why. */
        FAULT
    }

    /** Rows count from 1, as on the screen, and columns from 0. */
    public record Cell(int row, int column, Kind kind, String text) {}

    /** Counts the cells of one table, and refuses it as soon as it is too large. */
    public static final class Allowance {
        private int cells;
        private long characters;

        public Cell count(Cell cell, String file, String sheet) {
            characters += cell.text.length();
            if (++cells > MOST_CELLS
                    || characters > MOST_CHARACTERS
                    || cell.column >= MOST_COLUMNS
                    || cell.text.length() > LONGEST_CELL) {
                throw new BadInputException(new DataNode.Place(file, cell.row, "", sheet, letters(cell.column))
                        + ": too large: a spreadsheet may have " + MOST_COLUMNS + " columns, " + MOST_CELLS
                        + " filled cells and "
                        + MOST_CHARACTERS + " characters, and a cell " + LONGEST_CELL);
            }
            return cell;
        }
    }

    public Sheet {
        cells = List.copyOf(cells);
    }

    /** The rows that are not blank. */
    public List<List<Cell>> rows() {
        List<List<Cell>> rows = new ArrayList<>();
        for (int first = 0, end = 1; end <= cells.size(); end++) {
            if (end == cells.size() || cells.get(end).row != cells.get(first).row) {
                rows.add(cells.subList(first, end));
                first = end;
            }
        }
        return rows;
    }

    /** A column's name on the screen: A, B and so on. */
    public static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }
}
