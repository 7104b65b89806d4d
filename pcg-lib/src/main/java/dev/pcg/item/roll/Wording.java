package dev.pcg.item.roll;

import dev.pcg.item.Behaviour;
import dev.pcg.item.Effect;
import dev.pcg.item.GameFields;
import dev.pcg.item.Op;
import dev.pcg.item.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A designer's line of text, with names in braces for what is rolled. A plus before a name shows a number's sign. */
public final class Wording {
    public static final String VALUE = "value";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\+?)([^{}]*)\\}");

    private Wording() {}

    public static List<String> namesIn(String text) {
        List<String> names = new ArrayList<>();
        for (Matcher found = PLACEHOLDER.matcher(text); found.find(); ) {
            names.add(found.group(2));
        }
        return names;
    }

    /** The wording of a stat's modifier; empty for the usual one. */
    public static String of(Effect effect, Stat stat) {
        return effect.text().isEmpty()
                        && effect.op() == Op.ADD
                        && effect.sharedWith().isEmpty()
                ? stat.text()
                : effect.text();
    }

    /** The wording of a behaviour's modifier; empty for the usual one. */
    public static String of(Effect effect, Behaviour behaviour) {
        return effect.text().isEmpty() ? behaviour.text() : effect.text();
    }

    static String fill(String text, double value, GameFields params) {
        StringBuilder line = new StringBuilder();
        int done = 0;
        for (Matcher found = PLACEHOLDER.matcher(text); found.find(); done = found.end()) {
            String shown = found.group(2).equals(VALUE) ? Decimals.text(value) : params.text(found.group(2));
            line.append(text, done, found.start())
                    .append(shown.startsWith("-") ? "" : found.group(1))
                    .append(shown);
        }
        return line.append(text, done, text.length()).toString();
    }

    /** What follows a line that has no wording: " (skill: Nova)". */
    static String listed(GameFields params) {
        return params.isEmpty()
                ? ""
                : params.values().keySet().stream()
                        .map(name -> name + ": " + params.text(name))
                        .collect(Collectors.joining(", ", " (", ")"));
    }
}
