package dev.pcg.viewer.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.pcg.gl.Driver;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.Graphics;
import dev.pcg.gl.Window;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2i;
import org.junit.jupiter.api.Test;

class RefinementTest {
    private static final int TEAL = 0x008080;

    private final List<Integer> widths = new ArrayList<>();

    @Test
    void aCostlyPictureIsRoughWhileItChangesAndFinishedOnceItRests() {
        try (Window window = Graphics.headless(400, 400);
                Refinement refinement = new Refinement()) {
            int rough = Driver.isSoftware() ? 20 : 40;
            draw(refinement, "a screenshot", true, 0);
            draw(refinement, "cheap", false, 0.1f);
            draw(refinement, "moving", true, 0.1f);
            for (int frame = 0; frame < 2; frame++) {
                draw(refinement, "stopped", true, 0.1f);
            }
            assertEquals(List.of(40, 40, rough, rough), widths);
            assertEquals(Driver.isSoftware(), refinement.isRough());
            for (int frame = 0; frame < 9; frame++) {
                draw(refinement, "stopped", true, 0.1f);
            }
            assertEquals(Driver.isSoftware() ? List.of(40) : List.of(), widths.subList(4, widths.size()));
            assertFalse(refinement.isRough());
            assertEquals(List.of(), window.takeErrors());
        }
    }

    private void draw(Refinement refinement, String look, boolean isCostly, float seconds) {
        Framebuffer picture =
                refinement.picture(List.of(look), new Vector2i(40), isCostly, seconds, (target, pixels, share) -> {
                    target.begin(pixels.x(), pixels.y(), TEAL);
                    widths.add(pixels.x());
                });
        assertEquals(TEAL, picture.screenshot().getRGB(39, 0) & 0xFFFFFF);
    }
}
