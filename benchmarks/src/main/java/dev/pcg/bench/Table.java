package dev.pcg.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** A Markdown table, and the ways that its numbers are written. */
final class Table {
    private final StringBuilder text = new StringBuilder();

    Table(String... headings) {
        row(headings);
        text.append("|---".repeat(headings.length)).append("|\n");
    }

    void row(String... cells) {
        text.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    static String time(double nanos) {
        return scaled(nanos, "ns", "µs", "ms", "s");
    }

    static String size(double bytes) {
        return bytes < 1 ? "0" : scaled(bytes, "B", "kB", "MB", "GB");
    }

    /** In bold if it misses its goal. */
    static String times(double ratio, boolean misses) {
        return marked(String.format(Locale.ROOT, "%.1f×", ratio), misses);
    }

    static String marked(String figure, boolean misses) {
        return misses ? "**" + figure + "**" : figure;
    }

    static String rate(double bytes, double nanos) {
        return size(1e9 * bytes / nanos) + "/s";
    }

    static String code(String text) {
        return "`" + text + "`";
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private static String scaled(double value, String... units) {
        int unit = (int) Math.max(0, Math.min(units.length - 1, Math.log10(value) / 3));
        return new BigDecimal(value / Math.pow(1000, unit), new MathContext(3)).toPlainString() + " " + units[unit];
    }
}
