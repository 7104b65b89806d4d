package dev.pcg.gl.space;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Patch;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanetCoverTest {
    private static final PlanetView.Fineness FINENESS = new PlanetView.Fineness(16, 2.6, 6);

    private final Planet planet = Planets.recipe(3)
            .with(Planets.RADIUS, 1000)
            .with(Planets.OCTAVES, 3)
            .generate();

    @ParameterizedTest
    @CsvSource({"1, 1, 1, 1030, 6", "0, 0.3, -1, 1500, 3", "1, 0.1, 0.2, 9000, 0"})
    void sharpensTowardTheEyeWithNoCracksAndHidesOnlyWhatCannotBeSeen(
            double x, double y, double z, double distance, int deepest) {
        Vector3d eye = new Vector3d(x, y, z).normalize(distance);
        PlanetCover cover = PlanetCover.of(planet, eye, FINENESS, null);
        while (cover.isStale(eye)) {
            cover = PlanetCover.of(planet, eye, FINENESS, cover);
        }
        assertEquals(deepest, cover.deepest());

        Set<List<Vector3f>> unmatched = new HashSet<>();
        double hiddenShare = 0;
        for (Map.Entry<PlanetCover.Piece, Mesh> piece : cover.meshes().entrySet()) {
            Patch patch = piece.getKey().patch();
            boolean hidden = PlanetCover.isHidden(
                    planet, PlanetCover.middleOf(planet, patch), PlanetCover.spanOf(planet, patch), eye);
            hiddenShare += hidden ? 1.0 / (6 << (2 * patch.level())) : 0;
            int[] indices = piece.getValue().indexArray();
            float[] positions = piece.getValue().vertexArray(Attribute.POSITION);
            IntFunction<Vector3f> corner = at -> new Vector3f(
                    positions[3 * indices[at]], positions[3 * indices[at] + 1], positions[3 * indices[at] + 2]);
            for (int i = 0; i < indices.length; i++) {
                Vector3f from = corner.apply(i);
                Vector3f to = corner.apply(i % 3 == 2 ? i - 2 : i + 1);
                assertTrue(unmatched.remove(List.of(to, from)) || unmatched.add(List.of(from, to)));
                assertFalse(
                        hidden && new Vector3d(from).dot(new Vector3d(eye).sub(from)) > 0,
                        "ground that faces the eye is hidden");
            }
        }
        assertEquals(Set.of(), unmatched);
        assertTrue(hiddenShare > 0.15, hiddenShare + " is hidden");
    }
}
