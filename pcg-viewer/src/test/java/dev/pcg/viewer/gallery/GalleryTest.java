package dev.pcg.viewer.gallery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.viewer.Requests;
import dev.pcg.viewer.draft.Draft;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GalleryTest {
    @TempDir
    Path folder;

    @Test
    void tilesAreSortedAndFilteredByOneMetric() {
        double[] values = {5, Double.NaN, 9, 1, 5};
        List<GalleryTile> tiles = IntStream.range(0, values.length)
                .mapToObj(at -> new GalleryTile(at, Tunnels.recipe(at), "", Map.of("loops", values[at]), 0))
                .toList();
        Function<Query, List<Integer>> order =
                query -> query.applyTo(tiles).stream().map(GalleryTile::index).toList();
        Query loops = Query.ALL.about("loops");
        assertEquals(List.of(0, 1, 2, 3, 4), order.apply(loops));
        assertEquals(List.of(3, 0, 4, 2, 1), order.apply(loops.in(Query.Order.LOWEST_FIRST)));
        assertEquals(List.of(2, 0, 4, 3, 1), order.apply(loops.in(Query.Order.HIGHEST_FIRST)));
        assertEquals(List.of(0, 3, 4), order.apply(loops.between(1, 5)));
    }

    @Test
    void aFavouriteOutlastsTheViewerAndGivesTheSameLevel() {
        Recipe<?> recipe = Draft.of(
                        Requests.of("dungeon", null, null, "seed=a/b", "plan=../samples/plans/barracks.json"))
                .recipe()
                .recipe();
        String name = Favourites.nameOf(recipe);
        try (Favourites first = new Favourites(folder.resolve("new/favourites"))) {
            first.refresh();
            first.toggle(name, recipe);
        }
        Path file;
        try (Favourites second = new Favourites(folder.resolve("new/favourites"))) {
            second.refresh();
            assertEquals(List.of(name), second.of(recipe.generator()));
            file = second.fileOf(name);
            Recipe<?> kept = RecipeFile.read(file, recipe.generator()).recipe();
            assertEquals(name, Favourites.nameOf(kept));
            assertEquals(recipe.generate().hash(), kept.generate().hash());
            second.toggle(name, kept);
            second.refresh();
            assertTrue(!second.has(name) && Files.exists(file), "it may be the recipe that is open");
        }
        assertFalse(Files.exists(file));
    }
}
