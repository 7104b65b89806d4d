package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object of the document, while its cells are being read. */
final class ObjectDraft {
    final Map<Column, DataNode> values = new LinkedHashMap<>();
    final List<ObjectDraft> children = new ArrayList<>();
    /** The text that each value came from, which later rows of the same entry may repeat. */
    final Map<Column, String> typed = new LinkedHashMap<>();

    private final DataNode.Place place;

    ObjectDraft(DataNode.Place place) {
        this.place = place;
    }

    DataNode.Place place() {
        return place;
    }

    DataNode toNode(String childrenKey) {
        Map<String, DataNode> fields = new LinkedHashMap<>();
        Map<String, Map<String, DataNode>> groups = new LinkedHashMap<>();
        DataNode order = values.get(Column.STAT_ORDER);
        if (order != null && order.isList()) {
            for (DataNode stat : order.items()) {
                Column column = Column.Family.STAT.named(stat.text());
                groups.computeIfAbsent(column.group(), absent -> new LinkedHashMap<>())
                        .put(
                                stat.text(),
                                values.getOrDefault(
                                        column,
                                        DataNode.unreadable(
                                                "this base has no stat " + Names.quote(stat.text()), stat.place())));
            }
        }
        values.forEach((column, value) -> {
            if (!column.group().isEmpty()) {
                groups.computeIfAbsent(column.group(), absent -> new LinkedHashMap<>())
                        .put(column.key(), value);
            } else if (!column.equals(Column.STAT_ORDER) || !value.isList()) {
                fields.put(
                        column.key(),
                        column.equals(Column.STAT)
                                        && value.isList()
                                        && value.items().size() == 1
                                ? value.items().get(0)
                                : value);
            }
        });
        groups.forEach((group, members) -> fields.put(group, DataNode.of(members, place)));
        if (!children.isEmpty()) {
            fields.put(
                    childrenKey,
                    DataNode.of(children.stream().map(child -> child.toNode("")).collect(toReadOnlyList()), place));
        }
        return DataNode.of(fields, place);
    }
}
