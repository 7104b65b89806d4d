package dev.pcg.viewer.render;

import dev.pcg.gl.Driver;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.WidgetColours;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/**
 * Keeps the scene's picture until something in it changes. Without a graphics card, a costly picture is drawn roughly
 * while it keeps changing, and in full once it has been still for a moment.
 */
final class Refinement implements AutoCloseable {
    /** Draws the scene into a picture, after beginning it. */
    interface Painter {
        /** The share is that of the view's width which the picture has. */
        void paint(Framebuffer target, Vector2ic pixels, float share);
    }

    private static final int SAMPLES = 4;
    private static final float ROUGH_SHARE = 0.5f;
    private static final float STILL_SECONDS = 0.3f;

    private final Framebuffer smooth = new Framebuffer(SAMPLES);
    private final Framebuffer rough = new Framebuffer(0);
    private final Framebuffer kept = new Framebuffer(0);
    private final boolean isSoftware = Driver.isSoftware();
    private List<Object> drawnWith = List.of();
    private boolean isRough;
    private float stillSeconds;

    /**
     * @param look all that the picture depends on
     * @param seconds since the last frame; 0 for a frame that stands alone, such as a screenshot
     */
    Framebuffer picture(List<Object> look, Vector2ic pixels, boolean isCostly, float seconds, Painter painter) {
        stillSeconds += seconds;
        boolean mayBeRough = isSoftware && isCostly && seconds > 0;
        if (!look.equals(drawnWith)) {
            stillSeconds = 0;
        } else if (!isRough || (mayBeRough && stillSeconds < STILL_SECONDS)) {
            return kept;
        }
        drawnWith = look;
        isRough = mayBeRough && stillSeconds < STILL_SECONDS;
        float share = isRough ? ROUGH_SHARE : 1;
        Framebuffer target = isRough ? rough : smooth;
        painter.paint(
                target, new Vector2i((int) Math.ceil(share * pixels.x()), (int) Math.ceil(share * pixels.y())), share);
        kept.begin(pixels.x(), pixels.y(), WidgetColours.BACKGROUND);
        target.stretchOver(kept);
        return kept;
    }

    /** Whether it needs more frames to finish the picture. */
    boolean isRough() {
        return isRough;
    }

    void forget() {
        drawnWith = List.of();
    }

    @Override
    public void close() {
        smooth.close();
        rough.close();
        kept.close();
    }
}
