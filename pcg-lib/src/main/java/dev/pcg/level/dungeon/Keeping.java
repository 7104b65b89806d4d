package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides what a recipe keeps of its arrangement: all of it under the same seed and shaping parameters, and otherwise the locked rooms. */
final class Keeping {
    private final Recipe<DungeonLevel> recipe;
    private final Arrangement arrangement;
    private final Map<String, ArrangedRoom> rooms = new HashMap<>();
    private final Seed planSeed;
    private final Plan plan;
    private final boolean keepsAll;

    Keeping(Recipe<DungeonLevel> recipe, RoomForms forms) {
        this.recipe = recipe;
        arrangement = recipe.get(Dungeon.ARRANGEMENT);
        arrangement.rooms().forEach(room -> rooms.put(room.id(), room));
        boolean isSame = !arrangement.isEmpty()
                && arrangement.seed().equals(recipe.seed())
                && arrangement.params().equals(recipe.values().only(Dungeon.SHAPING));
        // Another plan might lack the locked rooms.
        planSeed = isSame || hasLocks() ? arrangement.planSeed() : recipe.seed();
        Plan drawn = Planner.draw(recipe.values(), forms, planSeed.child("plan"));
        boolean spreads =
                recipe.get(Dungeon.FLOORS) > 1 && recipe.get(Dungeon.PLAN).floors() == 1;
        keepsAll = isSame
                && (!spreads || floorsOf(arrangement) == drawn.floors())
                && (!recipe.get(Dungeon.PLAN).isEmpty() || hasLinksOf(drawn));
        plan = arrangement.isEmpty() ? drawn : drawn.withFloors(room -> floorOf(drawn, room, spreads));
    }

    /** With every choice made. */
    Plan plan() {
        return plan;
    }

    Seed planSeed() {
        return planSeed;
    }

    Arrangement arrangement() {
        return arrangement;
    }

    boolean keepsAll() {
        return keepsAll;
    }

    boolean hasLocks() {
        return !recipe.get(Dungeon.LOCKED).isEmpty();
    }

    boolean isLocked(String id) {
        return recipe.get(Dungeon.LOCKED).contains(id);
    }

    /** A room as the arrangement has it, whether it is kept or not. */
    @Nullable
    ArrangedRoom arranged(String id) {
        return rooms.get(id);
    }

    /** The recipe's paint, less what was painted on rooms and corridors that are gone. */
    List<Paint> paint() {
        if (recipe.get(Dungeon.PAINT).isEmpty()) {
            return List.of();
        }
        Set<String> ids = plan.rooms().stream().map(PlanRoom::id).collect(Collectors.toSet());
        return recipe.get(Dungeon.PAINT).stream()
                .filter(paint -> arrangement.isEmpty() || keepsAll || (paint.room() != null && isLocked(paint.room())))
                .filter(paint -> paint.room() == null || !rooms.containsKey(paint.room()) || ids.contains(paint.room()))
                .collect(toReadOnlyList());
    }

    private int floorOf(Plan drawn, int number, boolean spreads) {
        ArrangedRoom room = rooms.get(drawn.rooms().get(number).id());
        boolean stays = room != null
                && room.floor() < recipe.get(Dungeon.FLOORS)
                && (isLocked(room.id()) || (keepsAll && spreads));
        return room != null && stays ? room.floor() : drawn.rooms().get(number).floor();
    }

    /** Whether a generated plan is the one that was arranged. */
    private boolean hasLinksOf(Plan drawn) {
        return drawn.links().stream()
                .map(link -> List.of(link.from(), link.to()))
                .collect(toReadOnlyList())
                .equals(arrangement.corridors().stream()
                        .map(way -> List.of(way.from(), way.to()))
                        .collect(toReadOnlyList()));
    }

    private static int floorsOf(Arrangement arrangement) {
        return 1
                + arrangement.rooms().stream()
                        .mapToInt(ArrangedRoom::floor)
                        .max()
                        .orElse(0);
    }
}
