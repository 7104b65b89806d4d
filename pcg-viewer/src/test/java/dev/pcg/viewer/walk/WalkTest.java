package dev.pcg.viewer.walk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.io.Export;
import dev.pcg.level.Door;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Walker;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.viewer.Requests;
import dev.pcg.viewer.draft.Draft;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkTest {
    private static final double TICK = 1 / 30.0;
    private static final Walker PERSON = new Walker(0.35f, 1.8f, 0.55f, 45);
    private static final int SEEDS = Math.max(1, Integer.getInteger("sweep.seeds", 0) / 100);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dungeon rooms=7 floors=2 keys=2 terraces=1 theme=plain",
                "dungeon rooms=5 floors=2 walker-step=0 walker-radius=1.2 walker-height=4 theme=plain",
                "dungeon rooms=4 floors=2 keys=1 theme=plain kit=../samples/kits/keep/kit.json"
            })
    void theRouteCanBeWalkedFromTheStartToTheExit(String words) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Walk walk = walkOf(levelOf(words + " seed=" + seed));
            assertTrue(
                    follow(walk, walk.level.route()),
                    words + " seed " + seed + " stops at " + walk.middle() + walk.notice());
            assertTrue(walk.isFinished());
            assertEquals(walk.level.spawns(SpawnKind.KEY).size(), walk.keys().size());
        }
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(strings = {"dungeon rooms=6 floors=2 keys=1", "cave rooms=3 keys=1 travel=walking"})
    void propsAndRoughRockDoNotBarIt(String words) {
        theRouteCanBeWalkedFromTheStartToTheExit(words);
    }

    @Test
    void aLockHoldsUntilItsKeyIsHeld() {
        Walk walk = walkOf(levelOf("dungeon seed=1 rooms=5 keys=1 loops=0 secrets=0 theme=plain"));
        DungeonLevel level = (DungeonLevel) walk.level;
        Door lock = level.doors().stream()
                .filter(door -> door.namedKey() != null)
                .findFirst()
                .orElseThrow();
        List<Vector3fc> through = List.of(beside(lock, 1), beside(lock, -1));
        walk.placeAt(through.get(0));
        assertFalse(follow(walk, through));
        assertEquals("Locked: it needs the " + lock.namedKey().name() + " key", walk.notice());
        walk.takeAllKeys();
        assertTrue(follow(walk, through));
    }

    @ParameterizedTest
    @CsvSource({
        "ONE_WAY, kit=none",
        "SHORTCUT, kit=none",
        "SECRET, kit=none",
        "SECRET, kit=../samples/kits/keep/kit.json"
    })
    void eachKindOfDoorKeepsItsRule(LinkKind kind, String kit) {
        Walk walk = IntStream.range(1, 30)
                .mapToObj(seed -> levelOf(
                        "dungeon rooms=12 keys=0 loops=3 one-ways=1 secrets=0.5 theme=plain " + kit + " seed=" + seed))
                .filter(level -> level.doors().stream().anyMatch(door -> door.kind() == kind))
                .findFirst()
                .map(WalkTest::walkOf)
                .orElseThrow();
        Door door = walk.level.doors().stream()
                .filter(each -> each.kind() == kind)
                .findFirst()
                .orElseThrow();
        int barred = kind == LinkKind.ONE_WAY ? -1 : 1;
        walk.placeAt(beside(door, barred));
        assertFalse(follow(walk, List.of(beside(door, -barred))));
        if (kind == LinkKind.SECRET) {
            walk.search();
        } else {
            walk.placeAt(beside(door, -barred));
            assertTrue(follow(walk, List.of(beside(door, barred))));
        }
        assertEquals(kind != LinkKind.ONE_WAY, follow(walk, List.of(beside(door, -barred))));
    }

    @ParameterizedTest
    @CsvSource({
        "0.54, 0.001, 9, true",
        "0.6, 0.001, 9, false",
        "2, 2.1, 9, true",
        "2, 1.6, 9, false",
        "0, 1, 1.85, true",
        "0, 1, 1.75, false"
    })
    void itKeepsToTheWalkersStepSlopeAndHeight(double rise, double run, double headroom, boolean passes) {
        MeshBuilder ground = new MeshBuilder().part("ground", Material.matte("ground", 0));
        double[][] strips = {{-9, 0, 0, 0}, {0, 0, run, rise}, {run, rise, 30, rise}, {1, headroom, 30, headroom}};
        for (double[] ends : strips) {
            ground.face(
                    new Vector3d(ends[0], ends[1], -9),
                    new Vector3d(ends[0], ends[1], 9),
                    new Vector3d(ends[2], ends[3], 9),
                    new Vector3d(ends[2], ends[3], -9));
        }
        WalkerBody body = new WalkerBody(TriangleTree.of(ground.build()), PERSON, new Vector3f(-2, 3, 0));
        IntStream.range(0, 30).forEach(tick -> body.move(0, 0, TICK, List.of()));
        assertTrue(body.isGrounded() && body.feet().y() == 0, "it falls to the floor");
        IntStream.range(0, 60).forEach(tick -> body.move(4, 0, TICK, List.of()));
        assertEquals(passes, body.feet().x() > 4, body.feet().toString());
    }

    private static Level levelOf(String words) {
        String[] parts = words.split(" ", -1);
        return (Level) Draft.of(Requests.of(parts[0], null, null, Arrays.copyOfRange(parts, 1, parts.length)))
                .recipe()
                .recipe()
                .generate();
    }

    private static Walk walkOf(Level level) {
        Course course = Course.of(new Export(level, Listener.NONE), Listener.NONE);
        return new Walk(course.level(), course.solids());
    }

    /** On the ground, in front of a door or behind it. */
    private static Vector3f beside(Door door, int side) {
        return new Vector3f(door.bounds().centre())
                .fma(1.2f * side, door.facing())
                .setComponent(1, door.bounds().min().y());
    }

    /** Heads for each point in turn, and gives up on one that takes far longer than it should. */
    private static boolean follow(Walk walk, List<? extends Vector3fc> points) {
        double speed = 4;
        for (Vector3fc point : points) {
            double patience = 1 + 2 * walk.middle().distance(point) / speed;
            for (Vector2d way = wayTo(point, walk); way.length() > speed * TICK; way = wayTo(point, walk)) {
                patience -= TICK;
                if (patience < 0) {
                    return false;
                }
                way.normalize(speed);
                walk.advance(way.x, way.y, TICK);
            }
        }
        return true;
    }

    private static Vector2d wayTo(Vector3fc point, Walk walk) {
        return new Vector2d(
                point.x() - walk.body().feet().x(),
                point.z() - walk.body().feet().z());
    }
}
