package dev.pcg.game.mode.raid.rules.gear;

import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.item.Item;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the ship, its fitted items and its upgrades add up to. Every stat of the loot table ends here or in a {@link Gun},
 * apart from those of supplies, which count when one is used.
 *
 * @param resistance the share of damage that is turned aside
 * @param speed a multiple of the usual, as are agility and salvage
 * @param nova the damage of the burst when the shield breaks
 * @param guns by the position of their slot
 * @param supplyCharges fitted and in the hold
 * @param power for the director
 */
public record Loadout(
        double hull,
        double shield,
        double recharge,
        double resistance,
        double speed,
        double agility,
        double boostSeconds,
        double energy,
        double sensorRange,
        double salvage,
        double nova,
        List<Optional<Gun>> guns,
        int supplyCharges,
        double power) {
    public static final double MOST_RESISTANCE = 0.6;

    // An engine with these flies at the usual speed and agility.
    private static final double USUAL_THRUST = 40;
    private static final double USUAL_TURN_RATE = 80;

    private static final double POWER_OF_AN_UPGRADE = 4;

    static Loadout of(Career career) {
        List<Item> gear = Slot.ALL.stream()
                .filter(slot -> slot != Slot.SUPPLY)
                .map(career::fitted)
                .filter(Objects::nonNull)
                .toList();
        List<Item> systems =
                gear.stream().filter(item -> !Slot.of(item).fires()).toList();
        ToDoubleFunction<String> bought = stat -> sum(
                Tuning.RUN.upgrades(),
                upgrade -> upgrade.stat().equals(stat) ? upgrade.amount() * career.bought(upgrade) : 0);
        ToDoubleFunction<String> total = stat -> sum(gear, item -> item.stat(stat)) + bought.applyAsDouble(stat);
        double strength = 1 + bought.applyAsDouble("damage") / 100;
        double critical = sum(systems, item -> item.stat("critChance"));
        List<Optional<Gun>> guns = Slot.ALL.stream()
                .map(slot -> Optional.ofNullable(slot.fires() ? career.fitted(slot) : null)
                        .map(item -> Gun.of(item, strength, critical)))
                .toList();
        double bestGun = Slot.WEAPONS.stream()
                .flatMap(slot -> guns.get(slot.ordinal()).stream())
                .mapToDouble(Gun::damagePerSecond)
                .max()
                .orElse(0);
        ShipType ship = career.ship;
        return new Loadout(
                Math.rint(ship.hull() + total.applyAsDouble("hull")),
                ship.shield() + total.applyAsDouble("shield"),
                0.5 + total.applyAsDouble("recharge") / 2,
                Math.min(MOST_RESISTANCE, total.applyAsDouble("resistance") / 100),
                ship.speed() * Math.sqrt(Math.sqrt(Math.max(10, total.applyAsDouble("thrust")) / USUAL_THRUST)),
                ship.agility() * Math.sqrt(Math.max(20, total.applyAsDouble("turnRate")) / USUAL_TURN_RATE),
                0.5 + total.applyAsDouble("boost"),
                ship.energy() + total.applyAsDouble("energy"),
                12 + total.applyAsDouble("sensorRange") / 4,
                1 + total.applyAsDouble("salvage") / 100,
                sum(systems, item -> Behaviours.value(item, "nova")),
                guns,
                (int) sum(
                        Stream.concat(Stream.ofNullable(career.fitted(Slot.SUPPLY)), career.hold.stream())
                                .toList(),
                        item -> item.stat("charges")),
                bestGun
                        + sum(systems, Item::power)
                        + sum(Tuning.RUN.upgrades(), upgrade -> POWER_OF_AN_UPGRADE * career.bought(upgrade)));
    }

    public @Nullable Gun gun(Slot slot) {
        return guns.get(slot.ordinal()).orElse(null);
    }

    /** A stream's own sum makes up for rounding in ways that have changed between JDKs. */
    private static <T> double sum(List<T> items, Function<T, Double> value) {
        return items.stream().map(value).reduce(0.0, Double::sum);
    }
}
