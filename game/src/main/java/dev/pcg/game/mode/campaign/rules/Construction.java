package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.World;
import java.util.List;

/** Spends the base's mass: on modules, on its hull, and on scrap for the ship. */
record Construction(World world, Voyage voyage) {
    Refusal build(int slot, int choice) {
        HomeBase base = voyage.base;
        if (choice <= 0
                || choice >= BaseModule.ALL.size()
                || slot >= base.outfit.slots().size()) {
            return Refusal.NOTHING_TO_DO;
        }
        BaseModule module = BaseModule.ALL.get(choice);
        Refusal refusal = base.outfit.slots().get(slot) == BaseModule.EMPTY
                ? base.outfit.refusal(module, base.mass, base.parts)
                : Refusal.SLOT_TAKEN;
        if (refusal == Refusal.NONE) {
            base.outfit = base.outfit.with(slot, module);
            base.gain(-module.cost);
            world.announce(CampaignEvent.MODULE_BUILT, base.motion.position, slot);
        }
        return refusal;
    }

    /** Whatever no longer fits into the stores is lost. A jump device gives back its parts. */
    Refusal demolish(int slot) {
        HomeBase base = voyage.base;
        List<BaseModule> slots = base.outfit.slots();
        if (slot >= slots.size() || slots.get(slot) == BaseModule.EMPTY) {
            return Refusal.NOTHING_TO_DO;
        }
        base.outfit = base.outfit.with(slot, BaseModule.EMPTY);
        base.gain(slots.get(slot).refund());
        base.charge(0);
        world.announce(CampaignEvent.MODULE_DEMOLISHED, base.motion.position, slot);
        return Refusal.NONE;
    }

    Refusal repair() {
        HomeBase base = voyage.base;
        return base.hull >= HomeBase.FULL_HULL
                ? Refusal.NOTHING_TO_DO
                : spendOne(() -> base.hull = Math.min(HomeBase.FULL_HULL, base.hull + HomeBase.HULL_PER_MASS));
    }

    Refusal refine() {
        return spendOne(() -> voyage.ship.addScrap(HomeBase.SCRAP_PER_MASS));
    }

    private Refusal spendOne(Runnable purchase) {
        if (voyage.base.mass < 1) {
            return Refusal.NO_MASS;
        }
        voyage.base.gain(-1);
        purchase.run();
        world.announce(CampaignEvent.MASS_SPENT, voyage.base.motion.position, 0);
        return Refusal.NONE;
    }
}
