package dev.pcg.level.base;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.Key;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanGenerator;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanStyle;
import dev.pcg.param.IntRange;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.Settings;
import dev.pcg.param.Values;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.function.Supplier;

/**
 * The counts of a generator that takes a plan or else makes one, and the rules between them.
 *
 * @param anyRooms all that its {@code rooms} admit
 */
public record PlanCounts<T extends Content>(
        Param<T, IntRange> rooms, Param<T, IntRange> loops, Param<T, IntRange> keys, IntRange anyRooms) {
    public static final IntRange ANY_LOOPS = IntRange.of(0, Plan.MOST_LINKS);
    public static final IntRange ANY_KEYS = IntRange.of(0, Key.MOST);

    /** Unless rooms are set, makes them enough for the loops and keys that are, and at least so many. */
    public void fitRooms(Settings<T> settings, int least) {
        int needed = fewestRooms(
                settings.isChosen(loops) ? settings.get(loops).min() : 0,
                settings.isChosen(keys) ? settings.get(keys).min() : 0);
        settings.adjust(rooms, settings.get(rooms).atLeast(Math.max(needed, least)));
    }

    /** Scales the loops with the rooms, and refuses more loops or keys than those can take. */
    public void fitLinks(Settings<T> settings) {
        IntRange asked = settings.get(rooms);
        IntRange usual = settings.defaultOf(rooms);
        settings.adjust(
                loops, settings.get(loops).scaled((double) (asked.min() + asked.max()) / (usual.min() + usual.max())));
        Supplier<String> advice =
                () -> "in a generated plan of " + asked.max() + " rooms; raise rooms, or write a plan";
        settings.limit(loops, PlanGenerator.maxLoops(asked.max()), advice);
        settings.limit(keys, PlanGenerator.maxKeys(asked.max()), advice);
    }

    /** A plan or a map has counts of its own. */
    public void admitAny(Settings<T> settings) {
        settings.adjust(rooms, anyRooms);
        settings.adjust(loops, ANY_LOOPS);
        settings.adjust(keys, ANY_KEYS);
    }

    /** A recipe with another plan, whose counts then rule. Rooms that it lacks are no longer locked. */
    public Recipe<T> replan(Recipe<T> recipe, Param<T, Plan> plan, Param<T, List<String>> locked, Plan other) {
        List<String> ids = other.largest().rooms().stream().map(PlanRoom::id).collect(toReadOnlyList());
        return recipe.with(plan, other)
                .with(locked, recipe.get(locked).stream().filter(ids::contains).collect(toReadOnlyList()))
                .with(rooms, anyRooms)
                .with(loops, ANY_LOOPS)
                .with(keys, ANY_KEYS);
    }

    /** Refuses counts that were set and that a written plan does not keep. */
    public void check(Plan plan, Settings<T> settings) {
        check(rooms, plan.roomCounts(), anyRooms, settings);
        check(loops, plan.loopCounts(), ANY_LOOPS, settings);
        check(keys, plan.keyCounts(), ANY_KEYS, settings);
    }

    /** Generates a plan with counts from the ranges, and at least so many rooms. */
    public Plan draw(Values<T> values, int leastRooms, Seed seed, PlanStyle style) {
        Rng rng = seed.child("counts").rng();
        int count = values.get(rooms)
                .atLeast(Math.max(
                        leastRooms,
                        fewestRooms(values.get(loops).min(), values.get(keys).min())))
                .draw(rng);
        return PlanGenerator.generate(
                seed,
                count,
                values.get(loops).atMost(PlanGenerator.maxLoops(count)).draw(rng),
                values.get(keys).atMost(PlanGenerator.maxKeys(count)).draw(rng),
                style);
    }

    /** The fewest rooms that a generated plan needs for so many loops and keys, or the most that it may have. */
    private int fewestRooms(int loopCount, int keyCount) {
        int count = PlanGenerator.FEWEST_ROOMS;
        while (count < anyRooms.max()
                && (PlanGenerator.maxLoops(count) < loopCount || PlanGenerator.maxKeys(count) < keyCount)) {
            count++;
        }
        return count;
    }

    private void check(Param<T, IntRange> param, IntRange planned, IntRange any, Settings<T> settings) {
        IntRange asked = settings.get(param);
        if (planned.min() < asked.min() || planned.max() > asked.max()) {
            throw new ParamException(
                    param,
                    "the plan has " + planned + ", not " + asked + "; leave " + param + " out, or set it to " + any);
        }
    }
}
