package dev.pcg.game.mode.raid.rules.gear;

import dev.pcg.item.Item;

/**
 * What a weapon's item makes its shots do. Each is 0 if it does not.
 *
 * @param homing the degrees from its course within which a shot finds an enemy
 * @param ricochet how often it bounces
 * @param chain how many more enemies a hit arcs to
 * @param pierce how many it passes through; any at all passes shields
 * @param charge the multiple of its damage when it is fully charged
 * @param split how many lesser shots go with each
 * @param burst the share of its hull with which a kill explodes
 * @param siphon the share of its damage that goes to the shield
 * @param stun the chance of stunning, for each second of fire
 */
public record Behaviours(
        double homing,
        int ricochet,
        int chain,
        int pierce,
        double charge,
        int split,
        double burst,
        double siphon,
        double stun) {
    /** The share of the damage that each lesser shot does, and that each arc does. */
    public static final double SPLIT_SHARE = 0.3;

    public static final double ARC_SHARE = 0.4;

    /** Charging takes this share of the time in which plain shots would do as much. */
    public static final double CHARGE_TIME = 0.55;

    static Behaviours of(Item item) {
        return new Behaviours(
                value(item, "homing"),
                (int) value(item, "ricochet"),
                (int) value(item, "chain"),
                (int) value(item, "pierce"),
                value(item, "charge"),
                (int) value(item, "split"),
                value(item, "volatile") / 100,
                value(item, "siphon") / 100,
                value(item, "stun") / 100);
    }

    static double value(Item item, String behaviour) {
        return item.behaviour(behaviour).map(Item.Grant::value).orElse(0.0);
    }
}
