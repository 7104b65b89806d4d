package dev.pcg.game.combat.enemy;

import dev.pcg.data.DataNode;
import dev.pcg.game.engine.data.GameData;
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
public record EnemyRank(
        int number,
        int hitsToDestroy,
        double restSeconds,
        double shotSeconds,
        double speed,
        double turnRate,
        double bulletSpeed,
        double aimError,
        double lead) {
    public static final List<EnemyRank> ALL =
            GameData.read("ranks").items().stream().map(EnemyRank::read).toList();

    /** Any rank can come on any level, but each level makes every rank likelier beside the one below it. */
    public static EnemyRank draw(Rng rng, int level) {
        double odds = 0.2 + 0.12 * level;
        return new WeightedChoice<>(ALL, each -> StrictMath.pow(odds, each.number)).draw(rng);
    }

    private static EnemyRank read(DataNode entry) {
        return new EnemyRank(
                (int) entry.required("number").integer(),
                (int) entry.required("hitsToDestroy").integer(),
                entry.required("restSeconds").number(),
                entry.required("shotSeconds").number(),
                entry.required("speed").number(),
                entry.required("turnRate").number(),
                entry.required("bulletSpeed").number(),
                entry.required("aimError").number(),
                entry.required("lead").number());
    }
}
