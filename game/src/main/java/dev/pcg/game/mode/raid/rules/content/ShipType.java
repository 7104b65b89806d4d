package dev.pcg.game.mode.raid.rules.content;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.ship.Ship;
import dev.pcg.ship.ShipClass;
import dev.pcg.ship.Ships;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A ship to fly.
 *
 * @param speed a multiple of the usual, as is agility
 * @param mounts how many guns it carries
 * @param unlock null for one that every player has
 */
public record ShipType(
        String id,
        String name,
        String about,
        ShipClass shipClass,
        double hull,
        double shield,
        double energy,
        double speed,
        double agility,
        int mounts,
        @Nullable Unlock unlock) {
    public static final List<ShipType> ALL = DataRecords.readAll(GameData.read("raid/ships"), ShipType.class);

    /** What must be done within one raid. */
    public record Unlock(String how, int bosses, int secrets, int levels) {}

    public static ShipType named(String id) {
        return Names.find("ship", id, ALL, ShipType::id);
    }

    /** A run's seed gives it its looks. */
    public Recipe<Ship> model(Seed run) {
        Recipe<Ship> plain = StageModels.player(run).with(Ships.CLASS, shipClass);
        // Those that are earned each have a livery of their own.
        return unlock == null ? plain : plain.with(Ships.FACTION, id);
    }

    public boolean isEarnedBy(int bosses, int secrets, int levels) {
        return unlock != null && bosses >= unlock.bosses && secrets >= unlock.secrets && levels >= unlock.levels;
    }
}
