package dev.pcg.io.loot;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Listener;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Sheet;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.file.FileFaults;
import dev.pcg.io.file.NamedFiles;
import dev.pcg.item.LootTable;
import dev.pcg.item.sheet.SheetsReader;
import dev.pcg.item.sheet.SheetsWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.stream.StreamSupport;

/** Loot tables on disk: a JSON file, a folder of CSV files or, with {@code pcg-workbook} on the path, an .xlsx workbook. */
public final class LootFiles {
    private static final List<String> OTHER_WORKBOOKS = List.of("xls", "xlsb", "ods", "numbers");

    private LootFiles() {}

    /** The table in a file or folder. Errors are thrown together. */
    public static LootTable read(Path table) {
        return LootTable.read(document(table));
    }

    /** What {@link LootTable#read} and {@link LootTable#lint} take. */
    public static DataNode document(Path table) {
        return document(table, file -> {});
    }

    /** The same, which tells of each file that it reads. */
    public static DataNode document(Path table, Consumer<Path> opened) {
        opened.accept(table);
        try {
            if (Files.isDirectory(table)) {
                List<Path> files = CsvSheets.filesIn(table);
                if (files.isEmpty()) {
                    throw new BadInputException(
                            table + " has no CSV files; a table needs at least rarities.csv and bases.csv");
                }
                for (Path file : files) {
                    NamedFiles.requireNoDevice(file);
                    if (!NamedFiles.liesWithin(file, table)) {
                        throw new BadInputException(
                                file + " is a link that leads out of " + table + "; copy the sheet there");
                    }
                    opened.accept(file);
                }
                Sheet.Allowance allowance = new Sheet.Allowance();
                return SheetsReader.read(
                        files.stream()
                                .map(file -> CsvSheets.read(file, allowance))
                                .collect(toReadOnlyList()),
                        table.toString());
            }
            if (CsvSheets.isCsv(table) || OTHER_WORKBOOKS.contains(extensionOf(table))) {
                throw new BadInputException(table
                        + (CsvSheets.isCsv(table)
                                ? " is only one sheet; name the folder that holds them all"
                                : " cannot be read; save it as .xlsx"));
            }
            return List.of("xlsx", "xlsm").contains(extensionOf(table))
                    ? SheetsReader.read(
                            workbooks().read(table, name -> !SheetsReader.isIgnored(name)), table.toString())
                    : DataFiles.readJson(table);
        } catch (IOException fault) {
            throw FileFaults.unreadable(table, fault);
        }
    }

    /** Writes a table, such as one that was built in Java, as {@link #write(DataNode, Path)} does. */
    public static void write(LootTable table, Path target) {
        write(
                DataFiles.readJson(
                        new ByteArrayInputStream(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, table::write)),
                        "the table"),
                target);
    }

    /**
     * Writes the document of a sound table, whole or not at all: as .json, as .xlsx, or into a folder of CSV files if the
     * name has no extension or is that of a folder. Sheets are read back first, and refused unless they give the same table.
     */
    public static void write(DataNode document, Path target) {
        LootTable table = LootTable.read(document);
        try (StagedFiles files = new StagedFiles(Listener.NONE)) {
            switch (Files.isDirectory(target) ? "" : extensionOf(target)) {
                case "json" ->
                    JsonWriter.write(files.create(target), JsonWriter.Layout.INDENTED, out -> copy(document, out));
                case "xlsx" -> workbooks().write(sheets(document, table), files.create(target));
                case "" -> writeFolder(sheets(document, table), target, files);
                default ->
                    throw new BadInputException(
                            "cannot write " + target + ": a table is a .json file, an .xlsx file or a folder");
            }
            files.commit();
        } catch (IOException fault) {
            throw new UncheckedIOException("cannot write " + target + ": " + FileFaults.describe(fault), fault);
        }
    }

    private static void writeFolder(List<Sheet> sheets, Path folder, StagedFiles files) throws IOException {
        List<Path> own =
                sheets.stream().map(sheet -> CsvSheets.fileOf(sheet, folder)).collect(toReadOnlyList());
        List<Path> present = Files.exists(folder) ? CsvSheets.filesIn(folder) : List.of();
        for (Path other : present) {
            if (!own.contains(other)) {
                throw new BadInputException("cannot write " + folder + ": " + other
                        + " would be read as part of the table; move it, or choose another folder");
            }
        }
        for (int i = 0; i < own.size(); i++) {
            files.create(own.get(i)).write(CsvSheets.bytes(sheets.get(i)));
        }
    }

    private static List<Sheet> sheets(DataNode document, LootTable table) {
        List<Sheet> sheets = SheetsWriter.write(document);
        Sheet.Allowance allowance = new Sheet.Allowance();
        sheets.forEach(sheet -> sheet.cells().forEach(cell -> allowance.count(cell, "the spreadsheet", sheet.name())));
        String difference;
        try {
            if (LootTable.read(SheetsReader.read(sheets, "the spreadsheet"))
                    .hash()
                    .equals(table.hash())) {
                return sheets;
            }
            difference = "some text would change, such as an empty word in a list or a blank at the end of a unit";
        } catch (BadInputException misread) {
            difference = String.valueOf(misread.getMessage());
        }
        throw new BadInputException("this table cannot be written as a spreadsheet without loss: " + difference);
    }

    private static void copy(DataNode node, DataWriter out) {
        if (node.isObject()) {
            out.beginObject();
            node.fields().forEach((name, field) -> {
                if (!field.isNull()) {
                    copy(field, out.name(name));
                }
            });
            out.endObject();
        } else if (node.isList()) {
            out.list(node.items(), LootFiles::copy);
        } else if (node.isText()) {
            out.value(node.text());
        } else if (node.isNumber()) {
            out.value(node.number());
        } else {
            out.value(node.truth());
        }
    }

    private static WorkbookFormat workbooks() {
        return StreamSupport.stream(
                        ServiceLoader.load(WorkbookFormat.class, LootFiles.class.getClassLoader())
                                .spliterator(),
                        false)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "an .xlsx file needs pcg-workbook on the class path; add it, or use a folder of CSV files"));
    }

    private static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.lastIndexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1);
    }
}
