package dev.pcg.cli.command;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.cave.edit.CaveArrangement;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.param.Values;
import java.util.Optional;

/** The seed and parameters under which an arrangement was taken. With no room locked, it does nothing under any others. */
record ArrangementBasis<L extends Content>(Recipe<L> recipe, Seed seed, Values<L> params) {
    /** Empty unless the recipe has an arrangement and locks no room. */
    static Optional<ArrangementBasis<?>> of(Recipe<?> recipe) {
        if (recipe.generator() instanceof Dungeon) {
            Recipe<DungeonLevel> dungeon = recipe.as(DungeonLevel.class);
            Arrangement taken = dungeon.get(Dungeon.ARRANGEMENT);
            if (!taken.isEmpty() && dungeon.get(Dungeon.LOCKED).isEmpty()) {
                return Optional.of(new ArrangementBasis<>(dungeon, taken.seed(), taken.params()));
            }
        } else if (recipe.generator() instanceof Cave) {
            Recipe<CaveLevel> cave = recipe.as(CaveLevel.class);
            CaveArrangement taken = cave.get(Cave.ARRANGEMENT);
            if (!taken.isEmpty() && cave.get(Cave.LOCKED).isEmpty()) {
                return Optional.of(new ArrangementBasis<>(cave, taken.seed(), taken.params()));
            }
        }
        return Optional.empty();
    }

    /** Says why it keeps no room under a seed, if that is so. */
    Optional<String> noticeFor(Seed used) {
        Optional<String> flag = used.equals(seed)
                ? params.params().stream()
                        .filter(param -> !params.get(param).equals(recipe.get(param)))
                        .findFirst()
                        .map(param -> "--" + param.name() + " " + params.format(param))
                : Optional.of("the seed " + Names.quote(seed.toString()));
        return flag.map(words -> "the arrangement keeps no room, as it was taken with " + words
                + "; give that again, or name the rooms to keep in --locked");
    }
}
