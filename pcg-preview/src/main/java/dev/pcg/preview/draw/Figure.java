package dev.pcg.preview.draw;

import java.awt.Dimension;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.BiConsumer;

/** A drawing of content that fits whatever area it is given. */
public interface Figure {
    /** One line of a legend: a sign, drawn about a point, and what it means. */
    record Entry(String meaning, BiConsumer<Pen, Point2D> sign) {}

    /** The size in pixels at which it looks its best. */
    Dimension size();

    void draw(Pen pen, Rectangle2D area);

    /** What the content calls itself, or nothing. */
    default String name() {
        return "";
    }

    default List<Entry> legend() {
        return List.of();
    }
}
