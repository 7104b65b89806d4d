package dev.pcg.game.engine.client;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;

/** A menu that waits for one answer, in place of taking its usual keys. */
record Prompt(MenuScreen menu, String question, Runnable listener) implements Screen {
    @Override
    public void handle() {
        if (menu.client().controls.input.key() == GLFW_KEY_ESCAPE) {
            menu.client().closeMenu();
        } else {
            listener.run();
        }
    }

    @Override
    public void frame(boolean inCharge) {
        menu.frame(false);
        say(menu.client().renderer.overlay(), question);
    }

    /** At the foot of the view. */
    static void say(Overlay overlay, String text) {
        Style.label(overlay, "prompt", text, 860, 0, 17, Style.WARNING).at(Menu.LEFT + 18, overlay.height() - 46, 1);
    }
}
