package dev.pcg.game.mode.raid.rules.content;

import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.engine.data.GameData;
import java.util.List;

/** The shape of a whole run, and its numbers. The data file explains them. */
public record Tuning(
        List<Act> acts,
        int levelsInAct,
        int sitesOffered,
        Growth growth,
        Meltdown meltdown,
        Guide guide,
        Prices prices,
        Pay pay,
        List<Upgrade> upgrades,
        List<Twist> twists,
        List<Prize> prizes) {
    public static final Tuning RUN = DataRecords.read(GameData.read("raid/run"), Tuning.class);

    /** Some levels in one biome. */
    public record Act(List<String> biomes) {}

    /** How enemies grow. */
    public record Growth(
            double crowd,
            double hullPerLevel,
            double firstDamage,
            double damagePerLevel,
            double endlessHull,
            double hullPerRank,
            double pacePerRank,
            double leastPressure,
            double mostPressure) {
        /** The rank for which an enemy's numbers are written. */
        private static final int USUAL_RANK = 2;

        public double hull(int level, int rank) {
            int beyond = Math.max(0, level - RUN.lastLevel());
            return (1 + hullPerLevel * (level - 1))
                    * (1 + endlessHull * beyond * beyond)
                    * (1 + hullPerRank * (rank - USUAL_RANK));
        }

        public double damage(int level) {
            return firstDamage + damagePerLevel * (level - 1);
        }

        /** A multiple of how fast it flies and how often it attacks. */
        public double pace(int rank) {
            return 1 + pacePerRank * (rank - USUAL_RANK);
        }
    }

    /** The time after the reactor. */
    public record Meltdown(double spareSeconds, double escapeSpeed, double quakeSeconds, double flyOutSeconds) {}

    /** When the way is shown unasked, and for how long. */
    public record Guide(double lostSeconds, double shownSeconds) {}

    /** At the dock. */
    public record Prices(
            int upgrade,
            double repairPerPoint,
            int reroll,
            int addAffix,
            int raiseRarity,
            int merge,
            int item,
            int itemPerAffix) {}

    /** Scrap that is earned, besides that of wrecks. */
    public record Pay(int chest, int perSecret, double perSecondSpared, int allDestroyed) {}

    /** Clearing it wins the raid. */
    public int lastLevel() {
        return acts.size() * levelsInAct;
    }
}
