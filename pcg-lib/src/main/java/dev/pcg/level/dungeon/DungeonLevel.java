package dev.pcg.level.dungeon;

import dev.pcg.Recipe;
import dev.pcg.level.Level;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.Template;
import java.util.Optional;

/** A level on square tiles. Tile {@code x, y} of its layout spans one {@link #cellSize()} from x and y times that, along x and z. */
public interface DungeonLevel extends Level {
    @Override
    Recipe<DungeonLevel> recipe();

    /** Its rooms and links as a plan, with every choice of the seed made. It can be saved, edited and given back. */
    Plan plan();

    Layout layout();

    /** The template that a room took, if the recipe has it. */
    Optional<Template> templateOf(LayoutRoom room);
}
