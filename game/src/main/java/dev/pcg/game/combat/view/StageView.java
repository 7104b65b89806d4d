package dev.pcg.game.combat.view;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.view.walls.LevelWalls;
import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.mesh.Bounds;
import java.util.function.Function;
import org.joml.Vector3d;

/** One level as it is drawn, from within or as a map. */
public final class StageView implements AutoCloseable {
    private static final float TRAIL_SECONDS = 1 / 40f;

    private final Renderer renderer;
    private final Stage stage;
    private final Walls solids;

    private final LevelWalls walls;
    private final Effects effects;
    private final Figures figures;
    private final Automap automap;
    private final ModeView mode;
    private final Decorations decorations;
    private final LineOfSight sight;
    private final Vector3d axis = new Vector3d();
    private float sinceTrail;

    public StageView(Renderer renderer, Stage stage, Function<StageView, ModeView> modeView) {
        this.renderer = renderer;
        this.stage = stage;
        solids = stage.newWalls();

        walls = new LevelWalls(stage, renderer.scene, renderer.passes);
        effects = new Effects(renderer.scene, renderer.particles);
        figures = new Figures(stage, renderer, effects);
        decorations = new Decorations(stage, solids);
        sight = new LineOfSight(stage.level(), solids);
        mode = modeView.apply(this);
        automap = new Automap(stage.level(), sight, walls, renderer.passes, mode);
        renderer.particles.clear();
    }

    public Stage stage() {
        return stage;
    }

    public LineOfSight sight() {
        return sight;
    }

    public LevelWalls levelWalls() {
        return walls;
    }

    public Effects effects() {
        return effects;
    }

    public Sprites sprites() {
        return figures.sprites;
    }

    ModeView mode() {
        return mode;
    }

    public Walls walls() {
        return solids;
    }

    /** Takes in the time that has passed, and its events. */
    public void advance(Snapshot view, float seconds, boolean showsPlayer) {
        effects.advance(seconds);
        for (int i = 0; i < view.events.size(); i++) {
            effects.react(view.events.get(i));
            mode.react(view.events.get(i));
        }
        mode.advance(view, seconds);
        sinceTrail += seconds;
        if (sinceTrail >= TRAIL_SECONDS) {
            sinceTrail %= TRAIL_SECONDS;
            mode.emitTrails(view);
            for (int i = 0; i < view.figures.size(); i++) {
                figures.emitTrail(view.figures.get(i), showsPlayer);
            }
            renderer.particles.emit(
                    Spray.MOTES, renderer.camera().pose.position, DrawList.NO_STREAK, walls.lights.colour());
        }
        explore(view);
    }

    /** Adds what the player has in sight to the map. */
    public void explore(Snapshot view) {
        Figure player = view.player();
        if (player != null) {
            automap.look(player.pose.position, view);
        }
    }

    public void forgetMap() {
        automap.forget();
    }

    /** Jolts the camera by a share of the full effect. */
    public void shake(double share) {
        double time = effects.clock();
        renderer.camera()
                .pose
                .turn(
                        axis.set(Math.sin(61 * time), Math.sin(47 * time + 1), Math.sin(53 * time + 2)),
                        0.014 * share * effects.shake());
    }

    public void submit(Snapshot view, boolean showsPlayer) {
        submitWalls();
        walls.light(mode.lampFilter(view));
        for (int i = 0; i < view.figures.size(); i++) {
            figures.submit(view.figures.get(i), showsPlayer);
        }
        mode.submit(view);
        effects.submit();
        if (walls.isPlain) {
            decorations.submit(figures.sprites, walls.lights.colour(), effects.clock());
        }
        float jump = (float) Math.pow(view.get(CombatGauge.JUMP) / 100.0, 4);
        renderer.wash.set(0.22f * effects.hurt() + 0.3f * jump, jump, 2 * jump, 1 + 5 * jump);
    }

    /** Waits for the textures. */
    public void settle() {
        walls.settle();
    }

    public void submitMap(Snapshot view) {
        automap.submit(view, renderer.scene, figures);
    }

    /** Around all that the map shows. */
    public Bounds mapBounds() {
        return automap.bounds().orElse(stage.level().entrance().bounds());
    }

    public void submitWalls() {
        renderer.atmosphere = walls.lights.atmosphere();
        renderer.showsParticles = true;
        walls.submit();
    }

    @Override
    public void close() {
        walls.close();
        figures.close();
        automap.close();
        mode.close();
    }
}
