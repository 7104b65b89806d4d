package dev.pcg.game.engine.sim;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Recipe;
import java.util.List;

/** The recipes of a stage. They are what a replay stores, so it shows the same place whatever becomes of the rules. */
public record StagePlan(int number, Recipe<?> setting, List<Recipe<?>> models) {
    public StagePlan {
        models = List.copyOf(models);
    }

    public Stage generate(Listener listener) {
        Content made = setting.generate(listener);
        listener.phase("building walls, ships and crystals");
        return new Stage(
                number, made, models.stream().<Content>map(Recipe::generate).toList());
    }
}
