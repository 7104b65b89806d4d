package dev.pcg.level.dungeon;

import dev.pcg.Recipe;
import dev.pcg.internal.Indexes;
import dev.pcg.level.Spawn;
import dev.pcg.level.base.PlanCounts;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.dungeon.edit.Edit;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.grid.TileLevel;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.nav.NavMesh;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlannedLevel;
import dev.pcg.level.plan.Template;
import dev.pcg.level.relief.Relief;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.volume.Lattice;
import dev.pcg.scene.Assembled;
import dev.pcg.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A level on square tiles. Tile {@code x, y} of its layout spans one {@link #cellSize()} from x and y times that, along x and z. */
public interface DungeonLevel extends TileLevel, PlannedLevel, Assembled {
    @Override
    Recipe<DungeonLevel> recipe();

    @Override
    Lattice volume();

    @Override
    DungeonLevel withSpawns(List<Spawn> spawns);

    @Override
    DungeonLevel withSurface(Mesher mesher);

    Layout layout();

    /** The heights of its ground and ceilings, and its flights of stairs. */
    Relief relief();

    /** Where its walker can stand, and the ways between those places. It is made on first use. */
    NavMesh navMesh();

    /** The level of another layout, with this one's seed and sizes. Its recipe holds that layout as its map. */
    default DungeonLevel withLayout(Layout other) {
        return recipe().with(Dungeon.MAP, Optional.of(other))
                .with(Dungeon.EDITS, List.of())
                .with(Dungeon.ARRANGEMENT, Arrangement.NONE)
                .with(Dungeon.LOCKED, List.of())
                .with(Dungeon.PAINT, List.of())
                .with(Dungeon.ROOMS, Dungeon.ANY_ROOMS)
                .with(Dungeon.LOOPS, PlanCounts.ANY_LOOPS)
                .with(Dungeon.KEYS, PlanCounts.ANY_KEYS)
                .generate();
    }

    /** This level after one more edit, which its recipe then holds. */
    default DungeonLevel withEdit(Edit edit) {
        List<Edit> edits = new ArrayList<>(recipe().get(Dungeon.EDITS));
        edits.add(edit);
        return recipe().with(Dungeon.EDITS, edits).generate();
    }

    /** Where its rooms and corridors lie, under any paint. A level that was read from a map has none. */
    Arrangement arrangement();

    /** The paint that it bears, on the tiles of its {@link #layout()}. */
    List<Paint> paint();

    /** Its arrangement takes the place of the edits that led to it, and paint that lies in a room names that room. */
    @Override
    Recipe<DungeonLevel> settled();

    /** The level of another plan, in which rooms with the same ids stay where they are as far as they can. */
    default DungeonLevel withPlan(Plan other) {
        return Dungeon.COUNTS
                .replan(settled(), Dungeon.PLAN, Dungeon.LOCKED, other)
                .with(Dungeon.FLOORS, Math.max(recipe().get(Dungeon.FLOORS), other.floors()))
                .generate();
    }

    /** This level with just these rooms locked. Its recipe keeps their places, shapes and contents under any seed. */
    default DungeonLevel withLocked(String... rooms) {
        return settled().with(Dungeon.LOCKED, List.of(rooms)).generate();
    }

    /** This level with more paint, given on the tiles of its {@link #layout()}. Paint that spoils it is bad input. */
    default DungeonLevel withPaint(Paint... more) {
        Recipe<DungeonLevel> settled = settled();
        List<Paint> paint = new ArrayList<>(settled.get(Dungeon.PAINT));
        paint.addAll(List.of(more));
        return settled.with(Dungeon.PAINT, paint).generate();
    }

    /** The level as the pieces of its recipe's {@link Dungeon#KIT}. */
    @Override
    default Optional<Scene> scene() {
        return recipe().get(Dungeon.KIT).map(kit -> kit.assemble(this, layout(), relief()));
    }

    /** The template that a room took, if the recipe has it. */
    Optional<Template> templateOf(LayoutRoom room);

    @Override
    default int floors() {
        return layout().floors();
    }

    @Override
    default TileMap tileMap(int floor) {
        return new DungeonTileMap(this, Indexes.check("floor", floor, floors()));
    }
}
