package dev.pcg.preview.report;

import dev.pcg.io.XmlText;
import dev.pcg.item.Rarity;
import dev.pcg.item.Stat;
import dev.pcg.mesh.Colours;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A piece of a page. Anything else that is put into one is escaped, so that a table's words stay text. */
final class Html {
    static final Html NONE = new Html("");

    /** Ends the heading of a column of figures. */
    static final String FIGURES = "#";

    private static final MathContext SHOWN_DIGITS = new MathContext(3);

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /** Markup of our own. */
    static Html trusted(String markup) {
        return new Html(markup);
    }

    /** Pieces, text, and lists of either, in a row. */
    static Html of(Object... parts) {
        StringBuilder markup = new StringBuilder();
        for (Object part : parts) {
            markup.append(
                    part instanceof Html html
                            ? html.markup
                            : part instanceof List<?> list
                                    ? of(list.toArray()).markup
                                    : XmlText.escape(part.toString()));
        }
        return new Html(markup.toString());
    }

    /** An element. Its opening is ours, and is a name with any attributes. */
    static Html tag(String opening, Object... content) {
        return new Html("<" + opening + ">" + of(content).markup + "</" + opening.split(" ", 2)[0] + ">");
    }

    static Html section(String id, String title, String explanation, Object... content) {
        return tag("section id=\"" + id + "\"", tag("h2", title), tag("p", explanation), of(content), trusted("\n"));
    }

    static Html card(String title, Object... content) {
        return tag("div class=\"card\"", title.isEmpty() ? NONE : tag("h3", title), of(content));
    }

    static Html cards(Object... cards) {
        return tag("div class=\"cards\"", cards);
    }

    static Html faint(Object text) {
        return tag("span class=\"faint\"", text);
    }

    /** A table of at most so many of its rows, or a remark if it has none. */
    static Html table(List<?> headings, List<List<Object>> rows, int most, String ifEmpty) {
        if (rows.isEmpty()) {
            return tag("p", ifEmpty);
        }
        List<Html> lines = new ArrayList<>(List.of(row("th", headings, headings)));
        rows.stream().limit(most).forEach(row -> lines.add(row("td", row, headings)));
        return of(tag("table", lines), rows.size() > most ? tag("p", "and " + (rows.size() - most) + " more") : NONE);
    }

    static Html rarity(Rarity rarity) {
        return tag(
                "span",
                tag("i class=\"swatch\" style=\"background:" + Colours.hex(rarity.colour()) + "\""),
                Stat.title(rarity.id()));
    }

    /** A part of a bar, as a share of the longest. */
    static Html segment(double share, String colour) {
        return share <= 0
                ? NONE
                : tag("i style=\"width:" + coordinate(Math.max(0.5, 100 * share)) + "%;background:" + colour + "\"");
    }

    static Html bar(Object segments) {
        return tag("div class=\"bar\"", segments);
    }

    /** To three digits, or in whole numbers if it has more. */
    static String number(double value) {
        return Math.abs(value) >= 1000
                ? new DecimalFormat("#,##0", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value)
                : new BigDecimal(value, SHOWN_DIGITS).stripTrailingZeros().toPlainString();
    }

    static String percent(double share) {
        return number(100 * share) + "%";
    }

    static String coordinate(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    @Override
    public String toString() {
        return markup;
    }

    private static Html row(String cell, List<?> values, List<?> headings) {
        List<Html> cells = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            boolean isFigure = !(headings.get(i) instanceof String heading) || heading.endsWith(FIGURES);
            Object value = cell.equals("th") && isFigure && values.get(i) instanceof String heading
                    ? heading.substring(0, heading.length() - 1)
                    : values.get(i);
            cells.add(tag(isFigure ? cell + " class=\"number\"" : cell, value));
        }
        return of(tag("tr", cells), trusted("\n"));
    }
}
