package dev.pcg.preview.draw;

import dev.pcg.param.NumberType;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** The words on a map of space. Each name takes the first free place beside its point, or is left out. */
public final class Captions {
    /** In a smaller area words would hide the map. */
    public static final double NARROWEST = 500;

    private final Pen pen;
    private final Rectangle2D area;
    private final List<Rectangle2D> taken = new ArrayList<>();

    public Captions(Pen pen, Rectangle2D area) {
        this.pen = pen;
        this.area = area;
    }

    public static String kilometres(double metres) {
        return NumberType.text(Math.round(metres / 100) / 10.0) + " km";
    }

    /** Keeps later names off a disc. */
    public void spare(Point2D at, double radius) {
        taken.add(Signs.disc(at, radius).getBounds2D());
    }

    /** Names something of a radius in pixels; false if there was no room. */
    public boolean name(String text, Point2D at, double radius, double size, Color colour) {
        double width = Typeface.width(text, size) + size;
        double height = 1.5 * size;
        double across = radius + 2 + width / 2;
        double down = radius + 2 + height / 2;
        for (double[] step : new double[][] {{across, 0}, {-across, 0}, {0, down}, {0, -down}}) {
            Point2D middle = new Point2D.Double(at.getX() + step[0], at.getY() + step[1]);
            Rectangle2D plate = Signs.box(middle, width, height).getBounds2D();
            if (area.contains(plate) && taken.stream().noneMatch(plate::intersects)) {
                taken.add(plate);
                pen.label(text, middle.getX(), middle.getY(), size, colour);
                return true;
            }
        }
        return false;
    }

    /** A bar of a round length in the lower left corner. The scale is in pixels to a metre. */
    public void scaleBar(double scale) {
        double most = area.getWidth() / 5 / scale;
        double power = Math.pow(10, Math.floor(Math.log10(most)));
        double metres = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
        double left = area.getX() + 2;
        double bottom = area.getMaxY() - 4;
        Path2D bar = new Path2D.Double();
        bar.moveTo(left, bottom - 6);
        bar.lineTo(left, bottom);
        bar.lineTo(left + metres * scale, bottom);
        bar.lineTo(left + metres * scale, bottom - 6);
        pen.stroke(bar, Inks.FAINT_TEXT, 1.2);
        pen.text(kilometres(metres), left + 8, bottom - 7, 12.5, Inks.FAINT_TEXT);
        taken.add(new Rectangle2D.Double(left, bottom - 24, metres * scale, 28));
    }
}
