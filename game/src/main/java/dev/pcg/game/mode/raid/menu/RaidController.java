package dev.pcg.game.mode.raid.menu;

import dev.pcg.game.combat.view.CombatCards;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.Controller;
import dev.pcg.game.engine.client.Hint;
import dev.pcg.game.engine.client.Report;
import dev.pcg.game.engine.client.SaveSlot;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.input.Controls;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.game.mode.raid.rules.symbol.Secondary;
import dev.pcg.item.Item;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** What a person has in a raid besides flying: weapons and supplies to choose, the inventory, the dock, and the save. */
public final class RaidController implements Controller {
    private static final int FIND_TICKS = 4 * World.TICKS_PER_SECOND;

    private final Client client;
    private final Simulation simulation;
    private final RaidRules raid;
    private final ObjIntConsumer<Order> orders;
    private final SaveSlot slot;
    private final UnlockedShips ships;
    private boolean hasOfferedShips;
    private int unlocks;

    /** -1 before the first frame, as what a continued run found earlier is no news. */
    private int finds = -1;

    private int findTick = -FIND_TICKS;

    public RaidController(
            Client client, Simulation simulation, RaidRules raid, ObjIntConsumer<Order> orders, SaveSlot slot) {
        this.client = client;
        this.simulation = simulation;
        this.raid = raid;
        this.orders = orders;
        this.slot = slot;
        ships = new UnlockedShips(client.folder().path(), client::remark);
    }

    @Override
    public Hint hint(Bindings bindings) {
        return CombatCards.hint(
                "FIND THE KEYCARDS",
                List.of(
                        "Bump doors open. Destroy the reactor behind the",
                        "locks, then reach the exit before it melts down."),
                bindings,
                List.of(
                        List.of("Missile, change", Hint.keys(bindings, Action.FIRE_SECONDARY, Action.NEXT_SECONDARY)),
                        List.of("Guide, boost", Hint.keys(bindings, Action.GUIDE, Action.BOOST)),
                        List.of(
                                "Weapons",
                                bindings.label(Action.WEAPON_1) + " to "
                                        + Hint.keys(bindings, Action.WEAPON_6, Action.NEXT_WEAPON)),
                        List.of("Supply, gear", Hint.keys(bindings, Action.SUPPLY, Action.INVENTORY))));
    }

    @Override
    public Report report() {
        return RaidReport.of(simulation, raid, ships.available());
    }

    @Override
    public List<Menu.Entry> pauseEntries() {
        return isExcursion() ? List.of(leaving()) : List.of();
    }

    @Override
    public void handle() {
        Controls controls = client.controls;
        int digit = Action.WEAPONS.stream()
                .filter(controls::wasPressed)
                .findFirst()
                .map(Action.WEAPONS::indexOf)
                .orElse(-1);
        int way = controls.wasPressed(Action.NEXT_WEAPON) ? 1 : controls.wasPressed(Action.PREVIOUS_WEAPON) ? -1 : 0;
        if (controls.wasPressed(Action.INVENTORY)) {
            openInventory();
        } else if (controls.wasPressed(Action.SUPPLY)) {
            orders.accept(RaidOrder.USE_SUPPLY, 0);
        } else if (controls.wasPressed(Action.GUIDE)) {
            orders.accept(RaidOrder.GUIDE, 0);
        } else if (controls.wasPressed(Action.NEXT_SECONDARY)) {
            orders.accept(RaidOrder.CHOOSE_SECONDARY, nextSecondary());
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
        storeUnlocks();
        if (!hasOfferedShips && raid.canChooseShip() && !client.hasMenu()) {
            hasOfferedShips = true;
            offerShips();
        }
        if (raid.isDocked() && !client.hasMenu()) {
            slot.save();
            openDock();
        }
        if (finds != simulation.count(RaidEvent.ITEM_FOUND)) {
            findTick = finds < 0 ? findTick : simulation.tick();
            finds = simulation.count(RaidEvent.ITEM_FOUND);
        }
        if (!client.hasMenu()
                && !raid.isDocked()
                && !raid.isInGivenLevel()
                && raid.sortie().secondsLeft() == 0) {
            SiteTitle.draw(
                    client.renderer.overlay(),
                    raid.sortie().ground().site,
                    raid.sortie().ticks());
        }
        Item found = raid.career().lastFound;
        if (found != null && !client.hasMenu()) {
            Overlay overlay = client.renderer.overlay();
            String text = found.name()
                    + (raid.career().hold.contains(found)
                            ? "  ·  " + client.settings.bindings.label(Action.INVENTORY)
                                    + (raid.career().hold.size() < Career.HOLD_SIZE
                                            ? " to compare"
                                            : " to make room, as the hold is full")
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
        return Menu.Entry.of("Leave the raid", "Fly back out, and give up all that you found here", () -> {
            orders.accept(RaidOrder.LEAVE, 0);
            client.closeMenu();
        });
    }

    private void openInventory() {
        client.openMenu(new Inventory(client, raid, this::order));
    }

    private void openDock() {
        Menu.Entry suspend = Menu.Entry.of("Save and leave", "Go on from here another time", () -> {
            if (slot.save()) {
                client.showTitle();
            }
        });
        new DockMenu(client, raid, this::order, isExcursion() ? leaving() : suspend).open();
    }

    /** Before the first tick, for a player who has more than one. */
    private void offerShips() {
        List<ShipType> available = ships.available();
        if (available.size() > 1) {
            client.openMenu(new ShipChoice(
                    client,
                    simulation.setup().seed(),
                    available,
                    ship -> orders.accept(RaidOrder.CHOOSE_SHIP, ShipType.ALL.indexOf(ship))));
        }
    }

    private void storeUnlocks() {
        if (unlocks != simulation.count(RaidEvent.SHIP_UNLOCKED) && !simulation.hasCheated()) {
            unlocks = simulation.count(RaidEvent.SHIP_UNLOCKED);
            List<ShipType> before = ships.available();
            for (ShipType ship : ShipType.ALL) {
                if (raid.progress().earns(ship) && !before.contains(ship)) {
                    ships.add(ship);
                    client.remark("A new ship for your next raid: the " + ship.name());
                }
            }
        }
    }

    private int nextSecondary() {
        int next = raid.career().secondary.ordinal();
        Slot launcher;
        do {
            next = (next + 1) % Secondary.ALL.size();
            launcher = Secondary.ALL.get(next).slot;
        } while (launcher != null && raid.career().fitted(launcher) == null);
        return next;
    }
}
