package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.item.roll.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The names that a table defines, by which the headings and cells of its other sheets are understood. */
final class Vocabulary {
    /** Names that are found as they are spelt, or else as {@linkplain CellText#squeezed squeezed}. */
    static final class Known {
        private final Set<String> ids = new LinkedHashSet<>();
        private final Map<String, String> loosely = new LinkedHashMap<>();

        void add(String id) {
            ids.add(id);
            call(id, id);
        }

        void call(String id, String name) {
            loosely.putIfAbsent(CellText.squeezed(name), id);
        }

        Optional<String> find(String heading) {
            return ids.contains(heading)
                    ? Optional.of(heading)
                    : Optional.ofNullable(loosely.get(CellText.squeezed(heading)));
        }

        Set<String> ids() {
            return ids;
        }
    }

    final Known stats = new Known();
    final Known rarities = new Known();
    final Known types = new Known();
    /** The parameters that some wording shows. */
    final Known shownParams = new Known();

    final Set<String> percentStats = new LinkedHashSet<>();
    /** For the id of each thing that a drop can give, the keys of an entry that could name it. */
    private final Map<String, Set<String>> gifts = new LinkedHashMap<>();

    /** The types that have a base of another name. */
    private final Set<String> sharedTypes = new LinkedHashSet<>();

    private boolean declaresStats;

    /** Learns from the entries of a section, as far as they could be read. */
    void learn(EntrySheet section, List<DataNode> entries) {
        declaresStats |= section.equals(EntrySheet.STATS) && !entries.isEmpty();
        for (DataNode entry : entries) {
            text(entry, "id").ifPresent(id -> learn(section.name(), id, entry));
            for (DataNode modifier : Stream.concat(Stream.of(entry), items(entry, "modifiers").stream())
                    .collect(toReadOnlyList())) {
                text(modifier, "text").ifPresent(this::learnWording);
                if (!declaresStats) {
                    texts(modifier, "stat").forEach(stats::add);
                }
            }
        }
        if (section.equals(EntrySheet.STATS)) {
            entries.forEach(stat ->
                    text(stat, "id").ifPresent(id -> text(stat, "name").ifPresent(name -> stats.call(id, name))));
        }
    }

    void learnWording(String text) {
        Wording.namesIn(text).stream()
                .filter(name -> !name.equals(Wording.VALUE))
                .forEach(shownParams::add);
    }

    void learnGift(String key, String id) {
        gifts.computeIfAbsent(id, absent -> new LinkedHashSet<>()).add(key);
    }

    boolean declaresStats() {
        return declaresStats;
    }

    Set<String> gifts() {
        return gifts.keySet();
    }

    /** Which of table, base, unique and type have a thing of this name. */
    Set<String> kindsOfGift(String id) {
        return gifts.getOrDefault(id, Set.of());
    }

    /** The one kind that a name can mean. A base that is named after a type which has no others, as gold often is, is meant. */
    Optional<String> onlyKindOfGift(String id) {
        List<String> kinds = new ArrayList<>(kindsOfGift(id));
        if (kinds.contains("base") && !sharedTypes.contains(id)) {
            kinds.remove("type");
        }
        return kinds.size() == 1 ? Optional.of(kinds.get(0)) : Optional.empty();
    }

    static Optional<String> text(DataNode entry, String key) {
        return entry.child(key).filter(DataNode::isText).map(node -> Names.plain(node.text()));
    }

    static List<DataNode> items(DataNode entry, String key) {
        return entry.child(key).filter(DataNode::isList).map(DataNode::items).orElse(List.of());
    }

    /** Of a key that holds one word or a list of them. */
    static List<String> texts(DataNode entry, String key) {
        return Stream.concat(entry.child(key).stream(), items(entry, key).stream())
                .filter(DataNode::isText)
                .map(node -> Names.plain(node.text()))
                .collect(toReadOnlyList());
    }

    private void learn(String section, String id, DataNode entry) {
        switch (section) {
            case "stats" -> {
                stats.add(id);
                text(entry, "unit").filter("%"::equals).ifPresent(unit -> percentStats.add(id));
            }
            case "rarities" -> rarities.add(id);
            case "bases" -> {
                learnGift("base", id);
                text(entry, "type").ifPresent(type -> {
                    types.add(type);
                    learnGift("type", type);
                    if (!type.equals(id)) {
                        sharedTypes.add(type);
                    }
                });
            }
            case "uniques" -> learnGift("unique", id);
            case "drops" -> learnGift("table", id);
            default -> {}
        }
    }
}
