package dev.pcg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pcg.data.Names;
import dev.pcg.io.Documents;
import dev.pcg.io.GlbWriter;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.ObjWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.mesh.Mesh;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.random.Rng;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Recipes for tests, written as they would be typed. */
public final class Recipes {
    /** How many seeds a sweep tries for each preset. */
    public static final int SWEEP_SEEDS = Integer.getInteger("sweep.seeds", 40);

    private Recipes() {}

    /** Applies words such as {@code "preset=flat rooms=3..5"}. */
    public static <T extends Content> Recipe<T> typed(Recipe<T> start, String settings) {
        Recipe<T> recipe = start;
        for (String setting :
                settings.isBlank() ? new String[0] : settings.strip().split(" +", -1)) {
            String[] parts = setting.split("=", 2);
            recipe = parts[0].equals("preset")
                    ? recipe.preset(parts[1])
                    : RecipeFile.withText(
                            recipe,
                            Names.find("parameter", parts[0], start.generator().params(), Param::name),
                            parts[1]);
        }
        return recipe;
    }

    /** The defaults, then each preset, by name. */
    public static <T extends Content> Map<String, Recipe<T>> presets(Generator<T> generator) {
        Recipe<T> plain = Recipe.of(generator, Seed.of(1));
        Map<String, Recipe<T>> all = new LinkedHashMap<>(Map.of("default", plain));
        generator.presetNames().forEach(name -> all.put(name, plain.preset(name)));
        return all;
    }

    /** Checks what a recipe gives for seeds from 1 up, and names the recipe that fails. */
    public static <T extends Content> void forSeeds(Recipe<T> recipe, int seeds, Consumer<? super T> check) {
        LongStream.rangeClosed(1, seeds).parallel().mapToObj(recipe::withSeed).forEach(seeded -> {
            try {
                check.accept(seeded.generate());
            } catch (AssertionError | RuntimeException fault) {
                throw new AssertionError(seeded + ": " + fault, fault);
            }
        });
    }

    /** A test for each preset. */
    public static <T extends Content> Stream<DynamicTest> sweep(
            Generator<T> generator, int seeds, Consumer<? super T> check) {
        return presets(generator).entrySet().stream()
                .map(preset -> dynamicTest(
                        generator.id() + " " + preset.getKey(), () -> forSeeds(preset.getValue(), seeds, check)));
    }

    /**
     * Draws recipes from choices such as {@code "rooms=2|9"}, leaving each out half the time. Each must work for every
     * seed tried or be refused with none, and at least a third must work.
     */
    public static <T extends Content> void mix(
            Recipe<T> start, int recipes, String choices, Consumer<? super T> check) {
        Rng rng = new Rng(1);
        int worked = 0;
        for (int i = 0; i < recipes; i++) {
            Recipe<T> recipe = start;
            for (String choice : choices.strip().split("\\s+", -1)) {
                String[] parts = choice.split("=", 2);
                recipe = rng.chance(0.5)
                        ? typed(recipe, parts[0] + "=" + rng.pick(List.of(parts[1].split("\\|", -1))))
                        : recipe;
            }
            try {
                recipe.check();
            } catch (ParamException refused) {
                assertTrue(refused.problem().contains(";"), "no advice in: " + refused.getMessage());
                continue;
            }
            forSeeds(recipe, 2, check);
            worked++;
        }
        assertTrue(3 * worked >= recipes, "only " + worked + " of " + recipes + " recipes worked");
    }

    public static String json(Content content) {
        return new String(JsonWriter.bytes(JsonWriter.Layout.INDENTED, out -> Documents.write(content, out)), UTF_8);
    }

    /** A digest of the JSON and, to the last bit, the mesh. */
    public static String fingerprint(Content content) {
        return content.hash().substring(0, 16) + " " + digest(json(content).getBytes(UTF_8)) + " "
                + (content instanceof Meshable shape ? fingerprint(shape.mesh()) : "-");
    }

    public static String fingerprint(Mesh mesh) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            for (FloatBuffer numbers : List.of(mesh.positions(), mesh.normals(), mesh.uvs())) {
                while (numbers.hasRemaining()) {
                    out.writeFloat(numbers.get());
                }
            }
            ObjWriter.write(mesh, "a.mtl", out);
            ObjWriter.writeMaterials(mesh, out);
            GlbWriter.write(mesh, List.of(), null, out);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return digest(bytes.toByteArray());
    }

    static String digest(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).toString().substring(0, 8);
    }
}
