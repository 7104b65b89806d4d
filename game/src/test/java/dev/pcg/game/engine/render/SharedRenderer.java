package dev.pcg.game.engine.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.gl.Graphics;
import dev.pcg.gl.Window;
import java.util.List;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One renderer for all the tests of a class, as making one takes seconds in software. None may leave an OpenGL error. */
public final class SharedRenderer implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    private Window window;
    private Renderer renderer;

    public Renderer renderer() {
        return renderer;
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        window = Graphics.headless(400, 400);
        renderer = new Renderer();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertEquals(List.of(), window.takeErrors());
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (window != null) {
            renderer.close();
            List<String> errors = window.takeErrors();
            window.close();
            assertEquals(List.of(), errors);
        }
    }
}
