package dev.pcg.level.plan;

import dev.pcg.level.CustomProperties;
import dev.pcg.param.IntRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room of a plan.
 *
 * @param role what it is for, or null to have one from its keys and links
 * @param safe whether it has no enemies and no traps
 * @param holds the names of the keys that lie in it
 * @param templates the ids of the templates that it may take; with none, it takes one for its role or a generated shape
 * @param shape its outline if it takes no template, or null for any
 * @param size the width and depth of its floor in tiles if it takes no template, or null for the usual
 * @param spawns the names of things that stand in it, besides its template's markers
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
        CustomProperties properties) {
    public PlanRoom {
        holds = List.copyOf(holds);
        templates = List.copyOf(templates);
        spawns = List.copyOf(spawns);
    }
}
