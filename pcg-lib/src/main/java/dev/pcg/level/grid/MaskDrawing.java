package dev.pcg.level.grid;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a map, drawn by hand or exported as text, into the rows of a mask. */
final class MaskDrawing {
    /** Besides letters and digits. Signs that people draw walls with, or that part values, are not among them. */
    private static final String MARKERS = "+/@<>^$*!?&%";

    static final String ROW_PATTERN = "^[.# A-Za-z0-9" + MARKERS + "]*$";

    /** How the last line of a grid's text export starts. No drawing needs such a line for anything else. */
    private static final String LEGEND = "# wall  . room";
    /** A marker may outnumber the {@code #} signs only if there are no more of it than this. */
    private static final int FEW = 3;

    /** What a space becomes when a drawing is copied from a web page. */
    private static final char NO_BREAK_SPACE = '\u00A0';

    private static final String ADVICE = "draw a mask with '.' for open cells and '#' or a space for solid ones";

    /**
     * Where a mask's cells were drawn.
     *
     * @param file null for rows that were given in Java or in a recipe
     * @param skipped the blank lines before the first row
     */
    record Origin(@Nullable String file, int skipped) {
        /** Counted from 1, as an editor does. */
        String of(int x, int z) {
            return (file == null ? "row " : "line ") + (skipped + z + 1) + ", column " + (x + 1);
        }

        /** The start of a message about a cell. */
        String blame(int x, int z) {
            return (file == null ? "" : file + ", ") + of(x, z) + ": ";
        }
    }

    private final List<String> lines;
    private final Origin origin;
    private final boolean isExport;

    MaskDrawing(List<String> text, @Nullable String file) {
        List<String> all = text.stream()
                .map(line -> line.replace(NO_BREAK_SPACE, ' ').stripTrailing())
                .collect(toReadOnlyList());
        int first = IntStream.range(0, all.size())
                .filter(line -> !all.get(line).isEmpty())
                .findFirst()
                .orElse(all.size());
        int end = endOfText(all, first, all.size());
        isExport = end > first && all.get(end - 1).startsWith(LEGEND);
        lines = all.subList(first, isExport ? endOfText(all, first, end - 1) : end);
        origin = new Origin(file, first);
    }

    Origin origin() {
        return origin;
    }

    List<String> rows() {
        IntStream.range(0, lines.size()).forEach(this::checkLine);
        List<String> rows = isExport ? floorOfExport() : withoutMarkers();
        if (rows.size() > Grid.LONGEST_SIDE) {
            throw fault(0, Grid.LONGEST_SIDE, "a mask may have " + Grid.LONGEST_SIDE + " rows, not " + rows.size());
        }
        return rows;
    }

    private void checkLine(int z) {
        String line = lines.get(z);
        if (line.length() > Grid.LONGEST_SIDE) {
            throw fault(
                    Grid.LONGEST_SIDE, z, "a mask may have " + Grid.LONGEST_SIDE + " columns, not " + line.length());
        }
        for (int x = 0; x < line.length(); x++) {
            char sign = line.charAt(x);
            if (sign != '.' && sign != '#' && sign != ' ' && !isMarker(sign)) {
                String found = sign == '\t' ? "a tab" : Names.quote(Character.toString(line.codePointAt(x)));
                throw fault(x, z, found + " is neither a cell nor a marker; " + ADVICE);
            }
        }
    }

    /** An export's corridors are blank, and an empty line follows each layer. A cell is open if it is on any layer. */
    private List<String> floorOfExport() {
        List<StringBuilder> rows = new ArrayList<>();
        int z = 0;
        for (String line : lines) {
            if (z == rows.size() && !line.isEmpty()) {
                rows.add(new StringBuilder());
            }
            for (int x = 0; x < line.length(); x++) {
                StringBuilder row = rows.get(z);
                if (x == row.length()) {
                    row.append('#');
                }
                if (line.charAt(x) != '#') {
                    row.setCharAt(x, '.');
                }
            }
            z = line.isEmpty() ? 0 : z + 1;
        }
        return rows.stream().map(StringBuilder::toString).collect(toReadOnlyList());
    }

    /** Markers stand on open cells. Words, and walls drawn with some other sign, must not pass for them. */
    private List<String> withoutMarkers() {
        int[] counts = new int[128];
        lines.forEach(line -> line.chars().forEach(sign -> counts[sign]++));
        List<String> rows = new ArrayList<>();
        for (String line : lines) {
            char[] row = line.toCharArray();
            boolean hasCells = line.indexOf('.') >= 0 || line.indexOf('#') >= 0;
            for (int x = 0; x < row.length; x++) {
                if (!isMarker(row[x])) {
                    continue;
                }
                if (counts[row[x]] > Math.max(FEW, counts['#'])) {
                    throw fault(x, rows.size(), "'" + row[x] + "' is too common to be a door or a marker; " + ADVICE);
                }
                if (startsWord(line, x) || (!hasCells && line.strip().length() > 1)) {
                    throw fault(
                            x, rows.size(), "this looks like text, not like part of a map; take it out, and " + ADVICE);
                }
                row[x] = '.';
            }
            rows.add(new String(row));
        }
        return List.copyOf(rows);
    }

    /** Three letters in a row that stand apart from any cells before them. */
    private static boolean startsWord(String line, int x) {
        return (x == 0 || line.charAt(x - 1) == ' ')
                && x + 3 <= line.length()
                && line.substring(x, x + 3).chars().allMatch(Character::isLetter);
    }

    private static boolean isMarker(char sign) {
        return sign < 128 && (Character.isLetterOrDigit(sign) || MARKERS.indexOf(sign) >= 0);
    }

    private static int endOfText(List<String> lines, int first, int end) {
        int last = end;
        while (last > first && lines.get(last - 1).isEmpty()) {
            last--;
        }
        return last;
    }

    private BadInputException fault(int x, int z, String problem) {
        String message = origin.blame(x, z) + problem;
        return origin.file == null ? new BadInputException(message) : new DataNode.PlacedException(message);
    }
}
