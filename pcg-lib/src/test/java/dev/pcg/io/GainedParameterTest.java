package dev.pcg.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pcg.Content;
import dev.pcg.ContentHash;
import dev.pcg.Generator;
import dev.pcg.Metrics;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.DataWriter;
import dev.pcg.param.IntType;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.Preset;
import dev.pcg.param.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two releases of one generator: walls had only a length, and then gained windows. */
class GainedParameterTest {
    private static final Param<Wall, Integer> LENGTH = Param.of("length", new IntType(1, 99), 10, "Bricks");
    private static final Param<Wall, Integer> WINDOWS =
            Param.<Wall, Integer>of("windows", new IntType(0, 9), 2, "Gaps").absentAs(0);

    private static final Generator<Wall> FIRST = new Generator<>("wall", "", Wall.class, List.of(LENGTH), List.of()) {
        @Override
        protected Wall generate(Recipe<Wall> recipe, Progress progress) {
            return new Wall(recipe, recipe.get(LENGTH));
        }
    };

    private static final Generator<Wall> SECOND =
            new Generator<>(
                    "wall",
                    "",
                    Wall.class,
                    List.of(LENGTH, WINDOWS),
                    List.of(Preset.<Wall>of("airy", "").with(WINDOWS, 5))) {
                @Override
                protected void fit(Settings<Wall> settings) {
                    settings.adjust(WINDOWS, Math.max(settings.get(WINDOWS), settings.get(LENGTH) / 10));
                }

                @Override
                protected Wall generate(Recipe<Wall> recipe, Progress progress) {
                    return new Wall(recipe, recipe.get(LENGTH) - recipe.get(WINDOWS));
                }
            };

    record Wall(Recipe<Wall> recipe, int bricks) implements Content {
        @Override
        public Metrics metrics() {
            return Metrics.NONE;
        }

        @Override
        public void write(DataWriter out) {
            out.beginObject().name("bricks").value(bricks).endObject();
        }
    }

    @TempDir
    Path folder;

    @Test
    void anOldExportGivesWhatItGaveWhateverTheRulesNowPrefer() {
        Wall old = recipe(FIRST).with(LENGTH, 80).generate();
        Recipe<Wall> reopened = reopened(old);
        assertEquals(old.hash(), reopened.generate().hash());
        assertEquals(0, reopened.preset("airy").get(WINDOWS));
        assertEquals(8, recipe(SECOND).with(LENGTH, 80).get(WINDOWS));
        assertEquals(old.hash(), reopened(reopened.generate()).generate().hash());
    }

    @Test
    void anOldExportCanBeGivenTheNewParameter() {
        assertEquals(
                7,
                reopened(recipe(FIRST).generate()).with(WINDOWS, 3).generate().bricks());
    }

    @Test
    void aNewExportKeepsItsOwnValue() {
        assertEquals(2, reopened(recipe(SECOND).generate()).get(WINDOWS));
    }

    @Test
    void aHandWrittenRecipeGetsTodaysDefaultUnlessItNamesARevision() throws IOException {
        assertEquals(2, windowsOf("{\"params\": {\"length\": 10}}"));
        assertEquals(5, windowsOf("{\"preset\": \"airy\"}"));
        assertEquals(0, windowsOf("{\"revision\": 1, \"preset\": \"airy\"}"));
    }

    @Test
    void aRecipeWithinContentKeepsItsHash() {
        String old = ContentHash.of(recipe(FIRST)::write);
        assertEquals(old, ContentHash.of(recipe(SECOND).with(WINDOWS, 0)::writeAsContent));
        assertNotEquals(old, ContentHash.of(recipe(SECOND)::writeAsContent));
    }

    @Test
    void anEarlierValueMustBeAdmitted() {
        assertThrows(ParamException.class, () -> LENGTH.absentAs(0));
    }

    private static Recipe<Wall> recipe(Generator<Wall> generator) {
        return Recipe.of(generator, Seed.of(1));
    }

    private Recipe<Wall> reopened(Wall wall) {
        Export.write(wall, folder.resolve("wall.json"));
        return RecipeFile.read(folder.resolve("wall.json"), SECOND).recipe();
    }

    private int windowsOf(String json) throws IOException {
        return RecipeFile.read(Files.writeString(folder.resolve("typed.json"), json), SECOND)
                .recipe()
                .get(WINDOWS);
    }
}
