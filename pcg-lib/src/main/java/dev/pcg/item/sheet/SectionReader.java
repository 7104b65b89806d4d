package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import dev.pcg.item.Items;
import dev.pcg.item.Op;
import dev.pcg.item.check.Finding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads a sheet of entries. A row with the id of an earlier one, or with none, adds a modifier or an outcome to that one. Its
 * other cells must then be blank, or say the same.
 */
final class SectionReader {
    static final String NOTHING = "nothing";

    /** A blank cell in one of these is kept, so that "it is missing" can name the column. */
    private static final List<String> REQUIRED = List.of("name", "type", "kind", "base");

    private final EntrySheet section;
    private final HeadedSheet grid;
    private final Vocabulary known;
    private final List<DataNode> faults;
    private final CellReader cells;
    private final Map<Integer, Headings.Meaning> meanings = new LinkedHashMap<>();
    private final Map<String, ObjectDraft> entries = new LinkedHashMap<>();
    private final Set<List<Object>> rowsSeen = new LinkedHashSet<>();
    /** For each set of weights that compete, whether the first was a percentage. */
    private final Map<String, Boolean> percentWeights = new LinkedHashMap<>();

    private final Map<List<String>, String> spellings = new LinkedHashMap<>();

    private String lastId = "";

    SectionReader(EntrySheet section, Sheet sheet, Vocabulary known, List<DataNode> faults) {
        this.section = section;
        this.known = known;
        this.faults = faults;
        grid = gridOf(section, sheet);
        cells = new CellReader(grid);
    }

    static HeadedSheet gridOf(EntrySheet section, Sheet sheet) {
        HeadedSheet plain = new HeadedSheet(sheet, "id"::equals);
        return plain.hasHeader()
                ? plain
                : new HeadedSheet(
                        sheet,
                        heading -> section.synonym(heading)
                                .filter(Column.ID::equals)
                                .isPresent());
    }

    List<DataNode> read() {
        faults.addAll(grid.faults("id"));
        grid.rows().forEach(row -> row.forEach(cell -> known.learnWording(cell.text())));
        readHeadings();
        grid.rows().forEach(this::readRow);
        if (section.equals(EntrySheet.DROPS)) {
            entries.keySet().forEach(id -> known.learnGift("table", id));
            entries.values().forEach(drop -> drop.children.forEach(this::resolveGift));
        }
        return entries.values().stream()
                .map(entry -> entry.toNode(section.children()))
                .collect(toReadOnlyList());
    }

    private void readHeadings() {
        Set<String> all = new LinkedHashSet<>(
                grid.headings().values().stream().map(CellText::squeezed).collect(toReadOnlyList()));
        Map<Integer, Boolean> numeric = new LinkedHashMap<>();
        if (section.equals(EntrySheet.BASES) && !known.declaresStats()) {
            grid.rows()
                    .forEach(row -> row.forEach(
                            cell -> numeric.merge(cell.column(), cells.isNumeric(cell), Boolean::logicalAnd)));
        }
        Headings headings = new Headings(section, known);
        Map<Headings.Meaning, Integer> taken = new LinkedHashMap<>();
        grid.headings().forEach((index, heading) -> {
            try {
                Headings.Meaning meaning = headings.read(heading, all, numeric.getOrDefault(index, false));
                Integer earlier = taken.putIfAbsent(meaning, index);
                if (earlier != null) {
                    throw new BadInputException("this means the same as column " + Sheet.letters(earlier));
                }
                meanings.put(index, meaning);
            } catch (BadInputException unclear) {
                fault(String.valueOf(unclear.getMessage()), grid.placeOfHeading(index));
            }
        });
    }

