package dev.pcg.game.combat.weapon;

import dev.pcg.data.DataNode;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.param.ChoiceType;
import java.util.List;

/**
 * How the weapons of one slot fire. Their strength comes from the item.
 *
 * @param rays the first goes straight, and the rest lie on the cone
 * @param share of the damage that each ray does
 * @param cone in metres aside for each metre flown
 * @param kick the speed that a shot adds backward; a lunge is negative
 */
public record WeaponType(Delivery delivery, int rays, double share, double cone, double kick) {
    private static final List<WeaponType> ALL =
            Slot.WEAPONS.stream().map(WeaponType::read).toList();

    /** How a shot reaches its mark. */
    public enum Delivery {
        RAY,
        /** One ray, anywhere within the cone. */
        SCATTER,
        RING,
        /** It strikes the first thing that any ray meets. */
        RAM,
        BOLT,
        ROCKET
    }

    public static WeaponType of(Slot slot) {
        return ALL.get(slot.ordinal());
    }

    private static WeaponType read(Slot slot) {
        DataNode entry = GameData.entry("weapons", slot, "delivery", "rays", "share", "cone", "kick");
        return new WeaponType(
                ChoiceType.of(Delivery.class).load(entry.required("delivery")),
                (int) entry.required("rays").integer(),
                entry.required("share").number(),
                GameData.numberOrZero(entry, "cone"),
                GameData.numberOrZero(entry, "kick"));
    }
}
