package dev.pcg.level.dungeon.edit;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.plan.FloorShape;
import dev.pcg.param.IntRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a plan says of one room's shape. An {@link ArrangedRoom} keeps its shape while this stays the same.
 *
 * @param templates those that the room names, which are kept in the order of their ids
 * @param hasRoleTemplates whether it names no template, shape or size, and there are templates for its role
 * @param isBoss whether it is made larger for its role
 */
public record PlannedShape(
        List<String> templates,
        @Nullable FloorShape shape,
        @Nullable IntRange size,
        boolean hasRoleTemplates,
        boolean isBoss) {
    /** Of a room that may have any generated shape. */
    public static final PlannedShape ANY = new PlannedShape(List.of(), null, null, false, false);

    public PlannedShape {
        templates = templates.stream().sorted().collect(toReadOnlyList());
    }
}
