package dev.pcg.io.loot;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import dev.pcg.internal.Bytes;
import dev.pcg.io.file.FileFaults;
import dev.pcg.item.sheet.SheetsReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sheets as the CSV files of one folder. */
final class CsvSheets {
    private static final String EXTENSION = ".csv";
    private static final int MOST_BYTES = 1 << 24;
    private static final int LONGEST_MARK = 4;
    private static final int MOST_FILES = 100;
    /** Enough to hold any title rows and the header. */
    private static final int ROWS_TO_SAMPLE = 50;

    private CsvSheets() {}

    /** Those that are sheets, in the order of their names. Hidden files and the locks of spreadsheet programs are not. */
    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> files = all.filter(file ->
                            isCsv(file) && !nameOf(file).matches("[.~].*") && !SheetsReader.isIgnored(nameOf(file)))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .collect(toReadOnlyList());
            if (files.size() > MOST_FILES) {
                throw new BadInputException(
                        folder + " has over " + MOST_FILES + " CSV files, which is more than a table has sheets");
            }
            return files;
        }
    }

    static boolean isCsv(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    static String nameOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(0, name.length() - EXTENSION.length());
    }

    static Path fileOf(Sheet sheet, Path folder) {
        return folder.resolve(sheet.name() + EXTENSION);
    }

    /** The separator is the one that parts the header into the most headings. */
    static Sheet read(Path file, Sheet.Allowance allowance) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = Bytes.readAtMost(in, MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInputException(file + ": too large: a CSV file may have " + MOST_BYTES + " bytes");
            }
            if (bytes.length < LONGEST_MARK) {
                // The parser would pad so short a file with zeros, and it is too short for a header and a row.
                return new Sheet(nameOf(file), file.toString(), List.of(), '.');
            }
            char best = ',';
            int widest = 0;
            for (char separator : new char[] {',', ';', '\t'}) {
                int width = SheetsReader.headerWidth(parse(file, bytes, separator, null));
                best = width > widest ? separator : best;
                widest = Math.max(width, widest);
            }
            return parse(file, bytes, best, allowance);
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }

    /** Starts with a byte-order mark, without which Excel misreads accents. */
    static byte[] bytes(Sheet sheet) throws IOException {
        StringWriter text = new StringWriter().append('\uFEFF');
        try (CsvWriter csv = CsvWriter.builder().build(text)) {
            List<List<Sheet.Cell>> rows = sheet.rows();
            for (List<Sheet.Cell> row : rows) {
                String[] fields = new String[rows.get(0).size()];
                Arrays.fill(fields, "");
                row.forEach(cell -> fields[cell.column()] = cell.text());
                csv.writeRecord(fields);
            }
        }
        return text.toString().getBytes(UTF_8);
    }

    /** With no allowance, it is a trial of the separator on the first rows, in which nothing is a fault. */
    private static Sheet parse(Path file, byte[] bytes, char separator, Sheet.@Nullable Allowance allowance)
            throws IOException {
        List<Sheet.Cell> cells = new ArrayList<>();
        int row = 0;
        try (CsvReader<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(allowance == null)
                .maxBufferSize(1 << 20)
                .ofCsvRecord(new ByteArrayInputStream(bytes))) {
            for (CsvRecord record : records) {
                if (++row > ROWS_TO_SAMPLE && allowance == null) {
                    break;
                }
                for (int column = 0; column < record.getFieldCount(); column++) {
                    Sheet.Cell cell = new Sheet.Cell(row, column, Sheet.Kind.TEXT, record.getField(column));
                    if (!cell.text().isEmpty()
                            && !Names.plain(cell.text()).isEmpty()
                            && (allowance != null || column < Sheet.MOST_COLUMNS)) {
                        cells.add(
                                allowance == null
                                        ? cell
                                        : allowance.count(checked(cell, file), file.toString(), nameOf(file)));
                    }
                }
            }
        } catch (CsvParseException invalid) {
            if (allowance != null) {
                throw fault(
                        file,
                        row + 1,
                        "it is not valid CSV: a quote is out of place or never closed, or the row is too long");
            }
        }
        if (allowance != null && !cells.isEmpty() && endsWithinQuotes(cells.get(cells.size() - 1), bytes)) {
            throw fault(file, cells.get(cells.size() - 1).row(), "it is not valid CSV: a quote is never closed");
        }
        return new Sheet(nameOf(file), file.toString(), cells, separator == ',' ? '.' : separator == ';' ? ',' : ' ');
    }

    /** The parser takes all that follows such a quote for one cell. */
    private static boolean endsWithinQuotes(Sheet.Cell last, byte[] bytes) {
        int quotes = 0;
        for (byte unit : bytes) {
            quotes += unit == '"' ? 1 : 0;
        }
        return quotes % 2 != 0 && last.text().indexOf('\n') >= 0;
    }

    private static Sheet.Cell checked(Sheet.Cell cell, Path file) {
        if (cell.text().indexOf('\uFFFD') >= 0 || cell.text().indexOf('\0') >= 0) {
            throw fault(file, cell.row(), FileFaults.NOT_UTF_8 + ", which Excel calls \"CSV UTF-8\"");
        }
        return cell;
    }

    private static BadInputException fault(Path file, int row, String problem) {
        return new BadInputException(new DataNode.Place(file.toString(), row, "", nameOf(file), "") + ": " + problem);
    }
}
