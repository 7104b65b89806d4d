package dev.pcg.game.mode.raid.rules.gear;

import dev.pcg.Seed;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.content.Upgrade;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.item.Crafting;
import dev.pcg.item.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists what can be done to the ship and its gear, and does it. An order that is not on offer does nothing. */
public final class Workshop {
    private static final Tuning.Prices PRICES = Tuning.RUN.prices();
    private static final int SCRAP_PER_ITEM = 4;
    private static final int SCRAP_PER_AFFIX = 3;

    private final Career career;
    private final Seed seed;
    private List<Item> stock = List.of();
    private boolean docked;

    public Workshop(Career career, Seed seed) {
        this.career = career;
        this.seed = seed;
    }

    public static int scrapValue(Item item) {
        return SCRAP_PER_ITEM + SCRAP_PER_AFFIX * item.affixes().size();
    }

    /** Opens the dock before a level. Its shop depends only on the seed and that level. */
    public void open(int level) {
        docked = true;
        stock = RaidLoot.source("shop", level).roll(seed.child("shop").child(level));
    }

    public void close() {
        docked = false;
        stock = List.of();
    }

    public boolean isDocked() {
        return docked;
    }

    /** The repair, and then each upgrade. */
    public List<Offer> services() {
        double missing = career.loadout().hull() - career.hull;
        List<Offer> offers = new ArrayList<>();
        int price = (int) Math.ceil(PRICES.repairPerPoint() * missing);
        String help = price > career.scrap ? "Mend as much of the hull as your scrap pays for" : "Mend the whole hull";
        offers.add(paid(
                "Repair",
                help,
                Math.min(price, Math.max(1, career.scrap)),
                missing > 0 ? "" : "The hull is whole",
                RaidOrder.REPAIR,
                0,
                null));
        for (int i = 0; i < career.upgrades.length; i++) {
            Upgrade upgrade = Tuning.RUN.upgrades().get(i);
            offers.add(paid(
                    "Upgrade " + upgrade.id(),
                    upgrade.help(),
                    PRICES.upgrade() * (1 + career.upgrades[i]),
                    "",
                    RaidOrder.UPGRADE,
                    i,
                    null));
        }
        return offers;
    }

    public List<Offer> shop() {
        List<Offer> offers = new ArrayList<>();
        for (int i = 0; i < stock.size(); i++) {
            Item item = stock.get(i);
            int price =
                    PRICES.item() + PRICES.itemPerAffix() * item.affixLines().size();
            offers.add(paid(
                    item.name(),
                    item.subtitle(),
                    price,
                    (career.sold >> i & 1) == 0 ? "" : "Sold",
                    RaidOrder.BUY,
                    i,
                    item));
        }
        return offers;
    }

    /** For an item in the hold: each way to fit it, then salvaging it, then any merging. */
    public List<Offer> forStowed(int place) {
        Item item = career.hold.get(place);
        Slot slot = Slot.of(item);
        Item rival = career.fitted(slot);
        List<Offer> offers = new ArrayList<>();
        if (rival != null || career.hasRoomFor(slot)) {
            offers.add(new Offer("Fit", "What it replaces goes into the hold", 0, "", RaidOrder.EQUIP, place, item));
        } else {
            for (Slot mounted : Slot.WEAPONS) {
                Item gun = career.fitted(mounted);
                if (gun != null) {
                    offers.add(new Offer(
                            "Fit in place of " + gun.name(),
                            "Every mount is taken",
                            0,
                            "",
                            RaidOrder.EQUIP,
                            RaidOrder.pair(place, mounted.ordinal() + 1),
                            item));
                }
            }
        }
        offers.add(
                new Offer("Salvage", "Break it up for scrap", -scrapValue(item), "", RaidOrder.SALVAGE, place, item));
        if (rival != null && slot != Slot.SUPPLY) {
            boolean merges = RaidLoot.tableOf(item).equals(RaidLoot.tableOf(rival))
                    && crafting(item).canMerge(item, rival);
            offers.add(paid(
                    "Merge with " + rival.name(),
                    "The newer of the two takes the affixes of both, as many as fit",
                    PRICES.merge(),
                    merges ? "" : "These two cannot be merged",
                    RaidOrder.MERGE,
                    place,
                    item));
        }
        return offers;
    }

