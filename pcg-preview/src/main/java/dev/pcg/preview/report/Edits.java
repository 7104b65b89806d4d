package dev.pcg.preview.report;

import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.item.Items;
import dev.pcg.item.LootTable;
import dev.pcg.item.roll.Decimals;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The differences between two versions of a table, field by field. */
final class Edits {
    /** Either side is empty where the field is not set, and the field is empty for a whole entry. */
    record Edit(String section, String id, String field, String before, String now) {}

    private record Entry(String section, String id) {}

    private static final List<String> SUBJECT_KEYS =
            List.of("stat", "behaviour", "table", "rarity", "tag", "type", "base", "unique", "nothing");

    private Edits() {}

    static List<Edit> between(LootTable earlier, LootTable later) {
        Map<Entry, Map<String, String>> before = entries(earlier);
        Map<Entry, Map<String, String>> now = entries(later);
        List<Edit> edits = new ArrayList<>();
        for (Entry entry : keys(now, before)) {
            Map<String, String> old = before.get(entry);
            Map<String, String> fresh = now.get(entry);
            if (old == null || fresh == null) {
                edits.add(new Edit(
                        entry.section, entry.id, "", old == null ? "" : "removed", fresh == null ? "" : "added"));
                continue;
            }
            keys(fresh, old).stream()
                    .filter(field -> !Objects.equals(old.get(field), fresh.get(field)))
                    .forEach(field -> edits.add(new Edit(
                            entry.section,
                            entry.id,
                            field,
                            old.getOrDefault(field, ""),
                            fresh.getOrDefault(field, ""))));
        }
        if (edits.isEmpty() && !earlier.hash().equals(later.hash())) {
            edits.add(new Edit("table", "", "order of entries", "one", "another"));
        }
        return edits;
    }

    private static <K> List<K> keys(Map<K, ?> first, Map<K, ?> second) {
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .toList();
    }

    private static Map<Entry, Map<String, String>> entries(LootTable table) {
        DataNode document = DataFiles.readJson(
                new ByteArrayInputStream(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, table::write)), "the table");
        Map<Entry, Map<String, String>> entries = new LinkedHashMap<>();
        document.fields().forEach((section, node) -> {
            for (DataNode entry : node.isList() ? node.items() : List.of(node)) {
                String id = entry.child("id").map(DataNode::text).orElse("");
                flatten(
                        "",
                        entry,
                        entries.computeIfAbsent(new Entry(Names.spaced(section), id), absent -> new LinkedHashMap<>()));
            }
        });
        return entries;
    }

    private static void flatten(String path, DataNode node, Map<String, String> fields) {
        if (node.isObject()) {
            node.fields()
                    .forEach((name, field) -> flatten(
                            path + " "
                                    + (field.child(0).filter(DataNode::isObject).isPresent() ? "" : Names.spaced(name)),
                            field,
                            fields));
        } else if (node.child(0).filter(DataNode::isObject).isPresent()) {
            // Naming a modifier or an outcome by what it is about keeps one that is inserted from changing all after
            // it.
            Map<String, Integer> seen = new HashMap<>();
            for (DataNode item : node.items()) {
                String subject = subjectOf(item);
                int nth = seen.merge(subject, 1, Integer::sum);
                Map<String, DataNode> rest = new LinkedHashMap<>(item.fields());
                rest.keySet().removeAll(SUBJECT_KEYS);
                flatten(
                        path + subject + (nth > 1 ? " (" + nth + ")" : "") + ":",
                        DataNode.of(rest, item.place()),
                        fields);
            }
        } else if (!text(node).isEmpty()) {
            fields.put(path.isBlank() ? "value" : label(path.strip()), text(node));
        }
    }

    /** A base's stats are called as their columns are. */
    private static String label(String path) {
        return path.replaceFirst("^stats ", "").replaceFirst("^per level (.+)", "$1 per level");
    }

    private static String subjectOf(DataNode item) {
        String subject = SUBJECT_KEYS.stream()
                .flatMap(key -> item.child(key).stream().map(value -> key.equals("nothing") ? key : text(value)))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
        return subject.isEmpty() ? Items.ANY : subject;
    }

    private static String text(DataNode node) {
        if (node.isList()) {
            boolean isRange = node.child(0).filter(DataNode::isNumber).isPresent();
            Stream<String> parts = node.items().stream().map(Edits::text);
            return isRange
                    ? parts.distinct().collect(Collectors.joining(".."))
                    : parts.collect(Collectors.joining(", "));
        }
        return node.isText()
                ? node.text()
                : node.isNumber() ? Decimals.text(node.number()) : node.truth() ? "yes" : "no";
    }
}
