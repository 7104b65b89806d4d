package dev.pcg.director;

import dev.pcg.Seed;
import dev.pcg.data.DataWriter;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;

/**
 * A spawn point that is in use.
 *
 * @param difficulty from 1 to 5 for an enemy, and otherwise 0
 * @param along how far along the route it is met, from 0 to 1
 * @param seed its own, for its looks or its loot
 */
public record Encounter(Spawn spawn, int difficulty, double along, Seed seed) {
    /** Its spawn with the properties {@code seed} and, for an enemy, {@code difficulty}, unless it has its own of those. */
    Spawn described() {
        CustomProperties chosen =
                difficulty == 0 ? CustomProperties.NONE : CustomProperties.NONE.with("difficulty", difficulty);
        return spawn.withProperties(chosen.with("seed", seed.toString()).with(spawn.properties()));
    }

    /** Writes its fields into an open object. */
    public void writeFields(DataWriter out) {
        out.name("kind")
                .value(spawn.name())
                .name("position")
                .point(spawn.position())
                .name("facing")
                .point(spawn.facing());
        out.name("room");
        (spawn.room() == Room.NONE ? out.nothing() : out.value(spawn.room()))
                .name("difficulty")
                .value(difficulty)
                .name("along")
                .value((float) along)
                .name("seed")
                .value(seed.toString());
        spawn.properties().writeField(out);
    }
}
