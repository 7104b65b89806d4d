package dev.pcg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pcg.data.DataWriter;
import dev.pcg.io.Descriptions;
import dev.pcg.io.Export;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.Mask;
import dev.pcg.level.plan.Plan;
import dev.pcg.param.IntRange;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.RangeType;
import dev.pcg.scene.Assembled;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every generator in the catalog must do. */
class ContractTest {
    /** Values for the parameters whose type offers none. */
    private static final Map<String, String> EXAMPLES = Map.ofEntries(
            Map.entry("tunnels pins", "boss:9x4x9"),
            Map.entry("grid pins", "boss:3x3"),
            Map.entry("ship faction", "corsairs"),
            Map.entry("ship texture-size", "1024"),
            Map.entry("galaxy chunk", "1,0,0"),
            Map.entry("system chunk", "-9223372036854775808,0,9223372036854775807"),
            Map.entry("item type", "weapon"),
            Map.entry("item rarity", "rare"),
            Map.entry("item table", "../samples/loot/starter.json"),
            Map.entry("grid mask", "../samples/masks/skull.txt"),
            Map.entry("grid tile-set", "../samples/tile-sets/station.json"),
            Map.entry("dungeon plan", "combat x3..5 (crypt +red), [red] boss"),
            Map.entry("cave plan", "entrance, exit"),
            Map.entry("dungeon templates", "../samples/rooms/crypt.json"),
            Map.entry("dungeon kit", "../samples/kits/keep/kit.json"),
            Map.entry("dungeon map", "../samples/maps/cellar.txt"),
            Map.entry("dungeon arrangement", "src/test/resources/two-rooms.arrangement.json"),
            Map.entry("cave arrangement", "src/test/resources/two-chambers.arrangement.json"),
            Map.entry("cave locked", "entrance"),
            Map.entry("dungeon locked", "entrance"),
            Map.entry("dungeon paint", "spawn=altar:entrance@1/1"),
            Map.entry("dungeon edits", "reroll:exit"));

    /** For a parameter that only makes more recipes work, one that is refused until it is set. */
    private static final Map<String, Recipe<?>> REFUSED =
            Map.of("grid regions", Grid.recipe(1).with(Grid.MASK, new Mask(List.of("...#."))));

    /** The smallest caves have no loops, dead ends or floors, and rooms are locked only in an arrangement, so these are tried first. */
    private static final List<Recipe<?>> LARGER = List.of(
            Recipes.typed(Dungeon.recipe(1), "theme=plain plan=entrance,exit"),
            Recipes.typed(
                    Dungeon.recipe(1),
                    "theme=plain plan=entrance,exit arrangement=src/test/resources/two-rooms.arrangement.json"),
            Recipes.typed(
                    Cave.recipe(1),
                    "theme=plain chamber-size=10 voxel=1 plan=entrance,exit"
                            + " arrangement=src/test/resources/two-chambers.arrangement.json"),
            Recipes.typed(Cave.recipe(1), "theme=plain chamber-size=10 voxel=1")
                    .with(Cave.PLAN, Plan.parse("combat").withFloors(room -> room)),
            Recipes.typed(Cave.recipe(1), "theme=plain chamber-size=10 voxel=1 rooms=14"),
            Recipes.typed(Cave.recipe(1), "theme=plain chamber-size=10 voxel=1 plan=entrance,exit"));

    @TempDir
    Path folder;

    static List<Generator<?>> generators() {
        return Catalog.load().generators();
    }

    @ParameterizedTest
    @MethodSource("generators")
    <T extends Content> void anExportIsARecipeForItself(Generator<T> generator) {
        for (Recipe<T> recipe : variants(generator)) {
            T content = recipe.generate();
            Export.write(content, folder.resolve("out.json"));
            assertEquals(
                    Recipes.json(content),
                    Recipes.json(RecipeFile.read(folder.resolve("out.json"), Catalog.load())
                            .recipe()
                            .generate()),
                    recipe::toString);
        }
    }

    @ParameterizedTest
    @MethodSource("generators")
    <T extends Content> void flagsSayWhatJsonSays(Generator<T> generator) {
        for (Recipe<T> preset : presets(generator)) {
            Recipe<T> typed = Recipe.of(generator, preset.seed());
            for (Param<T, ?> param : generator.params()) {
                typed = RecipeFile.withText(typed, param, preset.values().format(param));
            }
            assertEquals(Recipes.json(preset.generate()), Recipes.json(typed.generate()));
        }
    }

    @ParameterizedTest
    @MethodSource("generators")
    <T extends Content> void everyParameterChangesSomeOutput(Generator<T> generator) {
        for (Param<T, ?> param : generator.params()) {
            Recipe<?> refused = REFUSED.get(generator.id() + " " + param);
            if (refused != null) {
                assertThrows(ParamException.class, refused::check);
                assertTrue(
                        changed(refused.as(generator.type()), param).findAny().isPresent(), param + " helps nothing");
                continue;
            }
            boolean changes = Stream.concat(
                            LARGER.stream()
                                    .filter(base -> base.generator().type() == generator.type())
                                    .map(base -> base.as(generator.type())),
                            presets(generator).stream())
                    .flatMap(base -> Stream.of(base, base.withSeed(2)))
                    .anyMatch(base -> changed(base, param).anyMatch(other -> differ(base, other)));
            assertTrue(changes, param + " changes nothing");
        }
    }

