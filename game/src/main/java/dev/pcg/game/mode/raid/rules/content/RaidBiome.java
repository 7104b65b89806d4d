package dev.pcg.game.mode.raid.rules.content;

import dev.pcg.data.Names;
import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.List;
import java.util.stream.Stream;

/**
 * A kind of place, with its own levels, hazard and enemies.
 *
 * @param colour as {@code #RRGGBB}
 */
public record RaidBiome(
        String id, String name, String colour, Hazard hazard, List<Recruit> roster, List<LevelChoice> sites) {
    /** Replays store them by position. */
    public static final List<RaidBiome> ALL = Stream.of("mine", "ice", "lava", "station")
            .map(id -> DataRecords.read(GameData.read("raid/biomes/" + id), RaidBiome.class))
            .toList();

    /** An enemy of the biome, by its id. */
    public record Recruit(String enemy, double weight, int fromLevel) {}

    public static RaidBiome named(String id) {
        return Names.find("biome", id, ALL, RaidBiome::id);
    }

    public int position() {
        return ALL.indexOf(this);
    }

    public List<LevelChoice> layouts(LevelChoice.Place stage) {
        return sites.stream().filter(layout -> layout.stage() == stage).toList();
    }

    public FoeType drawEnemy(Rng rng, int level) {
        return FoeType.named(
                new WeightedChoice<>(roster, each -> each.fromLevel <= level ? each.weight : 0).draw(rng).enemy);
    }
}
