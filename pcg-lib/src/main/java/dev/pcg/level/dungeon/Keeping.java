package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.ContentHash;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.param.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides what a recipe keeps of its arrangement: all of it under the same seed and style, and otherwise the locked rooms. */
final class Keeping {
    private static final int STYLE_DIGITS = 12;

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
                && arrangement.style().equals(styleOf(recipe.values()));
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

    /** Stored arrangements are compared with this, so a parameter may join it only where it is not at its earlier value. */
    static String styleOf(Values<DungeonLevel> values) {
        return ContentHash.of(out -> values.write(
                        List.of(
                                Dungeon.SHAPES,
                                Dungeon.ROOM_WIDTH,
                                Dungeon.ROOM_DEPTH,
                                Dungeon.CORRIDORS,
                                Dungeon.CORRIDOR_LENGTH,
                                Dungeon.CORRIDOR_WIDTH,
                                Dungeon.DOOR_WIDTH,
                                Dungeon.DOORS,
                                Dungeon.SHARED_WALLS,
                                Dungeon.BENDS,
                                Dungeon.COMPACTNESS),
                        out))
                .substring(0, STYLE_DIGITS);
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
