package dev.pcg.level.nav;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Walker;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortestPathTest {
    private static final int SEEDS = Math.max(2, Recipes.SWEEP_SEEDS / 20);
    private static final int SIDE = 8;
    /** In metres. The sight lines keep a millimetre off each corner. */
    private static final double CLEARANCE = 0.05;

    @ParameterizedTest
    @ValueSource(strings = {"zelda", "caverns", "palace"})
    void noWayThroughADungeonIsShorter(String preset) {
        Recipe<DungeonLevel> recipe =
                Dungeon.recipe(1).preset(preset).with(Dungeon.ROOMS, 6).with(Dungeon.ONE_WAYS, 0.0);
        Recipes.forSeeds(recipe, SEEDS, level -> {
            List<Vector3fc> points = level.spawns().stream()
                    .filter(spawn -> spawn.kind() != SpawnKind.CRYSTAL)
                    .map(Spawn::position)
                    .toList();
            double[] shortest = new SightLines(level.navMesh()).distances(points);
            for (int i = 1; i < points.size(); i++) {
                assertEquals(
                        shortest[i], length(level.navMesh().path(points.get(0), points.get(i), Access.ALL)), CLEARANCE);
            }
        });
    }

    /** On a grid, many vertices are exactly in line, some polygons have straight corners, and some only touch. */
    @Test
    void norIsOneOverTilesOfYourOwn() {
        for (int seed = 0; seed < 20 * SEEDS; seed++) {
            Rng rng = new Rng(seed);
            NavMesh mesh = scatteredTiles(rng);
            List<NavPoint> places = new ArrayList<>();
            List<Vector3fc> inside = new ArrayList<>();
            for (int i = 0; i < 12; i++) {
                NavPolygon polygon = mesh.polygon(rng.below(mesh.polygonCount()));
                Vector3f middle = new Vector3f();
                polygon.corners().forEach(middle::add);
                middle.div(polygon.corners().size());
                // A vertex, or halfway between two, which is often on an edge.
                Vector3f point = rng.pick(polygon.corners()).lerp(rng.pick(polygon.corners()), 0.5f, new Vector3f());
                places.add(new NavPoint(polygon.id(), point));
                inside.add(point.lerp(middle, 0.003f, new Vector3f()));
            }
            double[] shortest = new SightLines(mesh).distances(inside);
            for (int i = 1; i < places.size(); i++) {
                assertEquals(
                        shortest[i],
                        length(mesh.path(places.get(0), places.get(i), Access.ALL)),
                        CLEARANCE,
                        "seed " + seed);
            }
        }
    }

    private static NavMesh scatteredTiles(Rng rng) {
        NavMeshBuilder mesh = NavMesh.builder(new Walker(0.35f, 1.8f, 0.4f, 45), List.of());
        int row = SIDE + 1;
        for (int vertex = 0; vertex < row * row; vertex++) {
            mesh.vertex(vertex % row, 0, Math.floorDiv(vertex, row));
        }
        double walls = rng.uniform(0, 0.35);
        for (int z = 0; z < SIDE; z++) {
            for (int x = 0; x < SIDE; x++) {
                int at = z * row + x;
                if (rng.chance(walls)) {
                    continue;
                }
                if (x + 1 < SIDE && rng.chance(0.3)) {
                    mesh.polygon(0, NavMesh.NONE, at, at + row, at + row + 1, at + row + 2, at + 2, at + 1);
                    x++;
                } else if (rng.chance(0.3)) {
                    mesh.polygon(0, NavMesh.NONE, at, at + row, at + row + 1);
                    mesh.polygon(0, NavMesh.NONE, at, at + row + 1, at + 1);
                } else {
                    mesh.polygon(0, NavMesh.NONE, at, at + row, at + row + 1, at + 1);
                }
            }
        }
        return mesh.build();
    }

    private static double length(Optional<List<Vector3fc>> found) {
        return found.map(path -> {
                    double length = 0;
                    for (int i = 1; i < path.size(); i++) {
                        length += Polygons.across(path.get(i - 1), path.get(i));
                    }
                    return length;
                })
                .orElse(Double.POSITIVE_INFINITY);
    }
}
