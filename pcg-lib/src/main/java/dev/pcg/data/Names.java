package dev.pcg.data;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.internal.Bytes;
import dev.pcg.internal.Unicode;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Looks up what users name, and words the error when they miss. */
public final class Names {
    private static final int LONGEST_QUOTE = 60;

    private static final int MOST_LISTED = 30;
    private static final int SHORTEST_WITH_SLIP = 4;
    private static final Pattern ENDLESS_WORD = Pattern.compile("(?<!\\S)(\\S{200})\\S{4,}(\\S{100})");

    private Names() {}

    /**
     * The candidate with the given name.
     *
     * @param what the kind of thing sought, for the message: "preset"
     * @throws BadInputException if there is none, suggesting the nearest
     */
    public static <T> T find(String what, String name, Collection<T> candidates, Function<? super T, String> nameOf) {
        for (T candidate : candidates) {
            if (nameOf.apply(candidate).equals(name)) {
                return candidate;
            }
        }
        throw new BadInputException(
                unknown(what, name, candidates.stream().map(nameOf).collect(toReadOnlyList())));
    }

    /** Says that a name is unknown, with the likely intended one or else all of them. */
    public static String unknown(String what, String name, Collection<String> known) {
        String advice = nearest(name, known)
                .map(guess -> "did you mean " + quote(guess) + "?")
                .orElse(
                        known.isEmpty()
                                ? "there are none"
                                : "choose from "
                                        + String.join(
                                                ", ",
                                                known.stream()
                                                        .limit(MOST_LISTED)
                                                        .collect(toReadOnlyList()))
                                        + (known.size() > MOST_LISTED ? ", ..." : ""));
        return "unknown " + what + " " + quote(name) + "; " + advice;
    }

    /** How a constant is spelled in flags and files: {@code SPLIT_LEVEL} is {@code split-level}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A field's name for people to read: {@code routeLength} is {@code route length}. */
    public static String spaced(String field) {
        return field.replaceAll("[A-Z]", " $0").toLowerCase(Locale.ROOT);
    }

    /** The user's text made safe for a one-line message. */
    public static String quote(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + start.replaceAll("\\p{Cc}", "?") + "'";
    }

    /** A message made safe for a terminal or a log, whatever a file put in it: lines of plain words, none of them endless. */
    public static String printable(String message) {
        return ENDLESS_WORD
                .matcher(message.replaceAll("[\\p{Cc}&&[^\\n]]", "?"))
                .replaceAll("$1...$2");
    }

    /** Whether two different names are the same but for case, or for one slip of a finger. */
    public static boolean areAlike(String a, String b) {
        return !a.equals(b)
                && Math.abs(a.length() - b.length()) <= 1
                && a.length() >= SHORTEST_WITH_SLIP
                && a.length() <= LONGEST_QUOTE
                && edits(a.toLowerCase(Locale.ROOT), b.toLowerCase(Locale.ROOT), 1) <= 1;
    }

    private static Optional<String> nearest(String name, Collection<String> known) {
        if (name.length() > LONGEST_QUOTE) {
            return Optional.empty();
        }
        String typed = name.toLowerCase(Locale.ROOT);
        int allowed = Math.max(1, typed.replace("-", "").length() / 3);
        return known.stream()
                .filter(candidate -> Math.abs(candidate.length() - typed.length()) <= allowed
                        && edits(typed, candidate.toLowerCase(Locale.ROOT), allowed) <= allowed)
                .min(Comparator.comparingInt(candidate -> edits(typed, candidate.toLowerCase(Locale.ROOT), allowed)));
    }

    /** Insertions, deletions, substitutions and swaps of neighbours. It stops counting once there are more than the most. */
    private static int edits(String a, String b, int most) {
        int[] twoAbove = new int[b.length() + 1];
        int[] above = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int[] spare = twoAbove;
            twoAbove = above;
            above = row;
            row = spare;
            row[0] = i;
            int fewest = i;
            for (int j = 1; j <= b.length(); j++) {
                int substitute = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(substitute, Math.min(above[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
                }
                fewest = Math.min(fewest, row[j]);
            }
            if (fewest > most) {
                return fewest;
            }
        }
        return row[b.length()];
    }

    /** Text with each character that is not plain, and {@code %} itself, as the {@code %XX} of its UTF-8 bytes. */
    public static String escape(String text, IntPredicate isPlain) {
        StringBuilder escaped = new StringBuilder();
        for (int letter : text.codePoints().toArray()) {
            String one = Character.toString(letter);
            if (letter != '%' && isPlain.test(letter)) {
                escaped.append(one);
            } else {
                for (byte unit : one.getBytes(UTF_8)) {
                    escaped.append('%').append(Bytes.hex(unit).toUpperCase(Locale.ROOT));
                }
            }
        }
        return escaped.toString();
    }

    /** Undoes {@link #escape}, and reads a plus sign as a blank. A stray {@code %} is an illegal argument. */
    @SuppressWarnings("JdkObsolete") // Android 8 takes only the name of a charset.
    public static String unescape(String text) {
        try {
            return URLDecoder.decode(text, UTF_8.name());
        } catch (UnsupportedEncodingException required) {
            throw new IllegalStateException("every Java platform has UTF-8", required);
        }
    }

    /** Text as it reads: with no blanks around it, one kind of space, and its accents composed. */
    public static String plain(String text) {
        if (Unicode.isAscii(text)) {
            return text.strip();
        }
        return Unicode.nfc(text.replaceAll("\\p{Zs}", " ").strip());
    }
}
