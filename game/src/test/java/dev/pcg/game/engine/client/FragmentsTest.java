package dev.pcg.game.engine.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.gl.Graphics;
import dev.pcg.gl.Window;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class FragmentsTest {
    private static final Vector2ic PIXELS = new Vector2i(640, 360);

    @Test
    void noSceneShadesMoreThanSixFragmentsForEachPixel(@TempDir Path folder) {
        try (Window window = Graphics.headless(PIXELS.x(), PIXELS.y());
                Client client =
                        new Client(window, new Settings(), Audio.SILENT, new UserFolder(folder), remark -> {})) {
            // The mine takes long to reach, and is drawn as the cave and the station are.
            for (FrameScene scene : FrameScene.ALL.subList(1, FrameScene.ALL.size())) {
                double shaded = scene.measure(client, meter -> meter.fragmentsAfter(18, PIXELS));
                assertTrue(shaded > 2 && shaded <= 6, scene.name() + " shades " + shaded);
            }
            assertEquals(List.of(), window.takeErrors());
        }
    }
}