    @ParameterizedTest
    @MethodSource("generators")
    <T extends Content> void aListenerChangesNothing(Generator<T> generator) {
        for (Recipe<T> recipe : presets(generator)) {
            List<String> phases = new ArrayList<>();
            T watched = recipe.generate(new Listener() {
                @Override
                public void phase(String name) {
                    phases.add(name);
                }

                @Override
                public void progress(double fraction) {
                    assertTrue(fraction >= 0 && fraction <= 1);
                }

                @Override
                public boolean wantsSteps() {
                    return true;
                }

                @Override
                public void step(Step step, float x, float y, float z) {
                    assertTrue(Float.isFinite(x + y + z));
                }
            });
            assertEquals(Recipes.fingerprint(recipe.generate()), Recipes.fingerprint(watched));
            assertFalse(phases.isEmpty());
        }
    }

    /** Each thread starts at once on a recipe and a result that none has used, which is when their lazy parts race. */
    @ParameterizedTest
    @MethodSource("generators")
    <T extends Content> void recipesAndResultsCanBeSharedByThreads(Generator<T> generator) {
        Recipe<T> recipe = GoldenRecipes.small(Recipe.of(generator, Seed.of(3)));
        T result = GoldenRecipes.small(Recipe.of(generator, Seed.of(3))).generate();
        CountDownLatch ready = new CountDownLatch(6);
        List<CompletableFuture<String>> prints = IntStream.range(0, 6)
                .mapToObj(thread -> CompletableFuture.supplyAsync(
                        () -> {
                            ready.countDown();
                            assertDoesNotThrow(() -> ready.await());
                            return Recipes.fingerprint(thread % 2 == 0 ? result : recipe.generate());
                        },
                        work -> new Thread(work).start()))
                .toList();
        String alone = Recipes.fingerprint(
                GoldenRecipes.small(Recipe.of(generator, Seed.of(3))).generate());
        prints.forEach(print -> assertEquals(alone, print.join()));
    }

    @ParameterizedTest
    @MethodSource("generators")
    void aListenerCanCancel(Generator<?> generator) {
        Listener impatient = new Listener() {
            @Override
            public boolean cancelled() {
                return true;
            }
        };
        Recipe<?> recipe = Recipe.of(generator, Seed.of(1));
        assertThrows(CancellationException.class, () -> recipe.generate(impatient));
        if (recipe.generate() instanceof Meshable shape) {
            assertThrows(CancellationException.class, () -> shape.mesh(impatient));
        }
    }

    @ParameterizedTest
    @MethodSource("generators")
    <T extends Content> void valuesOutOfRangeNameTheirParameter(Generator<T> generator) {
        for (Param<T, ?> param : generator.params()) {
            boolean isNumeric = param.type() instanceof IntType
                    || param.type() instanceof NumberType
                    || param.type() instanceof RangeType;
            for (String text : isNumeric
                    ? List.of("NaN", "Infinity", "-2000000000", "1e99", "1,5", "9..1", "")
                    : List.of("?".repeat(2000))) {
                ParamException fault = assertThrows(ParamException.class, () -> param.parse(text), param + " " + text);
                assertEquals(param.name(), fault.param());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("generators")
    <T extends Content> void theSchemaAdmitsItsRecipesAndNoSlips(Generator<T> generator) {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(text(out -> Descriptions.writeSchema(generator, out)));
        for (Recipe<T> recipe : variants(generator)) {
            assertEquals(List.of(), schema.validate(text(recipe::write), InputFormat.JSON));
        }
        assertFalse(schema.validate("{\"params\": {\"nonsense\": 1}}", InputFormat.JSON)
                .isEmpty());
        assertFalse(schema.validate("{\"params\": {\"" + generator.params().get(0) + "\": [[true]]}}", InputFormat.JSON)
                .isEmpty());
    }

    private static <T extends Content> List<Recipe<T>> variants(Generator<T> generator) {
        List<Recipe<T>> all = new ArrayList<>(presets(generator));
        Recipe<T> plain = all.get(0);
        generator.params().forEach(param -> changed(plain, param).limit(2).forEach(all::add));
        return all;
    }

    /** The feasible recipes with one parameter at another value: the lowest first, then a higher one. */
    private static <T extends Content> Stream<Recipe<T>> changed(Recipe<T> base, Param<T, ?> param) {
        String example = EXAMPLES.get(base.generator().id() + " " + param);
        List<?> values = example != null ? List.of(example) : param.type().choices();
        if (param.type() instanceof IntType type) {
            values = List.of(type.min(), Math.min(type.max(), 2 * (Integer) base.get(param) + 1));
        } else if (param.type() instanceof RangeType type) {
            values = List.of(type.min(), Math.min(type.max(), ((IntRange) base.get(param)).max() + 1));
        } else if (param.type() instanceof NumberType type) {
            values = List.of(type.min(), type.max());
        }
        return values.stream().flatMap(value -> {
            try {
                return Stream.of(
                        RecipeFile.withText(base, param, value.toString()).check());
            } catch (ParamException infeasible) {
                return Stream.empty();
            }
        });
    }

    private static boolean differ(Recipe<?> first, Recipe<?> second) {
        Content a = first.generate();
        Content b = second.generate();
        return !a.hash().equals(b.hash())
                || (a instanceof Assembled built
                        && built.scene().isPresent() != ((Assembled) b).scene().isPresent())
                || (a instanceof Meshable jointed
                        && jointed.pivots().size() != ((Meshable) b).pivots().size())
                || (a instanceof Textured textured
                        && !Recipes.fingerprint(textured.texturedMesh())
                                .equals(Recipes.fingerprint(((Textured) b).texturedMesh())))
                || (a instanceof Meshable shape
                        && !Recipes.fingerprint(shape.mesh()).equals(Recipes.fingerprint(((Meshable) b).mesh())));
    }

    private static String text(Consumer<DataWriter> value) {
        return new String(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, value), UTF_8);
    }

    private static <T extends Content> List<Recipe<T>> presets(Generator<T> generator) {
        return Recipes.presets(generator).values().stream()
                .map(GoldenRecipes::small)
                .toList();
    }
}
