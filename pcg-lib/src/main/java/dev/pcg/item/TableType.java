package dev.pcg.item;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.param.FileType;
import java.util.List;
import java.util.Optional;

/** Loot tables as a parameter. They are too large to repeat in every item, so recipes refer to them. */
final class TableType implements FileType<TableSource> {
    private static final List<String> BUNDLED_NAMES =
            TableSource.BUNDLED.stream().map(TableSource::name).collect(toReadOnlyList());

    @Override
    public Syntax syntax() {
        return Syntax.TABLE;
    }

    @Override
    public TableSource none() {
        return TableSource.FANTASY;
    }

    @Override
    public String describe() {
        return String.join(", ", choices()) + ", or a JSON file, a folder of CSV files or an .xlsx workbook";
    }

    @Override
    public List<String> choices() {
        return BUNDLED_NAMES;
    }

    @Override
    public boolean namesFile(String text) {
        return !BUNDLED_NAMES.contains(text);
    }

    @Override
    public TableSource parse(String text) {
        return Names.find("table", text, TableSource.BUNDLED, TableSource::name);
    }

    @Override
    public String format(TableSource source) {
        return source.name().isEmpty() ? "(a table of your own)" : source.name();
    }

    @Override
    public TableSource read(DataNode node) {
        return TableSource.of(LootTable.read(node));
    }

    @Override
    public TableSource foundAt(TableSource source, String file) {
        return new TableSource(file, source::table);
    }

    @Override
    public Optional<String> fileOf(TableSource source) {
        return Optional.of(source.name()).filter(name -> !name.isEmpty() && namesFile(name));
    }

    @Override
    public Optional<String> hashOf(TableSource source) {
        return Optional.of(source.table().hash());
    }

    @Override
    public void write(TableSource source, DataWriter out) {
        if (source.name().isEmpty()) {
            source.table().write(out);
        } else {
            out.beginObject()
                    .name("source")
                    .value(source.name())
                    .name("hash")
                    .value(source.table().hash())
                    .endObject();
        }
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("string", "object"));
    }
}
