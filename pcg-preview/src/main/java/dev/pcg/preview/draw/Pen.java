package dev.pcg.preview.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws in pixels, y downward. Each picture is described once, and comes out as PNG or SVG by its pen. */
public interface Pen {
    /** A glow's opacity, at even steps from its middle to its rim. */
    List<Double> FALLOFF = List.of(1.0, 0.55, 0.24, 0.09, 0.025, 0.0);

    void fill(Shape shape, Color colour);

    /** Strokes with round ends and joins. */
    void stroke(Shape shape, Color colour, double width);

    /** Fills boxes so that no seam shows between those that touch. In an image, their edges move to whole pixels. */
    default void fill(List<Rectangle2D> boxes, Color colour) {
        Path2D all = new Path2D.Float();
        boxes.forEach(box -> all.append(box, false));
        fill(all, colour);
    }

    /** Fills the parallelogram of a corner and the two next to it, and strokes its edges unless their width is 0. */
    default void facet(Point2D corner, Point2D next, Point2D last, Color colour, Color edges, double width) {
        Shape shape = Signs.polygon(
                corner,
                next,
                new Point2D.Double(
                        next.getX() + last.getX() - corner.getX(), next.getY() + last.getY() - corner.getY()),
                last);
        fill(shape, colour);
        if (width > 0) {
            stroke(shape, edges, width);
        }
    }

    /** A light that fades from a colour at a point to nothing at a radius. */
    void glow(Point2D at, double radius, Color colour);

    /** One line of text, starting at x, with y on its baseline. */
    void text(String text, double x, double y, double size, Color colour);

    void image(BufferedImage image, Rectangle2D area);

    /** Text centred on a point, on a plate that keeps it readable over anything. */
    default void label(String text, double x, double y, double size, Color colour) {
        double width = Typeface.width(text, size);
        fill(
                new RoundRectangle2D.Double(
                        x - width / 2 - 0.45 * size, y - 0.75 * size, width + 0.9 * size, 1.5 * size, size, size),
                Inks.fade(Inks.BACKGROUND, 0.8));
        text(text, x - width / 2, y + 0.35 * size, size, colour);
    }
}
