package dev.pcg.workbook;

import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** Reads the cells of a workbook as they are shown, but with all their digits. */
final class XlsxReader {
    /** Beyond these is the noise of a formula's arithmetic, which no spreadsheet shows. */
    private static final MathContext DIGITS = new MathContext(15);

    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]|(?i:general)");
    private static final Pattern DATE_PARTS = Pattern.compile("[ymdhsYMDHS]");
    private static final Pattern ESCAPE = Pattern.compile("_x([0-9A-Fa-f]{4})_");

    private final Path file;
    private final Survey survey;
    private final Sheet.Allowance allowance = new Sheet.Allowance();
    /** Number formats without the text that they only show. */
    private final Map<String, String> formats = new HashMap<>();

    XlsxReader(Path file) throws IOException {
        this.file = file;
        survey = new Survey(file);
    }

    List<Sheet> read(Predicate<String> wanted) throws IOException {
        List<Sheet> sheets = new ArrayList<>();
        try (ReadableWorkbook workbook =
                new ReadableWorkbook(file.toFile(), new ReadingOptions(survey.hasStyles(), false))) {
            for (org.dhatim.fastexcel.reader.Sheet sheet : workbook.getSheets()
                    .filter(each -> wanted.test(each.getName()))
                    .toList()) {
                try (Stream<Row> rows = sheet.openStream()) {
                    sheets.add(read(sheet.getName(), rows, survey.partOf(sheet.getId())));
                }
            }
        }
        return sheets;
    }

    private Sheet read(String name, Stream<Row> rows, Survey.Part part) {
        TreeMap<Long, Sheet.Cell> cells = new TreeMap<>();
        Consumer<Sheet.Cell> keep =
                cell -> cells.put(keyOf(cell.row(), cell.column()), allowance.count(cell, file.toString(), name));
        rows.forEach(row -> row.stream()
                .filter(Objects::nonNull)
                .map(cell -> read(cell, part))
                .filter(cell -> !Names.plain(cell.text()).isEmpty())
                .forEach(keep));
        // Cells that are merged down a column all show its value. Across columns, they are a title.
        for (CellRangeAddress range : part.merged) {
            Sheet.Cell top = cells.get(keyOf(range.getFirstRow() + 1, range.getFirstColumn()));
            for (int row = range.getFirstRow() + 2;
                    top != null && range.getFirstColumn() == range.getLastColumn() && row <= range.getLastRow() + 1;
                    row++) {
                keep.accept(new Sheet.Cell(row, top.column(), top.kind(), top.text()));
            }
        }
        return new Sheet(name, file.toString(), List.copyOf(cells.values()), ' ');
    }

    private Sheet.Cell read(Cell cell, Survey.Part part) {
        BiFunction<Sheet.Kind, String, Sheet.Cell> here =
                (kind, text) -> new Sheet.Cell(cell.getAddress().getRow() + 1, cell.getColumnIndex(), kind, text);
        Object value = cell.getValue();
        if (value == null) {
            return cell.getFormula() != null
                            && (cell.getRawValue() == null
                                    || part.uncomputed.contains(
                                            cell.getAddress().toString()))
                    ? here.apply(
                            Sheet.Kind.FAULT,
                            "its formula has no stored value; open the workbook in a spreadsheet program and save it")
                    : here.apply(Sheet.Kind.TEXT, "");
        }
        if (!(value instanceof BigDecimal number)) {
            return here.apply(
                    Sheet.Kind.TEXT,
                    ESCAPE.matcher(value.toString())
                            .replaceAll(code ->
                                    Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16)))));
        }
        String format = formats.computeIfAbsent(
                Objects.requireNonNullElse(cell.getDataFormatString(), ""),
                all -> LITERALS.matcher(all.substring(0, Math.min(255, all.length())))
                        .replaceAll(""));
        if (DATE_PARTS.matcher(format).find() || isLocalDate(cell.getDataFormatId())) {
            return here.apply(
                    Sheet.Kind.FAULT,
                    "this is a date; spreadsheets turn 3-8 into one, so write a range as 3..8, and clear the cell's format");
        }
        BigDecimal shown = number.round(DIGITS)
                .scaleByPowerOfTen(format.contains("%") ? 2 : 0)
                .stripTrailingZeros();
        return here.apply(
                Sheet.Kind.NUMBER,
                (Math.abs(shown.scale()) > 30 ? shown.toString() : shown.toPlainString())
                        + (format.contains("%") ? "%" : ""));
    }

    /** The built-in date formats of East Asian editions, which have a number and no text. */
    private static boolean isLocalDate(@Nullable Integer format) {
        return format != null && ((format >= 27 && format <= 36) || (format >= 50 && format <= 58));
    }

    private static long keyOf(int row, int column) {
        return ((long) row << Integer.SIZE) + column;
    }
}
