package dev.pcg.game.combat.weapon;

import dev.pcg.item.Item;

/**
 * A fitted weapon.
 *
 * @param range a ray's damage falls to nothing here, a ram's excepted
 * @param speed of its projectile, or 0 if it hits at once
 * @param magazine 0 if it takes no rounds
 * @param heat the energy that a shot takes
 */
public record Gun(
        Slot slot, Warhead warhead, double cooldownSeconds, double range, double speed, int magazine, double heat) {

    public static Gun of(Item item, double strength, double moreCritical) {
        Warhead warhead = new Warhead(
                0,
                item.stat("damage") * strength,
                Math.min(1, item.stat("pierce") / 100),
                (item.stat("critChance") + moreCritical) / 100,
                item.stat("blastRadius"));
        double speed = item.stat("shotSpeed");
        return new Gun(
                Slot.of(item),
                warhead,
                1 / Math.max(0.1, item.stat("fireRate")),
                speed > 0 ? 200 : item.stat("range"),
                speed,
                (int) item.stat("ammo"),
                item.stat("heat"));
    }

    public WeaponType type() {
        return WeaponType.of(slot);
    }

    public double damagePerSecond() {
        return warhead.damage()
                / cooldownSeconds
                * (type().delivery() == WeaponType.Delivery.RING ? type().rays() * type().share() : 1);
    }
}
