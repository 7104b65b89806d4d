package dev.pcg.game.client;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_1;

import dev.pcg.data.Names;
import dev.pcg.game.client.hud.Cards;
import dev.pcg.game.client.hud.ItemCard;
import dev.pcg.game.client.hud.Menu;
import dev.pcg.game.client.hud.Style;
import dev.pcg.game.client.input.Action;
import dev.pcg.game.client.input.Bindings;
import dev.pcg.game.client.input.Controls;
import dev.pcg.game.client.render.Overlay;
import dev.pcg.game.content.Faction;
import dev.pcg.game.content.Slot;
import dev.pcg.game.content.Upgrade;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Flight;
import dev.pcg.game.sim.Mode;
import dev.pcg.game.sim.Order;
import dev.pcg.game.sim.Simulation;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.raid.Career;
import dev.pcg.game.sim.raid.Loadout;
import dev.pcg.game.sim.raid.RaidRules;
import dev.pcg.item.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.ObjIntConsumer;

/** What a person has in a raid besides flying: weapons and supplies to choose, the inventory, the dock, and the save. */
final class RaidDeck implements Deck {
    private static final int FIND_TICKS = 4 * World.TICKS_PER_SECOND;

    private final Client client;
    private final Simulation simulation;
    private final RaidRules raid;
    private final ObjIntConsumer<Order> orders;
    private final SaveSlot slot;
    private int finds;
    private int findTick = -FIND_TICKS;

    RaidDeck(Client client, Simulation simulation, RaidRules raid, ObjIntConsumer<Order> orders, SaveSlot slot) {
        this.client = client;
        this.simulation = simulation;
        this.raid = raid;
        this.orders = orders;
        this.slot = slot;
        finds = simulation.count(EventKind.ITEM_FOUND);
    }

    @Override
    public Hint hint(Bindings bindings) {
        return Hint.forShooter(
                "FIND THE KEYCARDS",
                List.of(
                        "Follow the marker. Destroy the reactor behind the",
                        "locks, then reach the exit before it melts down."),
                bindings,
                List.of(
                        List.of("Open, boost", Hint.keys(bindings, Action.USE, Action.BOOST)),
                        List.of("Weapons", "1 to 6, wheel"),
                        List.of("Supply, gear", Hint.keys(bindings, Action.SUPPLY, Action.INVENTORY))));
    }

    @Override
    public Report report() {
        return Report.ofLevels(simulation, "Items found", simulation.count(EventKind.ITEM_FOUND));
    }

    @Override
    public List<Menu.Entry> pauseEntries() {
        return isExcursion() ? List.of(leaving()) : List.of();
    }

    @Override
    public void handle() {
        Controls controls = client.controls;
        int digit = controls.input.struck() - GLFW_KEY_1;
        int way = controls.wasPressed(Action.NEXT_WEAPON)
                ? 1
                : controls.wasPressed(Action.PREVIOUS_WEAPON) ? -1 : (int) -Math.signum(controls.input.scroll());
        if (controls.wasPressed(Action.INVENTORY)) {
            openInventory();
        } else if (controls.wasPressed(Action.SUPPLY)) {
            orders.accept(Order.USE_SUPPLY, 0);
        } else if (digit >= 0 && digit < Slot.WEAPONS.size()) {
            orders.accept(Order.CHOOSE_WEAPON, digit);
        } else if (way != 0) {
            List<Slot> fitted = Slot.WEAPONS.stream()
                    .filter(slot -> raid.career().fitted(slot) != null)
                    .toList();
            orders.accept(
                    Order.CHOOSE_WEAPON,
                    fitted.get(Math.floorMod(fitted.indexOf(raid.career().weapon) + way, fitted.size()))
                            .ordinal());
        }
    }

    @Override
    public void frame() {
        if (raid.isDocked() && !client.hasMenu()) {
            slot.save();
            openDock();
        }
        if (finds != simulation.count(EventKind.ITEM_FOUND)) {
            finds = simulation.count(EventKind.ITEM_FOUND);
            findTick = simulation.tick();
        }
        Item found = raid.career().lastFound;
        if (found != null && !client.hasMenu()) {
            Overlay overlay = client.renderer.overlay();
            String text = found.name()
                    + (raid.career().hold.contains(found)
                            ? "  ·  " + client.settings.bindings.label(Action.INVENTORY) + " to compare"
                            : "  ·  fitted");
            Style.label(overlay, "find", text, 600, 0.5f, 18, ItemCard.colour(found))
                    .at(
                            overlay.width() / 2 - 300,
                            overlay.height() - 170,
                            (findTick + FIND_TICKS - simulation.tick()) / 40f);
        }
    }

    /** Every order at the dock is saved, so that a bad reroll cannot be taken back. */
    private void order(Order order, int value) {
        orders.accept(order, value);
        slot.save();
    }

    private boolean isExcursion() {
        return simulation.setup().mode() != Mode.RAID;
    }

    private Menu.Entry leaving() {
        return Menu.Entry.of("Leave the raid", "Fly back out with the gear that you found, but not its prize", () -> {
            orders.accept(Order.LEAVE, 0);
            client.closeMenu();
        });
    }

    private void openInventory() {
        client.openMenu(new Inventory(client, raid, this::order));
    }

    private void openDock() {
        Career career = raid.career();
        List<Menu.Entry> entries = new ArrayList<>();
        entries.add(Menu.Entry.of("Launch", "", () -> {
            order(Order.LAUNCH, 0);
            client.closeMenu();
        }));
        entries.add(Menu.Entry.of("Inventory", "Fit and salvage items, and reroll their affixes", this::openInventory));
        entries.add(purchase("Repair", "Mend the whole hull", () -> Upgrade.REPAIR_PRICE, Order.REPAIR, 0));
        for (Upgrade upgrade : Upgrade.ALL) {
            entries.add(purchase(
                    "Upgrade " + Names.of(upgrade),
                    upgrade.help,
                    () -> Upgrade.price(career.bought(upgrade)),
                    Order.UPGRADE,
                    upgrade.ordinal()));
        }
        entries.add(
                isExcursion()
                        ? leaving()
                        : Menu.Entry.of("Suspend", "Go on from here another time", () -> {
                            if (slot.save()) {
                                client.showTitle();
                            }
                        }));
        client.openMenu(new MenuScreen(
                client,
                isExcursion()
                        ? "Before the raid"
                        : "Before level " + simulation.stage().number(),
                new Menu(140, 440, 44, entries),
                this::drawShip,
                () -> {}));
    }

    private Menu.Entry purchase(String label, String help, IntSupplier price, Order order, int value) {
        return new Menu.Entry(label, () -> price.getAsInt() + " scrap", help, way -> order(order, value), false);
    }

    private void drawShip() {
        Career career = raid.career();
        Loadout loadout = career.loadout();
        List<List<String>> rows = List.of(
                List.of("Scrap", String.valueOf(career.scrap)),
                List.of("Hull", Math.round(career.hull) + " / " + Math.round(loadout.hull())),
                List.of("Shield", String.valueOf(Math.round(loadout.shield()))),
                List.of("Top speed", Math.round(loadout.speed() * Flight.TOP_SPEED) + " m/s"),
                List.of("Gear power", String.valueOf(Math.round(loadout.power()))),
                List.of(
                        "Ahead",
                        Style.words(Names.of(
                                Faction.of(simulation.stage().level().recipe().seed())))),
                List.of("Their strength", Math.round(100 * career.director.pressure()) + "%"));
        Cards.table(client.renderer.overlay(), "dock", "DOCKED", rows, 0, 300, 0, 140)
                .at(580, 140, 1);
    }
}
