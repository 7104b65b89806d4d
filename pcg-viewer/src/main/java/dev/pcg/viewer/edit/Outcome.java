package dev.pcg.viewer.edit;

import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.data.BadInputException;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.level.plan.PlanType;
import dev.pcg.level.plan.PlannedLevel;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.draft.Edits;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What came of laying out one draft. It needs no mesh, and so comes long before the draft's scene.
 *
 * @param level null if there is none. If only its paint is at fault, the level without that
 * @param plan as it was written, with its repeats and choices; null for a map, or a plan that cannot be read
 * @param paint each paint as the draft has it, with its place on the level's map
 * @param settled the draft's edits, with the level's arrangement in place of what led to it
 */
record Outcome(
        Draft draft,
        @Nullable PlannedLevel level,
        @Nullable PlanSketch plan,
        @Nullable Trouble trouble,
        Map<Paint, Paint> paint,
        Edits settled,
        long nanos) {
    static Outcome of(Draft draft, Listener listener) {
        long start = System.nanoTime();
        Recipe<?> recipe = null;
        try {
            recipe = draft.recipe().recipe();
            return of(draft, (PlannedLevel) recipe.generate(listener), start);
        } catch (BadInputException fault) {
            PlanSketch plan = draft.edits().plan() != null ? draft.edits().plan() : planInFile(draft);
            Trouble trouble = Trouble.of(fault, plan);
            Outcome bare = recipe != null && trouble.isOfPaint()
                    ? unpainted(draft, recipe.as(DungeonLevel.class), trouble, start)
                    : null;
            return bare != null
                    ? bare
                    : new Outcome(draft, null, plan, trouble, Map.of(), draft.edits(), System.nanoTime() - start);
        }
    }

    /** @param start when work on it began, by {@link System#nanoTime} */
    static Outcome of(Draft draft, PlannedLevel level, long start) {
        Edits edits = draft.edits();
        Map<Paint, Paint> paint = new LinkedHashMap<>();
        if (level instanceof DungeonLevel dungeon) {
            Recipe<DungeonLevel> settled = dungeon.settled();
            List<Paint> stored = settled.get(Dungeon.PAINT);
            List<Paint> onMap = dungeon.paint();
            IntStream.range(0, stored.size()).forEach(i -> paint.put(stored.get(i), onMap.get(i)));
            edits = edits.with(Dungeon.PAINT, stored);
            if (settled.get(Dungeon.MAP).isEmpty()) {
                edits = edits.with(Dungeon.ARRANGEMENT, settled.get(Dungeon.ARRANGEMENT))
                        .with(Dungeon.LOCKED, settled.get(Dungeon.LOCKED))
                        .with(Dungeon.EDITS, List.of());
            } else if (!settled.get(Dungeon.MAP).equals(dungeon.recipe().get(Dungeon.MAP))) {
                edits = edits.with(Dungeon.MAP, settled.get(Dungeon.MAP));
            }
        } else if (level instanceof CaveLevel cave) {
            edits = edits.with(Cave.ARRANGEMENT, cave.arrangement())
                    .with(Cave.LOCKED, cave.recipe().get(Cave.LOCKED));
        }
        return new Outcome(draft, level, planOf(draft, level), null, paint, edits.settled(), System.nanoTime() - start);
    }

    Outcome forDraft(Draft other) {
        return new Outcome(other, level, plan, trouble, paint, settled, nanos);
    }

    private static @Nullable Outcome unpainted(Draft draft, Recipe<DungeonLevel> recipe, Trouble trouble, long start) {
        DungeonLevel bare;
        try {
            bare = recipe.with(Dungeon.PAINT, List.of()).generate();
        } catch (BadInputException anotherFault) {
            return null;
        }
        Map<Paint, Paint> paint = new LinkedHashMap<>();
        for (Paint each : recipe.get(Dungeon.PAINT)) {
            if (each.room() == null) {
                paint.put(each, each);
            }
            bare.layout().rooms().stream()
                    .filter(room -> room.name().equals(each.room()))
                    .forEach(room -> paint.put(each, each.at(room.x() + each.x(), room.y() + each.y(), room.floor())));
        }
        return new Outcome(draft, bare, planOf(draft, bare), trouble, paint, draft.edits(), System.nanoTime() - start);
    }

    private static @Nullable PlanSketch planOf(Draft draft, PlannedLevel level) {
        if (level instanceof DungeonLevel dungeon
                && dungeon.recipe().get(Dungeon.MAP).isPresent()) {
            return null;
        }
        Plan written = level instanceof DungeonLevel dungeon
                ? dungeon.recipe().get(Dungeon.PLAN)
                : ((CaveLevel) level).recipe().get(Cave.PLAN);
        return draft.edits().plan() != null
                ? draft.edits().plan()
                : PlanSketch.of(written.isEmpty() ? level.plan() : written);
    }

    /** A plan's file that is unsound can still be shown, and mended here. */
    private static @Nullable PlanSketch planInFile(Draft draft) {
        String text = draft.settings().getOrDefault(Dungeon.PLAN.name(), "none");
        try {
            return new PlanType().namesFile(text) ? PlanFiles.readSketch(Path.of(text)) : null;
        } catch (BadInputException | InvalidPathException unreadable) {
            return null;
        }
    }
}
