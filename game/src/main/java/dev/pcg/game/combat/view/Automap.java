package dev.pcg.game.combat.view;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.view.walls.TileMesh;
import dev.pcg.game.combat.view.walls.WallTile;
import dev.pcg.game.engine.render.gpu.DrawQueue;
import dev.pcg.game.engine.render.gpu.Panel;
import dev.pcg.game.engine.render.gpu.Passes;
import dev.pcg.game.engine.render.gpu.Tint;
import dev.pcg.game.engine.render.scene.Model;
import dev.pcg.game.engine.render.scene.Scene;
import dev.pcg.game.engine.sim.CoreLook;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.Shader;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The walls that the player has had in sight, and what is known to be within them. */
final class Automap implements DrawQueue.Drawable, AutoCloseable {
    private static final int TILES_PER_LOOK = 200;
    private static final double PLAYER_METRES = 4.5;

    private final List<WallTile> seen = new ArrayList<>();
    private final List<WallTile> unseen;
    private final Set<Integer> seenFigures = new HashSet<>();
    private final Level level;
    private final ModeView mode;
    private final LineOfSight sight;
    private final Shader shader;

    private final Vector3d point = new Vector3d();
    private @Nullable GpuMesh mesh;
    private int meshedTiles;
    private int meshedRoom;
    private int next;

    Automap(Level level, LineOfSight sight, List<WallTile> tiles, Passes passes, ModeView mode) {
        this.mode = mode;
        this.level = level;
        this.sight = sight;
        unseen = new ArrayList<>(tiles);
        shader = passes.shader("wall", "map");
    }

    /** Tries a share of what is not yet seen. */
    void look(Vector3dc from, Snapshot view) {
        for (int i = Math.min(TILES_PER_LOOK, unseen.size()); i > 0; i--) {
            next = (next + 1) % unseen.size();
            WallTile tile = unseen.get(next);
            if (sight.isClear(from, point.set(tile.centre()).fma(1, tile.normal()), view)) {
                seen.add(tile);
                Collections.swap(unseen, next, unseen.size() - 1);
                unseen.remove(unseen.size() - 1);
            }
        }
        for (int i = view.tick % 4; i < view.figures.size(); i += 4) {
            Figure figure = view.figures.get(i);

            Look look = figure.appearance.look;
            if ((look == CombatLook.ENEMY || look == CombatLook.CRYSTAL || mode.isMarked(figure))
                    && !seenFigures.contains(figure.id)
                    && sight.reaches(from, figure, view)) {
                seenFigures.add(figure.id);
            }
        }
    }

    /** Empty until something has been seen. */
    Optional<Bounds> bounds() {
        return seen.stream()
                .map(tile -> new Bounds(tile.centre(), tile.centre()))
                .reduce(Bounds::union);
    }

    void submit(Snapshot view, Scene scene, Figures figures) {
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            Model model = figures.model(figure);
            if (figure.appearance.look == CoreLook.PLAYER) {
                remesh(level.roomAt(figure.pose.position.get(new Vector3f()))
                        .map(Room::id)
                        .orElse(Integer.MIN_VALUE));
                scene.model(model, figure.pose, PLAYER_METRES / model.reach, SignalColours.PLAYER_FIRE, 3, 1);
                scene.glow(
                        Scene.Glow.RING,
                        figure.pose.position,
                        PLAYER_METRES,
                        Scene.NO_STREAK,
                        SignalColours.PLAYER_FIRE,
                        4);
            } else if (seenFigures.contains(figure.id) && mode.isMarked(figure)) {
                mode.mark(figure);
            } else if (seenFigures.contains(figure.id)) {
                boolean enemy = figure.appearance.look == CombatLook.ENEMY;
                Tint colour = enemy ? SignalColours.ofRank(figure.appearance.variant) : figures.colour(figure);
                scene.glow(
                        enemy ? Scene.Glow.RING : Scene.Glow.BOLT,
                        figure.pose.toWorld(point.set(0, enemy ? 0 : 1.2, 0)),
                        enemy ? 2 : 1.5,
                        Scene.NO_STREAK,
                        colour,
                        5);
            }
        }
        scene.queue.submit(DrawQueue.Queue.OPAQUE, this, 0);
    }

    @Override
    public void draw(int first, int count) {
        if (mesh != null) {
            mesh.drawTriangles(shader, TileMesh.TRIANGLES);
        }
    }

    @Override
    public void close() {
        if (mesh != null) {
            mesh.close();
        }
    }

    private void remesh(int room) {
        if (meshedTiles != seen.size() || meshedRoom != room) {
            close();
            meshedTiles = seen.size();
            meshedRoom = room;
            mesh = TileMesh.of(seen, tile -> Panel.PLATE, tile -> tile.room() == room ? 1 : 0);
        }
    }
}
