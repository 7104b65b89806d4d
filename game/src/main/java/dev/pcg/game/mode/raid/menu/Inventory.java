package dev.pcg.game.mode.raid.menu;

import dev.pcg.data.Names;
import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.MenuScreen;
import dev.pcg.game.engine.client.Screen;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Offer;
import dev.pcg.item.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** What is fitted and what is in the hold, with each item's card beside that of the one that it would replace. */
public final class Inventory implements Screen {
    private static final float TOP = 150;
    private static final float COLUMN = 280;
    private static final float ROW = 34;
    private static final float CARDS_LEFT = Menu.LEFT + 2 * COLUMN + 24;

    private final Client client;
    private final RaidRules raid;
    private final ObjIntConsumer<Order> orders;
    private final Career career;
    private MenuScreen page;

    Inventory(Client client, RaidRules raid, ObjIntConsumer<Order> orders) {
        this.client = client;
        this.raid = raid;
        this.orders = orders;
        career = raid.career();
        page = list(0);
    }

    @Override
    public void handle() {
        if (client.controls.wasPressed(Action.INVENTORY) && !client.controls.wasPressed(MenuKey.BACK)) {
            client.closeMenu();
        } else {
            page.handle();
        }
    }

    @Override
    public void frame(boolean inCharge) {
        page.frame(inCharge);
    }

    public MenuScreen page() {
        return page;
    }

    /** Entries go by slot, and then by place in the hold. */
    private MenuScreen list(int selected) {
        List<Menu.Entry> entries = new ArrayList<>();
        for (int index = 0; index < Slot.ALL.size() + career.hold.size(); index++) {
            Item item = item(index);
            int chosen = index;
            boolean stowed = index >= Slot.ALL.size();
            boolean rerolls = item != null && Slot.of(item) != Slot.SUPPLY;
            entries.add(
                    item == null
                            ? Menu.Entry.of("No " + Names.of(Slot.ALL.get(index)), "", () -> {})
                                    .with(Icon.of(Slot.ALL.get(index)), Style.UNAVAILABLE)
                            : Menu.Entry.of(
                                            item.name(),
                                            stowed
                                                    ? "Choose it to fit or salvage it"
                                                    : rerolls ? "Choose it to craft it" : "",
                                            () -> page = stowed || rerolls ? actions(chosen, item, 0) : page)
                                    .with(Icon.of(Slot.of(item)), ItemCard.colour(item)));
        }
        Menu menu = new Menu(TOP, COLUMN, ROW, entries).breakAt(Slot.ALL.size()).select(selected);
        return new MenuScreen(
                client,
                "Inventory",
                menu,
                () -> {
                    heading("FITTED", 0);
                    heading("HOLD  " + career.hold.size() + " / " + Career.HOLD_SIZE, 1);
                    drawCards(menu.selected());
                },
                client::closeMenu);
    }

    /** With 0 from the end, the first offer is selected. */
    private MenuScreen actions(int index, Item item, int selectedFromEnd) {
        int place = index - Slot.ALL.size();
        List<Menu.Entry> entries = new ArrayList<>();
        List<Offer> offers =
                place >= 0 ? raid.workshop().forStowed(place) : raid.workshop().forFitted(Slot.of(item));
        for (Offer offer : offers) {
            // Counted from the end, as crafting adds rows above those that it was chosen by.
            int fromEnd = offers.size() - entries.size();
            entries.add(DockMenu.entry(
                    offer,
                    client.audio,
                    orders,
                    () -> page =
                            place >= 0 ? list(index) : actions(index, Objects.requireNonNull(item(index)), fromEnd)));
        }
        entries.add(Menu.Entry.of("Back", "", () -> page = list(index)));
        return new MenuScreen(
                client,
                item.name(),
                new Menu(TOP, 2 * COLUMN - 60, ROW, entries)
                        .select(selectedFromEnd == 0 ? 0 : Math.max(0, offers.size() - selectedFromEnd)),
                () -> drawCards(index),
                () -> page = list(index));
    }

    private @Nullable Item item(int index) {
        return index < Slot.ALL.size() ? career.fitted(Slot.ALL.get(index)) : career.hold.get(index - Slot.ALL.size());
    }

    private void heading(String text, int column) {
        Style.label(client.renderer.overlay(), "column " + column, text, COLUMN, 0, 13, Style.ACCENT)
                .at(Menu.LEFT + 18 + column * COLUMN, TOP - 26, 1);
    }

    private void drawCards(int index) {
        Overlay overlay = client.renderer.overlay();
        Style.label(overlay, "scrap", career.scrap + " scrap", ItemCard.WIDTH, 0, 20, Style.WARNING)
                .at(CARDS_LEFT, 72, 1);
        Item item = item(index);
        if (item == null) {
            return;
        }
        boolean stowed = index >= Slot.ALL.size();
        Item rival = stowed ? career.rivalOf(item) : null;
        ItemCard.of(overlay, stowed ? "IN THE HOLD" : "FITTED", item, rival).at(CARDS_LEFT, TOP - 26, 1);
        if (rival != null) {
            boolean wide = overlay.width() > CARDS_LEFT + 2 * ItemCard.WIDTH + 20;
            ItemCard.of(overlay, "FITTED NOW", rival, null)
                    .at(
                            CARDS_LEFT + (wide ? ItemCard.WIDTH + 10 : 0),
                            TOP - 26 + (wide ? 0 : ItemCard.height(item, rival) + 8),
                            1);
        }
    }
}
