package dev.pcg.game.mode.raid.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.fight.LevelTally;
import dev.pcg.game.mode.raid.rules.mission.Debrief;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a whole raid has come.
 *
 * @param biomes by act, as far as any level of theirs has been cleared
 * @param level the last one for which a site was chosen
 * @param choice that site's position among those on offer
 * @param damage that each slot's weapons have done in all
 */
public record RaidProgress(
        List<String> biomes,
        int level,
        int choice,
        int secrets,
        int bosses,
        boolean isWon,
        List<Integer> damage,
        @Nullable Debrief debrief) {
    static final RaidProgress START =
            new RaidProgress(List.of(RaidBiome.ALL.get(0).id()), 1, 0, 0, 0, false, List.of(), null);

    static RaidProgress read(DataNode node) {
        RaidProgress progress = DataRecords.read(node, RaidProgress.class);
        node.convert(stored -> progress.taken());
        return progress;
    }

    public int damageBy(Slot slot) {
        return slot.ordinal() < damage.size() ? damage.get(slot.ordinal()) : 0;
    }

    List<RaidBiome> taken() {
        return biomes.stream().map(RaidBiome::named).toList();
    }

    RaidProgress boundFor(int next, int position) {
        return new RaidProgress(biomes, next, position, secrets, bosses, isWon, damage, debrief);
    }

    /** Acts that were skipped, by a cheat or by a save of the first release, count as having been in the same biome. */
    RaidProgress after(Site site, Debrief cleared, LevelTally tally) {
        List<String> more = new ArrayList<>(biomes);
        while (more.size()
                <= Math.min(Itinerary.actOf(site.level()), Tuning.RUN.acts().size() - 1)) {
            more.add(site.biome().id());
        }
        return new RaidProgress(
                more,
                level,
                choice,
                secrets + cleared.secretsFound(),
                bosses + (site.boss().isPresent() ? 1 : 0),
                isWon || site.level() >= Tuning.RUN.lastLevel(),
                Slot.ALL.stream()
                        .map(slot -> (int) Math.min(Integer.MAX_VALUE, damageBy(slot) + tally.damageDealt(slot)))
                        .toList(),
                cleared);
    }

    public boolean earns(ShipType ship) {
        return ship.isEarnedBy(bosses, secrets, debrief == null ? 0 : debrief.level());
    }

    void write(DataWriter out) {
        out.beginObject()
                .name("biomes")
                .texts(biomes)
                .name("level")
                .value(level)
                .name("choice")
                .value(choice);
        out.name("secrets")
                .value(secrets)
                .name("bosses")
                .value(bosses)
                .name("isWon")
                .value(isWon);
        out.name("damage").list(damage, (points, list) -> list.value(points.longValue()));
        if (debrief != null) {
            debrief.write(out.name("debrief"));
        }
        out.endObject();
    }
}
