package dev.pcg.game.content;

import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.List;

/**
 * How well an enemy fights.
 *
 * @param restSeconds between one sequence of shots and the next
 * @param shotSeconds between the shots of a sequence
 * @param speed in metres a second, as is the bullets'
 * @param turnRate in radians a second
 * @param aimError the most by which a shot strays, in metres for each metre flown
 * @param lead the share of the player's movement that it allows for
 */
public record Difficulty(
        int rank,
        int hitsToDestroy,
        double restSeconds,
        double shotSeconds,
        double speed,
        double turnRate,
        double bulletSpeed,
        double aimError,
        double lead) {
    public static final List<Difficulty> ALL = List.of(
            new Difficulty(1, 3, 4, 0.45, 0, 1.0, 9, 0.11, 0),
            new Difficulty(2, 3, 3, 0.38, 0, 1.4, 11, 0.085, 0),
            new Difficulty(3, 4, 2.4, 0.3, 2.5, 1.9, 15, 0.06, 0.3),
            new Difficulty(4, 5, 1.8, 0.23, 4.5, 2.6, 19, 0.04, 0.6),
            new Difficulty(5, 6, 1.2, 0.17, 7, 3.4, 24, 0.02, 0.9));

    /** Any rank can come on any level, but each level makes every rank likelier beside the one below it. */
    public static Difficulty draw(Rng rng, int level) {
        double odds = 0.2 + 0.12 * level;
        return new WeightedChoice<>(ALL, each -> StrictMath.pow(odds, each.rank)).draw(rng);
    }
}
