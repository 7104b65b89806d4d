package dev.pcg.preview;

import dev.pcg.item.AffixKind;
import dev.pcg.item.Item;
import dev.pcg.item.balance.Odds;
import dev.pcg.param.NumberType;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.Typeface;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An item's tooltip. */
final class ItemCard implements Figure {
    private static final Color BONUS = new Color(0x8FB4FF);
    /** In heights of a line of text. */
    private static final double WIDTH = 21;

    private record Line(String text, double size, Color colour, double spaceBefore) {}

    private final List<Line> lines = new ArrayList<>();
    private final Color rarity;

    /** A card that says, after each line that chance decided, how many items of its recipe have the same. */
    ItemCard(Item item, Odds odds) {
        this(item);
        List<String> chances = new ArrayList<>(List.of(
                chance(item.rarity(), odds.rarities().get(item.rarity())),
                chance(item.baseName(), odds.bases().get(item.base()))));
        item.affixes()
                .forEach(bonus -> chances.add(chance(
                        bonus.name(),
                        (bonus.kind() == AffixKind.UNIQUE ? odds.uniques() : odds.affixes()).get(bonus.id()))));
        addAll(List.of(odds.isExact() ? "Odds" : "Odds, estimated"), 0.9, Inks.TEXT);
        chances.forEach(text -> lines.add(new Line(text, 0.8, Inks.FAINT_TEXT, 0)));
    }

    ItemCard(Item item) {
        rarity = new Color(item.colour());
        lines.add(new Line(item.title(), 1.3, rarity, 0));
        lines.add(new Line(item.subtitle(), 0.9, Inks.FAINT_TEXT, 0));
        addAll(item.statLines(), 1, Inks.TEXT);
        addAll(item.affixLines(), 1, BONUS);
        addAll(item.flavour().isEmpty() ? List.of() : List.of(item.flavour()), 0.8, Inks.shade(rarity, 0.8));
    }

    @Override
    public Dimension size() {
        return new Dimension(440, (int) (440 * height() / WIDTH));
    }

    @Override
    public void draw(Pen pen, Rectangle2D area) {
        double unit = Math.min(area.getWidth() / WIDTH, area.getHeight() / height());
        Shape card = new RoundRectangle2D.Double(
                area.getCenterX() - WIDTH * unit / 2, area.getY(), WIDTH * unit, height() * unit, unit, unit);
        pen.fill(card, Inks.PANEL);
        pen.stroke(card, Inks.shade(rarity, 0.7), 1.5);
        double y = area.getY() + 0.4 * unit;
        for (Line line : lines) {
            y += unit * (line.spaceBefore + 1.35 * line.size);
            double size = unit
                    * Math.max(
                            0.7 * line.size, Math.min(line.size, (WIDTH - 1.5) / Typeface.width(line.text, 100) * 100));
            String text = Typeface.fit(line.text, size, (WIDTH - 1) * unit);
            pen.text(text, area.getCenterX() - Typeface.width(text, size) / 2, y, size, line.colour);
        }
    }

    private double height() {
        return 1.5
                + lines.stream()
                        .mapToDouble(line -> line.spaceBefore + 1.35 * line.size)
                        .sum();
    }

    private void addAll(List<String> texts, double size, Color colour) {
        for (int i = 0; i < texts.size(); i++) {
            lines.add(new Line(texts.get(i), size, colour, i == 0 ? 0.6 : 0));
        }
    }

    private static String chance(String name, @Nullable Double share) {
        return name + ": " + NumberType.text(Math.round(1e4 * Objects.requireNonNull(share)) / 100.0) + "%";
    }
}
