package dev.pcg.viewer.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Listener;
import dev.pcg.gl.Graphics;
import dev.pcg.gl.Shaders;
import dev.pcg.gl.Window;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Translucency;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class OcclusionCullingTest {
    private static final Material STONE = Material.matte("stone", 0x808080);

    /** The eye is at the origin, and looks along -z at a wall that has a door in it. Each square is a cell. */
    @Test
    void onlyWhatShowsPastTheNearerWallsIsSeen() {
        MeshBuilder level = new MeshBuilder();
        square(level.part("-1", STONE), -41, -5, 40);
        square(level.part("-1", STONE), 41, -5, 40);
        square(level.part("7", STONE), 0, -5, 1);
        square(level.part("-1", STONE), 0, -30, 1);
        square(level.part("-1", STONE), 15, -30, 1);
        square(level.part("-1", STONE), 0, 30, 1);
        square(
                level.part("-1", Material.matte("glass", 0).withTranslucency(new Translucency(0.3f, 0, 1.5f, 0, 1))),
                0,
                -12,
                2);
        Matrix4f camera = new Matrix4f().perspective(1.2f, 1, 0.1f, 200);
        try (Window window = Graphics.headless(400, 400);
                Shaders shaders = new Shaders();
                OcclusionCulling occlusion = new OcclusionCulling(shaders.get("viewer/tint"));
                LitModel model = new LitModel(LitData.tagged(level.build(), List.of(), Listener.NONE))) {
            Function<Map<Integer, Float>, Set<String>> seenWith = lifts ->
                    occlusion
                            .seen(model, new LitModel.View(camera, new Vector3f(), true, lifts), new Vector2i(400))
                            .stream()
                            .mapToObj(cell -> model.cells().get(cell).centre())
                            .map(middle -> Math.round(middle.x()) + " " + Math.round(middle.z()))
                            .collect(Collectors.toSet());
            assertEquals(Set.of("-41 -5", "41 -5", "0 -5"), seenWith.apply(Map.of()));
            assertEquals(Set.of("-41 -5", "41 -5", "0 -5", "0 -12", "0 -30"), seenWith.apply(Map.of(7, 2f)));
            assertEquals(List.of(), window.takeErrors());
        }
    }

    private static void square(MeshBuilder mesh, double x, double z, double half) {
        mesh.face(
                new Vector3d(x - half, -half, z),
                new Vector3d(x + half, -half, z),
                new Vector3d(x + half, half, z),
                new Vector3d(x - half, half, z));
    }
}
