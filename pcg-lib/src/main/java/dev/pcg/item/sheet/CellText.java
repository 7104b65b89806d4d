package dev.pcg.item.sheet;

import dev.pcg.internal.Unicode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text as it stands in cells and headings. */
final class CellText {
    /** What stands alone in a cell for no text at all, or before text that would be taken for something else. */
    static final String APOSTROPHE = "'";

    private static final Pattern MISTAKABLE = Pattern.compile(
            "(?is)'*+([=+@#-].*|true|false|total|sum|```.*|\\p{Sc}? ?[.,]?[0-9]([0-9e.,%~\u2013\u2014\u2026+ \\p{Sc}-]|to)*+|)");
    private static final Pattern FOOTER = Pattern.compile("(?i)total|sum");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s_-]+");
    private static final Pattern FULL_STOP = Pattern.compile("\\.$");
    private static final Pattern NEEDS_BACKSLASH = Pattern.compile("[\\\\,;|]");
    private static final String LIST_MARKS = ",;|\n";

    private CellText() {}

    /** Without case, blanks, hyphens and underscores, so that "Min Level" is {@code minLevel}. */
    static String squeezed(String text) {
        return SEPARATOR.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** The name that a heading gives a field, in whatever case it is typed: "Sell Price" is {@code sellPrice}. */
    static String camel(String heading) {
        StringBuilder name = new StringBuilder();
        for (String typed : SEPARATOR.split(heading.strip(), -1)) {
            String word = typed.equals(typed.toUpperCase(Locale.ROOT)) ? typed.toLowerCase(Locale.ROOT) : typed;
            String first = word.substring(0, Math.min(1, word.length()));
            name.append(name.length() == 0 ? first.toLowerCase(Locale.ROOT) : first.toUpperCase(Locale.ROOT))
                    .append(word.substring(first.length()));
        }
        return name.toString();
    }

    /** Whether an id, as it is typed, is rather the label of a row of sums. */
    static boolean isFooter(String typed) {
        return FOOTER.matcher(typed).matches();
    }

    /** The same for words that differ only in case, in the width of their letters or by a full stop. */
    static String gist(String word) {
        return FULL_STOP.matcher(Unicode.nfkc(word).toLowerCase(Locale.ROOT)).replaceFirst("");
    }

    /** Text that stays text: neither a formula, a number, a comment nor a blank. */
    static String guarded(String text) {
        return MISTAKABLE.matcher(text).matches() ? APOSTROPHE + text : text;
    }

    /** Undoes {@link #guarded}. Any other apostrophe, as in "'Twas", is part of the text. */
    static String unguarded(String cell) {
        return cell.startsWith(APOSTROPHE) && MISTAKABLE.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    /** The parts of a list. A backslash keeps the mark after it. */
    static List<String> split(String cell) {
        return split(cell, LIST_MARKS);
    }

    static List<String> split(String cell, String marks) {
        List<String> parts = new ArrayList<>();
        StringBuilder part = new StringBuilder();
        for (int at = 0; at < cell.length(); at++) {
            char letter = cell.charAt(at);
            if (letter == '\\' && at + 1 < cell.length() && (marks + '\\').indexOf(cell.charAt(at + 1)) >= 0) {
                part.append(cell.charAt(++at));
            } else if (marks.indexOf(letter) >= 0) {
                parts.add(part.toString().strip());
                part.setLength(0);
            } else {
                part.append(letter);
            }
        }
        parts.add(part.toString().strip());
        parts.removeIf(String::isEmpty);
        return parts;
    }

    static String joined(List<String> parts) {
        return parts.stream()
                .map(part -> NEEDS_BACKSLASH.matcher(part).replaceAll("\\\\$0"))
                .collect(Collectors.joining(", "));
    }
}
