package dev.pcg.game.engine.client;

import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.engine.ui.Table;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A menu over a screen.
 *
 * @param beside draws whatever else there is to see
 * @param back what the back key does
 * @param opener the action that opened it, if that closes it too
 */
public record MenuScreen(
        Client client,
        String title,
        Menu menu,
        Runnable beside,
        Runnable back,
        @Nullable Action opener) implements Screen {
    private static final float TABLE_ROW = 30;
    private static final int TABLE_ROWS = 16;

    public MenuScreen(Client client, String title, Menu menu, Runnable beside, Runnable back) {
        this(client, title, menu, beside, back, null);
    }

    /** A list in columns, which scrolls if it is long, with a way back at its end. */
    static MenuScreen table(Client client, String title, Table columns, float width, Stream<Menu.Entry> rows) {
        Menu menu = new Menu(156, width, TABLE_ROW, withBack(client, rows)).as(columns);
        menu.scrollBeyond(TABLE_ROWS);
        return new MenuScreen(client, title, menu, () -> {}, client::closeMenu);
    }

    /** Opens a plain list, with a way back at its end. */
    static void openPage(Client client, String title, float rowHeight, Stream<Menu.Entry> entries) {
        Menu menu = new Menu(140, 480, rowHeight, withBack(client, entries));
        client.openMenu(new MenuScreen(client, title, menu, () -> {}, client::closeMenu));
    }

    private static List<Menu.Entry> withBack(Client client, Stream<Menu.Entry> entries) {
        return Stream.concat(entries, Stream.of(Menu.Entry.of("Back", "", client::closeMenu)))
                .toList();
    }

    @Override
    public void handle() {
        if (client.controls.wasPressed(MenuKey.BACK) || (opener != null && client.controls.wasPressed(opener))) {
            back.run();
        } else {
            menu.handle(client.controls, client.audio, client.mouseScale());
        }
    }

    @Override
    public void frame(boolean inCharge) {
        Overlay overlay = client.renderer.overlay();
        Cards.shade(overlay, menu.right());
        Style.label(overlay, "menu title", title, 620, 0, 38, Style.TEXT).at(Menu.LEFT + 16, 56, 1);
        menu.draw(overlay);
        beside.run();
    }
}
