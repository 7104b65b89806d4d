package dev.pcg.game.mode.raid.menu;

import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.Sound;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.MenuScreen;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.gear.Offer;
import dev.pcg.game.mode.raid.rules.mission.Debrief;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.item.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/** The pages of the dock: how the last level went, where to go next, and what can be bought. */
final class DockMenu {

    private static final float WIDTH = 470;
    private static final int SHOP_ROWS = 12;

    private final Client client;
    private final RaidRules raid;
    private final ObjIntConsumer<Order> orders;
    private final Menu.Entry leaving;

    DockMenu(Client client, RaidRules raid, ObjIntConsumer<Order> orders, Menu.Entry leaving) {
        this.client = client;
        this.raid = raid;
        this.orders = orders;
        this.leaving = leaving;
    }

    /** An entry that places an offer's order, and then runs something. While the offer is refused, it is grey and says why. */
    static Menu.Entry entry(Offer offer, Audio audio, ObjIntConsumer<Order> orders, Runnable then) {
        String price = offer.price() == 0 ? "" : (offer.price() < 0 ? "+" : "") + Math.abs(offer.price()) + " scrap";
        Item item = offer.order() == RaidOrder.BUY ? offer.item() : null;
        Icon icon = item != null
                ? Icon.of(Slot.of(item))
                : switch (offer.order()) {
                    case REPAIR -> Icon.HEALTH;
                    case SALVAGE -> Icon.SCRAP;
                    case UPGRADE, RAISE_RARITY -> Icon.KEY_TRIANGLE;
                    default -> Icon.MODULE;
                };
        if (!offer.isAvailable()) {
            return new Menu.Entry(
                            offer.label(), () -> price, offer.refusal(), way -> audio.signal(Sound.REFUSED), false)
                    .with(icon, Style.UNAVAILABLE);
        }
        IntConsumer action = way -> {
            orders.accept(offer.order(), offer.value());
            audio.signal(Sound.BUILD);
            then.run();
        };
        return new Menu.Entry(offer.label(), () -> price, offer.help(), action, false)
                .with(icon, item == null ? Style.TEXT : ItemCard.colour(item));
    }

    /** The choice of site, under the debrief of any level that led here. */
    void open() {
        List<Site> sites = raid.sites();
        List<Menu.Entry> entries = new ArrayList<>();
        for (Site site : sites) {
            int position = entries.size();
            entries.add(new Menu.Entry(
                            "Launch: " + site.name(),
                            () -> site.biome().name(),
                            "Fly to this site",
                            way -> leave(RaidOrder.LAUNCH, position),
                            false)
                    .with(Icon.ENGINE, DockCards.colour(site)));
        }
        if (raid.canRetire()) {
            entries.add(Menu.Entry.of("Go home", "End the raid here, as a winner", () -> leave(RaidOrder.RETIRE, 0))
                    .with(Icon.KEY_STAR, Style.ACCENT));
        }
        entries.add(Menu.Entry.of(
                        "Inventory",
                        "Fit, salvage and craft items",
                        () -> client.openMenu(new Inventory(client, raid, orders)))
                .with(Icon.MODULE, Style.TEXT));
        entries.add(Menu.Entry.of("Shop", "Repairs, upgrades and items", () -> openShop(0))
                .with(Icon.SCRAP, Style.TEXT));
        entries.add(leaving.with(Icon.KEY_SQUARE, Style.TEXT));
        Menu menu = new Menu(DockCards.TOP, WIDTH, 44, entries);
        Runnable card = () -> show(
                menu.selected() < sites.size()
                        ? DockCards.site(overlay(), sites.get(menu.selected()))
                        : DockCards.status(overlay(), raid.career()));
        client.openMenu(new MenuScreen(client, "Before level " + sites.get(0).level(), menu, card, () -> {}));
        Debrief debrief = raid.progress().debrief();
        if (debrief != null) {
            openDebrief(debrief);
        }
    }

    private void openDebrief(Debrief debrief) {
        boolean isEnding = debrief.level() == Tuning.RUN.lastLevel();
        Menu menu =
                new Menu(DockCards.TOP, WIDTH, 44, List.of(Menu.Entry.of("Go on to the dock", "", client::closeMenu)));
        Runnable cards = () -> {
            show(DockCards.debrief(overlay(), debrief));
            if (isEnding) {
                Cards.note(
                                overlay(),
                                RaidReport.ENDING + " Go home a winner, or fly on for as long as you last.",
                                WIDTH)
                        .at(Menu.LEFT, 210, 1);
            }
        };
        client.openMenu(new MenuScreen(
                client,
                isEnding ? "The raid is won" : "Level " + debrief.level() + " cleared",
                menu,
                cards,
                client::closeMenu));
    }

    private void leave(RaidOrder order, int value) {
        orders.accept(order, value);
        client.closeMenu();
    }

    private void openShop(int selected) {
        List<Menu.Entry> entries = new ArrayList<>();
        List<Offer> offers = Stream.concat(raid.workshop().services().stream(), raid.workshop().shop().stream())
                .toList();
        for (Offer offer : offers) {
            int place = entries.size();
            entries.add(entry(offer, client.audio, orders, () -> {
                client.closeMenu();
                openShop(place);
            }));
        }
        entries.add(Menu.Entry.of("Back", "", client::closeMenu));
        Menu menu = new Menu(DockCards.TOP, WIDTH, Math.min(40, 40f * SHOP_ROWS / entries.size()), entries)
                .select(selected);
        Runnable card = () -> {
            Item item = menu.selected() < offers.size()
                    ? offers.get(menu.selected()).item()
                    : null;
            show(
                    item == null
                            ? DockCards.status(overlay(), raid.career())
                            : ItemCard.of(
                                    overlay(), "FOR SALE", item, raid.career().rivalOf(item)));
        };
        client.openMenu(
                new MenuScreen(client, "Shop: " + raid.career().scrap + " scrap", menu, card, client::closeMenu));
    }

    private Overlay overlay() {
        return client.renderer.overlay();
    }

    private static void show(Overlay.Part card) {
        card.at(DockCards.LEFT, DockCards.TOP, 1);
    }
}
