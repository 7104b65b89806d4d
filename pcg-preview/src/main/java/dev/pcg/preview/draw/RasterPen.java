package dev.pcg.preview.draw;

import dev.pcg.mesh.Colours;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Draws into an image. What comes by the thousand is written straight to its pixels, as Java2D is slow to start a shape. */
public final class RasterPen implements Pen {
    private static final float[] GLOW = new float[FALLOFF.size() + 1];

    static {
        for (int step = 0; step < FALLOFF.size(); step++) {
            GLOW[step] = FALLOFF.get(step).floatValue();
        }
    }

    private final Graphics2D graphics;
    private final int[] pixels;
    private final int columns;
    private final int rows;

    private RasterPen(Bitmap bitmap) {
        graphics = bitmap.image.createGraphics();
        pixels = bitmap.pixels;
        columns = bitmap.image.getWidth();
        rows = bitmap.image.getHeight();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    public static BufferedImage paint(int width, int height, Consumer<Pen> drawing) {
        return bitmap(width, height, drawing).image;
    }

    public static Bitmap bitmap(int width, int height, Consumer<Pen> drawing) {
        Bitmap bitmap = new Bitmap(width, height);
        Arrays.fill(bitmap.pixels, Inks.BACKGROUND.getRGB());
        RasterPen pen = new RasterPen(bitmap);
        drawing.accept(pen);
        pen.graphics.dispose();
        return bitmap;
    }

    @Override
    public void fill(List<Rectangle2D> boxes, Color colour) {
        int rgb = colour.getRGB();
        double opacity = colour.getAlpha() / 255.0;
        for (Rectangle2D box : boxes) {
            int left = column(box.getX() + 0.5);
            int right = column(box.getMaxX() + 0.5);
            for (int y = row(box.getY() + 0.5), bottom = row(box.getMaxY() + 0.5); y < bottom; y++) {
                if (opacity == 1) {
                    Arrays.fill(pixels, y * columns + left, y * columns + right, rgb);
                } else {
                    for (int at = y * columns + left; at < y * columns + right; at++) {
                        pixels[at] = Colours.mix(pixels[at], rgb, opacity);
                    }
                }
            }
        }
    }

    /** A pixel's share of the fill and of the edge follows from how far inside its middle is. */
    @Override
    public void facet(Point2D corner, Point2D next, Point2D last, Color colour, Color edges, double width) {
        float ux = (float) (next.getX() - corner.getX());
        float uy = (float) (next.getY() - corner.getY());
        float vx = (float) (last.getX() - corner.getX());
        float vy = (float) (last.getY() - corner.getY());
        float area = Math.abs(ux * vy - uy * vx);
        if (area == 0) {
            return;
        }
        float perU = 1 / (float) Math.sqrt(ux * ux + uy * uy);
        float perV = 1 / (float) Math.sqrt(vx * vx + vy * vy);
        double middleX = corner.getX() + (ux + vx) / 2;
        double middleY = corner.getY() + (uy + vy) / 2;
        float line = (float) width;
        float rim = (1 + line) / 2;
        double reachX = (Math.abs(ux) + Math.abs(vx)) / 2 + rim;
        double reachY = (Math.abs(uy) + Math.abs(vy)) / 2 + rim;
        int left = column(middleX - reachX + 0.5);
        int right = column(middleX + reachX + 0.5);
        int rgb = colour.getRGB();
        int edgeRgb = edges.getRGB();
        for (int y = row(middleY - reachY + 0.5), bottom = row(middleY + reachY + 0.5); y < bottom; y++) {
            float dx = (float) (left + 0.5 - middleX);
            float dy = (float) (y + 0.5 - middleY);
            for (int at = y * columns + left; at < y * columns + right; at++, dx++) {
                float inside = Math.min(
                        (area / 2 - Math.abs(ux * dy - uy * dx)) * perU,
                        (area / 2 - Math.abs(vx * dy - vy * dx)) * perV);
                if (inside >= rim) {
                    pixels[at] = rgb;
                } else if (inside > -rim) {
                    int filled = Colours.mix(pixels[at], rgb, Math.max(0, Math.min(1, inside + 0.5f)));
                    pixels[at] = Colours.mix(filled, edgeRgb, Math.min(Math.min(1, line), rim - Math.abs(inside)));
                }
            }
        }
    }

    @Override
    public void fill(Shape shape, Color colour) {
        graphics.setColor(colour);
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width) {
        graphics.setColor(colour);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    @Override
    public void glow(Point2D at, double radius, Color colour) {
        int rgb = colour.getRGB();
        float opacity = colour.getAlpha() / 255f;
        int lastStep = FALLOFF.size() - 1;
        float stepsPerPixel = (float) (lastStep / radius);
        for (int y = row(at.getY() - radius), bottom = row(at.getY() + radius + 1); y < bottom; y++) {
            float dy = (float) (y + 0.5 - at.getY());
            double reach = Math.sqrt(Math.max(0, radius * radius - dy * dy));
            for (int x = column(at.getX() - reach + 0.5), right = column(at.getX() + reach + 0.5); x < right; x++) {
                float dx = (float) (x + 0.5 - at.getX());
                float steps = Math.min(lastStep, stepsPerPixel * (float) Math.sqrt(dx * dx + dy * dy));
                int step = (int) steps;
                float share = GLOW[step] + (steps - step) * (GLOW[step + 1] - GLOW[step]);
                pixels[y * columns + x] = Colours.mix(pixels[y * columns + x], rgb, opacity * share);
            }
        }
    }

    @Override
    public void text(String text, double x, double y, double size, Color colour) {
        graphics.setColor(colour);
        graphics.setFont(Typeface.of(text, size));
        graphics.drawString(text, (float) x, (float) y);
    }

    @Override
    public void image(BufferedImage image, Rectangle2D area) {
        Rectangle whole = area.getBounds();
        graphics.drawImage(image, whole.x, whole.y, whole.width, whole.height, null);
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns, (int) x));
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows, (int) y));
    }
}
