package dev.pcg.gl;

import static org.lwjgl.nanovg.NanoVG.*;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_LEFT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_MIDDLE;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_TOP;
import static org.lwjgl.nanovg.NanoVG.NVG_CW;
import static org.lwjgl.nanovg.NanoVG.NVG_IMAGE_GENERATE_MIPMAPS;
import static org.lwjgl.nanovg.NanoVG.nvgArc;
import static org.lwjgl.nanovg.NanoVG.nvgBeginFrame;
import static org.lwjgl.nanovg.NanoVG.nvgBeginPath;
import static org.lwjgl.nanovg.NanoVG.nvgCreateFontMem;
import static org.lwjgl.nanovg.NanoVG.nvgCreateImageRGBA;
import static org.lwjgl.nanovg.NanoVG.nvgDeleteImage;
import static org.lwjgl.nanovg.NanoVG.nvgEndFrame;
import static org.lwjgl.nanovg.NanoVG.nvgFill;
import static org.lwjgl.nanovg.NanoVG.nvgFillColor;
import static org.lwjgl.nanovg.NanoVG.nvgFillPaint;
import static org.lwjgl.nanovg.NanoVG.nvgFontFace;
import static org.lwjgl.nanovg.NanoVG.nvgFontSize;
import static org.lwjgl.nanovg.NanoVG.nvgImagePattern;
import static org.lwjgl.nanovg.NanoVG.nvgImageSize;
import static org.lwjgl.nanovg.NanoVG.nvgIntersectScissor;
import static org.lwjgl.nanovg.NanoVG.nvgLineTo;
import static org.lwjgl.nanovg.NanoVG.nvgLinearGradient;
import static org.lwjgl.nanovg.NanoVG.nvgMoveTo;
import static org.lwjgl.nanovg.NanoVG.nvgRGBA;
import static org.lwjgl.nanovg.NanoVG.nvgRestore;
import static org.lwjgl.nanovg.NanoVG.nvgRoundedRect;
import static org.lwjgl.nanovg.NanoVG.nvgSave;
import static org.lwjgl.nanovg.NanoVG.nvgStroke;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeColor;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeWidth;
import static org.lwjgl.nanovg.NanoVG.nvgText;
import static org.lwjgl.nanovg.NanoVG.nvgTextAlign;
import static org.lwjgl.nanovg.NanoVG.nvgTextBounds;
import static org.lwjgl.nanovg.NanoVG.nvgTextBox;
import static org.lwjgl.nanovg.NanoVG.nvgTextBoxBounds;
import static org.lwjgl.nanovg.NanoVG.nvgTextLineHeight;
import static org.lwjgl.opengl.GL33C.*;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.system.MemoryUtil;

/** Flat shapes, text and images over a frame. Colours are {@code 0xAARRGGBB}. */
public final class Canvas implements AutoCloseable {
    public static final float TEXT_SIZE = 13;

    private static final String ELLIPSIS = "\u2026";

    private final long context = NanoVGGL3.nvgCreate(NanoVGGL3.NVG_ANTIALIAS);
    private final ByteBuffer font;
    private final NVGColor colour = NVGColor.create();
    private final NVGColor otherColour = NVGColor.create();
    private final NVGPaint paint = NVGPaint.create();

    private Box whole = new Box(0, 0, 0, 0);
    private float pixelsToPoint;
    private int clips;

    public Canvas(byte[] fontFile) {
        font = MemoryUtil.memAlloc(fontFile.length).put(0, fontFile);
        nvgCreateFontMem(context, "text", font, false);
    }

    public void begin(float width, float height, float scale) {
        whole = new Box(0, 0, width, height);
        pixelsToPoint = scale;
        nvgBeginFrame(context, width, height, scale);
        nvgFontFace(context, "text");
    }

    public void end() {
        nvgEndFrame(context);
    }

    /** Draws only what falls within a box. */
    public void within(Box box, Runnable drawing) {
        nvgSave(context);
        nvgIntersectScissor(context, box.x(), box.y(), box.width(), box.height());
        clips++;
        drawing.run();
        clips--;
        nvgRestore(context);
    }

