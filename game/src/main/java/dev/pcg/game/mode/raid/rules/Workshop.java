package dev.pcg.game.mode.raid.rules;

import dev.pcg.Seed;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;

/** Carries out orders about gear. One that cannot be carried out does nothing. */
public final class Workshop {
    private final Career career;
    private final Seed seed;

    Workshop(Career career, Seed seed) {
        this.career = career;
        this.seed = seed.child("rerolls");
    }

    public static int scrapValue(Item item) {
        return 2 + 3 * item.affixes().size() + item.level() / 8;
    }

    /** Returns whether it was done. */
    boolean obey(Order order, int value, boolean docked) {
        boolean inHold = value < career.hold.size();
        if (order == RaidOrder.EQUIP && inHold) {
            equip(value);
        } else if (order == RaidOrder.SALVAGE && inHold) {
            career.scrap += scrapValue(career.hold.remove(value));
            career.refit();
        } else if (order == RaidOrder.UPGRADE
                && docked
                && value < Upgrade.ALL.size()
                && pay(Upgrade.price(career.upgrades[value]))) {
            double before = career.loadout().hull();
            career.upgrades[value]++;
            career.refit();
            career.hull += career.loadout().hull() - before;
        } else if (order == RaidOrder.REPAIR
                && docked
                && career.hull < career.loadout().hull()
                && pay(Upgrade.REPAIR_PRICE)) {
            career.hull = career.loadout().hull();
        } else {
            return order == RaidOrder.REROLL
                    && docked
                    && reroll(value / RaidOrder.AFFIX_STEP, value % RaidOrder.AFFIX_STEP);
        }
        return true;
    }

    private void equip(int place) {
        Item item = career.hold.remove(place);
        Slot slot = Slot.of(item);
        Item old = career.fitted(slot);
        if (old != null) {
            career.hold.add(place, old);
        }
        career.fit(slot, item);
    }

    /** Supplies are left out, as a new roll would bring back their spent charges. */
    private boolean reroll(int position, int affix) {
        Item item = position < Slot.SUPPLY.ordinal() ? career.fitted(Slot.ALL.get(position)) : null;
        if (item == null || affix >= item.affixes().size() || !pay(Upgrade.REROLL_PRICE)) {
            return false;
        }
        career.fit(Slot.of(item), LootTable.space().reroll(item, affix, seed.child(career.rerolls++)));
        return true;
    }

    private boolean pay(int price) {
        boolean affordable = career.scrap >= price;
        career.scrap -= affordable ? price : 0;
        return affordable;
    }
}
