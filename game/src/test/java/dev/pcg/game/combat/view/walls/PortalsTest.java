package dev.pcg.game.combat.view.walls;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.game.Sweep;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.level.Level;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PortalsTest {
    static Stream<Recipe<? extends Level>> recipes() {
        return Stream.of(
                Tunnels.recipe(1).with(Tunnels.THEME, Theme.named("mine")),
                Grid.recipe(1).with(Grid.LAYERS, 2),
                Dungeon.recipe(1).with(Dungeon.FLOORS, 2),
                Cave.recipe(1).with(Cave.ROOMS, 4).with(Cave.VOXEL, 1.0));
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void nothingInSightIsCulledAndMuchElseIs(Recipe<? extends Level> recipe) {
        Level level = recipe.generate();
        List<Mesh> sections = level.sections().stream().map(level::mesh).toList();
        int[] owners = IntStream.range(0, sections.size())
                .flatMap(section -> IntStream.generate(() -> section)
                        .limit(sections.get(section).triangleCount()))
                .toArray();
        TriangleTree triangles = TriangleTree.of(Mesh.join(sections));
        Portals portals = new Portals(sections);
        Camera camera = new Camera();
        Rng rng = new Rng(1);
        int ahead = 0;
        int kept = 0;
        for (int view = 0; view < Sweep.cases(40, 2000); view++) {
            camera.pose.position.set(
                    level.navigation().position(rng.below(level.navigation().nodeCount())));
            camera.pose.turn(rng.unitVector(), 2);
            camera.focus(90, 1);
            portals.look(camera);
            for (int ray = 0; ray < 200; ray++) {
                Vector3d way = camera.pose.rotation.transformUnit(
                        new Vector3d(rng.uniform(-1, 1), rng.uniform(-1, 1), 1).normalize());
                int section = owners[
                        triangles
                                .raycast(camera.pose.position, way, 1000)
                                .orElseThrow()
                                .triangle()];
                assertTrue(portals.isVisible(section), "view " + view + " misses section " + section);
            }
            for (int section = 0; section < sections.size(); section++) {
                boolean isAhead = camera.sees(portals.bounds(section));
                ahead += isAhead ? 1 : 0;
                kept += isAhead && portals.isVisible(section) ? 1 : 0;
            }
        }
        assertTrue(kept < 0.85 * ahead, kept + " of " + ahead);
    }
}
