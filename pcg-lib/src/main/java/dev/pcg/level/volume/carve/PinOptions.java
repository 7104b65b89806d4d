package dev.pcg.level.volume.carve;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.PinnedRoom;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What follows a pin's size and place: {@code +safe}, and properties such as {@code +keeper=Ada}. */
final class PinOptions {
    private static final String SAFE = "safe";
    /** With no leading zeros, so that a code such as 007 stays text. */
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?");

    private PinOptions() {}

    static PinnedRoom apply(List<String> options, PinnedRoom pin) {
        boolean safe = false;
        Map<String, Object> values = new LinkedHashMap<>();
        for (String option : options) {
            int equals = option.indexOf('=');
            String name = (equals < 0 ? option : option.substring(0, equals)).strip();
            if (name.equalsIgnoreCase(SAFE) == (equals >= 0)) {
                throw new BadInputException(
                        "after a pin, write +safe or +NAME=VALUE, not " + Names.quote("+" + option));
            }
            if (option.contains("@")) {
                throw new BadInputException(
                        "a pin's place comes before " + Names.quote("+" + name) + "; in a value, write @ as %40");
            }
            safe |= equals < 0;
            if (equals >= 0
                    && values.put(
                                    unescape(name),
                                    valueOf(option.substring(equals + 1).strip()))
                            != null) {
                throw new BadInputException("the property " + Names.quote(name) + " is given twice");
            }
        }
        return (safe ? pin.asSafe() : pin).withProperties(new CustomProperties(values));
    }

    static String format(PinnedRoom pin) {
        StringBuilder text = new StringBuilder(pin.safe() ? "+" + SAFE : "");
        pin.properties()
                .values()
                .forEach((name, value) -> text.append('+')
                        .append(name.equalsIgnoreCase(SAFE) ? Names.escape(name, letter -> false) : escape(name))
                        .append('=')
                        .append(textOf(value)));
        return text.toString();
    }

    private static Object valueOf(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        return NUMBER.matcher(text).matches() ? Double.valueOf(text) : unescape(text);
    }

    private static String textOf(Object value) {
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).toPlainString();
        }
        if (value instanceof String text) {
            boolean looksLikeText = !text.equals("true")
                    && !text.equals("false")
                    && !NUMBER.matcher(text).matches();
            return looksLikeText ? escape(text) : Names.escape(text, letter -> false);
        }
        return value.toString();
    }

    private static String escape(String text) {
        return Names.escape(text, letter -> Character.isLetterOrDigit(letter) || "-_./".indexOf(letter) >= 0);
    }

    private static String unescape(String text) {
        try {
            return Names.unescape(text);
        } catch (IllegalArgumentException stray) {
            throw new BadInputException(
                    "in " + Names.quote(text) + ", write % as %25, + as %2B and a comma as %2C", stray);
        }
    }
}
