package dev.pcg.viewer.overlay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.plan.Plan;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LevelOverlaysTest {
    private static final List<Overlay> OVERLAYS = Overlays.of(Dungeon.recipe(1)
            .with(
                    Dungeon.PLAN,
                    Plan.parse("shop safe (~crypt +skull), [skull] boss").toBuilder()
                            .change("boss", room -> room.withSpawns("ghost", "throne", "torch"))
                            .build())
            .generate());

    private static Overlay overlay(String name) {
        return OVERLAYS.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void keysAndDoorsGoByTheirNames() {
        assertEquals(
                Set.of("door", "secret", "skull key and lock"),
                overlay("doors and keys").legend().keySet());
    }

    @Test
    void theDesignersKindsOfSpawnHaveColoursOfTheirOwn() {
        Map<String, Integer> legend = overlay("spawn points").legend();
        assertTrue(legend.keySet().containsAll(List.of("ghost", "throne", "torch")), legend.toString());
        assertEquals(legend.size(), Set.copyOf(legend.values()).size());
    }

    @Test
    void aSafeRoomDoesNotLookLikeTheBoss() {
        Map<String, Integer> legend = overlay("rooms").legend();
        assertTrue(legend.keySet().containsAll(List.of("shop, safe", "boss")), legend.toString());
        assertNotEquals(legend.get("boss"), legend.get("shop, safe"));
    }
}
