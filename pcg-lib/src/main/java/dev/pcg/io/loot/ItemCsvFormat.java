package dev.pcg.io.loot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.io.ListFormat;
import dev.pcg.item.Item;
import dev.pcg.item.ItemRoll;
import dev.pcg.item.Items;
import dev.pcg.item.LootTable;
import dev.pcg.item.roll.Decimals;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Items as the rows of a spreadsheet, with a column for every stat and every own field of their table. */
public final class ItemCsvFormat implements ListFormat {
    private static final List<String> COLUMNS =
            List.of("seed", "name", "rarity", "type", "base", "affixes", "level", "power");
    private static final String STAT_PREFIX = "stats.";
    private static final String FIELD_PREFIX = "fields.";
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]|[\\t\\r]");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+");

    @Override
    public String extension() {
        return "csv";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return type == ItemRoll.class;
    }

    /** Starts with a byte-order mark, without which Excel misreads accents. */
    @Override
    public byte[] heading(Recipe<?> recipe) {
        LootTable table = recipe.as(ItemRoll.class).get(Items.TABLE).table();
        List<String> names = new ArrayList<>(COLUMNS);
        names.addAll(table.hasStacks() ? List.of("count") : List.of());
        names.addAll(table.behaviourIds().isEmpty() ? List.of() : List.of("behaviours"));
        addColumns(table.statIds(), STAT_PREFIX, names);
        addColumns(table.fieldNames(), FIELD_PREFIX, names);
        return ("\uFEFF" + names.stream().map(ItemCsvFormat::cell).collect(Collectors.joining(",")) + "\r\n")
                .getBytes(UTF_8);
    }

    @Override
    public byte[] line(Content content) {
        ItemRoll roll = (ItemRoll) content;
        Item item = roll.item();
        String affixes = item.affixes().stream().map(Item.Bonus::id).collect(Collectors.joining(" "));
        StringBuilder row = new StringBuilder();
        List.of(roll.recipe().seed().toString(), item.name(), item.rarity(), item.type(), item.base(), affixes)
                .forEach(text -> row.append(cell(text)).append(','));
        row.append(item.level()).append(',').append(Decimals.text(item.power()));
        LootTable table = roll.recipe().get(Items.TABLE).table();
        if (table.hasStacks()) {
            row.append(',').append(item.count());
        }
        if (!table.behaviourIds().isEmpty()) {
            row.append(',')
                    .append(cell(item.behaviours().stream().map(Item.Grant::id).collect(Collectors.joining(" "))));
        }
        table.statIds()
                .forEach(stat -> row.append(',').append(item.stat(stat) == 0 ? "" : Decimals.text(item.stat(stat))));
        for (String field : table.fieldNames()) {
            String value = item.fields().text(field);
            row.append(',').append(item.fields().values().get(field) instanceof String ? cell(value) : value);
        }
        return row.append("\r\n").toString().getBytes(UTF_8);
    }

    /** A name that is taken gets a prefix. Case does not count, as spreadsheets and databases ignore it. */
    private static void addColumns(Collection<String> wanted, String prefix, List<String> all) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        all.forEach(column -> taken.add(cell(column)));
        List<String> columns = new ArrayList<>(wanted);
        List<Integer> clashes = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            if (!taken.add(cell(columns.get(i)))) {
                clashes.add(i);
            }
        }
        for (int i : clashes) {
            String column = prefix + columns.get(i);
            // Its place makes a name of its own at once, however many stats are alike.
            while (!taken.add(cell(column))) {
                column += "." + (i + 1);
            }
            columns.set(i, column);
        }
        all.addAll(columns);
    }

    /** Quoted, with an apostrophe before anything that a spreadsheet would run as a formula. */
    private static String cell(String text) {
        boolean runs =
                FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches();
        return (runs ? "\"'" : "\"") + text.replace("\"", "\"\"") + "\"";
    }
}
