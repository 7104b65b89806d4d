package dev.pcg.texture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.ContentHash;
import dev.pcg.Seed;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.EnumSource;

class TextureRecipeTest {
    private static TextureRecipe glowing(TexturePattern pattern, int pixels) {
        return TextureRecipe.of(pattern).with(TextureRecipe.EMISSION, 0xFF8040).with(TextureRecipe.PIXELS, pixels);
    }

    private static TextureMaps maps(TextureRecipe recipe, int seed) {
        return recipe.material("m", Seed.of(seed)).maps();
    }

    @ParameterizedTest
    @EnumSource(names = "FLAT", mode = EnumSource.Mode.EXCLUDE)
    void everyPatternTiles(TexturePattern pattern) {
        List<TextureMaps> seeds = threeSeeds(pattern);
        for (int kind = 0; kind < 4; kind++) {
            assertTrue(joins(seeds, kind, 1, true) && joins(seeds, kind, 1, false), "map " + kind);
        }
    }

    @Test
    void aTextureThatIsCutShortDoesNot() {
        for (TexturePattern pattern : List.of(TexturePattern.ROCK, TexturePattern.FLOWSTONE, TexturePattern.WATER)) {
            List<TextureMaps> seeds = threeSeeds(pattern);
            assertFalse(joins(seeds, 0, 0.8, true) || joins(seeds, 0, 0.8, false), pattern.name());
        }
    }

    private static List<TextureMaps> threeSeeds(TexturePattern pattern) {
        return IntStream.rangeClosed(1, 3)
                .mapToObj(seed -> maps(glowing(pattern, 256), seed))
                .toList();
    }

    /** A crease may lie along the join by chance with one seed, but a seam would show with all. */
    private static boolean joins(List<TextureMaps> seeds, int kind, double kept, boolean columns) {
        return seeds.stream()
                        .filter(maps -> joins(maps.all().get(kind), kept, columns))
                        .count()
                >= 2;
    }

    /** Whether the last line differs from the first hardly more than some other neighbours do. */
    private static boolean joins(Texture map, double kept, boolean columns) {
        int lines = (int) (kept * map.width());
        long most = IntStream.range(1, lines)
                .mapToLong(line -> difference(map, line - 1, line, columns))
                .max()
                .orElseThrow();
        return difference(map, lines - 1, 0, columns) <= 1.2 * most;
    }

    private static long difference(Texture map, int one, int other, boolean columns) {
        IntBuffer pixels = map.pixels();
        int side = map.width();
        long sum = 0;
        for (int along = 0; along < side; along++) {
            int a = pixels.get(columns ? along * side + one : one * side + along);
            int b = pixels.get(columns ? along * side + other : other * side + along);
            for (int shift = 0; shift < 24; shift += 8) {
                sum += Math.abs((a >> shift & 255) - (b >> shift & 255));
            }
        }
        return sum;
    }

    /** A change of look is allowed between releases; the message gives the new line. */
    @ParameterizedTest
    @CsvFileSource(resources = "pixels.csv")
    void pixelsAreTheSameEverywhere(TexturePattern pattern, String hash) {
        String found = hash(glowing(pattern, Math.min(256, pattern.pixels)), 7);
        assertEquals(hash, found, pattern + "," + found);
    }

    private static String hash(TextureRecipe recipe, int seed) {
        return ContentHash.of(out -> maps(recipe, seed).all().forEach(map -> {
                    ByteBuffer bytes = ByteBuffer.allocate(4 * map.width() * map.height());
                    bytes.asIntBuffer().put(map.pixels());
                    out.bytes(bytes);
                }))
                .substring(0, 16);
    }

    @ParameterizedTest
    @EnumSource(names = "FLAT", mode = EnumSource.Mode.EXCLUDE)
    void eachSettingShowsAndNoExtremeFails(TexturePattern pattern) {
        TextureRecipe plain = glowing(pattern, 64).with(TextureRecipe.CELLS, Math.min(4, pattern.cells));
        Set<String> looks = new HashSet<>();
        for (TextureRecipe recipe : List.of(
                plain,
                plain.with(TextureRecipe.COLOUR, 0x123456),
                plain.with(TextureRecipe.DIRT, 0xFF00FF),
                plain.with(TextureRecipe.WEAR, 0.0),
                plain.with(TextureRecipe.WEAR, 1.0),
                plain.with(TextureRecipe.RELIEF, 4.0),
                plain.with(TextureRecipe.ROUGHNESS, 0.99),
                plain.with(TextureRecipe.METALNESS, 1.0),
                plain.with(TextureRecipe.OPACITY, 0.5),
                plain.with(TextureRecipe.PIXELS, 16).with(TextureRecipe.CELLS, 1),
                plain.with(TextureRecipe.PIXELS, 16).with(TextureRecipe.CELLS, 64))) {
            assertTrue(looks.add(hash(recipe, 1)), "setting " + looks.size());
        }
    }

    @ParameterizedTest
    @EnumSource(
            names = {"FLAT", "LAMP"},
            mode = EnumSource.Mode.EXCLUDE)
    void theSeedVariesTheGrain(TexturePattern pattern) {
        assertNotEquals(hash(glowing(pattern, 32), 1), hash(glowing(pattern, 32), 2));
    }

    @Test
    void normalsPointIntoAHoleAsGltfHasThem() {
        IntBuffer normals = maps(glowing(TexturePattern.GRATING, 64).with(TextureRecipe.CELLS, 1), 1)
                .normal()
                .pixels();
        assertEquals(0xFF8080FF, normals.get(32 * 64 + 32));
        int leftRim = normals.get(32 * 64 + 11);
        int topRim = normals.get(11 * 64 + 32);
        assertTrue((leftRim >> 16 & 255) > 200, "the left rim faces right");
        assertTrue((topRim >> 8 & 255) < 56, "the top rim faces down the image");
    }

    @Test
    void theFinishIsPackedAsOcclusionRoughnessAndMetalness() {
        IntBuffer finish = maps(
                        glowing(TexturePattern.WATER, 16)
                                .with(TextureRecipe.WEAR, 0.0)
                                .with(TextureRecipe.ROUGHNESS, 0.25)
                                .with(TextureRecipe.METALNESS, 0.75),
                        1)
                .roughness()
                .pixels();
        int[] channels = IntStream.of(24, 16, 8, 0)
                .map(shift -> finish.get(0) >> shift & 255)
                .toArray();
        assertEquals("[255, 255, 64, 184]", Arrays.toString(channels));
    }

    @Test
    void mapsThatWouldSayNothingAreLeftOut() {
        assertNull(maps(TextureRecipe.of(TexturePattern.BRICK), 1).emission());
        Material flat = TextureRecipe.of(TexturePattern.FLAT)
                .with(TextureRecipe.EMISSION, 0x804020)
                .material("m", Seed.of(1));
        assertEquals(TextureMaps.NONE, flat.maps());
        assertEquals(0x804020, flat.emission());
    }
}
