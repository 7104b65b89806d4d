package dev.pcg.preview.draw;

import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** The small shapes that mark things on maps. */
public final class Signs {
    private Signs() {}

    public static Shape polygon(Point2D... corners) {
        Path2D outline = new Path2D.Float();
        outline.moveTo(corners[0].getX(), corners[0].getY());
        for (int i = 1; i < corners.length; i++) {
            outline.lineTo(corners[i].getX(), corners[i].getY());
        }
        outline.closePath();
        return outline;
    }

    public static Shape disc(Point2D at, double radius) {
        return new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
    }

    public static Shape box(Point2D at, double width, double height) {
        return new Rectangle2D.Double(at.getX() - width / 2, at.getY() - height / 2, width, height);
    }

    public static void start(Pen pen, Point2D at, double radius) {
        outlined(pen, disc(at, 0.8 * radius), Inks.TEXT, radius);
    }

    public static void exit(Pen pen, Point2D at, double radius) {
        outlined(pen, star(at, 5, 1.25 * radius, 0.55 * radius, 0), Inks.TEXT, radius);
    }

    public static void key(Pen pen, Point2D at, double radius, KeyColour key) {
        Area shape = new Area(disc(new Point2D.Double(-0.6, 0), 0.62));
        shape.add(new Area(new Rectangle2D.Double(-0.2, -0.2, 1.5, 0.4)));
        shape.add(new Area(new Rectangle2D.Double(0.75, 0, 0.4, 0.62)));
        shape.subtract(new Area(disc(new Point2D.Double(-0.66, 0), 0.2)));
        shape.transform(new AffineTransform(radius, 0, 0, radius, at.getX(), at.getY()));
        outlined(pen, shape, Inks.of(key), radius);
    }

    public static void lock(Pen pen, Point2D at, double radius, KeyColour key) {
        Area shape = new Area(disc(new Point2D.Double(0, -0.35), 0.6));
        shape.subtract(new Area(disc(new Point2D.Double(0, -0.35), 0.3)));
        shape.add(new Area(new Rectangle2D.Double(-0.8, -0.2, 1.6, 1.1)));
        shape.transform(new AffineTransform(radius, 0, 0, radius, at.getX(), at.getY()));
        outlined(pen, shape, Inks.of(key), radius);
    }

    public static void shaft(Pen pen, Point2D at, double radius, boolean up) {
        outlined(pen, star(at, 3, radius, radius / 2, up ? 0 : Math.PI), Inks.DOOR, radius);
    }

    public static void arrow(Pen pen, Point2D at, double radius, Side way, Color colour) {
        outlined(pen, star(at, 3, radius, radius / 2, way.ordinal() * Math.PI / 2), colour, radius);
    }

    public static void diamond(Pen pen, Point2D at, double radius, Color colour) {
        outlined(pen, star(at, 2, radius, radius, 0), colour, radius);
    }

    private static Shape star(Point2D at, int points, double outer, double inner, double turn) {
        Point2D[] corners = new Point2D[2 * points];
        for (int i = 0; i < corners.length; i++) {
            double angle = turn + Math.PI * i / points;
            double reach = i % 2 == 0 ? outer : inner;
            corners[i] = new Point2D.Double(at.getX() + reach * Math.sin(angle), at.getY() - reach * Math.cos(angle));
        }
        return polygon(corners);
    }

    private static void outlined(Pen pen, Shape shape, Color colour, double radius) {
        pen.stroke(shape, Inks.BACKGROUND, 0.45 * radius);
        pen.fill(shape, colour);
    }
}
