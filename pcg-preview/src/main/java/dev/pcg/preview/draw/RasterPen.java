package dev.pcg.preview.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Draws into an image. */
public final class RasterPen implements Pen {
    private final Graphics2D graphics;

    private RasterPen(Graphics2D graphics) {
        this.graphics = graphics;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    public static BufferedImage paint(int width, int height, Consumer<Pen> drawing) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setBackground(Inks.BACKGROUND);
        graphics.clearRect(0, 0, width, height);
        drawing.accept(new RasterPen(graphics));
        graphics.dispose();
        return image;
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
        float[] steps = new float[FALLOFF.size()];
        Color[] colours = new Color[steps.length];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = i / (steps.length - 1f);
            colours[i] = Inks.fade(colour, FALLOFF.get(i) * colour.getAlpha() / 255);
        }
        graphics.setPaint(new RadialGradientPaint(at, (float) radius, steps, colours));
        graphics.fill(Signs.disc(at, radius));
    }

    @Override
    public void text(String text, double x, double y, double size, Color colour) {
        graphics.setColor(colour);
        graphics.setFont(Typeface.of(text, size));
        graphics.drawString(text, (float) x, (float) y);
    }

    @Override
    public void image(BufferedImage image, Rectangle2D area) {
        Rectangle pixels = area.getBounds();
        graphics.drawImage(image, pixels.x, pixels.y, pixels.width, pixels.height, null);
    }
}
