package dev.pcg.item;

import dev.pcg.data.DataNode;
import dev.pcg.data.json.JsonReader;
import dev.pcg.internal.Lazy;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A table, and how a recipe refers to it: by its name or file and its hash or, for one built in Java, by holding it. */
public final class TableSource {
    public static final TableSource FANTASY = bundled("fantasy");
    public static final TableSource SPACE = bundled("space");
    /** One prefix and one suffix on a weapon, armour or potion, with a range of values for each rarity. */
    public static final TableSource CLASSIC = bundled("classic");

    static final List<TableSource> BUNDLED = List.of(FANTASY, SPACE, CLASSIC);

    private final String name;
    private final Lazy<LootTable> table;

    TableSource(String name, Supplier<LootTable> table) {
        this.name = name;
        this.table = new Lazy<>(table);
    }

    public static TableSource of(LootTable table) {
        return new TableSource("", () -> table);
    }

    /** The file of a bundled table, as it was written. */
    public static Optional<DataNode> bundledFile(String name) {
        return BUNDLED.stream()
                .filter(source -> source.name.equals(name))
                .findFirst()
                .map(source -> JsonReader.readBundled(TableSource.class, name + ".json", name));
    }

    public LootTable table() {
        return table.get();
    }

    /** The name of a bundled table, or a path from the working folder; empty for one that a recipe holds. */
    public String name() {
        return name;
    }

    private static TableSource bundled(String name) {
        return new TableSource(name, () -> LootTable.bundled(bundledFile(name).orElseThrow()));
    }
}
