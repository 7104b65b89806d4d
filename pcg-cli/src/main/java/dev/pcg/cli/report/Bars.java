package dev.pcg.cli.report;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Shares as a bar chart in a terminal. */
public final class Bars {
    private static final int LONGEST = 40;

    private Bars() {}

    /** A titled block, or nothing if there are no shares. */
    public static String of(String title, Map<String, Double> shares, Function<String, String> remark) {
        return of(title, shares, (label, share) -> percent(share) + remark.apply(label));
    }

    /** The same for amounts, without those that are 0. */
    public static String ofAmounts(String title, Map<String, Double> amounts) {
        return of(
                title, aboveZero(amounts), (label, amount) -> String.format(Locale.ROOT, "%14s", Facts.number(amount)));
    }

    public static Map<String, Double> aboveZero(Map<String, Double> figures) {
        Map<String, Double> some = new LinkedHashMap<>(figures);
        some.values().removeIf(figure -> figure == 0);
        return some;
    }

    private static String of(String title, Map<String, Double> shares, BiFunction<String, Double, String> figure) {
        double most = shares.values().stream().reduce(0.0, Math::max);
        int width = shares.keySet().stream().mapToInt(String::length).reduce(16, Math::max);
        StringBuilder text = new StringBuilder();
        shares.forEach((label, share) -> {
            String bar = "\u2588".repeat((int) Math.round(LONGEST * share / most));
            text.append(("  " + label + " ".repeat(width - label.length()) + figure.apply(label, share) + "  " + bar)
                            .stripTrailing())
                    .append('\n');
        });
        return shares.isEmpty() ? "" : title + "\n" + text + "\n";
    }

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%9.3f%%", 100 * share);
    }
}
