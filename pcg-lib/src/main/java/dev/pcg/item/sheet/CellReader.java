package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import dev.pcg.item.Op;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Turns the cells of one sheet into values. A cell that cannot be read becomes a node that says why. */
final class CellReader {
    private static final List<String> YES =
            List.of("yes", "y", "true", "x", "1", "\u2713", "\u2714", "wahr", "vrai", "verdadero");
    private static final List<String> NO = List.of("no", "n", "false", "0", "falsch", "faux", "falso");
    /** Digits that are a code, such as 007, or more than a number holds. */
    private static final Pattern CODE = Pattern.compile("0[0-9]+|[0-9]{16,}");

    private static final Pattern MONEY = Pattern.compile("-?\\p{Sc} ?-?[0-9][0-9., ]*|-?[0-9][0-9., ]*\\p{Sc}");
    private static final Pattern DATE =
            Pattern.compile("[0-9]+[-./ ]+\\p{L}{3,}.*|\\p{L}{3,}[-./ ]+[0-9]+|[0-9]+([-./])[0-9]+\\1[0-9]+.*");
    /** A comma between digits is a decimal mark. */
    private static final Pattern DECIMAL_COMMA = Pattern.compile("([:=] ?[0-9]+),(?=[0-9]+ ?([,;|]|$))");

    private final HeadedSheet grid;
    private final Numerals numerals;

    CellReader(HeadedSheet grid) {
        this.grid = grid;
        numerals = new Numerals(grid.sheet());
    }

    /**
     * The value of a cell.
     *
     * @param inPercent for a stat's values, whether they are percentages, so that "15%" is 15
     */
    DataNode read(Sheet.Cell cell, Column.Form form, boolean inPercent) {
        DataNode.Place place = grid.place(cell);
        try {
            String typed = HeadedSheet.usable(cell);
            String text = CellText.unguarded(typed);
            return switch (form) {
                case TEXT -> DataNode.of(text, place);
                case UNIT -> DataNode.of(unit(typed), place);
                case OP -> DataNode.of(op(text), place);
                case NUMBER, GROWTH ->
                    DataNode.of(shown(one(cell, text), form == Column.Form.GROWTH, inPercent), place);
                case FACTOR -> DataNode.of(one(cell, text).fraction(), place);
                case WEIGHT -> DataNode.of(one(cell, text).shown(), place);
                case COUNT, VALUES -> range(some(cell, text), form == Column.Form.VALUES, inPercent, place);
                case LIST -> texts(CellText.split(text), place);
                case TRUTH -> DataNode.of(truth(text), place);
                case STACK ->
                    numerals.in(cell.kind(), text).isEmpty()
                            ? DataNode.of(truth(text), place)
                            : DataNode.of(shown(one(cell, text), false, false), place);
                case TAG_WEIGHTS -> tagWeights(text, place);
                case PARAM -> param(cell, typed, place);
                case FIELD -> field(cell, typed, place);
            };
        } catch (BadInputException fault) {
            return DataNode.unreadable(String.valueOf(fault.getMessage()), place);
        }
    }

    /** Whether a cell looks like a number or a range, even one that is in doubt. */
    boolean isNumeric(Sheet.Cell cell) {
        try {
            return !numerals.in(cell.kind(), HeadedSheet.text(cell)).isEmpty();
        } catch (BadInputException doubtful) {
            return true;
        }
    }

    /** A unit that is a word stands apart from its number, unless an apostrophe says just what it is. */
    static String unit(String typed) {
        return typed.startsWith(CellText.APOSTROPHE)
                ? typed.substring(1)
                : !typed.isEmpty() && Character.isLetter(typed.charAt(0)) ? " " + typed : typed;
    }

