package dev.pcg.level.nav;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.LinkKind;
import dev.pcg.level.RayHit;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Walker;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutLink;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.relief.ReliefStyle;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Judges a dungeon's navigation mesh by rays through its volume, by its tiles and by its links. */
final class MeshChecks {
    private static final float ROUNDING = 0.002f;

    private final DungeonLevel level;
    private final Layout layout;
    private final NavMesh mesh;
    private final Walker walker;
    private final List<NavPolygon> polygons;
    private final Rng rng = new Rng(1);

    private MeshChecks(DungeonLevel level) {
        this.level = level;
        layout = level.layout();
        mesh = level.navMesh();
        walker = level.walker().orElseThrow();
        polygons = polygonsOf(mesh);
    }

    static List<NavPolygon> polygonsOf(NavMesh mesh) {
        return IntStream.range(0, mesh.polygonCount()).mapToObj(mesh::polygon).toList();
    }

    static void check(DungeonLevel level) {
        MeshChecks checks = new MeshChecks(level);
        checks.polygons.forEach(checks::checkShape);
        checks.polygons.forEach(checks::checkPlace);
        checks.checkCover();
        checks.checkSpawns();
        checks.checkLocks();
        checks.checkWandering();
    }

    private void checkShape(NavPolygon polygon) {
        List<Vector3fc> corners = polygon.corners();
        Vector3d normal = normalAt(corners, 0);
        for (int i = 0; i < corners.size(); i++) {
            assertTrue(normalAt(corners, i).y > 0 && normalAt(corners, i).distance(normal) < 0.01, polygon::toString);
            int neighbour = polygon.neighbours().get(i);
            if (neighbour != NavMesh.NONE) {
                NavPolygon other = polygons.get(neighbour);
                int back = other.neighbours().indexOf(polygon.id());
                assertEquals(corner(corners, i + 1), other.corners().get(back));
                assertEquals(corners.get(i), corner(other.corners(), back + 1));
            }
        }
    }

    private void checkPlace(NavPolygon polygon) {
        Vector3f middle = new Vector3f();
        polygon.corners().forEach(middle::add);
        middle.div(polygon.corners().size());
        checkStanding(middle);
        assertEquals(polygon.id(), mesh.at(middle).orElseThrow().polygon());
        assertEquals(polygon.id(), mesh.nearest(middle).polygon());
        int floor = level.relief().floorOf(middle);
        int x = (int) (middle.x / level.cellSize());
        int y = (int) (middle.z / level.cellSize());
        assertEquals(layout.roomAt(x, y, floor), polygon.room());
        assertEquals(
                layout.doorwayAt(x, y, floor).map(layout.doorways()::indexOf).orElse(NavMesh.NONE),
                polygon.doorIndex());
        assertTrue(polygon.door() == null || polygon.door().bounds().contains(middle.add(0, 0.1f, 0)));
        for (int i = 0; i < polygon.corners().size(); i++) {
            Vector3fc corner = polygon.corners().get(i);
            checkStanding(corner);
            float toWall = checkStanding(corner.lerp(corner(polygon.corners(), i + 1), 0.5f, new Vector3f()));
            // An edge with no neighbour in the open would be a crack.
            assertTrue(
                    polygon.neighbours().get(i) != NavMesh.NONE
                            || toWall < 1.5 * walker.radius() + 0.2 * level.cellSize(),
                    polygon::toString);
        }
    }

    /** Returns how far the nearest wall is. */
    private float checkStanding(Vector3fc point) {
        float floorHeight = level.relief().floorHeight();
        float drop = level.volume()
                .sweep(new Vector3f(point).add(0, ROUNDING, 0), Side.DOWN.direction(), ROUNDING / 4, floorHeight)
                .orElseThrow()
                .distance();
        // Rays take a ramp for 40 steps.
        assertTrue(
                drop > 0 && drop < Math.max(walker.step(), floorHeight / 40) + 2 * ROUNDING, () -> point + " hovers");
        float tier = level.relief().style().hasTerraces() ? (float) ReliefStyle.TIER * floorHeight : 0;
        Vector3f knee = new Vector3f(point).add(0, tier + 10 * ROUNDING, 0);
        float nearest = Float.MAX_VALUE;
        for (int eighth = 0; eighth < 8; eighth++) {
            Vector3f way = new Vector3f(1, 0, 0).rotateY((float) (eighth * Math.PI / 4));
            nearest = Math.min(
                    nearest,
                    level.raycast(knee, way, level.cellSize())
                            .filter(hit -> !isOnSteps(hit))
                            .map(RayHit::distance)
                            .orElse(nearest));
        }
        assertTrue(nearest > walker.radius() - ROUNDING, () -> point + " is too near a wall");
        return nearest;
    }

    private boolean isOnSteps(RayHit hit) {
        Vector3f within = new Vector3f(hit.normal()).mul(-ROUNDING).add(hit.point());
        return level.relief().flights().stream()
                .anyMatch(flight -> flight.bounds().contains(within) && within.y <= flight.heightAt(within) + ROUNDING);
    }

    /** A point of each tile, unless a wall is near, lies in exactly one polygon. */
    private void checkCover() {
        double margin = 1.01 * walker.radius() / level.cellSize() + (layout.hasPinch() ? 0.2 : 0);
        for (int floor = 0; floor < layout.floors(); floor++) {
            for (int tile = 0; tile < layout.width() * layout.height(); tile++) {
                double x = tile % layout.width() + rng.nextDouble();
                double y = Math.floorDiv(tile, layout.width()) + rng.nextDouble();
                boolean isClear = !layout.at((int) x, (int) y, floor).isStairs();
                for (int corner = 0; corner < 4; corner++) {
                    TileType near = layout.at(
                            (int) (x + (corner < 2 ? margin : -margin)),
                            (int) (y + (corner % 2 == 0 ? margin : -margin)),
                            floor);
                    isClear &= near.isOpen();
                }
                if (isClear) {
                    Vector3f point = new Vector3f(
                            (float) x * level.cellSize(),
                            level.relief().groundAt((int) x, (int) y, floor),
                            (float) y * level.cellSize());
                    assertTrue(count(point, -1e-4) >= 1 && count(point, 1e-4) <= 1, point::toString);
                }
            }
        }
    }