    private void readRow(List<Sheet.Cell> row) {
        DataNode.Place place = grid.place(row.get(0).row());
        Map<Column, Map<Headings.End, Sheet.Cell>> own = new LinkedHashMap<>();
        Map<Integer, Map<Column, Map<Headings.End, Sheet.Cell>>> slots = new TreeMap<>();
        for (Sheet.Cell cell : row) {
            Headings.Meaning meaning = meanings.get(cell.column());
            if (meaning != null) {
                (meaning.column().ofChild()
                                ? slots.computeIfAbsent(meaning.slot(), absent -> new LinkedHashMap<>())
                                : own)
                        .computeIfAbsent(meaning.column(), absent -> new TreeMap<>())
                        .put(meaning.end(), cell);
            }
        }
        String id = own.containsKey(Column.ID) ? CellText.unguarded(typed(own.get(Column.ID))) : "";
        if (id.isEmpty() && slots.isEmpty() && own.keySet().stream().allMatch(Column.NOTES::equals)) {
            return;
        }
        if (own.containsKey(Column.ID) && CellText.isFooter(typed(own.get(Column.ID)))) {
            fault(
                    "this looks like a row of sums; put # before it to have it ignored, or an apostrophe if it is an id",
                    placeOf(Column.ID, place));
            return;
        }
        own.forEach(this::checkSpelling);
        ObjectDraft entry = entries.get(id.isEmpty() ? lastId : id);
        if (!mayFollow(entry, id, row, !slots.isEmpty(), place)) {
            return;
        }
        Map<Headings.End, Sheet.Cell> notes = !slots.isEmpty() && (entry != null || section.equals(EntrySheet.DROPS))
                ? own.remove(Column.NOTES)
                : null;
        if (notes != null) {
            slots.values().iterator().next().put(Column.NOTES, notes);
        }
        lastId = id.isEmpty() ? lastId : id;
        ObjectDraft owner = entry != null ? entry : start(place);
        own.forEach((column, ends) -> putOwn(owner, column, ends, entry != null, id.isEmpty()));
        slots.values().forEach(slot -> owner.children.add(readChild(slot, place)));
    }

    /** These words make what they name, so another spelling would quietly make a second drop table, type or group. */
    private void checkSpelling(Column column, Map<Headings.End, Sheet.Cell> ends) {
        boolean makes = column.equals(Column.ID)
                ? section.equals(EntrySheet.DROPS)
                : column.group().isEmpty() && List.of("type", "group").contains(column.key());
        String word = typed(ends);
        String first =
                makes ? spellings.computeIfAbsent(List.of(column.key(), CellText.gist(word)), absent -> word) : word;
        if (!first.equals(word)) {
            fault(
                    Names.quote(word) + " is " + Names.quote(first)
                            + " in an earlier row; spell them alike, or give one another name",
                    grid.place(ends.values().iterator().next()));
        }
    }

    /** Whether a row may start an entry, or add to the one that it names or follows. */
    private boolean mayFollow(
            @Nullable ObjectDraft entry, String id, List<Sheet.Cell> row, boolean hasChild, DataNode.Place place) {
        if (id.isEmpty() && (entry == null || !hasChild)) {
            return fault("'id' is missing", placeOf(Column.ID, place));
        }
        if (entry != null && !hasChild) {
            return fault(
                    "the id " + Names.quote(id) + " is used twice; it is also in row "
                            + entry.place().line(),
                    placeOf(Column.ID, place));
        }
        boolean isNew = id.isEmpty() || rowsSeen.add(textsOf(row));
        return isNew
                || fault(
                        "this row repeats an earlier one; if that is meant, put it below that one and leave out its id",
                        place);
    }

    /** Each cell's column and text in turn. */
    private static List<Object> textsOf(List<Sheet.Cell> row) {
        List<Object> texts = new ArrayList<>(2 * row.size());
        for (Sheet.Cell cell : row) {
            texts.add(cell.column());
            texts.add(HeadedSheet.text(cell));
        }
        return texts;
    }

    private ObjectDraft start(DataNode.Place place) {
        ObjectDraft entry = new ObjectDraft(place);
        entries.put(lastId, entry);
        meanings.forEach((index, meaning) -> {
            Column column = meaning.column();
            if (column.equals(Column.ID)
                    || (!column.ofChild() && column.group().isEmpty() && REQUIRED.contains(column.key()))) {
                entry.values.put(column, DataNode.ofNull(grid.place(place.line(), index)));
            }
        });
        return entry;
    }

    private void putOwn(
            ObjectDraft owner, Column column, Map<Headings.End, Sheet.Cell> ends, boolean isLater, boolean lacksId) {
        String before = owner.typed.putIfAbsent(column, typed(ends));
        DataNode.Place place = grid.place(ends.values().iterator().next());
        if (before == null && !(isLater && lacksId)) {
            owner.values.put(column, value(column, ends, known.percentStats.contains(column.key())));
        } else if (!typed(ends).equals(before)) {
            fault(
                    (lacksId ? "with no id, this row adds to " : "this row adds to ") + Names.quote(lastId) + " of row "
                            + owner.place().line() + ", which has " + (before == null ? "nothing" : Names.quote(before))
                            + " here; give the row an id of its own, or leave this blank",
                    place);
        }
    }

