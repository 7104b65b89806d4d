package example.jme;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.Door;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.nav.Access;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** Plays the jME dungeon walk's rules, which need no window. */
class AdventurerTest {
    private static final int MOST_METRES = 3000;

    private final DungeonLevel level = DungeonWalk.RECIPE.generate();
    private final Adventurer adventurer = new Adventurer(level);
    private final Door lock = level.doors().stream()
            .filter(door -> door.namedKey() != null)
            .findFirst()
            .orElseThrow();

    @Test
    void theWayOutLeadsUpAndDownStairsAndThroughTheLock() {
        boolean wentDown = false;
        boolean unlocked = false;
        for (int metres = 0; metres < MOST_METRES && !adventurer.isOut(); metres++) {
            int floor = level.relief().floorOf(adventurer.feet());
            adventurer.travel(1);
            wentDown |= level.relief().floorOf(adventurer.feet()) < floor;
            unlocked |= adventurer.opens(level.doors().indexOf(lock));
        }
        assertTrue(adventurer.isOut() && wentDown && unlocked);
    }

    @Test
    void withoutItsKeyTheLockStaysShut() {
        Vector3fc middle = lock.bounds().centre();
        Vector3f front = new Vector3f(lock.facing()).mul(2).add(middle);
        for (Vector3fc corner : level.navMesh()
                .path(adventurer.feet(), front, Access.NONE.withSecrets())
                .orElseThrow()) {
            adventurer.walk(
                    corner.x() - adventurer.feet().x(),
                    corner.z() - adventurer.feet().z());
        }
        adventurer.walk(-5 * lock.facing().x(), -5 * lock.facing().z());
        assertEquals(1.6, new Vector3f(adventurer.feet()).sub(middle).dot(lock.facing()), 0.01);
        assertFalse(adventurer.opens(level.doors().indexOf(lock)));
    }

    @Test
    void travelFinishesOtherDungeonsToo() {
        for (int seed = 1; seed <= 10; seed++) {
            DungeonLevel keep = Dungeon.recipe(seed).preset("keep").generate();
            Adventurer other = new Adventurer(keep);
            other.travel(MOST_METRES);
            assertTrue(other.isOut(), "seed " + seed);
            assertEquals(keep.spawns(SpawnKind.KEY).size(), other.keys.size());
        }
    }
}
