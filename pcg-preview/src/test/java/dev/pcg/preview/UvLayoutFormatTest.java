package dev.pcg.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.ship.Finish;
import dev.pcg.ship.Ship;
import dev.pcg.ship.Ships;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UvLayoutFormatTest {
    private static final int SIDE = 512;

    @TempDir
    Path folder;

    @Test
    void everyCornerIsDrawnOnAClearBackground() throws IOException {
        Ship ship = Ships.recipe(1)
                .preset("classic")
                .with(Ships.FINISH, Finish.PAINTED)
                .with(Ships.TEXTURE_SIZE, SIDE)
                .generate();
        Export.write(ship, folder.resolve("a.uv.png"));
        BufferedImage image = ImageIO.read(folder.resolve("a.uv.png").toFile());
        assertEquals(SIDE, image.getWidth());
        for (FloatBuffer uvs = ship.mesh().uvs(); uvs.hasRemaining(); ) {
            assertNotEquals(0, image.getRGB((int) (SIDE * uvs.get()), (int) (SIDE * uvs.get())) >>> 24);
        }
        assertTrue(Arrays.stream(image.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE)).anyMatch(pixel -> pixel == 0));
    }

    @Test
    void aFlatShipIsRefusedWithAdvice() {
        Path file = folder.resolve("a.uv.png");
        BadInputException fault = assertThrows(
                BadInputException.class, () -> Export.write(Ships.recipe(1).generate(), file));
        assertTrue(String.valueOf(fault.getMessage()).contains("--finish painted"));
        assertFalse(Files.exists(file));
    }
}
