package dev.pcg.game.mode.raid.rules.gear;

import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.mode.raid.rules.content.WeaponType;
import dev.pcg.item.Item;

/**
 * A fitted weapon, for either trigger.
 *
 * @param armourPiercing the share of armour that it ignores
 * @param criticalChance of doing double damage
 * @param range a ray's damage falls to nothing here
 * @param speed of its projectile, or 0 if it hits at once
 * @param magazine 0 if it takes no rounds
 * @param heat the energy that a shot takes
 */
public record Gun(
        Slot slot,
        WeaponType type,
        double damage,
        double armourPiercing,
        double criticalChance,
        double blastRadius,
        double cooldownSeconds,
        double range,
        double speed,
        int magazine,
        double heat,
        Behaviours behaviours) {
    private static final double PROJECTILE_RANGE = 200;
    private static final double LEAST_RATE = 0.1;

    public static Gun of(Item item, double strength, double moreCritical) {
        double speed = item.stat("shotSpeed");
        return new Gun(
                Slot.of(item),
                WeaponType.of(Slot.of(item)),
                item.stat("damage") * strength,
                Math.min(1, item.stat("pierce") / 100),
                (item.stat("critChance") + moreCritical) / 100,
                item.stat("blastRadius"),
                1 / Math.max(LEAST_RATE, item.stat("fireRate")),
                speed > 0 ? PROJECTILE_RANGE : item.stat("range"),
                speed,
                (int) item.stat("ammo"),
                item.stat("heat"),
                Behaviours.of(item));
    }

    /** With every ray on the mark, and without its behaviours. */
    public double damagePerSecond() {
        return damage * type.rays() * type.share() / cooldownSeconds;
    }

    public double chargeSeconds() {
        return behaviours.charge() * Behaviours.CHARGE_TIME * cooldownSeconds;
    }
}
