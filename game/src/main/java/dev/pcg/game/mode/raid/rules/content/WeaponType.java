package dev.pcg.game.mode.raid.rules.content;

import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.engine.data.GameData;

/**
 * How the weapons of one slot fire. Their strength comes from the item.
 *
 * @param rays the first goes straight, and the rest lie on the cone
 * @param share of the damage that each ray does
 * @param cone in metres aside for each metre flown
 * @param kick the speed that a shot adds backward; a lunge is negative
 */
public record WeaponType(Delivery delivery, int rays, double share, double cone, double kick) {
    private static final DataNode FILE = GameData.read("raid/weapons");

    /** How a shot reaches its mark. */
    public enum Delivery {
        RAY,
        /** One ray, anywhere within the cone. */
        SCATTER,
        RING,
        /** It strikes the nearest thing within the cone. */
        RAM,
        BOLT,
        ROCKET,
        MISSILE,
        MINE
    }

    public static WeaponType of(Slot slot) {
        return DataRecords.read(FILE.required(Names.of(slot)), WeaponType.class);
    }
}
