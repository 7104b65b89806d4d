package dev.pcg.game.mode.raid.rules.content;

/**
 * What an enemy, or one of its parts, does when it is ready: a warning, then its shots, then a rest.
 *
 * @param damage of each hit, or the hull that a heal restores
 * @param radius of its blast
 * @param pellets in each shot; the first goes straight
 * @param cone how far the others spread, in metres for each metre flown, as is the most that the aim may stray
 * @param lead the share of the player's movement that it allows for
 * @param turnRate of a missile, in radians a second
 * @param spawns the id of what it hatches
 * @param most of its brood alive at once, or of its mines in all
 */
public record Attack(
        Kind kind,
        double damage,
        double radius,
        double range,
        double warningSeconds,
        double restSeconds,
        int shots,
        double shotSeconds,
        int pellets,
        double cone,
        double stray,
        double speed,
        double lead,
        double turnRate,
        String spawns,
        int most) {
    public enum Kind {
        /** Its pellets lie on a ring, which turns from shot to shot. */
        BOLTS,
        /** Its pellets lie on a line. */
        FAN,
        MISSILE,
        /** A line of aim, and then a shot that hits at once. */
        RAIL,
        DASH,
        BITE,
        DETONATE,
        MINE,
        HEAL,
        STEAL,
        HATCH,
        ROCKFALL
    }

    public Attack {
        shots = Math.max(1, shots);
        pellets = Math.max(1, pellets);
    }
}
