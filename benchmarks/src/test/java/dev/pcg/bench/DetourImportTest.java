package dev.pcg.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.nav.Access;
import dev.pcg.level.nav.NavMesh;
import dev.pcg.level.nav.NavPolygon;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;

/** Loads our navigation mesh into Detour as docs/navigation.md says, and has it find the way. */
class DetourImportTest {
    private static final float UNIT = 0.05f;
    private static final int UNUSED = 0xFFFF;
    private static final int FREE = 1;
    private static final int LOCKED = 2;

    @Test
    void detourWalksFromThePlayerToTheExitUnlessLocksAreFilteredOut() {
        for (int seed = 1; seed <= 5; seed++) {
            DungeonLevel level = Dungeon.recipe(seed)
                    .preset("keep")
                    .with(Dungeon.ONE_WAYS, 0.0)
                    .generate();
            Vector3fc from = level.spawns(SpawnKind.PLAYER).get(0).position();
            Vector3fc to = level.spawns(SpawnKind.EXIT).get(0).position();
            NavMeshQuery detour = new NavMeshQuery(load(level));
            QueryFilter any = new DefaultQueryFilter();
            long start = detour.findNearestPoly(array(from), new float[] {1, 1, 1}, any)
                    .result
                    .getNearestRef();
            long end = detour.findNearestPoly(array(to), new float[] {1, 1, 1}, any)
                    .result
                    .getNearestRef();

            List<Long> polygons = detour.findPath(start, end, array(from), array(to), any).result;
            assertEquals(end, polygons.get(polygons.size() - 1));
            double theirs = length(detour.findStraightPath(array(from), array(to), polygons, 1000, 0).result.stream()
                    .<Vector3fc>map(corner -> new Vector3f(corner.getPos()))
                    .toList());
            double ours = length(level.navMesh().path(from, to, Access.ALL).orElseThrow());
            assertTrue(ours < 1.01 * theirs && theirs < 1.2 * ours, ours + " and " + theirs);

            QueryFilter keyless = new DefaultQueryFilter(FREE, LOCKED, new float[] {1});
            polygons = detour.findPath(start, end, array(from), array(to), keyless).result;
            assertNotEquals(end, polygons.get(polygons.size() - 1));
        }
    }

    private static org.recast4j.detour.NavMesh load(DungeonLevel level) {
        NavMesh mesh = level.navMesh();
        float[] vertices = mesh.vertexArray();
        int[] corners = mesh.polygonArray();
        int[] neighbours = mesh.neighbourArray();
        NavMeshDataCreateParams tile = new NavMeshDataCreateParams();
        tile.bmin = array(level.bounds().min());
        tile.bmax = array(level.bounds().max());
        tile.cs = UNIT;
        tile.ch = UNIT;
        tile.vertCount = mesh.vertexCount();
        tile.verts = IntStream.range(0, vertices.length)
                .map(i -> Math.round((vertices[i] - tile.bmin[i % 3]) / UNIT))
                .toArray();
        tile.nvp = NavMesh.MOST_CORNERS;
        tile.polyCount = mesh.polygonCount();
        tile.polys = IntStream.range(0, 2 * corners.length)
                .map(i -> (i / tile.nvp % 2 == 0 ? corners : neighbours)[i / tile.nvp / 2 * tile.nvp + i % tile.nvp]
                        & UNUSED)
                .toArray();
        tile.polyAreas = new int[tile.polyCount];
        tile.polyFlags = IntStream.range(0, tile.polyCount)
                .mapToObj(mesh::polygon)
                .map(NavPolygon::door)
                .mapToInt(door -> door == null || door.namedKey() == null ? FREE : LOCKED)
                .toArray();
        return new org.recast4j.detour.NavMesh(NavMeshBuilder.createNavMeshData(tile), tile.nvp, 0);
    }

    private static float[] array(Vector3fc point) {
        return new float[] {point.x(), point.y(), point.z()};
    }

    /** Seen from above, as Detour's corners cut through stairs. */
    private static double length(List<Vector3fc> path) {
        return IntStream.range(1, path.size())
                .mapToDouble(i -> Vector2f.distance(
                        path.get(i - 1).x(),
                        path.get(i - 1).z(),
                        path.get(i).x(),
                        path.get(i).z()))
                .sum();
    }
}
