package dev.pcg.game.mode.raid.rules.content;

import dev.pcg.Seed;
import java.util.Optional;

/** A level to raid. */
public record Site(int level, RaidBiome biome, LevelChoice layout, Twist twist, Prize prize, Seed seed) {
    /** Such as "Caldera (unstable)". */
    public String name() {
        return twist.name().isEmpty() ? layout.name() : layout.name() + " (" + twist.id() + ")";
    }

    /** Whether clearing it wins the raid. */
    public boolean isLast() {
        return level == Tuning.RUN.lastLevel() && layout.stage() == LevelChoice.Place.FINALE;
    }

    public Optional<FoeType> boss() {
        return layout.boss().isEmpty() ? Optional.empty() : Optional.of(FoeType.named(layout.boss()));
    }
}
