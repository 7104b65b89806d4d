package dev.pcg.item;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a stat is shown and valued. A table need not declare its stats; if it declares any, it must declare all.
 *
 * @param unit follows its numbers, such as {@code "%"} or {@code " m/s"}
 * @param power what one point of it adds to an item's power; negative where less is better
 * @param decimals how many its values have, so 0 for whole numbers; or {@link #AS_WRITTEN}
 * @param text the wording of modifiers that add to it, with {@code {value}} in it; empty for the usual one
 */
public record Stat(String id, String name, String unit, double power, int decimals, String text) {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|[-_ ]");

    /** For a stat whose values are as fine as those that the table gives it. */
    public static final int AS_WRITTEN = -1;

    /** A stat in the usual words, as fine as its values are written. */
    public Stat(String id, String name, String unit, double power) {
        this(id, name, unit, power, AS_WRITTEN, "");
    }

    /** A stat with no unit, worth 1 a point, and named after its id: {@code fireRate} is "Fire Rate". */
    public static Stat of(String id) {
        return new Stat(id, title(id), "", 1);
    }

    /** An id as a name. */
    public static String title(String id) {
        return Stream.of(BETWEEN_WORDS.split(id, -1)).map(Stat::capitalised).collect(Collectors.joining(" "));
    }

    private static String capitalised(String word) {
        if (word.isEmpty() || Character.getType(word.codePointAt(0)) != Character.LOWERCASE_LETTER) {
            return word;
        }
        int rest = word.offsetByCodePoints(0, 1);
        return word.substring(0, rest).toUpperCase(Locale.ROOT) + word.substring(rest);
    }

    /** Written out, since Java takes 15 ms to make a record's own the first time. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stat that
                && id.equals(that.id)
                && name.equals(that.name)
                && unit.equals(that.unit)
                && Double.compare(power, that.power) == 0
                && decimals == that.decimals
                && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