    private ObjectDraft readChild(Map<Column, Map<Headings.End, Sheet.Cell>> slot, DataNode.Place place) {
        ObjectDraft child = new ObjectDraft(place);
        for (Column first : List.of(Column.STAT, Column.BEHAVIOUR, Column.OP)) {
            Optional.ofNullable(slot.remove(first))
                    .ifPresent(ends -> child.values.put(first, value(first, ends, false)));
        }
        DataNode soFar = child.toNode("");
        List<String> stats = Vocabulary.texts(soFar, "stat");
        boolean inPercent = stats.isEmpty()
                || known.percentStats.containsAll(stats)
                || Vocabulary.text(soFar, "op")
                        .filter(Names.of(Op.PERCENT)::equalsIgnoreCase)
                        .isPresent();
        slot.forEach((column, ends) -> {
            if (column.form() == Column.Form.WEIGHT && typed(ends).equalsIgnoreCase("always")) {
                child.values.put(Column.child("always", Column.Form.TRUTH), DataNode.of(true, place));
            } else {
                child.values.put(column, value(column, ends, inPercent));
            }
        });
        return child;
    }

    /** From one cell, or from those of a minimum and a maximum. */
    private DataNode value(Column column, Map<Headings.End, Sheet.Cell> ends, boolean inPercent) {
        List<DataNode> nodes = new ArrayList<>(ends.size());
        for (Sheet.Cell cell : ends.values()) {
            DataNode node = cells.read(cell, column.form(), inPercent);
            if (node.problem().isPresent()) {
                return Column.Family.TIER.has(column)
                        ? DataNode.unreadable(
                                node.problem().orElseThrow()
                                        + "; this column holds values for that rarity, so head a field of your own \"field: "
                                        + column.key() + "\"",
                                node.place())
                        : node;
            }
            nodes.add(node);
        }
        DataNode first = nodes.get(0);
        if (column.form() == Column.Form.WEIGHT) {
            boolean isPercent = typed(ends).endsWith("%");
            if (first.number() > 0
                    && percentWeights.computeIfAbsent(column.ofChild() ? lastId : "", absent -> isPercent)
                            != isPercent) {
                return DataNode.unreadable(
                        "some of these weights are percentages and some are not; write them all alike", first.place());
            }
        }
        if (!ends.containsKey(Headings.End.BOTH) && !ends.containsKey(Headings.End.MIN)) {
            return DataNode.unreadable("this maximum has no minimum", first.place());
        }
        if (nodes.size() > 1
                && (ends.containsKey(Headings.End.BOTH) || !nodes.stream().allMatch(DataNode::isNumber))) {
            return DataNode.unreadable("give one range, or one minimum and one maximum", first.place());
        }
        return nodes.size() == 1 ? first : DataNode.of(nodes, first.place());
    }

    /** Puts what an entry gives under the key for its kind. */
    private void resolveGift(ObjectDraft entry) {
        DataNode gift = entry.values.get(Column.GIVES);
        if (gift == null || !gift.isText()) {
            return;
        }
        entry.values.remove(Column.GIVES);
        String id = gift.text();
        Set<String> kinds = known.kindsOfGift(id);
        if (kinds.isEmpty() && id.equalsIgnoreCase(Items.ANY)) {
            return;
        }
        boolean isNothing = kinds.isEmpty() && id.equalsIgnoreCase(NOTHING);
        String kind = isNothing ? NOTHING : known.onlyKindOfGift(id).orElse("");
        if (kind.isEmpty()) {
            fault(
                    kinds.isEmpty()
                            ? Names.unknown("table, base, unique or type", id, known.gifts())
                            : Names.quote(id) + " is a " + String.join(" and a ", kinds)
                                    + "; put it in a column that is headed with the one that you mean",
                    gift.place());
            return;
        }
        Column column = section.column(kind).orElseThrow();
        Map<Column, DataNode> rest = new LinkedHashMap<>(entry.values);
        entry.values.clear();
        entry.values.put(column, isNothing ? DataNode.of(true, gift.place()) : gift);
        entry.values.putAll(rest);
        if (rest.containsKey(column)) {
            fault("this entry already has a " + kind, gift.place());
        }
    }

    private DataNode.Place placeOf(Column column, DataNode.Place row) {
        return meanings.entrySet().stream()
                .filter(meaning -> meaning.getValue().column().equals(column))
                .map(meaning -> grid.place(row.line(), meaning.getKey()))
                .findFirst()
                .orElse(row);
    }

    /** Always false, for the tests that end in it. */
    private boolean fault(String problem, DataNode.Place place) {
        if (faults.size() < Finding.MOST) {
            faults.add(DataNode.unreadable(problem, place));
        }
        return false;
    }

    private static String typed(Map<Headings.End, Sheet.Cell> ends) {
        return ends.size() == 1
                ? HeadedSheet.text(ends.values().iterator().next())
                : ends.values().stream().map(HeadedSheet::text).collect(Collectors.joining(".."));
    }
}
