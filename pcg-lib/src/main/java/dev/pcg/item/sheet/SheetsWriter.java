package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns the document of a sound table into sheets. What the document leaves to a default stays blank. */
public final class SheetsWriter {
    private final DataNode document;
    private final Vocabulary known = new Vocabulary();

    private SheetsWriter(DataNode document) {
        this.document = document;
        Stream.concat(Stream.of(EntrySheet.STATS), EntrySheet.ALL.stream())
                .distinct()
                .filter(section -> !section.equals(EntrySheet.BASES))
                .forEach(section -> known.learn(section, Vocabulary.items(document, section.name())));
    }

    /** Every sheet, even those that are only a header, so that none is left over from an earlier table. */
    public static List<Sheet> write(DataNode document) {
        SheetsWriter writer = new SheetsWriter(document);
        List<Sheet> sheets = new ArrayList<>();
        writer.learnBases();
        for (EntrySheet section : EntrySheet.ALL) {
            sheets.add(new SectionWriter(section, writer.known).write(Vocabulary.items(document, section.name())));
        }
        sheets.add(writer.names());
        sheets.add(writer.settings());
        return sheets;
    }

    /** When their headings are read, the stats of their own modifiers are not known yet. */
    private void learnBases() {
        known.learn(
                EntrySheet.BASES,
                Vocabulary.items(document, EntrySheet.BASES.name()).stream()
                        .map(base -> {
                            Map<String, DataNode> fields = new LinkedHashMap<>(base.fields());
                            Vocabulary.items(base, "modifiers")
                                    .forEach(each ->
                                            Vocabulary.text(each, "text").ifPresent(known::learnWording));
                            fields.remove("modifiers");
                            return DataNode.of(fields, base.place());
                        })
                        .collect(toReadOnlyList()));
    }

    private Sheet names() {
        Map<String, List<DataNode>> columns = new LinkedHashMap<>();
        Optional<DataNode> names = document.optional(SheetsReader.NAMES);
        columns.put(
                SheetsReader.FIRST,
                names.map(all -> Vocabulary.items(all, SheetsReader.FIRST)).orElse(List.of()));
        names.flatMap(all -> all.optional("second"))
                .ifPresent(second -> second.fields().forEach((type, words) -> {
                    boolean isPlain = type.matches("\\p{L}[^:]*")
                            && !CellText.squeezed(type).equals(SheetsReader.FIRST);
                    columns.put(isPlain ? type : SheetsReader.SECOND + " " + type, words.items());
                }));
        List<Sheet.Cell> cells = new ArrayList<>();
        int column = 0;
        for (Map.Entry<String, List<DataNode>> words : columns.entrySet()) {
            cells.add(new Sheet.Cell(1, column, Sheet.Kind.TEXT, words.getKey()));
            for (int i = 0; i < words.getValue().size(); i++) {
                cells.add(CellWriter.write(words.getValue().get(i), Column.Form.TEXT)
                        .at(i + 2, column));
            }
            column++;
        }
        cells.sort(Comparator.comparingInt(Sheet.Cell::row));
        return new Sheet(SheetsReader.NAMES, "", cells, '.');
    }

    private Sheet settings() {
        List<Sheet.Cell> cells = new ArrayList<>(List.of(
                new Sheet.Cell(1, 0, Sheet.Kind.TEXT, "setting"), new Sheet.Cell(1, 1, Sheet.Kind.TEXT, "value")));
        for (String key : List.of("maxLevel", "notes")) {
            document.optional(key).ifPresent(value -> {
                int row = cells.size() / 2 + 1;
                cells.add(new Sheet.Cell(row, 0, Sheet.Kind.TEXT, Names.spaced(key)));
                cells.add(CellWriter.write(value, Column.Form.FIELD).at(row, 1));
            });
        }
        return new Sheet(SheetsReader.SETTINGS, "", cells, '.');
    }
}
