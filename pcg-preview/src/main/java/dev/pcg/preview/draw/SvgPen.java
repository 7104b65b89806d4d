package dev.pcg.preview.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.io.XmlText;
import dev.pcg.mesh.Colours;
import dev.pcg.param.NumberType;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Draws as the elements of an SVG document. */
public final class SvgPen implements Pen {
    private static final String SEGMENT_LETTERS = "MLQCZ";
    private static final int[] SEGMENT_NUMBERS = {2, 2, 4, 6, 0};

    private final PrintWriter out;
    private final Set<Color> gradients = new HashSet<>();

    private SvgPen(PrintWriter out) {
        this.out = out;
    }

    public static void write(int width, int height, Consumer<Pen> drawing, OutputStream stream) throws IOException {
        PrintWriter out = new PrintWriter(stream, false, UTF_8);
        out.print(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\""
                        + height
                        + "\" viewBox=\"0 0 " + width + " " + height
                        + "\" font-family=\"Inter, Helvetica, Arial, sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
        SvgPen pen = new SvgPen(out);
        pen.fill(new Rectangle(width, height), Inks.BACKGROUND);
        drawing.accept(pen);
        out.print("</svg>\n");
        if (out.checkError()) {
            throw new IOException("the picture could not be written");
        }
    }

    @Override
    public void fill(Shape shape, Color colour) {
        out.print("<path d=\"" + outline(shape) + "\"" + paint("fill", colour) + "/>\n");
    }

    @Override
    public void stroke(Shape shape, Color colour, double width) {
        out.print("<path d=\"" + outline(shape) + "\" fill=\"none\"" + paint("stroke", colour)
                + attribute("stroke-width", width) + "/>\n");
    }

    @Override
    public void glow(Point2D at, double radius, Color colour) {
        String id = "glow-" + Integer.toHexString(colour.getRGB());
        if (gradients.add(colour)) {
            out.print("<radialGradient id=\"" + id + "\">");
            for (int i = 0; i < FALLOFF.size(); i++) {
                out.print("<stop" + attribute("offset", i / (FALLOFF.size() - 1.0)) + " stop-color=\""
                        + Colours.hex(colour.getRGB()) + "\""
                        + attribute("stop-opacity", FALLOFF.get(i) * colour.getAlpha() / 255) + "/>");
            }
            out.print("</radialGradient>\n");
        }
        out.print("<circle" + attribute("cx", at.getX()) + attribute("cy", at.getY()) + attribute("r", radius)
                + " fill=\"url(#" + id + ")\"/>\n");
    }

    @Override
    public void text(String text, double x, double y, double size, Color colour) {
        out.print("<text" + attribute("x", x) + attribute("y", y) + attribute("font-size", size) + paint("fill", colour)
                + ">" + XmlText.escape(text) + "</text>\n");
    }

    @Override
    public void image(BufferedImage image, Rectangle2D area) {
        out.print("<image" + attribute("x", area.getX()) + attribute("y", area.getY())
                + attribute("width", area.getWidth())
                + attribute("height", area.getHeight()) + " image-rendering=\"pixelated\" href=\"data:image/png;base64,"
                + Base64.getEncoder().encodeToString(ImagePng.of(image)) + "\"/>\n");
    }

    private static String outline(Shape shape) {
        StringBuilder path = new StringBuilder();
        double[] numbers = new double[6];
        for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int kind = segments.currentSegment(numbers);
            path.append(SEGMENT_LETTERS.charAt(kind));
            for (int i = 0; i < SEGMENT_NUMBERS[kind]; i++) {
                path.append(i == 0 ? "" : " ").append(number(numbers[i]));
            }
        }
        return path.toString();
    }

    private static String paint(String name, Color colour) {
        String opacity = colour.getAlpha() == 255 ? "" : attribute(name + "-opacity", colour.getAlpha() / 255.0);
        return " " + name + "=\"" + Colours.hex(colour.getRGB()) + "\"" + opacity;
    }

    private static String attribute(String name, double value) {
        return " " + name + "=\"" + number(value) + "\"";
    }

    private static String number(double value) {
        return NumberType.text(Math.round(value * 100) / 100.0);
    }
}
