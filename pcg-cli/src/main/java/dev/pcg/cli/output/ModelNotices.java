package dev.pcg.cli.output;

import dev.pcg.Recipe;
import dev.pcg.cli.command.Arguments;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.PrefabScene;
import java.nio.file.Path;
import java.util.List;

/** What to tell a user whose own models will not all be in the files that they asked for. */
public final class ModelNotices {
    private ModelNotices() {}

    public static List<String> of(Recipe<?> recipe, List<String> outputs, Arguments arguments) {
        boolean writesGlb = outputs.stream().anyMatch(name -> Outputs.hasExtension(Path.of(name), "glb"));
        if (writesGlb && recipe.generator().type() == GridLevel.class) {
            return PrefabScene.notices(recipe.as(GridLevel.class));
        }
        boolean wastesKit = !writesGlb
                && arguments.has("--kit")
                && recipe.generator().type() == DungeonLevel.class
                && recipe.as(DungeonLevel.class).get(Dungeon.KIT).isPresent();
        return wastesKit ? List.of("a kit's pieces appear only in a GLB file; add -o level.glb") : List.of();
    }
}
