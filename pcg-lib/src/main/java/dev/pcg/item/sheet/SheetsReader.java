package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a spreadsheet into the document of a table. Whatever is wrong becomes a node that says so, at its cell. */
public final class SheetsReader {
    static final String NAMES = "names";
    static final String SETTINGS = "settings";
    static final String FIRST = "first";
    static final String SECOND = "second:";

    private static final List<String> KINDS = List.of("prefixes", "suffixes");
    private static final List<String> SHEETS = Stream.of(
                    EntrySheet.ALL.stream().map(EntrySheet::name).collect(toReadOnlyList()),
                    KINDS,
                    List.of(NAMES, SETTINGS))
            .flatMap(List::stream)
            .collect(toReadOnlyList());

    private final Map<String, Sheet> sheets = new LinkedHashMap<>();
    private final Vocabulary known = new Vocabulary();
    private final List<DataNode> faults = new ArrayList<>();
    private final Map<String, DataNode> document = new LinkedHashMap<>();

    private SheetsReader() {}

    public static DataNode read(List<Sheet> all, String file) {
        SheetsReader reader = new SheetsReader();
        all.forEach(reader::take);
        reader.readAll();
        for (int i = 0; i < reader.faults.size(); i++) {
            reader.document.put("fault " + i, reader.faults.get(i));
        }
        return DataNode.of(reader.document, new DataNode.Place(file, 0, ""));
    }

    /** Whether a sheet is the user's own, and need not be opened. */
    public static boolean isIgnored(String name) {
        String own = name.substring(name.lastIndexOf(" - ") < 0 ? 0 : name.lastIndexOf(" - ") + 3)
                .strip();
        return Stream.of(name, own).anyMatch(each -> each.startsWith("#") || each.startsWith("_"))
                || List.of("notes", "readme").contains(CellText.squeezed(own));
    }

    /** How many headings a sheet has; 0 if it has no header. */
    public static int headerWidth(Sheet sheet) {
        String name = sectionOf(sheet.name());
        return gridOf(name, sheet).headings().size();
    }

    /** Google Sheets and LibreOffice put the workbook's name before the sheet's, when they save it as CSV. */
    private static String sectionOf(String name) {
        return CellText.squeezed(name.substring(name.lastIndexOf('-') + 1)).replace("behaviors", "behaviours");
    }

    private static HeadedSheet gridOf(String name, Sheet sheet) {
        return switch (name) {
            case NAMES -> new HeadedSheet(sheet, FIRST::equals);
            case SETTINGS -> new HeadedSheet(sheet, "setting"::equals);
            default ->
                SectionReader.gridOf(
                        name.equals(EntrySheet.DROPS.name()) ? EntrySheet.DROPS : EntrySheet.AFFIXES, sheet);
        };
    }

    private void take(Sheet sheet) {
        DataNode.Place place = new DataNode.Place(sheet.file(), 0, "", sheet.name(), "");
        String name = sectionOf(sheet.name());
        if (sheet.cells().isEmpty()) {
            if (SHEETS.contains(name)) {
                faults.add(DataNode.unreadable(
                        "it is empty, as after a failed export; delete it, or give it its header", place));
            }
            return;
        }
        if (!SHEETS.contains(name)) {
            faults.add(DataNode.unreadable(
                    Names.unknown("sheet", sheet.name(), SHEETS) + " (to have it ignored, start its name with #)",
                    place));
        } else if (sheets.putIfAbsent(name, sheet) != null) {
            faults.add(DataNode.unreadable("another sheet already holds the " + name, place));
        }
    }

    /** Each section comes after those whose names its headings and cells use. */
    private void readAll() {
        readSettings();
        Map<EntrySheet, DataNode> read = new LinkedHashMap<>();
        for (EntrySheet section : List.of(
                EntrySheet.STATS,
                EntrySheet.BEHAVIOURS,
                EntrySheet.RARITIES,
                EntrySheet.AFFIXES,
                EntrySheet.UNIQUES,
                EntrySheet.BASES,
                EntrySheet.DROPS)) {
            List<DataNode> entries = new ArrayList<>();
            for (String name : section.equals(EntrySheet.AFFIXES)
                    ? List.of(section.name(), KINDS.get(0), KINDS.get(1))
                    : List.of(section.name())) {
                Sheet sheet = sheets.get(name);
                if (sheet != null) {
                    new SectionReader(section, sheet, known, faults)
                            .read()
                            .forEach(entry -> entries.add(withKind(entry, name)));
                    read.put(section, DataNode.of(entries, new DataNode.Place(sheet.file(), 0, "", sheet.name(), "")));
                }
            }
            known.learn(section, entries);
        }
        EntrySheet.ALL.stream()
                .filter(read::containsKey)
                .forEach(section -> document.put(section.name(), read.get(section)));
        readNames();
    }

