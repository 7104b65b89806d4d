package dev.pcg.director;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The enemies, traps, chests and health of one level, and every spawn of a designer's own kind, in the
 * order of its route.
 *
 * @param size how much there is to fight through, in ordinary rooms
 * @param luck to pass to {@link dev.pcg.item.LootTable#drop} for this level's loot
 * @param reasons the director's, and then why there is so much of each kind
 */
public record Population(
        Director director, List<Encounter> encounters, double size, double luck, List<String> reasons) {
    public Population {
        encounters = List.copyOf(encounters);
        reasons = List.copyOf(reasons);
    }

    public List<Encounter> of(SpawnKind kind) {
        return encounters.stream()
                .filter(encounter -> encounter.spawn().kind() == kind)
                .collect(toReadOnlyList());
    }

    /** The encounters of a kind by its name, which may be a designer's own. */
    public List<Encounter> of(String name) {
        return encounters.stream()
                .filter(encounter -> encounter.spawn().name().equals(name))
                .collect(toReadOnlyList());
    }

    /**
     * The level that this was chosen for, with these encounters in place of its pool of candidates, ready to export.
     * The player, exit, keys and crystals stay. Each encounter has the property {@code seed}, and each enemy also
     * {@code difficulty}; a designer's own property of either name is kept instead.
     */
    @SuppressWarnings("unchecked") // A level with other spawns is of its own type.
    public <L extends Level> L applyTo(L level) {
        Set<Spawn> pool = new HashSet<>(level.spawns());
        if (!encounters.stream().allMatch(encounter -> pool.contains(encounter.spawn()))) {
            throw new BadInputException("this population was chosen for another level; populate this one first");
        }
        Stream<Spawn> fixed = level.spawns().stream()
                .filter(spawn -> spawn.kind().isEssential() || spawn.kind() == SpawnKind.CRYSTAL);
        return (L) level.withSpawns(Stream.concat(fixed, encounters.stream().map(Encounter::described))
                .collect(toReadOnlyList()));
    }
}
