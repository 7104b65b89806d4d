package dev.pcg.level.check;

import static dev.pcg.level.KeyColour.BLUE;
import static dev.pcg.level.KeyColour.RED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Walker;
import dev.pcg.level.check.Fault.Kind;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Surface;
import dev.pcg.mesh.solid.Segment;
import dev.pcg.random.Rng;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Breaks sound levels in one way each, and expects the check to name that way. */
class LevelCheckTest {
    private record Damage(Kind kind, String words, Consumer<Damaged> change) {}

    private static final Level MINE = Tunnels.recipe(3).with(Tunnels.KEYS, 2).generate();
    private static final Level GRID = Grid.recipe(3).with(Grid.KEYS, 2).generate();
    private static final Vector3fc FAR_AWAY = new Vector3f(0, 9999, 0);

    private static final List<Damage> DAMAGE = List.of(
            new Damage(
                    Kind.BAD_TRIANGLE,
                    "no area",
                    level -> level.walls
                            .get(1)
                            .get(7)
                            .a()
                            .set(level.walls.get(1).get(7).b())),
            new Damage(
                    Kind.BAD_TRIANGLE,
                    "no number",
                    level -> level.walls.get(1).get(7).a().set(Double.NaN)),
            new Damage(Kind.HOLE, "a hole", level -> level.walls.get(1).remove(7)),
            new Damage(Kind.HOLE, "no walls", level -> level.walls.forEach(List::clear)),
            new Damage(
                    Kind.NON_MANIFOLD,
                    "more than two",
                    level -> level.walls.get(1).add(level.walls.get(1).get(7))),
            new Damage(
                    Kind.WINDING,
                    "against its neighbours",
                    level -> level.walls.get(1).set(7, level.walls.get(1).get(7).flipped())),
            new Damage(
                    Kind.WINDING,
                    "face the rock",
                    level -> level.walls.forEach(faces -> faces.replaceAll(Surface.Triangle::flipped))),
            new Damage(
                    Kind.SCRAPE,
                    "the route passes 0 m",
                    level -> level.route.subList(1, level.route.size() - 1).clear()),
            new Damage(Kind.SCRAPE, "the route passes", level -> level.addSolid(level.route.get(2), 0.1, true)),
            new Damage(
                    Kind.SCRAPE,
                    "the way from room",
                    level -> level.connections.add(new Connection(0, 1, RED, List.of(level.route.get(0), FAR_AWAY)))),
            new Damage(
                    Kind.ROUTE_ENDS,
                    "not end at the spawn 'exit'",
                    level -> level.route.add(level.route.get(level.route.size() - 3))),
            new Damage(Kind.ROUTE_ENDS, "not start", level -> level.route.clear()),
            new Damage(Kind.ROUTE_BARRED, "before the key 'red'", level -> {
                List<Vector3fc> direct = level.original
                        .path(level.route.get(0), level.route.get(level.route.size() - 1))
                        .orElseThrow();
                level.move(RED, offRoute(level, direct));
                level.route.clear();
                level.route.addAll(direct);
            }),
            new Damage(
                    Kind.ROUTE_BARRED,
                    "one-way door from behind",
                    level -> level.changeLock(BLUE, door -> turned(door, LinkKind.ONE_WAY))),
            new Damage(
                    Kind.ROUTE_BARRED,
                    "still barred",
                    level -> level.changeLock(BLUE, door -> as(door, LinkKind.SHORTCUT))),
            new Damage(
                    Kind.DOOR_GAP,
                    "does not fill",
                    level -> level.changeLock(RED, door -> moved(door, new Vector3f(0.02f)))),
            new Damage(Kind.DOOR_GAP, "does not fill", level -> level.changeLock(RED, door -> moved(door, FAR_AWAY))),
            new Damage(
                    Kind.LOCK_BYPASS, "the lock 'red' can be passed by", level -> level.doors.remove(level.lock(RED))),
            new Damage(
                    Kind.LOCK_BYPASS,
                    "the lock 'blue'",
                    level -> level.changeLock(BLUE, door -> new Door(door.bounds(), door.facing(), RED))),
            new Damage(Kind.WRONG_ZONE, "number 0, but the room's zone is 1", level -> {
                Room room = level.rooms.get(0);
                level.rooms.set(
                        0,
                        new Room(
                                0,
                                room.role(),
                                room.kind(),
                                room.bounds(),
                                0,
                                1,
                                List.of(),
                                null,
                                true,
                                room.properties()));
            }),
            new Damage(
                    Kind.OUT_OF_REACH,
                    "'red' cannot be reached before its lock",
                    level -> level.move(RED, level.route.get(level.route.size() - 2))),
            new Damage(
                    Kind.OUT_OF_REACH,
                    "no key for the lock 'blue'",
                    level -> level.spawns.removeIf(spawn -> spawn.key() == BLUE)),
            new Damage(Kind.OUT_OF_REACH, "no way leads there", level -> level.addSolid(FAR_AWAY, 5, false)),
            new Damage(
                    Kind.OUT_OF_REACH,
                    "opens only from there",
                    level -> level.changeLock(BLUE, door -> as(door, LinkKind.SHORTCUT))),
            new Damage(Kind.ONE_WAY_TRAP, "without the key 'blue'", level -> {
                level.move(BLUE, offRoute(level, level.route));
                level.changeLock(RED, door -> as(door, LinkKind.ONE_WAY));
            }),
            new Damage(
                    Kind.SPAWN_COUNT,
                    "no spawn 'player'",
                    level -> level.spawns.removeIf(spawn -> spawn.kind() == SpawnKind.PLAYER)),
            new Damage(
                    Kind.SPAWN_COUNT,
                    "'exit' is there twice",
                    level -> level.add(SpawnKind.EXIT, level.route.get(1), 0.1f)),
            new Damage(
                    Kind.BAD_SPAWN,
                    "radius above 0",
                    level -> level.add(SpawnKind.CHEST, level.route.get(1), Float.NaN)),
            new Damage(Kind.BAD_SPAWN, "which key", level -> level.add(SpawnKind.KEY, level.route.get(1), 0.1f)),
            new Damage(
                    Kind.BAD_SPAWN,
                    "is not in a passage",
                    level -> level.spawns.add(Spawn.at("lamp", level.route.get(0), 0.1f))),
            new Damage(Kind.SPAWN_IN_ROCK, "is in the rock", level -> level.add(SpawnKind.ENEMY, FAR_AWAY, 1)),
            new Damage(
                    Kind.SPAWN_IN_ROCK,
                    "is in the rock",
                    level -> level.addSolid(
                            level.original.spawns(SpawnKind.ENEMY).get(0).position(), 1, true)),
            new Damage(
                    Kind.SPAWN_IN_ROCK,
                    "cuts into a wall",
                    level -> level.add(SpawnKind.CHEST, level.route.get(1), 40)),
            new Damage(
                    Kind.SPAWNS_OVERLAP,
                    "'chest' overlaps the spawn 'player'",
                    level -> level.add(SpawnKind.CHEST, level.route.get(0), 0.1f)),
            new Damage(
                    Kind.HOSTILE_IN_SAFE_ROOM,
                    "in room 0 (entrance)",
                    level -> level.add(SpawnKind.TRAP, level.route.get(0), 0.1f)));

