package dev.pcg.viewer.draft;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.param.IntRange;
import dev.pcg.param.Param;
import dev.pcg.param.RangeType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What was changed in the editor. These are values and not text, and they go over a draft's settings.
 *
 * @param plan null unless the plan was edited; it need not be sound
 * @param values of parameters such as the arrangement and the paint
 * @param isSettled false until they have been laid out, and replaced by the arrangement that came of that
 */
public record Edits(@Nullable PlanSketch plan, Map<Param<?, ?>, Object> values, boolean isSettled) {
    public static final Edits NONE = new Edits(null, Map.of(), true);

    static final String PLAN = "plan";
    /** A plan has counts of its own. */
    static final Set<String> COUNTS = Set.of("rooms", "loops", "keys");

    public Edits {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    public boolean isEmpty() {
        return plan == null && values.isEmpty();
    }

    /** Whether they give a parameter another value than its default. */
    public boolean sets(Param<?, ?> param) {
        return param.name().equals(PLAN)
                ? plan != null
                : values.containsKey(param) && !param.defaultValue().equals(values.get(param));
    }

    @SuppressWarnings("unchecked") // Only with() stores values, and it matches their types.
    public <V> Optional<V> get(Param<?, V> param) {
        return Optional.ofNullable((V) values.get(param));
    }

    public <V> Edits with(Param<?, V> param, V value) {
        Map<Param<?, ?>, Object> more = new LinkedHashMap<>(values);
        more.put(param, param.check(value));
        return new Edits(plan, more, false);
    }

    public Edits withPlan(PlanSketch other) {
        return new Edits(other, values, false);
    }

    public Edits settled() {
        return new Edits(plan, values, true);
    }

    /** Without the value of one parameter. All the others rest on the plan and the arrangement, and go with those. */
    Edits without(String name) {
        Map<Param<?, ?>, Object> rest = new LinkedHashMap<>(values);
        rest.keySet().removeIf(param -> param.name().equals(name));
        return Set.of(PLAN, "arrangement", "map").contains(name) ? NONE : new Edits(plan, rest, isSettled);
    }

    /** The recipe with these edits. An edited plan frees its counts, but for those whose names are among the typed ones. */
    public <T extends Content> Recipe<T> applyTo(Recipe<T> recipe, Set<String> typed) {
        Recipe<T> edited = recipe;
        for (Param<T, ?> param : recipe.generator().params()) {
            edited = apply(edited, param, typed);
        }
        return edited;
    }

    @SuppressWarnings("unchecked") // The generators that take a plan agree on these parameters' types.
    private <T extends Content, V> Recipe<T> apply(Recipe<T> recipe, Param<T, V> param, Set<String> typed) {
        Object value = values.get(param);
        if (plan != null && param.name().equals(PLAN)) {
            value = plan.build();
        } else if (plan != null && param.name().equals("floors")) {
            int used = 1 + plan.rooms().stream().mapToInt(PlanRoom::floor).max().orElse(0);
            value = Math.max(used, (Integer) recipe.unfittedValues().get(param));
        } else if (plan != null && COUNTS.contains(param.name()) && !typed.contains(param.name())) {
            RangeType counts = (RangeType) param.type();
            value = IntRange.of(counts.min(), counts.max());
        }
        return value == null ? recipe : recipe.with(param, (V) value);
    }
}
