package dev.pcg.level.plan;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.Key;
import dev.pcg.level.Room;
import dev.pcg.level.plan.format.WordLists;
import dev.pcg.param.IntRange;
import dev.pcg.param.IntType;
import dev.pcg.param.RangeType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room of a plan. Start with {@link #of}.
 *
 * @param role what it is for, or null to have one from its keys and links
 * @param safe whether it has no enemies and no traps
 * @param holds the names of the keys that lie in it; if it is repeated, in the last
 * @param templates the ids of the templates that it may take; with none, it takes one for its role or a generated shape
 * @param shape its outline, or null for any. A room with a shape or size takes no template for its role
 * @param size the width and depth of its floor in tiles if it takes no template, or null for the usual
 * @param spawns the names of things that stand in it, besides its template's markers
 * @param floor its storey, counted from 0
 */
public record PlanRoom(
        String id,
        @Nullable String role,
        boolean safe,
        List<String> holds,
        List<String> templates,
        @Nullable FloorShape shape,
        @Nullable IntRange size,
        List<String> spawns,
        CustomProperties properties,
        int floor,
        Occurrence occurrence) {
    public static final int MOST_SPAWNS = 256;

    public static final RangeType SIZE = new RangeType(3, 64);
    public static final IntType FLOOR = new IntType(0, 15);

    public PlanRoom {
        id = DesignerNames.check("room", id);
        role = role == null ? null : DesignerNames.role(role);
        holds = WordLists.check("key", holds, Key.MOST);
        templates = WordLists.checkSet("template", templates, Template.MOST);
        size = size == null ? null : SIZE.check(size);
        spawns = WordLists.check("spawn", spawns, MOST_SPAWNS, DesignerNames::spawnKind);
        FLOOR.check(floor);
    }

    /** A room with only an id. */
    public static PlanRoom of(String id) {
        return new PlanRoom(
                id,
                null,
                false,
                List.of(),
                List.of(),
                null,
                null,
                List.of(),
                CustomProperties.NONE,
                0,
                Occurrence.ONCE);
    }

    public PlanRoom withId(String other) {
        return new PlanRoom(other, role, safe, holds, templates, shape, size, spawns, properties, floor, occurrence);
    }

    public PlanRoom withRole(@Nullable String other) {
        return new PlanRoom(id, other, safe, holds, templates, shape, size, spawns, properties, floor, occurrence);
    }

    public PlanRoom withSafe(boolean isSafe) {
        return new PlanRoom(id, role, isSafe, holds, templates, shape, size, spawns, properties, floor, occurrence);
    }

    public PlanRoom withHolds(String... keys) {
        return new PlanRoom(
                id, role, safe, List.of(keys), templates, shape, size, spawns, properties, floor, occurrence);
    }

    public PlanRoom withTemplates(String... ids) {
        return new PlanRoom(id, role, safe, holds, List.of(ids), shape, size, spawns, properties, floor, occurrence);
    }

    public PlanRoom withShape(@Nullable FloorShape other) {
        return new PlanRoom(id, role, safe, holds, templates, other, size, spawns, properties, floor, occurrence);
    }

    public PlanRoom withSize(@Nullable IntRange other) {
        return new PlanRoom(id, role, safe, holds, templates, shape, other, spawns, properties, floor, occurrence);
    }

    public PlanRoom withSpawns(String... names) {
        return new PlanRoom(
                id, role, safe, holds, templates, shape, size, List.of(names), properties, floor, occurrence);
    }

    public PlanRoom withProperties(CustomProperties others) {
        return new PlanRoom(id, role, safe, holds, templates, shape, size, spawns, others, floor, occurrence);
    }

    public PlanRoom withFloor(int other) {
        return new PlanRoom(id, role, safe, holds, templates, shape, size, spawns, properties, other, occurrence);
    }

    public PlanRoom withOccurrence(Occurrence other) {
        return new PlanRoom(id, role, safe, holds, templates, shape, size, spawns, properties, floor, other);
    }

    /** Several in a row. */
    public PlanRoom withRepeat(int min, int max) {
        return withOccurrence(new Occurrence(IntRange.of(min, max), occurrence.copies(), occurrence.chance()));
    }

    /** Several side by side. */
    public PlanRoom withCopies(int min, int max) {
        return withOccurrence(new Occurrence(occurrence.repeat(), IntRange.of(min, max), occurrence.chance()));
    }

    /** In only a share of the levels. */
    public PlanRoom withChance(double chance) {
        return withOccurrence(new Occurrence(occurrence.repeat(), occurrence.copies(), chance));
    }

    /** One of the rooms that this one stands for. */
    PlanRoom instance(String name, List<String> keys) {
        return new PlanRoom(name, role, safe, keys, templates, shape, size, spawns, properties, floor, Occurrence.ONCE);
    }

    /** The entrance is safe without saying so. */
    public boolean barsEnemies() {
        return safe || Room.ENTRANCE.equals(role);
    }
}
