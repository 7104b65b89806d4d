package dev.pcg.workbook;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Sheet;
import dev.pcg.io.loot.WorkbookFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Workbooks as Excel, LibreOffice and Google Sheets save them. */
public final class Xlsx implements WorkbookFormat {
    private static final String HEADER_COLOUR = "DDE5F0";
    /** In characters. */
    private static final int WIDEST_COLUMN = 48;

    private static final Pattern ESCAPE = Pattern.compile("_(?=x[0-9A-Fa-f]{4}_)");
    /** A workbook's text is never a formula, so this needs no apostrophe before it. */
    private static final Pattern NEEDLESS_GUARD = Pattern.compile("^'(?=[=@]|[+-].*\\{)");

    @Override
    public List<Sheet> read(Path file, Predicate<String> wanted) throws IOException {
        try {
            return new XlsxReader(file).read(wanted);
        } catch (BadInputException | FileSystemException explained) {
            throw explained;
        } catch (IOException | RuntimeException damage) {
            // The reader reports damage by whichever exception it runs into.
            throw new BadInputException(
                    file + " is not an .xlsx workbook, or is damaged or has a password; save it again as .xlsx",
                    damage);
        }
    }

    @Override
    public void write(List<Sheet> sheets, OutputStream out) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "pcg", null)) {
            sheets.forEach(sheet -> write(sheet, workbook.newWorksheet(sheet.name())));
        }
        bytes.writeTo(out);
    }

    private static void write(Sheet sheet, Worksheet out) {
        Map<Integer, Integer> widths = new TreeMap<>();
        for (Sheet.Cell cell : sheet.cells()) {
            int row = cell.row() - 1;
            if (cell.kind() == Sheet.Kind.NUMBER) {
                out.value(row, cell.column(), new BigDecimal(cell.text()));
            } else {
                out.value(
                        row,
                        cell.column(),
                        ESCAPE.matcher(NEEDLESS_GUARD.matcher(cell.text()).replaceFirst(""))
                                .replaceAll("_x005F_"));
                // Text stays text when it is edited, too.
                (row == 0
                                ? out.style(row, cell.column()).bold().fillColor(HEADER_COLOUR)
                                : out.style(row, cell.column()))
                        .format("@")
                        .set();
            }
            widths.merge(cell.column(), cell.text().length(), Math::max);
        }
        widths.forEach((column, width) -> out.width(column, Math.min(WIDEST_COLUMN, width + 3)));
        out.freezePane(1, 1);
    }
}
