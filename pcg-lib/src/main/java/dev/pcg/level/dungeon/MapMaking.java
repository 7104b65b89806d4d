package dev.pcg.level.dungeon;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.plan.Plan;
import java.util.List;
import java.util.Optional;

/** A layout that the recipe gives whole. */
record MapMaking(Recipe<DungeonLevel> recipe, Repainting painted) implements Making {
    MapMaking(Recipe<DungeonLevel> recipe, Layout map) {
        this(recipe, new Repainting(map, recipe.get(Dungeon.PAINT), 0, 0));
    }

    @Override
    public Plan plan() {
        return Planner.of(painted.layout());
    }

    @Override
    public Arrangement arrangement() {
        return Arrangement.NONE;
    }

    /** Paint past the north or west edge gives every tile another number, so the painted map then takes the old one's place. */
    @Override
    public Recipe<DungeonLevel> settled() {
        return painted.west() + painted.north() == 0
                ? recipe.with(Dungeon.PAINT, painted.onMap())
                : recipe.with(Dungeon.MAP, Optional.of(painted.layout())).with(Dungeon.PAINT, List.of());
    }

    @Override
    public Seed seedOf(String room) {
        return recipe.seed();
    }
}
