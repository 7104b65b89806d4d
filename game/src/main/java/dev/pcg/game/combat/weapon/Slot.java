package dev.pcg.game.combat.weapon;

import dev.pcg.item.Item;
import dev.pcg.param.ChoiceType;
import java.util.List;

/** Where an item is fitted. The first six are the families of gun. Replays store them by position. */
public enum Slot {
    PISTOL,
    CHAINGUN,
    SHOTGUN,
    RAM,
    PLASMA,
    ROCKETS,
    SHIELD,
    ENGINE,
    MODULE,
    SUPPLY,
    MISSILES,
    MINES;

    public static final List<Slot> ALL = List.of(values());
    public static final List<Slot> WEAPONS = ALL.subList(0, 6);

    /** The raid's items name their slot. Those of the library's space table, which older saves hold, do not. */
    public static Slot of(Item item) {
        if (item.fields().has("slot")) {
            return ChoiceType.of(Slot.class).parse(item.fields().text("slot"));
        }
        return switch (item.type()) {
            case "shield" -> SHIELD;
            case "engine" -> ENGINE;
            case "module" -> MODULE;
            case "supply" -> SUPPLY;
            default ->
                switch (item.base()) {
                    case "chaingun", "pulse-laser", "rotary-autocannon" -> CHAINGUN;
                    case "flak-cannon" -> SHOTGUN;
                    case "impact-ram" -> RAM;
                    case "plasma-caster" -> PLASMA;
                    case "rocket-pod" -> ROCKETS;
                    default -> PISTOL;
                };
        };
    }

    /** For any number, as a replay may hold one. */
    public static Slot weapon(int position) {
        return WEAPONS.get(Math.floorMod(position, WEAPONS.size()));
    }

    /** Whether the first trigger fires it. */
    public boolean isWeapon() {
        return compareTo(ROCKETS) <= 0;
    }

    /** Whether either trigger does. */
    public boolean fires() {
        return isWeapon() || compareTo(MISSILES) >= 0;
    }
}
