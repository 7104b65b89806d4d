package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.combat.weapon.Gun;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.item.Item;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the fitted items and the upgrades add up to. Every stat of the space table ends here or in a {@link Gun}, apart
 * from those of supplies, which count when one is used.
 *
 * @param resistance the share of damage that is turned aside
 * @param speed a multiple of the usual, as are agility and salvage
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
        List<Optional<Gun>> guns,
        int supplyCharges,
        double power) {
    static final double MOST_RESISTANCE = 0.75;

    static Loadout of(Career career) {
        List<Item> gear = Slot.ALL.stream()
                .filter(slot -> slot != Slot.SUPPLY)
                .map(career::fitted)
                .filter(Objects::nonNull)
                .toList();
        List<Item> systems =
                gear.stream().filter(item -> !Slot.of(item).isWeapon()).toList();
        ToDoubleFunction<String> bought = stat -> Upgrade.ALL.stream()
                .filter(upgrade -> upgrade.stat.equals(stat))
                .map(upgrade -> upgrade.amount * career.bought(upgrade))
                .reduce(0.0, Double::sum);
        ToDoubleFunction<String> total = stat -> sum(gear, item -> item.stat(stat)) + bought.applyAsDouble(stat);
        double strength = 1 + bought.applyAsDouble("damage") / 100;
        double critical = sum(systems, item -> item.stat("critChance"));
        double bestWeapon = gear.stream()
                .filter(item -> Slot.of(item).isWeapon())
                .mapToDouble(Item::power)
                .max()
                .orElse(0);
        return new Loadout(
                Math.rint(100 + total.applyAsDouble("hull")),
                10 + total.applyAsDouble("shield"),
                0.5 + total.applyAsDouble("recharge") / 2,
                Math.min(MOST_RESISTANCE, total.applyAsDouble("resistance") / 100),
                Math.sqrt(Math.sqrt(Math.max(10, total.applyAsDouble("thrust")) / 40)),
                Math.sqrt(Math.max(20, total.applyAsDouble("turnRate")) / 80),
                0.5 + total.applyAsDouble("boost"),
                60 + total.applyAsDouble("energy"),
                12 + total.applyAsDouble("sensorRange") / 4,
                1 + total.applyAsDouble("salvage") / 100,
                Slot.WEAPONS.stream()
                        .map(slot ->
                                Optional.ofNullable(career.fitted(slot)).map(item -> Gun.of(item, strength, critical)))
                        .toList(),
                (int) sum(
                        Stream.concat(Stream.ofNullable(career.fitted(Slot.SUPPLY)), career.hold.stream())
                                .toList(),
                        item -> item.stat("charges")),
                bestWeapon * strength
                        + sum(systems, Item::power)
                        + 4 * Arrays.stream(career.upgrades).sum());
    }

    public @Nullable Gun gun(Slot slot) {
        return guns.get(slot.ordinal()).orElse(null);
    }

    /** A stream's own sum makes up for rounding in ways that have changed between JDKs. */
    private static double sum(List<Item> items, Function<Item, Double> value) {
        return items.stream().map(value).reduce(0.0, Double::sum);
    }
}
