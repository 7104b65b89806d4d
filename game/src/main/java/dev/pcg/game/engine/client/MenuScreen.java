package dev.pcg.game.engine.client;

import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import java.util.List;
import java.util.stream.Stream;

/**
 * A menu over a screen.
 *
 * @param beside draws whatever else there is to see
 * @param back what the back key does
 */
public record MenuScreen(Client client, String title, Menu menu, Runnable beside, Runnable back) implements Screen {
    /** Opens a plain list, with a way back at its end. */
    static MenuScreen openPage(Client client, String title, float rowHeight, Stream<Menu.Entry> entries) {
        List<Menu.Entry> all = Stream.concat(entries, Stream.of(Menu.Entry.of("Back", "", client::closeMenu)))
                .toList();
        MenuScreen page =
                new MenuScreen(client, title, new Menu(140, 480, rowHeight, all), () -> {}, client::closeMenu);
        client.openMenu(page);
        return page;
    }

    @Override
    public void handle() {
        if (client.controls.wasPressed(MenuKey.BACK)) {
            back.run();
        } else {
            menu.handle(client.controls, client.audio, client.mouseScale());
        }
    }

    @Override
    public void frame(boolean inCharge) {
        Overlay overlay = client.renderer.overlay();
        Cards.shade(overlay);
        Style.label(overlay, "menu title", title, 620, 0, 38, Style.TEXT).at(Menu.LEFT + 16, 56, 1);
        menu.draw(overlay);
        beside.run();
    }
}