    private static String op(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "%", "+%" -> Names.of(Op.PERCENT);
            case "+", "flat" -> Names.of(Op.ADD);
            default -> text;
        };
    }

    private static boolean truth(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new BadInputException("expected yes or no, found " + Names.quote(text));
        }
        return YES.contains(word);
    }

    private List<Numerals.Numeral> some(Sheet.Cell cell, String text) {
        List<Numerals.Numeral> ends = numerals.in(cell.kind(), text);
        if (ends.isEmpty()) {
            throw new BadInputException("expected a number, found " + Names.quote(text)
                    + (DATE.matcher(text).matches()
                            ? "; spreadsheets turn 3-8 into a date, so write a range as 3..8"
                            : ""));
        }
        return ends;
    }

    private Numerals.Numeral one(Sheet.Cell cell, String text) {
        List<Numerals.Numeral> ends = some(cell, text);
        if (ends.size() > 1) {
            throw new BadInputException("expected one number, found the range " + Names.quote(text));
        }
        return ends.get(0);
    }

    private static BigDecimal shown(Numerals.Numeral numeral, boolean ofStat, boolean inPercent) {
        if (numeral.isPercent() && !(ofStat && inPercent)) {
            String shown = numeral.shown().stripTrailingZeros().toPlainString();
            throw new BadInputException(
                    ofStat
                            ? shown
                                    + "% could mean several things here; write a plain number, or give the stat the unit %, or set a modifier's op to percent"
                            : "expected a plain number, found " + shown + "%");
        }
        return numeral.shown();
    }

    private static DataNode range(
            List<Numerals.Numeral> ends, boolean ofStat, boolean inPercent, DataNode.Place place) {
        List<DataNode> nodes = ends.stream()
                .map(end -> DataNode.of(shown(end, ofStat, inPercent), place))
                .collect(toReadOnlyList());
        return nodes.size() == 1 ? nodes.get(0) : DataNode.of(nodes, place);
    }

    private static DataNode texts(List<String> words, DataNode.Place place) {
        return DataNode.of(words.stream().map(word -> DataNode.of(word, place)).collect(toReadOnlyList()), place);
    }

    private DataNode tagWeights(String text, DataNode.Place place) {
        List<DataNode> rules = new ArrayList<>();
        for (String rule : CellText.split(DECIMAL_COMMA.matcher(text).replaceAll("$1\\\\,"))) {
            int mark = Math.max(rule.lastIndexOf(':'), rule.lastIndexOf('='));
            List<Numerals.Numeral> weight =
                    numerals.in(Sheet.Kind.TEXT, rule.substring(mark + 1).strip());
            if (mark <= 0 || weight.size() != 1) {
                throw new BadInputException(
                        "expected tags with weights, as in \"sword: 200, heavy: 0\", found " + Names.quote(rule));
            }
            Map<String, DataNode> fields = new LinkedHashMap<>();
            fields.put("tag", DataNode.of(rule.substring(0, mark).strip(), place));
            fields.put("weight", DataNode.of(shown(weight.get(0), false, false), place));
            rules.add(DataNode.of(fields, place));
        }
        return DataNode.of(rules, place);
    }

    private DataNode param(Sheet.Cell cell, String typed, DataNode.Place place) {
        // A range of negative numbers is guarded like a formula, and is still a range.
        String text = typed.startsWith("'-") && typed.contains("..") ? typed.substring(1) : typed;
        List<Numerals.Numeral> ends = text.startsWith(CellText.APOSTROPHE) ? List.of() : numerals.in(cell.kind(), text);
        List<String> words = CellText.split(CellText.unguarded(typed), "|");
        return !ends.isEmpty()
                ? range(ends, true, true, place)
                : words.size() == 1 ? DataNode.of(words.get(0), place) : texts(words, place);
    }

    private DataNode field(Sheet.Cell cell, String typed, DataNode.Place place) {
        if (MONEY.matcher(typed).matches()) {
            throw new BadInputException("write " + Names.quote(typed)
                    + " as a plain number, or put an apostrophe before it to keep it as text");
        }
        boolean isText = typed.startsWith(CellText.APOSTROPHE)
                || (cell.kind() == Sheet.Kind.TEXT && CODE.matcher(typed).matches());
        List<Numerals.Numeral> ends = isText ? List.of() : numerals.in(cell.kind(), typed);
        if (ends.size() == 1) {
            return DataNode.of(ends.get(0).fraction(), place);
        }
        return typed.equalsIgnoreCase("true") || typed.equalsIgnoreCase("false")
                ? DataNode.of(typed.equalsIgnoreCase("true"), place)
                : DataNode.of(CellText.unguarded(typed), place);
    }
}
