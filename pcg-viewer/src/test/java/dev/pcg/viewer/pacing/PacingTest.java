package dev.pcg.viewer.pacing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.director.Director;
import dev.pcg.director.Encounter;
import dev.pcg.level.Level;
import dev.pcg.level.SpawnKind;
import dev.pcg.viewer.Requests;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.overlay.Icon;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PacingTest {
    @ParameterizedTest
    @ValueSource(strings = {"tunnels", "grid", "dungeon"})
    void theCurveHoldsAllTheThreatAndEachKeyComesBeforeItsLock(String id) {
        Level level = (Level) Draft.of(Requests.of(id, null, null, "seed=2", "keys=2"))
                .recipe()
                .recipe()
                .generate();
        Pacing pacing = new Pacing(level, Director.ADAPTIVE);
        double whole = Arrays.stream(pacing.threat).sum();
        assertEquals(
                pacing.population.of(SpawnKind.ENEMY).stream()
                                .mapToInt(Encounter::difficulty)
                                .sum()
                        + 2 * pacing.population.of(SpawnKind.TRAP).size(),
                whole,
                1e-6);
        assertTrue(Arrays.stream(new Pacing(level, new Director(true, 1, 2, 1, 0, List.of())).threat)
                        .sum()
                > whole);
        assertEquals(0, pacing.pointAt(0).distance(level.route().get(0)), 1e-3);
        assertEquals(
                0, pacing.pointAt(1).distance(level.route().get(level.route().size() - 1)), 1e-3);
        List<Pacing.Landmark> locks = pacing.landmarks.stream()
                .filter(mark -> mark.icon() == Icon.LOCK)
                .toList();
        assertFalse(locks.isEmpty());
        for (Pacing.Landmark lock : locks) {
            assertTrue(pacing.landmarks.stream()
                    .anyMatch(key ->
                            key.icon() == Icon.KEY && key.key().equals(lock.key()) && key.along() < lock.along()));
            assertTrue(level.doors().stream()
                    .anyMatch(door -> lock.key().equals(door.namedKey())
                            && door.bounds().centre().distance(pacing.pointAt(lock.along()))
                                    < door.bounds().longestSide()));
        }
    }
}
