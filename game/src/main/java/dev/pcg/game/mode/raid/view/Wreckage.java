package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.random.Rng;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The pieces of what has been destroyed, which tumble, bounce and burn away. */
final class Wreckage {
    private static final Set<EventKind> BREAKS = Set.of(
            RaidEvent.FOE_DESTROYED,
            RaidEvent.PART_DESTROYED,
            RaidEvent.BOSS_PART_DESTROYED,
            RaidEvent.HAZARD_SHATTERED);

    /** Parts go a tick after their owner. What vanishes at any other time was skipped over in a replay. */
    private static final double BREAK_SECONDS = 0.2;

    private static final double LIFE_SECONDS = 2.6;
    private static final double GRAVITY = 6;
    private static final double BOUNCE = 0.4;
    private static final int MOST_PIECES = 96;

    private record Debris(
            InstancedMesh model, Transform pose, Vector3d velocity, Vector3dc spin, double scale, double end) {}

    private final Map<Integer, Figure> whole = new HashMap<>();
    private final Deque<Debris> debris = new ArrayDeque<>();
    private final Machines machines;
    private final DrawList scene;
    private final Walls walls;
    private final Rng rng = new Rng(1);
    private final Vector3d step = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private double clock;
    private double breakTime = -1;

    Wreckage(Machines machines, DrawList scene, Walls walls) {
        this.machines = machines;
        this.scene = scene;
        this.walls = walls;
    }

    void react(Event event) {
        breakTime = BREAKS.contains(event.kind) ? clock : breakTime;
    }

    void advance(Snapshot view, double seconds) {
        for (Iterator<Figure> each = whole.values().iterator(); each.hasNext(); ) {
            Figure figure = each.next();
            if (view.find(figure.id) == null) {
                each.remove();
                if (clock - breakTime < BREAK_SECONDS) {
                    scatter(figure);
                }
            }
        }
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            Look look = figure.appearance.look;
            if (look == RaidLook.FOE || look == RaidLook.PART || look == RaidLook.ICICLE || look == RaidLook.ROCK) {
                whole.computeIfAbsent(figure.id, id -> new Figure()).set(figure.id, figure.pose, figure.appearance);
            }
        }
        clock += seconds;
        debris.removeIf(piece -> piece.end <= clock);
        debris.forEach(piece -> fly(piece, seconds));
    }

    void submit() {
        for (Debris piece : debris) {
            float left = (float) Math.min(1, (piece.end - clock) / LIFE_SECONDS);
            Tint embers = SignalColours.FIRE.times(2 * left * left);
            scene.model(piece.model, piece.pose, piece.scale * Math.min(1, 5 * left), embers, 2 * left * left, 0);
        }
    }

    private void scatter(Figure figure) {
        double scale = figure.appearance.scale;
        for (Machines.Piece piece :
                Objects.requireNonNull(machines.breakable(figure.appearance)).pieces()) {
            Transform pose = new Transform().set(figure.pose);
            figure.pose.toWorld(pose.position.set(piece.middle()).mul(scale));
            Vector3d velocity = Directions.between(figure.pose.position, pose.position, new Vector3d())
                    .mul(rng.uniform(4, 9))
                    .fma(2, rng.unitVector());
            double end = clock + LIFE_SECONDS * rng.uniform(0.7, 1.2);
            debris.add(new Debris(
                    piece.model(), pose, velocity, rng.unitVector().mul(7 / Math.max(1, scale)), scale, end));
            if (debris.size() > MOST_PIECES) {
                debris.remove();
            }
        }
    }

    private void fly(Debris piece, double seconds) {
        piece.velocity.y -= GRAVITY * seconds;
        piece.pose.turn(piece.spin, piece.spin.length() * seconds);
        if (walls.sweep(piece.pose.position, piece.velocity.mul(seconds, step), 0, normal) < 1) {
            piece.velocity.reflect(normal).mul(BOUNCE);
        } else {
            piece.pose.position.add(step);
        }
    }
}
