package dev.pcg.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Content;
import dev.pcg.io.ListFormat;
import dev.pcg.item.Item;
import dev.pcg.item.ItemRoll;
import dev.pcg.item.roll.Decimals;

/** Items as tooltip cards in a terminal. */
public record Cards(boolean coloured) implements ListFormat {
    private static final int BONUS = 0x8FB4FF;
    private static final int FAINT = 0x8E99AA;

    @Override
    public String extension() {
        return "card";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return type == ItemRoll.class;
    }

    @Override
    public byte[] line(Content content) {
        return of(((ItemRoll) content).item()).getBytes(UTF_8);
    }

    /** It has no right edge, as the width of text in other scripts cannot be known. */
    public String of(Item item) {
        String edge = paint("\u2502 ", item.colour());
        String rule = "\u2500".repeat(40);
        StringBuilder card = new StringBuilder(paint("\u256D" + rule, item.colour()) + "\n");
        card.append(edge).append(paint(item.title(), item.colour())).append('\n');
        card.append(edge)
                .append(paint(item.subtitle() + ", power " + Decimals.text(item.power()), FAINT))
                .append('\n');
        card.append(paint("\u251C" + rule, item.colour())).append('\n');
        item.statLines().forEach(line -> card.append(edge).append(line).append('\n'));
        item.affixLines()
                .forEach(line ->
                        card.append(edge).append(paint("  " + line, BONUS)).append('\n'));
        item.fields()
                .values()
                .keySet()
                .forEach(field -> card.append(edge)
                        .append(paint(field + ": " + item.fields().text(field), FAINT))
                        .append('\n'));
        if (!item.flavour().isEmpty()) {
            card.append(edge).append(paint(item.flavour(), FAINT)).append('\n');
        }
        return card + paint("\u2570" + rule, item.colour()) + "\n";
    }

    private String paint(String text, int rgb) {
        return coloured
                ? "\u001B[38;2;" + (rgb >> 16) + ";" + ((rgb >> 8) & 255) + ";" + (rgb & 255) + "m" + text + "\u001B[0m"
                : text;
    }
}
