package dev.pcg.param;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.mesh.Colours;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An sRGB colour, {@code 0xRRGGBB}, typed as {@code #rrggbb}, {@code #rgb} or one of a few names. */
public record ColourType() implements ValueType<Integer> {
    private static final List<Map.Entry<String, Integer>> NAMED = List.of(
            Map.entry("red", 0xE5343C),
            Map.entry("orange", 0xF5862E),
            Map.entry("yellow", 0xF2CE3B),
            Map.entry("green", 0x35C877),
            Map.entry("cyan", 0x38CFDD),
            Map.entry("blue", 0x3571F0),
            Map.entry("purple", 0x9B55E6),
            Map.entry("pink", 0xF068B0),
            Map.entry("white", 0xE6ECF2));
    private static final Pattern HEX = Pattern.compile("(?:#|0x)?([0-9a-f]{6}|[0-9a-f]{3})");

    @Override
    public String describe() {
        return "#rrggbb or one of " + String.join(", ", choices());
    }

    @Override
    public Integer parse(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        Matcher hex = HEX.matcher(lower);
        if (hex.matches()) {
            return Integer.parseInt(
                    hex.group(1).length() == 3 ? hex.group(1).replaceAll("\\w", "$0$0") : hex.group(1), 16);
        }
        return NAMED.stream()
                .filter(named -> named.getKey().equals(lower))
                .findFirst()
                .orElseThrow(() -> reject(text))
                .getValue();
    }

    @Override
    public Integer check(Integer colour) {
        if (colour >>> 24 != 0) {
            throw reject(Integer.toHexString(colour));
        }
        return colour;
    }

    @Override
    public String format(Integer colour) {
        return Colours.hex(colour);
    }

    @Override
    public List<String> choices() {
        return NAMED.stream().map(Map.Entry::getKey).collect(toReadOnlyList());
    }
}
