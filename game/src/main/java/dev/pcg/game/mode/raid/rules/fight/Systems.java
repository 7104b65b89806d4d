package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Loadout;
import dev.pcg.item.Item;

/** The ship within one level: its shield, energy and boost, and the supply that is at work. */
public final class Systems {
    private static final double SHIELD_DELAY_SECONDS = 4;
    private static final double ARMOUR_SHARE = 0.5;
    private static final double BOOST_SPEED = 1.7;
    private static final double BOOST_RECOVERY = 0.3;

    /** The share of its capacity that comes back in a second. */
    private static final double ENERGY_RECOVERY = 0.11;

    /** A supply restores its potency in this many seconds, for as long as it lasts. */
    private static final double SUPPLY_SECONDS = 3;

    public double shield;
    public double energy;
    public double boostSeconds;

    private final Career career;
    private double sinceHit;
    private double supplySeconds;
    private double supplyRate;
    private double supplyResistance;
    private boolean supplyRepairs;

    public Systems(Career career) {
        this.career = career;
    }

    /** As at the start of a level. */
    public void charge() {
        shield = career.loadout().shield();
        energy = career.loadout().energy();
        boostSeconds = career.loadout().boostSeconds();
        sinceHit = 0;
        supplySeconds = 0;
    }

    /** Returns the multiple of the usual speed at which to fly. */
    public double step(boolean wantsBoost) {
        Loadout loadout = career.loadout();
        sinceHit += World.TICK_SECONDS;
        shield = refill(shield, sinceHit > SHIELD_DELAY_SECONDS ? loadout.recharge() : 0, loadout.shield());
        energy = refill(energy, ENERGY_RECOVERY * loadout.energy(), loadout.energy());
        if (supplySeconds > 0) {
            supplySeconds -= World.TICK_SECONDS;
            career.hull = refill(career.hull, supplyRepairs ? supplyRate : 0, loadout.hull());
            // A cell charges past the shield's own limit.
            shield += supplyRepairs ? 0 : supplyRate * World.TICK_SECONDS;
        }
        boolean boosting = wantsBoost && boostSeconds > 0;
        boostSeconds = wantsBoost
                ? Math.max(0, boostSeconds - World.TICK_SECONDS)
                : refill(boostSeconds, BOOST_RECOVERY, loadout.boostSeconds());
        return loadout.speed() * (boosting ? BOOST_SPEED : 1);
    }

    /** The shield goes first; armour then takes half of what is left. Returns the points that were not turned aside. */
    double hurt(double points) {
        double resistance = career.loadout().resistance() + (supplySeconds > 0 ? supplyResistance : 0);
        double left = points * (1 - Math.min(Loadout.MOST_RESISTANCE, resistance));
        sinceHit = 0;
        double shielded = Math.min(shield, left);
        double armoured = Math.min(career.armour, (left - shielded) * ARMOUR_SHARE);
        shield -= shielded;
        career.armour -= armoured;
        career.hull = Math.max(0, career.hull - (left - shielded - armoured));
        return left;
    }

    void recharge(double points) {
        shield = Math.max(shield, Math.min(career.loadout().shield(), shield + points));
    }

    /** Uses a charge of the fitted supply, unless one is still at work. When it is spent, the next in the hold is fitted. */
    public boolean useSupply() {
        Item supply = career.fitted(Slot.SUPPLY);
        if (supply == null || supplySeconds > 0) {
            return false;
        }
        supplySeconds = supply.stat("duration");
        supplyRate = supply.stat("potency") / SUPPLY_SECONDS;
        supplyResistance = supply.stat("resistance") / 100;
        supplyRepairs = !supply.base().equals("shield-cell");
        boostSeconds += supply.stat("boost");
        career.repair(supply.stat("hull"));
        Item next = supply.stat("charges") > 1
                ? supply.withStat("charges", supply.stat("charges") - 1)
                : career.hold.stream()
                        .filter(item -> Slot.of(item) == Slot.SUPPLY)
                        .findFirst()
                        .orElse(null);
        if (supply.stat("charges") <= 1) {
            career.hold.remove(next);
        }
        career.fit(Slot.SUPPLY, next);
        return true;
    }

    public void addTo(StateHash hash) {
        hash.add(shield).add(energy).add(boostSeconds).add(sinceHit).add(supplySeconds);
    }

    private static double refill(double now, double perSecond, double most) {
        return Math.max(now, Math.min(most, now + perSecond * World.TICK_SECONDS));
    }
}
