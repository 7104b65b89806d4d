package dev.pcg.item.format;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.item.GameFields;
import dev.pcg.item.check.Finding;
import dev.pcg.item.check.TableChecks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One object of a table's file. A field that cannot be read is noted and takes a stand-in, so that reading goes on. */
final class Entry {
    private final Map<String, DataNode> fields;
    private final List<Object> path;
    private final List<Finding> findings;
    private final List<String> known = new ArrayList<>();

    private Entry(Map<String, DataNode> fields, List<Object> path, List<Finding> findings) {
        this.fields = fields;
        this.path = path;
        this.findings = findings;
    }

    /** Reads an object, and then notes each key that the reading did not ask for. */
    static <T> T read(DataNode node, List<Object> path, List<Finding> findings, Function<Entry, T> reading) {
        Map<String, DataNode> fields =
                attempt(node, DataNode::fields, path, findings).orElse(null);
        Entry entry = new Entry(
                fields == null ? new LinkedHashMap<>() : fields, path, fields == null ? new ArrayList<>() : findings);
        T value = reading.apply(entry);
        entry.optional("notes", DataNode::text);
        for (String name : entry.fields.keySet()) {
            if (!entry.known.contains(name) && findings.size() < Finding.MOST) {
                entry.note(name, entry.complaintAbout(name));
            }
        }
        return value;
    }

    boolean has(String name) {
        return fields.containsKey(name) && !fields.get(name).isNull();
    }

    <T> Optional<T> optional(String name, Function<DataNode, T> conversion) {
        known.add(name);
        DataNode node = fields.get(name);
        return node == null || node.isNull()
                ? Optional.empty()
                : attempt(node, conversion, Finding.path(path, name), findings);
    }

    <T> T required(String name, Function<DataNode, T> conversion, T standIn) {
        if (!has(name)) {
            note(name, "'" + name + "' is missing");
        }
        return optional(name, conversion).orElse(standIn);
    }

    String text(String name) {
        return required(
                name,
                node -> {
                    String word = word(node);
                    if (word.isEmpty()) {
                        throw node.error("'" + name + "' is empty");
                    }
                    return word;
                },
                "");
    }

    String text(String name, String usual) {
        return optional(name, Entry::word).orElse(usual);
    }

    double number(String name, double usual) {
        return optional(name, DataNode::number).orElse(usual);
    }

    List<String> texts(String name) {
        return optional(name, Entry::words).orElse(List.of());
    }

    <T> List<T> list(String name, Function<Entry, T> reading) {
        List<DataNode> items = optional(name, DataNode::items).orElse(List.of());
        // One too many is enough for the checks to refuse the list.
        return IntStream.range(0, Math.min(items.size(), TableChecks.MOST_ENTRIES + 1))
                .mapToObj(i -> read(items.get(i), Finding.path(path, name, i), findings, reading))
                .collect(toReadOnlyList());
    }

    <T> Optional<T> object(String name, Function<Entry, T> reading) {
        return optional(name, node -> read(node, Finding.path(path, name), findings, reading));
    }

    <T> Map<String, T> map(String name, Function<DataNode, T> conversion) {
        Map<String, T> values = new LinkedHashMap<>();
        optional(name, DataNode::fields)
                .ifPresent(all ->
                        all.forEach((key, node) -> attempt(node, conversion, Finding.path(path, name, key), findings)
                                .ifPresent(value -> values.put(Names.plain(key), value))));
        return values;
    }

    /** A list of words, or one word alone. */
    List<String> oneOrMore(String name) {
        return optional(name, node -> node.isList() ? words(node) : List.of(word(node)))
                .orElse(List.of());
    }

    boolean truth(String name) {
        return optional(name, DataNode::truth).orElse(false);
    }

    GameFields ownFields() {
        Map<String, Object> values = map("fields", node -> {
            if (node.isList() || node.isObject() || node.isNull()) {
                throw node.error("a field is text, a number, true or false");
            }
            return node.isText() ? word(node) : node.isNumber() ? (Object) node.number() : (Object) node.truth();
        });
        return values.isEmpty() ? GameFields.NONE : new GameFields(values);
    }

    private String complaintAbout(String name) {
        String unknown = Names.unknown("key", name, known);
        return Objects.requireNonNull(fields.get(name))
                .problem()
                .orElse(
                        known.contains("fields") && !unknown.endsWith("?")
                                ? unknown + ". Keys of your own go in \"fields\""
                                : unknown);
    }

    void note(String name, String message) {
        findings.add(new Finding(true, Finding.path(path, name), message));
    }

    static List<String> words(DataNode list) {
        return list.items().stream().map(Entry::word).collect(toReadOnlyList());
    }

    static String word(DataNode node) {
        return Names.plain(printable(node));
    }

    static String printable(DataNode node) {
        String word = node.text();
        for (int i = 0; i < word.length(); i++) {
            if (Character.isISOControl(word.charAt(i))) {
                throw node.error(Names.quote(word) + " has a line break or another control character");
            }
        }
        return word;
    }

    private static <T> Optional<T> attempt(
            DataNode node, Function<DataNode, T> conversion, List<Object> path, List<Finding> findings) {
        try {
            return Optional.of(node.convert(conversion));
        } catch (DataNode.PlacedException fault) {
            findings.add(new Finding(true, path, fault.problem()));
            return Optional.empty();
        }
    }
}
