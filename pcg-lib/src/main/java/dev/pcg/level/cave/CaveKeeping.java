package dev.pcg.level.cave;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.DigStyle;
import dev.pcg.level.cave.dig.Redigging;
import dev.pcg.level.cave.edit.ArrangedChamber;
import dev.pcg.level.cave.edit.CaveArrangement;
import dev.pcg.level.cave.edit.PlannedChamber;
import dev.pcg.level.plan.Plan;
import dev.pcg.param.ParamException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides what a recipe keeps of its arrangement: all of it under the same seed and shaping parameters, and otherwise the locked chambers. */
final class CaveKeeping {
    private final Recipe<CaveLevel> recipe;
    private final CaveArrangement arrangement;
    private final List<String> locked;
    private final boolean isSame;

    CaveKeeping(Recipe<CaveLevel> recipe) {
        this.recipe = recipe;
        arrangement = recipe.get(Cave.ARRANGEMENT);
        locked = recipe.get(Cave.LOCKED);
        isSame = !arrangement.isEmpty()
                && arrangement.seed().equals(recipe.seed())
                && arrangement.params().equals(recipe.values().only(Cave.SHAPING));
    }

    static void requireUnlocked(Recipe<CaveLevel> recipe, String room) {
        if (recipe.get(Cave.LOCKED).contains(room)) {
            throw new BadInputException("the room " + Names.quote(room) + " is locked");
        }
    }

    /** The cave in which every chamber lies just where it is wanted, after one was moved. */
    static CaveLevel digExactly(Recipe<CaveLevel> recipe, CaveArrangement wanted, String moved) {
        Recipe<CaveLevel> changed = recipe.with(Cave.ARRANGEMENT, wanted);
        try {
            List<String> all =
                    wanted.chambers().stream().map(ArrangedChamber::id).collect(toReadOnlyList());
            return recipe.with(
                            Cave.ARRANGEMENT,
                            changed.with(Cave.LOCKED, all).generate().arrangement())
                    .generate();
        } catch (ParamException crowded) {
            throw new BadInputException(
                    Names.quote(moved) + " cannot lie there: too little rock would be left for the tunnels", crowded);
        }
    }

    /** The seed of the plan, the rock and the spawns, which locked chambers need to stay as they are. */
    Seed planSeed() {
        return isSame || !locked.isEmpty() ? arrangement.planSeed() : recipe.seed();
    }

    /** If the cave cannot be dug anew round its locked chambers, the whole arrangement is taken, so no seed is refused. */
    CaveLayout dig(Plan plan, DigStyle style, Progress progress) {
        try {
            locked.forEach(plan::indexOf);
        } catch (BadInputException unknown) {
            throw new ParamException(Cave.LOCKED, "the plan has an " + unknown.getMessage());
        }
        Seed seed = recipe.seed().child("layout");
        Seed trails = planSeed().child("layout").child("trails");
        boolean keepsAll = isSame && (!recipe.get(Cave.PLAN).isEmpty() || hasLinksOf(plan));
        Optional<CaveLayout> layout = keepsAll || locked.isEmpty()
                ? Optional.empty()
                : new Redigging(plan, style, arrangement, locked::contains, false).dig(seed, trails, progress);
        if (layout.isEmpty() && (keepsAll || !locked.isEmpty())) {
            layout = new Redigging(plan, style, arrangement, locked::contains, true).dig(seed, trails, progress);
        }
        if (layout.isEmpty() && !locked.isEmpty()) {
            throw new ParamException(
                    Cave.LOCKED, "the plan's tunnels cannot be dug round the rooms that are locked; unlock one");
        }
        return layout.orElseGet(() -> CaveLayout.dig(plan, style, seed, trails, progress));
    }

    CaveArrangement arrangementOf(CaveLayout layout) {
        Map<String, PlannedChamber> planned = new HashMap<>();
        locked.forEach(id -> planned.put(id, arrangement.chamber(id).planned()));
        return new CaveArrangement(
                recipe.seed(),
                planSeed(),
                recipe.values().only(Cave.SHAPING),
                arrangement.variation(),
                Redigging.chambersOf(layout, planned),
                layout.digs());
    }

    /** Whether a generated plan is the one that was arranged. */
    private boolean hasLinksOf(Plan plan) {
        Set<List<String>> dug = arrangement.tunnels().stream()
                .map(tunnel -> List.of(tunnel.from(), tunnel.to()))
                .collect(Collectors.toSet());
        return plan.links().size() == arrangement.tunnels().size()
                && plan.links().stream().allMatch(link -> dug.contains(List.of(link.from(), link.to())));
    }
}