    /** In a sheet of only prefixes or only suffixes, the kind goes without saying. */
    private static DataNode withKind(DataNode entry, String sheet) {
        if (!KINDS.contains(sheet) || entry.optional("kind").isPresent()) {
            return entry;
        }
        Map<String, DataNode> fields = new LinkedHashMap<>(entry.fields());
        fields.put("kind", DataNode.of(sheet.substring(0, sheet.length() - 2), entry.place()));
        return DataNode.of(fields, entry.place());
    }

    private void readSettings() {
        open(SETTINGS, "setting").ifPresent(grid -> {
            CellReader cells = new CellReader(grid);
            for (List<Sheet.Cell> row : grid.rows()) {
                String name =
                        cellUnder("setting", row, grid).map(HeadedSheet::text).orElse("");
                String key = Stream.of("maxLevel", "format", "notes")
                        .filter(each -> CellText.squeezed(each).equals(CellText.squeezed(name)))
                        .findFirst()
                        .orElse("");
                Optional<Sheet.Cell> value = cellUnder("value", row, grid);
                if (key.isEmpty() || value.isEmpty() || document.containsKey(key)) {
                    faults.add(DataNode.unreadable(
                            key.isEmpty()
                                    ? Names.unknown("setting", name, List.of("max level", "notes"))
                                    : "a setting needs one value, under the heading 'value'",
                            grid.place(row.get(0).row())));
                } else {
                    document.put(
                            key,
                            cells.read(
                                    value.get(), key.equals("notes") ? Column.Form.TEXT : Column.Form.NUMBER, false));
                }
            }
        });
    }

    /** A column of first words, and one of second words for each type. */
    private void readNames() {
        open(NAMES, FIRST).ifPresent(grid -> {
            CellReader cells = new CellReader(grid);
            Map<Integer, List<DataNode>> words = new LinkedHashMap<>();
            grid.rows()
                    .forEach(row ->
                            row.forEach(cell -> words.computeIfAbsent(cell.column(), absent -> new ArrayList<>())
                                    .add(cells.read(cell, Column.Form.TEXT, false))));
            Map<String, DataNode> names = new LinkedHashMap<>();
            Map<String, DataNode> second = new LinkedHashMap<>();
            grid.headings().forEach((column, heading) -> {
                DataNode list = DataNode.of(words.getOrDefault(column, List.of()), grid.placeOfHeading(column));
                String type = heading.toLowerCase(Locale.ROOT).startsWith(SECOND)
                        ? heading.substring(SECOND.length()).strip()
                        : heading;
                DataNode earlier = CellText.squeezed(heading).equals(FIRST)
                        ? names.put(FIRST, list)
                        : second.put(known.types.find(type).orElse(type), list);
                if (earlier != null) {
                    faults.add(DataNode.unreadable(
                            "this means the same as column " + earlier.place().column(), list.place()));
                }
            });
            names.put("second", DataNode.of(second, grid.place()));
            document.put(NAMES, DataNode.of(names, grid.place()));
        });
    }

    private Optional<HeadedSheet> open(String name, String key) {
        Optional<HeadedSheet> grid = Optional.ofNullable(sheets.get(name)).map(sheet -> gridOf(name, sheet));
        grid.ifPresent(found -> faults.addAll(found.faults(key)));
        return grid;
    }

    private static Optional<Sheet.Cell> cellUnder(String heading, List<Sheet.Cell> row, HeadedSheet grid) {
        return row.stream()
                .filter(cell -> CellText.squeezed(grid.headings().getOrDefault(cell.column(), ""))
                        .equals(heading))
                .findFirst();
    }
}