    /** Fills a large box with an opaque colour, to whole pixels. A software renderer clears them far sooner than it shades them. */
    public void cover(Box box, int argb) {
        if (clips > 0) {
            fill(box, 0, argb);
            return;
        }
        end();
        int left = Math.round(box.x() * pixelsToPoint);
        int bottom = Math.round(box.bottom() * pixelsToPoint);
        glEnable(GL_SCISSOR_TEST);
        glScissor(
                left,
                Math.round(whole.height() * pixelsToPoint) - bottom,
                Math.max(0, Math.round(box.right() * pixelsToPoint) - left),
                Math.max(0, bottom - Math.round(box.y() * pixelsToPoint)));
        NVGColor parts = colour(argb);
        glClearColor(parts.r(), parts.g(), parts.b(), 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
        begin(whole.width(), whole.height(), pixelsToPoint);
    }

    public void fill(Box box, float radius, int argb) {
        outline(box, radius);
        nvgFillColor(context, colour(argb));
        nvgFill(context);
    }

    public void stroke(Box box, float radius, int argb) {
        outline(box.inset(0.5f, 0.5f), radius);
        draw(1, argb);
    }

    /** A line of some width along a box's edge. */
    public void stroke(Box box, float radius, float width, int argb) {
        outline(box, radius);
        draw(width, argb);
    }

    public void disc(float x, float y, float radius, int argb) {
        fill(Box.around(x, y, 2 * radius, 2 * radius), radius, argb);
    }

    /** Fills a box with a colour that changes from its left edge to its right. */
    public void fade(Box box, int leftArgb, int rightArgb) {
        outline(box, 0);
        NVGColor left = otherColour.set(colour(leftArgb));
        nvgFillPaint(context, nvgLinearGradient(context, box.x(), 0, box.right(), 0, left, colour(rightArgb), paint));
        nvgFill(context);
    }

    /** Fills the shape with the given corners: x and y in turn. */
    public void polygon(int argb, float... corners) {
        trace(corners);
        nvgFillColor(context, colour(argb));
        nvgFill(context);
    }

    /** Draws a line through the given corners: x and y in turn. */
    public void line(float width, int argb, float... corners) {
        trace(corners);
        draw(width, argb);
    }

    /** Part of the circle that fits a box, clockwise between two angles from its right. */
    public void arc(Box box, float fromRadians, float toRadians, float width, int argb) {
        nvgBeginPath(context);
        nvgArc(
                context,
                box.x() + box.width() / 2,
                box.y() + box.height() / 2,
                box.width() / 2,
                fromRadians,
                toRadians,
                NVG_CW);
        draw(width, argb);
    }

    /** One line in the middle of a box's height, at a share of the way across, and cut off at its edges. */
    public void text(String text, Box box, float across, float size, int argb) {
        float x = box.x() + across * Math.max(0, box.width() - width(text, size));
        nvgTextAlign(context, NVG_ALIGN_LEFT | NVG_ALIGN_MIDDLE);
        nvgFillColor(context, colour(argb));
        within(box, () -> nvgText(context, Math.round(x), Math.round(box.y() + box.height() / 2) + 0.5f, text));
    }

    /** Wraps text to a box's width, from its top. */
    public void paragraph(String text, Box box, int argb) {
        prepareParagraph();
        nvgFillColor(context, colour(argb));
        nvgTextBox(context, box.x(), box.y(), box.width(), text);
    }

    public float paragraphHeight(String text, float width) {
        float[] bounds = new float[4];
        prepareParagraph();
        nvgTextBoxBounds(context, 0, 0, width, text, bounds);
        return bounds[3];
    }

    public float width(String text, float size) {
        nvgFontSize(context, size);
        return nvgTextBounds(context, 0, 0, text, (FloatBuffer) null);
    }

    /** The text, or as much of it as fits a width with an ellipsis after it. */
    public String fitted(String text, float width, float size) {
        if (text.isEmpty() || width(text, size) <= width + 0.5f) {
            return text;
        }
        int fits = 0;
        for (int over = text.codePointCount(0, text.length()); over - fits > 1; ) {
            int middle = (fits + over) / 2;
            if (width(text.substring(0, text.offsetByCodePoints(0, middle)) + ELLIPSIS, size) <= width) {
                fits = middle;
            } else {
                over = middle;
            }
        }
        return text.substring(0, text.offsetByCodePoints(0, fits)).stripTrailing() + ELLIPSIS;
    }

    /** Sends an image to the driver, and returns the number to draw and to {@link #forget} it by. */
    public int remember(BufferedImage image) {
        int width = image.getWidth();
        return send(image.getRGB(0, 0, width, image.getHeight(), null, 0, width), width, NVG_IMAGE_GENERATE_MIPMAPS);
    }

    /** The same for rows of colours that stay sharp squares at any size, such as the tiles of a map. */
    public int rememberSquares(int[] colours, int width) {
        return send(colours, width, NVG_IMAGE_NEAREST);
    }

    public void forget(int image) {
        nvgDeleteImage(context, image);
    }

    /** Draws an image in the middle of a box, as large as fits. */
    public void image(int image, Box box) {
        int[] width = new int[1];
        int[] height = new int[1];
        nvgImageSize(context, image, width, height);
        float scale = Math.min(box.width() / width[0], box.height() / height[0]);
        stretch(image, box.inset((box.width() - scale * width[0]) / 2, (box.height() - scale * height[0]) / 2));
    }

    /** Draws an image so that it fills a box. */
    public void stretch(int image, Box place) {
        outline(place, 0);
        nvgFillPaint(
                context,
                nvgImagePattern(context, place.x(), place.y(), place.width(), place.height(), 0, image, 1, paint));
        nvgFill(context);
    }

    @Override
    public void close() {
        NanoVGGL3.nvgDelete(context);
        MemoryUtil.memFree(font);
    }

    private int send(int[] colours, int width, int flags) {
        ByteBuffer pixels = MemoryUtil.memAlloc(4 * colours.length).order(ByteOrder.BIG_ENDIAN);
        for (int argb : colours) {
            pixels.putInt(Integer.rotateLeft(argb, 8));
        }
        int number = nvgCreateImageRGBA(context, width, colours.length / width, flags, pixels.flip());
        MemoryUtil.memFree(pixels);
        return number;
    }

    private void trace(float[] corners) {
        nvgBeginPath(context);
        nvgMoveTo(context, corners[0], corners[1]);
        for (int at = 2; at < corners.length; at += 2) {
            nvgLineTo(context, corners[at], corners[at + 1]);
        }
    }

    private void draw(float width, int argb) {
        nvgStrokeWidth(context, width);
        nvgStrokeColor(context, colour(argb));
        nvgStroke(context);
    }

    private void prepareParagraph() {
        nvgFontSize(context, TEXT_SIZE);
        nvgTextLineHeight(context, 1.35f);
        nvgTextAlign(context, NVG_ALIGN_LEFT | NVG_ALIGN_TOP);
    }

    private void outline(Box box, float radius) {
        nvgBeginPath(context);
        nvgRoundedRect(context, box.x(), box.y(), box.width(), box.height(), radius);
    }

    private NVGColor colour(int argb) {
        return nvgRGBA((byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24), colour);
    }
}
