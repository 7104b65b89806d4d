package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the numbers of one sheet, in whichever style it was saved. One that could be read in two ways is refused. */
final class Numerals {
    private static final int LONGEST = 80;
    private static final Pattern NUMBER = Pattern.compile("([+-]?)([0-9.,' \u2019]*[0-9])([eE][+-]?[0-9]{1,3})? ?(%?)");
    private static final Pattern DOUBTFUL = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");
    private static final Pattern GROUPED = Pattern.compile("[1-9][0-9]{0,2}([.,' \u2019])[0-9]{3}(\\1[0-9]{3})*");
    private static final Pattern DIGITS = Pattern.compile("[0-9]*");
    private static final Pattern NO_DIGIT = Pattern.compile("[^0-9]");
    private static final Pattern BETWEEN =
            Pattern.compile("(?i) ?(\\.\\.\\.?|[\u2026~]|to) ?|(?<=[0-9%]) ?[-\u2013\u2014] ?");
    private static final MathContext SPREADSHEET_DIGITS = new MathContext(15);
    private static final MathContext ALL_DIGITS = new MathContext(17);

    /** A number as it is shown, so 15 for "15%". */
    record Numeral(BigDecimal shown, boolean isPercent) {
        BigDecimal fraction() {
            return isPercent ? shown.movePointLeft(2) : shown;
        }
    }

    /** The decimal marks that the sheet's other numbers prove it to use or, with none, that its format suggests. */
    private final Set<Character> marks = new TreeSet<>();

    private final boolean proven;

    Numerals(Sheet sheet) {
        for (Sheet.Cell cell : sheet.cells()) {
            if (cell.kind() == Sheet.Kind.TEXT && !isWholeNumber(cell.text())) {
                for (Matcher end : ends(Names.plain(cell.text()))) {
                    String digits = end.group(2);
                    int mark = markIn(digits);
                    if (mark >= 0 && !DOUBTFUL.matcher(digits).matches()) {
                        marks.add(digits.charAt(mark));
                    }
                }
            }
        }
        proven = !marks.isEmpty();
        if (!proven) {
            marks.add(sheet.decimalMark());
        }
    }

    /** The one number of a cell, or the two ends of its range; none if it holds anything else. */
    List<Numeral> in(Sheet.Kind kind, String text) {
        if (isWholeNumber(text)) {
            return List.of(new Numeral(new BigDecimal(text), false));
        }
        List<Numeral> numerals = new ArrayList<>();
        for (Matcher end : ends(text)) {
            String digits = end.group(2);
            int mark = DOUBTFUL.matcher(digits).matches() ? resolve(kind, digits) : markIn(digits);
            String whole = mark < 0 ? digits : digits.substring(0, mark);
            String fraction = mark < 0 ? "" : digits.substring(mark + 1);
            if (!(DIGITS.matcher(whole).matches() || GROUPED.matcher(whole).matches())
                    || !DIGITS.matcher(fraction).matches()) {
                return List.of();
            }
            String plain = end.group(1) + "0" + NO_DIGIT.matcher(whole).replaceAll("") + "." + fraction
                    + Objects.requireNonNullElse(end.group(3), "");
            numerals.add(new Numeral(new BigDecimal(plain), !end.group(4).isEmpty()));
        }
        return numerals;
    }

    /** A number in the fewest digits that give it back, and in a form that cannot be doubted. */
    static String text(double number, boolean inRange) {
        if (number == (int) number) {
            return Integer.toString((int) number);
        }
        BigDecimal digits =
                new BigDecimal(number, fitsSpreadsheet(number) ? SPREADSHEET_DIGITS : ALL_DIGITS).stripTrailingZeros();
        String text =
                Math.abs(digits.scale()) > 20 || Math.abs(number) >= 1e15 ? digits.toString() : digits.toPlainString();
        return inRange && DOUBTFUL.matcher(text.replace("-", "")).matches() ? text + "0" : text;
    }

    /** Whether a spreadsheet program keeps all its digits. */
    static boolean fitsSpreadsheet(double number) {
        return number == (int) number || new BigDecimal(number, SPREADSHEET_DIGITS).doubleValue() == number;
    }

    /** Where the decimal mark of "1,234" is, or -1 if that is a thousand and more. */
    private int resolve(Sheet.Kind kind, String digits) {
        int at = digits.length() - 4;
        if (kind == Sheet.Kind.NUMBER || (marks.size() == 1 && marks.contains(digits.charAt(at)))) {
            return at;
        }
        if (marks.size() == 1 && proven) {
            return -1;
        }
        throw new BadInputException(Names.quote(digits) + " could be a decimal or a number of thousands; write "
                + digits + "0 or " + digits.replaceAll("[.,]", ""));
    }

    /** The last point or comma, unless it is one of several alike, which group thousands. */
    private static int markIn(String digits) {
        int at = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        return at >= 0 && digits.indexOf(digits.charAt(at)) == at ? at : -1;
    }

    /** Most cells are this or words, and need no pattern. */
    private static boolean isWholeNumber(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isDigit(text.charAt(i))) {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= LONGEST;
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }

    private static List<Matcher> ends(String text) {
        if (text.isEmpty() || text.length() > LONGEST || Character.isLetter(text.charAt(0))) {
            return List.of();
        }
        List<Matcher> ends = Stream.of(BETWEEN.split(text.replace('\u2212', '-'), -1))
                .map(end -> NUMBER.matcher(end.replace('\u2013', '-')))
                .collect(toReadOnlyList());
        return ends.size() <= 2 && ends.stream().allMatch(Matcher::matches) ? ends : List.of();
    }
}