    private long count(Vector3fc point, double depth) {
        return polygons.stream()
                .filter(polygon -> covers(polygon.corners(), point, depth)
                        && polygon.corners().stream()
                                .allMatch(corner -> Math.abs(corner.y() - point.y())
                                        < level.relief().floorHeight() / 2))
                .count();
    }

    private static boolean covers(List<Vector3fc> corners, Vector3fc point, double depth) {
        for (int i = 0; i < corners.size(); i++) {
            Vector3fc next = corner(corners, i + 1);
            if (Polygons.turn(corners.get(i), next, point)
                    < depth * corners.get(i).distance(next)) {
                return false;
            }
        }
        return true;
    }

    private void checkSpawns() {
        Vector3fc start = level.spawns(SpawnKind.PLAYER).get(0).position();
        for (Spawn spawn : level.spawns()) {
            if (spawn.kind() == SpawnKind.CRYSTAL) {
                continue;
            }
            NavPoint place = mesh.at(spawn.position()).orElseThrow();
            assertEquals(0, place.position().distance(spawn.position()), ROUNDING);
            assertEquals(spawn.room(), polygons.get(place.polygon()).room());
            if (spawn.kind().isEssential() || rng.chance(0.03)) {
                List<Vector3fc> path =
                        mesh.path(start, spawn.position(), Access.ALL).orElseThrow();
                assertEquals(0, path.get(0).distance(start), ROUNDING);
                assertEquals(place.position(), path.get(path.size() - 1));
                checkOnMesh(path);
            }
        }
    }

    private void checkOnMesh(List<Vector3fc> path) {
        for (int i = 1; i < path.size(); i++) {
            for (float share = 0.1f; share < 1; share += 0.2f) {
                Vector3f point = path.get(i - 1).lerp(path.get(i), share, new Vector3f());
                assertEquals(0, mesh.at(point).orElseThrow().position().distance(point), ROUNDING, path::toString);
            }
        }
    }

    /** With some of the keys, paths lead to just the rooms that the links lead to. */
    private void checkLocks() {
        List<String> keys = level.spawns(SpawnKind.KEY).stream()
                .map(key -> key.namedKey().name())
                .filter(key -> rng.chance(0.6))
                .toList();
        boolean knowsSecrets = rng.chance(0.5);
        Access access = knowsSecrets ? Access.NONE.withKeys(keys).withSecrets() : Access.NONE.withKeys(keys);
        int from = rng.below(layout.rooms().size());
        BitSet reached = new BitSet();
        reached.set(from);
        for (int known = 0; known < reached.cardinality(); ) {
            known = reached.cardinality();
            for (LayoutLink link : layout.links()) {
                boolean isSecret =
                        layout.doorways().get(link.firstDoor()).type().kind() == LinkKind.SECRET
                                || layout.doorways().get(link.lastDoor()).type().kind() == LinkKind.SECRET;
                if ((link.key() == null || keys.contains(link.key().name())) && (knowsSecrets || !isSecret)) {
                    if (reached.get(link.from()) && link.kind() != LinkKind.SHORTCUT) {
                        reached.set(link.to());
                    }
                    if (reached.get(link.to()) && link.kind() != LinkKind.ONE_WAY) {
                        reached.set(link.from());
                    }
                }
            }
        }
        for (Room room : level.rooms()) {
            Optional<List<Vector3fc>> path = mesh.path(pointIn(from), pointIn(room.id()), access);
            assertEquals(reached.get(room.id()), path.isPresent(), from + " to " + room.id() + " with " + keys);
            path.ifPresent(this::checkOnMesh);
        }
    }

    /** A vertex, which is the hardest place to start or end a path. */
    private Vector3fc pointIn(int room) {
        List<Vector3fc> corners = new ArrayList<>();
        polygons.stream()
                .filter(polygon -> polygon.room() == room)
                .forEach(polygon -> corners.addAll(polygon.corners()));
        return rng.pick(corners);
    }

    private void checkWandering() {
        NavPoint place = mesh.nearest(pointIn(rng.below(layout.rooms().size())));
        Vector3f way = new Vector3f(walker.radius(), 0, 0);
        for (int step = 0; step < 300; step++) {
            way.rotateY((float) rng.uniform(-0.5, 0.5));
            Vector3fc last = place.position();
            place = mesh.move(place, way.x, way.z, Access.ALL);
            assertTrue(Polygons.across(last, place.position()) <= walker.radius() + 2 * ROUNDING);
            assertTrue(covers(polygons.get(place.polygon()).corners(), place.position(), -ROUNDING));
            assertEquals(place.position().y(), mesh.heightAt(place.position()).orElseThrow(), ROUNDING);
        }
    }

    private static Vector3fc corner(List<Vector3fc> corners, int index) {
        return corners.get(index % corners.size());
    }

    private static Vector3d normalAt(List<Vector3fc> corners, int index) {
        Vector3d along = new Vector3d(corner(corners, index + 1)).sub(corner(corners, index));
        return along.cross(new Vector3d(corner(corners, index + 2)).sub(corner(corners, index)))
                .normalize();
    }
}
