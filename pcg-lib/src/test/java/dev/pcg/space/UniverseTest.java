package dev.pcg.space;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.batch.Batch;
import dev.pcg.batch.SeedRange;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.random.Rng;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UniverseTest {
    private static final Universe UNIVERSE = new Universe(Seed.of("far"));

    static List<Chunk> chunks() {
        return List.of(
                Chunk.ORIGIN,
                new Chunk(-3, 1, 1L << 53),
                new Chunk(Long.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE),
                new Chunk(Long.MIN_VALUE, -1, Long.MIN_VALUE));
    }

    @ParameterizedTest
    @MethodSource("chunks")
    void aSystemIsTheSameWhicheverWayItIsReached(Chunk chunk, @TempDir Path folder) throws IOException {
        Galaxy galaxy = UNIVERSE.galaxy(chunk).generate();
        for (int index : List.of(galaxy.size() - 1, 0, 17)) {
            StarSystem alone = new Universe(Seed.of("far")).system(chunk, index).generate();
            Export.write(alone, folder.resolve("export.json"));
            Files.writeString(
                    folder.resolve("typed.json"),
                    "{\"generator\": \"system\", \"seed\": \"far\", \"params\": {\"index\": " + index
                            + ", \"chunk\": \"" + chunk + "\"}}");
            // From the next chunk, which at the end of the range is at its other end.
            Position approach = new Position(chunk.plus(1, 0, 0), galaxy.position(index))
                    .plus(new Vector3d(-Chunk.EDGE, alone.star().reach(), 0));
            for (Recipe<?> way : List.of(
                    galaxy.system(index),
                    UNIVERSE.systemNear(approach),
                    RecipeFile.read(folder.resolve("export.json"), Catalog.load())
                            .recipe(),
                    RecipeFile.read(folder.resolve("typed.json"), Catalog.load())
                            .recipe())) {
                assertEquals(alone.hash(), way.generate().hash(), way::toString);
            }
            assertEquals(galaxy.star(index), alone.star());
        }
    }

    @Test
    void neitherOrderNorThreadsMatter() {
        List<Recipe<StarSystem>> recipes = new ArrayList<>();
        for (Chunk chunk : chunks()) {
            IntStream.range(0, 12)
                    .forEach(index -> recipes.add(UNIVERSE.system(chunk, index).with(StarSystems.ASTEROIDS, 20)));
        }
        List<String> inOrder =
                recipes.stream().map(recipe -> recipe.generate().hash()).toList();
        List<String> backward = new ArrayList<>();
        Batch.run(
                new SeedRange(1, recipes.size()),
                8,
                i -> recipes.get(recipes.size() - (int) i).generate().hash(),
                backward::add);
        Collections.reverse(backward);
        assertEquals(inOrder, backward);
        assertEquals(inOrder.size(), Set.copyOf(inOrder).size());
    }

    @Test
    void everyCoordinateOfAChunkCounts() {
        List<Chunk> near = new ArrayList<>();
        for (long step : List.of(1L, -1L, 1L << 32, 1L << 62, Long.MIN_VALUE)) {
            near.addAll(List.of(new Chunk(step, 0, 0), new Chunk(0, step, 0), new Chunk(0, 0, step)));
        }
        assertEquals(
                near.size(),
                near.stream()
                        .map(chunk -> UNIVERSE.galaxy(chunk).generate().centre())
                        .distinct()
                        .count());
    }

    @ParameterizedTest
    @MethodSource("chunks")
    void aPositionKeepsItsPrecision(Chunk chunk) {
        Rng rng = new Rng(1);
        Position start = new Position(chunk, new Vector3d(Chunk.EDGE / 2 - 0.001, 0, -Chunk.EDGE / 2));
        Position walker = start;
        BigDecimal exact = BigDecimal.ZERO;
        for (int step = 0; step < 2000; step++) {
            Vector3d stride = rng.unitVector().mul(step % 100 == 99 ? 3 * Chunk.EDGE : 0.001);
            Position next = walker.plus(stride);
            assertEquals(0, walker.to(next).distance(stride), step % 100 == 99 ? 1e-7 : 1e-8);
            assertTrue(next.offset().absolute(new Vector3d()).get(next.offset().maxComponent()) <= Chunk.EDGE / 2);
            exact = exact.add(new BigDecimal(stride.x));
            walker = next;
        }
        assertNotEquals(chunk, walker.chunk());
        assertEquals(exact.doubleValue(), start.to(walker).x, 1e-6);
    }

    @Test
    void aPositionRefusesWhatIsNoPlace() {
        for (double metres : List.of(Double.NaN, Double.NEGATIVE_INFINITY, 1e40)) {
            assertThrows(BadInputException.class, () -> new Position(Chunk.ORIGIN, new Vector3d(0, metres, 0)));
        }
    }

    @Test
    void aPositionIsAValue() {
        Vector3d offset = new Vector3d(Chunk.EDGE + 5, -0.0, 0);
        Position carried = new Position(Chunk.ORIGIN, offset);
        offset.zero();
        assertEquals(new Position(new Chunk(1, 0, 0), new Vector3d(5, 0, 0)), carried);
    }
}