    /** The crafting of a fitted item. Supplies have none, as a new roll would bring back their spent charges. */
    public List<Offer> forFitted(Slot slot) {
        Item item = career.fitted(slot);
        if (item == null || slot == Slot.SUPPLY) {
            return List.of();
        }
        List<Offer> offers = new ArrayList<>();
        for (int affix = 0; affix < item.affixes().size(); affix++) {
            offers.add(paid(
                    "Reroll " + item.affixes().get(affix).name(),
                    "Take a chance on something else in place of: "
                            + String.join(", ", item.affixes().get(affix).lines()),
                    PRICES.reroll(),
                    "",
                    RaidOrder.REROLL,
                    RaidOrder.pair(affix, slot.ordinal()),
                    item));
        }
        offers.add(paid(
                "Add an affix",
                "One more, at random",
                PRICES.addAffix(),
                crafting(item).canAdd(item) ? "" : "Its rarity has room for no more",
                RaidOrder.ADD_AFFIX,
                slot.ordinal(),
                item));
        offers.add(paid(
                "Raise its rarity",
                "It keeps its affixes, and gains more",
                PRICES.raiseRarity(),
                crafting(item).canUpgrade(item) ? "" : "It can be no rarer",
                RaidOrder.RAISE_RARITY,
                slot.ordinal(),
                item));
        return offers;
    }

    /** Returns whether it was done. */
    public boolean obey(RaidOrder order, int value) {
        int asked = order == RaidOrder.EQUIP ? withGunToGiveUp(value) : value;
        Optional<Offer> found = offersLike(order, asked).stream()
                .filter(offer -> offer.order() == order && offer.value() == asked && offer.isAvailable())
                .findFirst();
        found.ifPresent(offer -> {
            career.scrap -= offer.price();
            carryOut(offer);
            career.refit();
        });
        return found.isPresent();
    }

    private List<Offer> offersLike(RaidOrder order, int value) {
        int slot = order == RaidOrder.REROLL ? RaidOrder.second(value) : value;
        return switch (order) {
            case REPAIR, UPGRADE -> services();
            case BUY -> shop();
            case EQUIP, SALVAGE, MERGE ->
                RaidOrder.first(value) < career.hold.size() ? forStowed(RaidOrder.first(value)) : List.of();
            case REROLL, ADD_AFFIX, RAISE_RARITY -> slot < Slot.ALL.size() ? forFitted(Slot.ALL.get(slot)) : List.of();
            default -> List.of();
        };
    }

    private int withGunToGiveUp(int value) {
        if (value >= career.hold.size()) {
            return value;
        }
        Slot slot = Slot.of(career.hold.get(value));
        return career.fitted(slot) != null || career.hasRoomFor(slot)
                ? value
                : RaidOrder.pair(value, career.weapon.ordinal() + 1);
    }

    private void carryOut(Offer offer) {
        int value = offer.value();
        switch (offer.order()) {
            case REPAIR -> career.repair(offer.price() / PRICES.repairPerPoint());
            case UPGRADE -> {
                double before = career.loadout().hull();
                career.upgrades[value]++;
                career.refit();
                career.repair(career.loadout().hull() - before);
            }
            case BUY -> {
                career.sold |= 1 << value;
                career.take(stock.get(value));
            }
            case EQUIP -> equip(RaidOrder.first(value), RaidOrder.second(value));
            case SALVAGE -> career.hold.remove(value);
            default -> {
                Item made = craft(
                        offer,
                        Objects.requireNonNull(offer.item()),
                        seed.child("rerolls").child(career.crafts++));
                career.fit(Slot.of(made), made);
            }
        }
        if (docked) {
            career.reload(1, true);
        }
    }

    private Item craft(Offer offer, Item item, Seed chance) {
        Crafting crafting = crafting(item);
        return switch (offer.order()) {
            case REROLL -> crafting.reroll(item, RaidOrder.first(offer.value()), chance);
            case ADD_AFFIX -> crafting.add(item, chance);
            case RAISE_RARITY -> crafting.upgrade(item, chance);
            default -> {
                Item fitted = Objects.requireNonNull(career.fitted(Slot.of(career.hold.remove(offer.value()))));
                yield item.level() > fitted.level()
                        ? crafting.merge(item, fitted, chance)
                        : crafting.merge(fitted, item, chance);
            }
        };
    }

    private void equip(int place, int mountToClear) {
        Item item = career.hold.remove(place);
        Slot slot = Slot.of(item);
        Slot cleared = mountToClear == 0 ? slot : Slot.ALL.get(mountToClear - 1);
        Item old = career.fitted(cleared);
        if (old != null) {
            career.hold.add(place, old);
        }
        if (cleared != slot) {
            career.fit(cleared, null);
            career.weapon = career.weapon == cleared ? slot : career.weapon;
        }
        career.fit(slot, item);
    }

    private Offer paid(
            String label, String help, int price, String obstacle, RaidOrder order, int value, @Nullable Item item) {
        String refusal = !obstacle.isEmpty()
                ? obstacle
                : !docked ? "Only at the dock" : price > career.scrap ? "Not enough scrap" : "";
        return new Offer(label, help, price, refusal, order, value, item);
    }

    private static Crafting crafting(Item item) {
        return RaidLoot.tableOf(item).crafting();
    }
}
