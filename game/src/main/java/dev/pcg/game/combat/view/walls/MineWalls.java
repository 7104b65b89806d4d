package dev.pcg.game.combat.view.walls;

import dev.pcg.game.engine.render.gpu.DrawQueue;
import dev.pcg.game.engine.render.gpu.Panel;
import dev.pcg.game.engine.render.gpu.Passes;
import dev.pcg.game.engine.render.gpu.Tint;
import dev.pcg.game.engine.render.scene.Scene;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.Shader;
import dev.pcg.level.Room;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A level's walls and lamps. */
public final class MineWalls implements DrawQueue.Drawable, AutoCloseable {
    private static final float LAMP_STRENGTH = 3.2f;
    private static final float LAMP_RADIUS = 13;
    private static final float TIGHT_LAMP_RADIUS = 9;

    private record Piece(GpuMesh mesh, Bounds bounds) {}

    private record Lamp(Vector3dc position, float radius) {}

    public final List<WallTile> tiles = new ArrayList<>();

    private final List<Piece> pieces = new ArrayList<>();
    private final List<Lamp> lamps = new ArrayList<>();
    private final Vector3f nearest = new Vector3f();
    private final Scene scene;
    private final Shader shader;

    public MineWalls(Stage stage, Scene scene, Passes passes) {
        this.scene = scene;
        shader = passes.shader("wall", "wall");
        Cladding cladding = new Cladding(stage);
        float cell = stage.level().cellSize();
        for (List<WallTile> section : WallTile.bySection(stage.level())) {
            Bounds bounds = section.stream()
                    .map(tile -> new Bounds(
                            new Vector3f(-cell / 2).add(tile.centre()), new Vector3f(cell / 2).add(tile.centre())))
                    .reduce(Bounds::union)
                    .orElseThrow();
            pieces.add(new Piece(TileMesh.of(section, cladding::panel, cladding::shade), bounds));
            tiles.addAll(section);
        }
        for (WallTile tile : tiles) {
            if (cladding.panel(tile) == Panel.LAMP) {
                boolean inTunnel = tile.room() == Room.NONE;
                boolean tight = inTunnel || stage.level() instanceof GridLevel;
                lamps.add(new Lamp(tile.before(inTunnel ? 1.5f : 2), tight ? TIGHT_LAMP_RADIUS : LAMP_RADIUS));
            }
        }
    }

    public void submit() {
        for (int i = 0; i < pieces.size(); i++) {
            Bounds bounds = pieces.get(i).bounds;
            if (scene.camera.sees(bounds)) {
                float distance = nearest.set(scene.camera.eye)
                        .max(bounds.min())
                        .min(bounds.max())
                        .distance(scene.camera.eye);
                scene.queue.submit(DrawQueue.Queue.OPAQUE, this, distance).putFloat(i);
            }
        }
    }

    public void light(Tint colour) {
        for (Lamp lamp : lamps) {
            scene.lights.add(lamp.position, colour, LAMP_STRENGTH, lamp.radius, 0.05f);
        }
    }

    @Override
    public void draw(int first, int count) {
        for (int place = first; place < first + count; place++) {
            pieces.get((int) scene.queue.firstNumber(place)).mesh.drawTriangles(shader, TileMesh.TRIANGLES);
        }
    }

    @Override
    public void close() {
        pieces.forEach(piece -> piece.mesh.close());
    }
}
