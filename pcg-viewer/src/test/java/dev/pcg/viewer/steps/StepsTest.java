package dev.pcg.viewer.steps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.Level;
import dev.pcg.param.Param;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StepsTest {
    private static final Map<String, String> SMALL =
            Map.of("rooms", "4", "resolution", "8", "theme", "plain", "voxel", "1");

    @Test
    void everyGeneratorsPhasesHaveAMeaningAndLevelsHaveSteps() {
        for (Generator<?> generator : Catalog.load().generators()) {
            StepRecorder recorder = new StepRecorder(Listener.NONE, true);
            Content content = small(generator).generate(recorder);
            if (content instanceof Meshable shape && !generator.id().equals("cave")) {
                shape.mesh(recorder);
            }
            List<Phase> phases = recorder.finish(generator.id());
            assertFalse(phases.isEmpty(), generator.id());
            phases.forEach(phase -> assertTrue(phase.meaning().endsWith("."), generator.id() + " " + phase.name()));
            int steps = phases.stream().mapToInt(Phase::steps).sum();
            assertEquals(recorder.steps(content).count(), steps);
            assertEquals(content instanceof Level, steps > 0, generator.id());
        }
    }

    @Test
    void thePlayerVisitsEveryStepAndPhaseAtItsSpeed() {
        StepPlayer player = new StepPlayer();
        player.load(List.of(new Phase("a", "", 0, 0, 0), new Phase("b", "", 0, 7, 0), new Phase("c", "", 7, 300, 0)));
        player.advance(1);
        double usual = player.share();
        player.stepSpeed(1);
        player.advance(1);
        assertEquals(3 * usual, player.share(), 1e-9);
        player.seek(0);
        assertEquals(0, player.phase());
        for (int step = 1; step <= 307; step++) {
            player.scrub(1);
            assertEquals(List.of(step, step < 7 ? 1 : 2), List.of(player.shown(), player.phase()));
        }
    }

    private static <T extends Content> Recipe<T> small(Generator<T> generator) {
        Recipe<T> recipe = Recipe.of(generator, Seed.of(1));
        for (Param<T, ?> param : generator.params()) {
            recipe = SMALL.containsKey(param.name())
                    ? RecipeFile.withText(recipe, param, SMALL.get(param.name()))
                    : recipe;
        }
        return recipe;
    }
}