    @TestFactory
    Stream<DynamicTest> findsEachKindOfDamage() {
        assertEquals(
                EnumSet.allOf(Kind.class), DAMAGE.stream().map(Damage::kind).collect(Collectors.toSet()));
        return Stream.of(MINE, GRID).flatMap(level -> {
            assertEquals(List.of(), new Damaged(level).faults());
            return DAMAGE.stream()
                    .map(damage -> dynamicTest(level.recipe() + ": " + damage.words, () -> {
                        Damaged damaged = new Damaged(level);
                        damage.change.accept(damaged);
                        assertFinds(damage.kind, damage.words, damaged);
                    }));
        });
    }

    @Test
    void aHoleIsOneFaultThatSaysWhereItIs() {
        Damaged level = new Damaged(MINE);
        Surface.Triangle lost = level.walls.get(2).remove(0);
        List<Fault> faults = level.faults();
        assertEquals(1, faults.size());
        assertEquals(2, faults.get(0).room());
        Bounds box = Stream.of(lost.a(), lost.b(), lost.c())
                .map(corner -> new Bounds(new Vector3f().set(corner), new Vector3f().set(corner)))
                .reduce(Bounds::union)
                .orElseThrow();
        assertTrue(box.contains(faults.get(0).point()));
    }

    @Test
    void wallsMayLieAtAnyAngle() {
        Damaged level = new Damaged(MINE);
        level.spawns.removeIf(spawn -> spawn.kind() == SpawnKind.CRYSTAL || spawn.kind() == SpawnKind.TRAP);
        level.walls.stream()
                .flatMap(List::stream)
                .flatMap(face -> Stream.of(face.a(), face.b(), face.c()))
                .forEach(corner ->
                        corner.add(new Rng(corner.hashCode()).unitVector().mul(0.04 * MINE.cellSize())));
        assertFinds(Kind.DOOR_GAP, "does not fill", level);
        level.doors.replaceAll(door -> {
            Vector3f rim =
                    new Vector3f(1).sub(door.facing().absolute(new Vector3f())).mul(0.1f * MINE.cellSize());
            Bounds sunk = new Bounds(
                    new Vector3f(door.bounds().min()).sub(rim),
                    new Vector3f(door.bounds().max()).add(rim));
            return new Door(sunk, door.facing(), door.key());
        });
        assertEquals(List.of(), level.faults());
        level.doors.remove(level.lock(BLUE));
        assertFinds(Kind.LOCK_BYPASS, "'blue'", level);
    }

