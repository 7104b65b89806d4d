package dev.pcg.game.mode.raid.rules;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.game.mode.raid.rules.content.LevelChoice;
import dev.pcg.game.mode.raid.rules.content.Prize;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.content.Twist;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Which sites a run offers. They depend only on its seed, the level, and the biomes that earlier acts took. */
public final class Itinerary {
    private static final Tuning RUN = Tuning.RUN;
    private static final int CRYSTAL_MODELS = 4;

    private Itinerary() {}

    /** From 0; past the last one in endless play. */
    public static int actOf(int level) {
        return (level - 1) / RUN.levelsInAct();
    }

    /** The biomes are by act, as far as they have been chosen. */
    static List<Site> offers(Seed run, int level, List<RaidBiome> taken) {
        if (level == 1) {
            return List.of(plain(run.child("opening"), 1, RaidBiome.ALL.get(0), LevelChoice.Place.OPENING));
        }
        Seed seed = run.child("sites").child(level);
        Rng rng = seed.rng();
        List<RaidBiome> biomes = shuffled(biomesFor(actOf(level), taken), rng);
        List<Twist> twists = shuffled(RUN.twists(), rng);
        List<Prize> prizes = shuffled(RUN.prizes(), rng);
        LevelChoice.Place stage = level % RUN.levelsInAct() == 0 ? LevelChoice.Place.FINALE : LevelChoice.Place.MIDDLE;
        int first = rng.below(Integer.MAX_VALUE / 2);
        return IntStream.range(0, RUN.sitesOffered())
                .mapToObj(i -> {
                    RaidBiome biome = biomes.get(i % biomes.size());
                    List<LevelChoice> layouts = biome.layouts(stage);
                    return new Site(
                            level,
                            biome,
                            layouts.get((first + i) % layouts.size()),
                            twists.get(i),
                            prizes.get(i),
                            seed.child(i));
                })
                .toList();
    }

    /** A site with no twist, whose prize is a weapon. */
    public static Site plain(Seed seed, int level, RaidBiome biome, LevelChoice.Place stage) {
        return new Site(
                level,
                biome,
                seed.child("layout").rng().pick(biome.layouts(stage)),
                RUN.twists().get(0),
                RUN.prizes().get(0),
                seed);
    }

    static StagePlan plan(Seed run, ShipType ship, int number, Recipe<?> level) {
        List<Recipe<?>> models = new ArrayList<>(List.of(ship.model(run)));
        models.addAll(StageModels.crystals(level.seed(), CRYSTAL_MODELS));
        return new StagePlan(number, level, models);
    }

    /** The small level in which the ship waits between sites. */
    static Recipe<?> hangar() {
        return DataRecords.read(GameData.read("raid/hangar"), LevelChoice.class).recipe(Seed.of(1));
    }

    private static List<RaidBiome> biomesFor(int act, List<RaidBiome> taken) {
        if (act >= RUN.acts().size()) {
            return RaidBiome.ALL;
        }
        if (act < taken.size()) {
            return List.of(taken.get(act));
        }
        List<RaidBiome> all =
                RUN.acts().get(act).biomes().stream().map(RaidBiome::named).toList();
        List<RaidBiome> fresh =
                all.stream().filter(biome -> !taken.contains(biome)).toList();
        return fresh.isEmpty() ? all : fresh;
    }

    private static <T> List<T> shuffled(List<T> items, Rng rng) {
        List<T> copy = new ArrayList<>(items);
        rng.shuffle(copy);
        return copy;
    }
}
