package dev.pcg.game.mode.raid.menu;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_1;

import dev.pcg.data.Names;
import dev.pcg.game.combat.enemy.Faction;
import dev.pcg.game.combat.view.CombatCards;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.Controller;
import dev.pcg.game.engine.client.Hint;
import dev.pcg.game.engine.client.MenuScreen;
import dev.pcg.game.engine.client.Report;
import dev.pcg.game.engine.client.SaveSlot;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.input.Controls;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.Career;
import dev.pcg.game.mode.raid.rules.Loadout;
import dev.pcg.game.mode.raid.rules.RaidEvent;
import dev.pcg.game.mode.raid.rules.RaidOrder;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.Upgrade;
import dev.pcg.item.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.ObjIntConsumer;

/** What a person has in a raid besides flying: weapons and supplies to choose, the inventory, the dock, and the save. */
public final class RaidController implements Controller {
    private static final int FIND_TICKS = 4 * World.TICKS_PER_SECOND;

    private final Client client;
    private final Simulation simulation;
    private final RaidRules raid;
    private final ObjIntConsumer<Order> orders;
    private final SaveSlot slot;
    private int finds;
    private int findTick = -FIND_TICKS;

    public RaidController(
            Client client, Simulation simulation, RaidRules raid, ObjIntConsumer<Order> orders, SaveSlot slot) {
        this.client = client;
        this.simulation = simulation;
        this.raid = raid;
        this.orders = orders;
        this.slot = slot;
        finds = simulation.count(RaidEvent.ITEM_FOUND);
    }

    @Override
    public Hint hint(Bindings bindings) {
        return CombatCards.hint(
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
        return CombatCards.report(simulation, "Items found", simulation.count(RaidEvent.ITEM_FOUND));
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
            orders.accept(RaidOrder.USE_SUPPLY, 0);
        } else if (digit >= 0 && digit < Slot.WEAPONS.size()) {
            orders.accept(RaidOrder.CHOOSE_WEAPON, digit);
        } else if (way != 0) {
            List<Slot> fitted = Slot.WEAPONS.stream()
                    .filter(slot -> raid.career().fitted(slot) != null)
                    .toList();
            orders.accept(
                    RaidOrder.CHOOSE_WEAPON,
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
        if (finds != simulation.count(RaidEvent.ITEM_FOUND)) {
            finds = simulation.count(RaidEvent.ITEM_FOUND);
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
        return simulation.setup().mode().guest() != null;
    }

    private Menu.Entry leaving() {
        return Menu.Entry.of("Leave the raid", "Fly back out with the gear that you found, but not its prize", () -> {
            orders.accept(RaidOrder.LEAVE, 0);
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
            order(RaidOrder.LAUNCH, 0);
            client.closeMenu();
        }));
        entries.add(Menu.Entry.of("Inventory", "Fit and salvage items, and reroll their affixes", this::openInventory));
        entries.add(purchase("Repair", "Mend the whole hull", () -> Upgrade.REPAIR_PRICE, RaidOrder.REPAIR, 0));
        for (Upgrade upgrade : Upgrade.ALL) {
            entries.add(purchase(
                    "Upgrade " + Names.of(upgrade),
                    upgrade.help,
                    () -> Upgrade.price(career.bought(upgrade)),
                    RaidOrder.UPGRADE,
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
