package dev.pcg.game.combat.view;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.view.walls.ExploredSpace;
import dev.pcg.game.combat.view.walls.LevelWalls;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.sim.CoreLook;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.Tint;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Section;
import dev.pcg.mesh.Bounds;
import dev.pcg.random.Rng;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The walls that the player has had in sight, and what is known to be within them. */
final class Automap implements DrawQueue.Drawable, AutoCloseable {
    private static final int RAYS_PER_LOOK = 48;
    private static final double SIGHT_METRES = 120;
    private static final double PLAYER_METRES = 4.5;

    private final ExploredSpace explored;
    private final LevelWalls walls;
    private final Rng rays = new Rng(0);
    private final Set<Integer> seenFigures = new HashSet<>();
    private final Level level;
    private final ModeView mode;
    private final LineOfSight sight;
    private final Shader shader;

    private final Vector3d point = new Vector3d();
    private int room;

    Automap(Level level, LineOfSight sight, LevelWalls walls, Passes passes, ModeView mode) {
        this.mode = mode;
        this.level = level;
        this.sight = sight;
        this.walls = walls;
        explored = new ExploredSpace(level.bounds());
        shader = passes.shader("wall", "map");
    }

    /** Casts some rays all round. */
    void look(Vector3dc from, Snapshot view) {
        for (int i = 0; i < RAYS_PER_LOOK; i++) {
            explored.mark(from, point, sight.distance(from, rays.unitVector(point), SIGHT_METRES, view));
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

    void forget() {
        explored.clear();
        seenFigures.clear();
    }

    /** Empty until something has been seen. */
    Optional<Bounds> bounds() {
        return explored.bounds();
    }

    void submit(Snapshot view, DrawList scene, Figures figures) {
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            InstancedMesh model = figures.model(figure);
            if (figure.appearance.look == CoreLook.PLAYER) {
                room = level.roomAt(figure.pose.position.get(new Vector3f()))
                        .map(Room::id)
                        .orElse(Room.NONE);
                scene.model(model, figure.pose, PLAYER_METRES / model.reach, SignalColours.PLAYER_FIRE, 3, 1);
                scene.glow(
                        DrawList.Glow.RING,
                        figure.pose.position,
                        PLAYER_METRES,
                        DrawList.NO_STREAK,
                        SignalColours.PLAYER_FIRE,
                        4);
            } else if (seenFigures.contains(figure.id) && mode.isMarked(figure)) {
                mode.mark(figure);
            } else if (seenFigures.contains(figure.id)) {
                boolean enemy = figure.appearance.look == CombatLook.ENEMY;
                Tint colour = enemy ? SignalColours.ofRank(figure.appearance.variant) : figures.colour(figure);
                scene.glow(
                        enemy ? DrawList.Glow.RING : DrawList.Glow.BOLT,
                        figure.pose.toWorld(point.set(0, enemy ? 0 : 1.2, 0)),
                        enemy ? 2 : 1.5,
                        DrawList.NO_STREAK,
                        colour,
                        5);
            }
        }
        scene.queue.submit(DrawQueue.Queue.OPAQUE, this, 0);
    }

    @Override
    public void draw(int first, int count) {
        explored.giveTo(shader);
        for (Section section : level.sections()) {
            shader.number("highlight").accept(section.id() == room ? 1f : 0f);
            walls.drawWith(shader, section.id());
        }
    }

    @Override
    public void close() {
        explored.close();
    }
}
