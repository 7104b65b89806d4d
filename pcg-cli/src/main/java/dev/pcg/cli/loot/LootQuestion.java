package dev.pcg.cli.loot;

import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.RecipeOptions;
import dev.pcg.data.Names;
import dev.pcg.io.RecipeFile;
import dev.pcg.item.DropSource;
import dev.pcg.item.ItemFilter;
import dev.pcg.item.ItemRoll;
import dev.pcg.item.Items;
import dev.pcg.item.LootTable;
import dev.pcg.item.Request;
import dev.pcg.param.IntRange;
import dev.pcg.param.RangeType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a loot tool was asked about.
 *
 * @param drop empty for single items
 */
record LootQuestion(
        RecipeFile<ItemRoll> file,
        Optional<String> drop,
        IntRange levels,
        List<String> conditions,
        DropSource source,
        Optional<ItemFilter> filter) {
    /** The recipe takes the lowest of a range of levels. */
    static LootQuestion read(
            Arguments arguments, Optional<String> tableName, Optional<String> drop, boolean asksForItems) {
        RangeType type = new RangeType(1, LootTable.HIGHEST_LEVEL);
        Optional<IntRange> typed = arguments.get("--level", text -> type.check(type.parse(text)));
        RecipeFile<ItemRoll> file = RecipeOptions.read(arguments, new Items(), name -> switch (name) {
            case "table" -> tableName;
            case "level" -> typed.map(range -> String.valueOf(range.min()));
            default -> arguments.text("--" + name);
        });
        LootTable table = file.recipe().get(Items.TABLE).table();
        Request request = Items.request(file.recipe().values());
        IntRange levels = typed.orElse(IntRange.of(request.level()));
        List<String> conditions = arguments.all("--when").stream()
                .flatMap(list -> Stream.of(list.split(",")))
                .map(Names::plain)
                .toList();
        for (String condition : conditions) {
            Arguments.convert(
                    "--when",
                    Optional.of(condition),
                    name -> Names.find("condition", name, table.contents().conditions(), known -> known));
        }
        for (int level = levels.min(); level <= levels.max() && asksForItems; level++) {
            table.roller(new Request(request.type(), request.rarity(), level, request.luck()));
        }
        DropSource source = Arguments.convert(
                        "--from", drop, id -> table.source(id, levels.min()).withLuck(request.luck()))
                .orElseGet(() -> table.source(request));
        Optional<String> where =
                Optional.of(String.join(" and ", arguments.all("--where"))).filter(text -> arguments.has("--where"));
        return new LootQuestion(
                file,
                drop,
                levels,
                conditions,
                source.atLevels(levels.min(), levels.max()).when(conditions),
                Arguments.convert("--where", where, table::filter));
    }

    LootTable table() {
        return file.recipe().get(Items.TABLE).table();
    }

    String levelText() {
        return (levels.min() == levels.max() ? "level " : "levels ")
                + levels
                + (conditions.isEmpty() ? "" : " when " + String.join(", ", conditions));
    }
}
