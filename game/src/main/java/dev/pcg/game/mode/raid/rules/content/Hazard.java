package dev.pcg.game.mode.raid.rules.content;

import dev.pcg.data.Names;
import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.engine.data.GameData;
import java.util.List;
import java.util.stream.Stream;

/** A danger of the place itself. Replays store them by position. */
public enum Hazard {
    MINE,
    ICICLE,
    GEYSER,
    GATE,
    ROCK;

    /**
     * Its numbers.
     *
     * @param radius of its blast or its jet
     * @param senses the distance at which the player sets it off
     */
    public record Nature(
            String name,
            String advice,
            double damage,
            double radius,
            double senses,
            double restSeconds,
            double warningSeconds,
            double activeSeconds) {
        public double cycleSeconds() {
            return restSeconds + warningSeconds + activeSeconds;
        }
    }

    private static final List<Nature> NATURES = Stream.of(values())
            .map(hazard -> DataRecords.read(GameData.read("raid/hazards").required(Names.of(hazard)), Nature.class))
            .toList();

    public Nature nature() {
        return NATURES.get(ordinal());
    }
}
