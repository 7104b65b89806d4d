package dev.pcg.batch;

import dev.pcg.Metrics;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import java.math.BigDecimal;
import java.util.function.DoublePredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A test of one metric: a comparison such as {@code loops>=2}, or a range such as {@code loops=2..}, which no shell disturbs. */
record MetricCondition(String metric, DoublePredicate admits) {
    private static final Pattern FORM = Pattern.compile("([^<>=!]+)(<=|>=|==|!=|<|>|=)([^<>=!]+)");
    private static final int LONGEST = 200;

    static MetricCondition parse(String text) {
        Matcher parts = FORM.matcher(Names.plain(text)
                .replace("\u2265", ">=")
                .replace("\u2264", "<=")
                .replace('\u2212', '-'));
        if (text.length() > LONGEST || !parts.matches()) {
            throw new BadInputException("expected one metric with a range, such as loops=2.. or loops=..5, or with one"
                    + " of < <= = != >= > and a number, such as \"loops >= 2\", where a shell needs the quotes and"
                    + " the spaces; found " + Names.quote(text));
        }
        String sign = parts.group(2);
        String operand = parts.group(3);
        return new MetricCondition(
                parts.group(1).strip(),
                operand.contains("..") ? range(sign, operand, text) : comparison(sign, number(operand, text)));
    }

    boolean holds(Metrics metrics) {
        return admits.test(metrics.get(metric));
    }

    private static DoublePredicate range(String sign, String range, String text) {
        String[] ends = range.split("\\.\\.", 2);
        // With three dots, 0...5 could end at 0.5 or at 5.
        if (range.contains("...") || (ends[0].isBlank() && ends[1].isBlank()) || sign.matches("[<>].*")) {
            throw new BadInputException(
                    Names.quote(text) + " must end in = or != and a range, such as 2..5, 2.. or ..5");
        }
        double least = ends[0].isBlank() ? Double.NEGATIVE_INFINITY : number(ends[0], text);
        double most = ends[1].isBlank() ? Double.POSITIVE_INFINITY : number(ends[1], text);
        if (least > most) {
            throw new BadInputException("the range in " + Names.quote(text) + " is reversed; write " + ends[1].strip()
                    + ".." + ends[0].strip());
        }
        DoublePredicate within = comparison(">=", least).and(comparison("<=", most));
        return sign.equals("!=") ? within.negate() : within;
    }

    private static double number(String digits, String text) {
        try {
            return new BigDecimal(digits.strip()).doubleValue();
        } catch (NumberFormatException notNumber) {
            throw new BadInputException(
                    Names.quote(text) + " must end in a number, such as 2 or 0.5, or a range of them", notNumber);
        }
    }

    private static DoublePredicate comparison(String sign, double bound) {
        return value -> {
            // Exports print a float's shortest digits, and those must compare as equal to it.
            double other = value == (float) value && (value != Math.rint(value)) ? (float) bound : bound;
            return switch (sign) {
                case "<" -> value < other;
                case "<=" -> value <= other;
                case ">" -> value > other;
                case ">=" -> value >= other;
                case "!=" -> value != other;
                default -> value == other;
            };
        };
    }
}
