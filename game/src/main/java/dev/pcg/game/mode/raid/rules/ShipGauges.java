package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.raid.rules.fight.Systems;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import dev.pcg.game.mode.raid.rules.gear.Loadout;
import dev.pcg.game.mode.raid.rules.symbol.Percent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;

/** The gauges of the ship itself, which are the same in a level and at the dock. */
final class ShipGauges {
    private ShipGauges() {}

    static void show(Career career, Systems systems, Snapshot snapshot) {
        Loadout loadout = career.loadout();
        Gun gun = loadout.gun(career.weapon);
        Slot launcher = career.secondary.slot;
        int weapons = 0;
        for (int i = 0; i < Slot.WEAPONS.size(); i++) {
            weapons |= career.fitted(Slot.WEAPONS.get(i)) == null ? 0 : 1 << i;
        }
        snapshot.set(CoreGauge.HEALTH, Percent.of(career.hull, loadout.hull()));
        snapshot.set(RaidGauge.HULL, (int) Math.ceil(career.hull));
        snapshot.set(RaidGauge.ARMOUR, (int) Math.ceil(career.armour));
        snapshot.set(RaidGauge.SHIELD, Percent.of(systems.shield, loadout.shield()));
        snapshot.set(RaidGauge.BOOST, Percent.of(systems.boostSeconds, loadout.boostSeconds()));
        snapshot.set(RaidGauge.ENERGY, Percent.of(systems.energy, loadout.energy()));
        snapshot.set(RaidGauge.WEAPON, career.weapon.ordinal());
        snapshot.set(RaidGauge.WEAPONS, weapons);
        snapshot.set(RaidGauge.AMMUNITION, gun == null || gun.magazine() == 0 ? -1 : career.rounds(career.weapon));
        snapshot.set(RaidGauge.SECONDARY, career.secondary.ordinal());
        snapshot.set(RaidGauge.SECONDARY_ROUNDS, launcher == null ? -1 : career.rounds(launcher));
        snapshot.set(RaidGauge.SUPPLY_CHARGES, loadout.supplyCharges());
        snapshot.set(CombatGauge.SCRAP, career.scrap);
        snapshot.set(CombatGauge.SENSOR_RANGE, (int) loadout.sensorRange());
    }
}