    @Test
    void aOneWayLockThatStrandsNobodyIsSound() {
        Damaged level = new Damaged(MINE);
        level.changeLock(BLUE, door -> as(door, LinkKind.ONE_WAY));
        assertEquals(List.of(), level.faults());
    }

    @Test
    void aWalkersSpawnsStandOnTheFloorBelowTheRoute() {
        Damaged level = new Damaged(GRID);
        level.spawns.removeIf(spawn -> !spawn.kind().isEssential());
        level.spawns.replaceAll(spawn -> spawn.withPosition(GRID.raycast(spawn.position(), Side.DOWN.direction(), 99)
                .orElseThrow()
                .point()));
        assertFinds(Kind.ROUTE_ENDS, "the spawn 'player'", level);
        level.walker = Optional.of(new Walker(0.35f, 1.8f, 0.55f, 45));
        assertEquals(List.of(), level.faults());
    }

    private static void assertFinds(Kind kind, String words, Damaged level) {
        List<Fault> faults = level.faults();
        assertTrue(
                faults.stream()
                        .anyMatch(
                                fault -> fault.kind() == kind && fault.message().contains(words)),
                faults::toString);
    }

    /** A spawn's place before the first lock that is well away from a line. */
    private static Vector3fc offRoute(Damaged level, List<Vector3fc> line) {
        return level.original.spawns(SpawnKind.ENEMY).stream()
                .map(Spawn::position)
                .filter(point ->
                        level.original.path(line.get(0), point, Set.of()).isPresent())
                .filter(point -> IntStream.range(1, line.size())
                        .allMatch(i -> Segment.of(line.get(i - 1), line.get(i)).distanceTo(new Vector3d(point))
                                > level.original.cellSize() / 2))
                .findFirst()
                .orElseThrow();
    }

    private static Door as(Door door, LinkKind kind) {
        return new Door(door.bounds(), door.facing(), door.namedKey(), kind, door.properties());
    }

    private static Door turned(Door door, LinkKind kind) {
        return as(new Door(door.bounds(), door.facing().negate(new Vector3f()), door.key()), kind);
    }

    private static Door moved(Door door, Vector3fc by) {
        Bounds slab = new Bounds(
                new Vector3f(door.bounds().min()).add(by),
                new Vector3f(door.bounds().max()).add(by));
        return new Door(slab, door.facing(), door.key());
    }
}
