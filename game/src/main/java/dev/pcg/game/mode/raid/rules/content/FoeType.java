package dev.pcg.game.mode.raid.rules.content;

import dev.pcg.data.Names;
import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.engine.data.GameData;
import java.util.List;

/**
 * A kind of enemy, boss or reactor.
 *
 * @param advice for a player whom it has killed
 * @param armour the share of damage that it turns aside, unless pierced
 * @param turnRate in radians a second
 * @param pack how many come in the place of one
 */
public record FoeType(
        String id,
        String name,
        Tier tier,
        String advice,
        double radius,
        double hull,
        double armour,
        double turnRate,
        int pack,
        int scrap,
        List<Phase> phases) {
    public static final List<FoeType> ALL = DataRecords.readAll(GameData.read("raid/enemies"), FoeType.class);

    public enum Tier {
        COMMON,
        BOSS,
        REACTOR
    }

    public FoeType {
        pack = Math.max(1, pack);
    }

    public static FoeType named(String id) {
        return Names.find("enemy", id, ALL, FoeType::id);
    }

    /** For any number, as a replay may hold one. */
    public static FoeType at(int position) {
        return ALL.get(Math.floorMod(position, ALL.size()));
    }

    public int position() {
        return ALL.indexOf(this);
    }

    public boolean moves() {
        return phases.get(0).tactic() != Phase.Tactic.HOLD;
    }
}
