package dev.pcg.game.engine.render;

import dev.pcg.game.combat.view.StageView;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.render.scene.Atmosphere;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.mode.classic.view.ClassicView;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.render.Tint;
import dev.pcg.level.Level;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Colours;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector3d;

/** One large room with lights all over its far half, every one in view. */
final class Hall implements AutoCloseable {
    final Renderer renderer;

    private final Level level = Tunnels.recipe(1)
            .preset("classic")
            .with(Tunnels.ROOMS, 2)
            .with(Tunnels.ROOM_SIZE, 16)
            .with(Tunnels.ROOM_HEIGHT, 6)
            .generate();
    private final StageView view;
    private final Framebuffer target = new Framebuffer(0);
    private final Vector2i pixels;
    private final List<Vector3d> lights = new ArrayList<>();

    Hall(Renderer renderer, int width, int height, int lightCount) {
        this.renderer = renderer;
        view = new StageView(renderer, new Stage(1, level, List.of()), stage -> new ClassicView());
        pixels = new Vector2i(width, height);
        Bounds room = level.entrance().bounds();
        Camera camera = renderer.camera();
        camera.pose.position.set(room.centre()).z = room.min().z() + 1;
        camera.pose.turn(new Vector3d(0, 0, 1), 0.1);
        camera.focus(70, (float) width / height);
        Rng rng = new Rng(1);
        while (lights.size() < lightCount) {
            Vector3d way = rng.unitVector().mul(200);
            Vector3d at = camera.pose.position.fma(
                    view.walls().sweep(camera.pose.position, way, 1, new Vector3d()), way, new Vector3d());
            if (camera.sees(at, 0)) {
                lights.add(at);
            }
        }
    }

    void draw(Quality quality, boolean culled, Runnable more) {
        renderer.begin(pixels, new Renderer.Options(quality, 1, false, culled));
        renderer.focus(70);
        view.submitWalls();
        // The walls are black but for the lights here, so that whatever a test draws stands out.
        renderer.atmosphere = Atmosphere.VACUUM;
        for (int i = 0; i < lights.size(); i++) {
            renderer.scene.lights.add(lights.get(i), Tint.of(Colours.hsv(i * 0.618 % 1, 0.8, 1)), 2, 3, 0.1f);
        }
        more.run();
        renderer.finish(0.05f, () -> target.begin(pixels.x, pixels.y, 0));
    }

    int[] picture(Quality quality, boolean culled, Runnable more) {
        draw(quality, culled, more);
        return target.screenshot().getRGB(0, 0, pixels.x, pixels.y, null, 0, pixels.x);
    }

    @Override
    public void close() {
        view.close();
        target.close();
    }
}
