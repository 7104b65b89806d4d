package dev.pcg.game.mode.raid.menu;

import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.MenuScreen;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Offer;
import dev.pcg.game.mode.raid.rules.mission.Debrief;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.item.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/** The pages of the dock: what can be bought, and where to go next. */
final class DockMenu {
    private static final int UNAVAILABLE = 0xFF55616F;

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

    /** An entry that places an offer's order, and then runs something. It is grey while the offer is refused. */
    static Menu.Entry entry(Offer offer, ObjIntConsumer<Order> orders, Runnable then) {
        String price = offer.price() == 0 ? "" : (offer.price() < 0 ? "+" : "") + Math.abs(offer.price()) + " scrap";
        return new Menu.Entry(offer.label(), () -> price, offer.isAvailable() ? offer.help() : offer.refusal(), way -> {
                    orders.accept(offer.order(), offer.value());
                    then.run();
                }, false)
                .with(Icon.SCRAP, offer.isAvailable() ? Style.TEXT : UNAVAILABLE);
    }

    void open(int selected) {
        List<Menu.Entry> entries = new ArrayList<>();
        for (Site site : raid.sites()) {
            int position = entries.size();
            String help = site.biome().name() + ". " + site.twist().about() + " Prize: " + site.prize().name();
            entries.add(Menu.Entry.of("Launch: " + site.name(), help, () -> leave(RaidOrder.LAUNCH, position)));
        }
        if (raid.canRetire()) {
            entries.add(Menu.Entry.of("Go home", "End the raid here, as a winner", () -> leave(RaidOrder.RETIRE, 0)));
        }
        entries.add(Menu.Entry.of("Inventory", "Fit, salvage and craft items", () -> client.openMenu(new Inventory(client, raid, orders))));
        entries.add(Menu.Entry.of("Shop", "Repairs, upgrades and items", () -> openShop(0)));
        entries.add(leaving);
        client.openMenu(new MenuScreen(client, "Before level " + raid.sites().get(0).level(),
                new Menu(140, 440, 44, entries).select(selected), this::drawDebrief, () -> {}));
    }

    private void leave(RaidOrder order, int value) {
        orders.accept(order, value);
        client.closeMenu();
    }

    private void openShop(int selected) {
        List<Menu.Entry> entries = new ArrayList<>();
        List<Offer> offers = Stream.concat(raid.workshop().services().stream(), raid.workshop().shop().stream()).toList();
        for (Offer offer : offers) {
            int place = entries.size();
            entries.add(entry(offer, orders, () -> openShop(place)));
        }
        Menu menu = new Menu(140, 440, 40, entries).select(selected);
        client.openMenu(new MenuScreen(client, "Shop: " + raid.career().scrap + " scrap", menu, () -> {
            Item item = offers.get(menu.selected()).item();
            if (item != null) {
                ItemCard.of(client.renderer.overlay(), "FOR SALE", item, raid.career().fitted(Slot.of(item))).at(580, 140, 1);
            }
        }, () -> open(0)));
    }

    private void drawDebrief() {
        Career career = raid.career();
        Debrief debrief = raid.progress().debrief();
        List<List<String>> rows = new ArrayList<>(List.of(
                List.of("Scrap", String.valueOf(career.scrap)),
                List.of("Hull", Math.round(career.hull) + " / " + Math.round(career.loadout().hull()))));
        if (debrief != null) {
            rows.add(List.of("Time", Style.clock(debrief.seconds() * World.TICKS_PER_SECOND)));
            rows.add(List.of("Destroyed", debrief.kills() + " of " + debrief.enemies()));
            rows.add(List.of("Secrets", debrief.secretsFound() + " of " + debrief.secrets()));
            rows.add(List.of("Accuracy", debrief.accuracy() + "%"));
            debrief.bonuses().forEach(bonus -> rows.add(List.of(bonus.name(), "+" + bonus.scrap())));
        }
        String title = debrief == null ? "DOCKED" : debrief.site().toUpperCase(Locale.ROOT);
        Cards.table(client.renderer.overlay(), "dock", title, rows, 0, 300, 0, 140).at(580, 140, 1);
    }
}
