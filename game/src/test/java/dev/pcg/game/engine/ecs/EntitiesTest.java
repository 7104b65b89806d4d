package dev.pcg.game.engine.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class EntitiesTest {
    private final Entities entities = new Entities();
    private final Store<Transform> transforms = entities.store(Transform::new);

    @Test
    void behavesAsAMapWhoseDeletionsWait() {
        Rng rng = new Rng(1);
        Map<Integer, Double> expected = new TreeMap<>();
        List<Integer> everMade = new ArrayList<>();
        for (int step = 0; step < 300; step++) {
            for (int i = rng.between(1, 5); i > 0; i--) {
                int id = entities.create();
                assertFalse(everMade.contains(id));
                everMade.add(id);
                expected.put(id, transforms.add(id).set(new Vector3d(step)).position.x);
            }
            List<Integer> doomed =
                    Stream.generate(() -> rng.pick(everMade)).limit(8).toList();
            doomed.forEach(entities::delete);
            assertEquals(expected.size(), transforms.size());
            entities.sweep();
            doomed.forEach(expected::remove);
            for (int id : everMade) {
                assertEquals(expected.containsKey(id), entities.exists(id));
                assertEquals(expected.get(id), transforms.has(id) ? (Double) transforms.get(id).position.x : null);
            }
        }
    }

    @Test
    void aBusySlotNeverRepeatsAnId() {
        Set<Integer> seen = new HashSet<>();
        for (int i = 0; i < 100_000; i++) {
            int id = entities.create();
            assertTrue(id > 0 && seen.add(id));
            entities.delete(id);
            entities.sweep();
        }
    }

    @Test
    void childrenFollowTheirParentsAndGoWithThem() {
        Hierarchy hierarchy = new Hierarchy(entities, transforms);
        int[] ids = IntStream.generate(entities::create).limit(3).toArray();
        Arrays.stream(ids).forEach(id -> transforms.add(id).set(new Vector3d(0, 0, 1)));
        hierarchy.attach(ids[2], ids[1]);
        hierarchy.attach(ids[1], ids[0]);
        assertThrows(IllegalArgumentException.class, () -> hierarchy.attach(ids[0], ids[2]));
        transforms.get(ids[0]).turn(new Vector3d(0, 1, 0), Math.PI / 2);
        hierarchy.update();
        assertEquals(0, transforms.get(ids[2]).position.distance(2, 0, 1), 1e-12);
        entities.delete(ids[0]);
        hierarchy.update();
        entities.sweep();
        assertEquals(0, transforms.size());
    }
}
