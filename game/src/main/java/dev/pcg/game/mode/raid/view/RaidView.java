package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.view.ModeView;
import dev.pcg.game.combat.view.StageView;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.raid.rules.content.Part;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.rules.symbol.Task;
import dev.pcg.gl.render.Tint;
import java.util.Set;
import org.joml.Vector3d;

/** What a raid adds to the view of a level. */
public final class RaidView implements ModeView {
    private static final Set<Look> MARKED = Set.of(RaidLook.KEY, CombatLook.DOOR, RaidLook.CHEST, RaidLook.EXIT);

    /** Beyond a figure's own size, for its light. */
    private static final double SHOWN_WITHIN_METRES = 8;

    private static final float MELTDOWN_TREMOR = 0.3f;
    private static final double ONLOOKER_METRES = 7;
    private static final double ONLOOKER_RADIUS = 0.4;

    private final Renderer renderer;
    private final StageView stage;
    private final Machines machines;
    private final Fixtures fixtures;
    private final EnemyFigures enemies;
    private final Wreckage wreckage;
    private final RaidEffects effects;
    private final Cockpit cockpit;
    private final EndingScene ending;
    private final Vector3d offset = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    public RaidView(Renderer renderer, StageView stage) {
        this.renderer = renderer;
        this.stage = stage;
        machines = new Machines(renderer);
        fixtures = new Fixtures(stage, renderer, machines);
        enemies = new EnemyFigures(machines, renderer, stage.effects());
        wreckage = new Wreckage(machines, renderer.scene, stage.walls());
        effects = new RaidEffects(stage.effects(), renderer.particles);
        cockpit = new Cockpit(machines, renderer.camera());
        ending = new EndingScene(renderer, stage, machines);
    }

    /** The one that a snapshot is in. The hangar is a station's. */
    public static RaidBiome biomeOf(Snapshot view) {
        return view.get(RaidGauge.DOCKED) > 0 && view.get(RaidGauge.TASK) == 0
                ? RaidBiome.named("station")
                : RaidBiome.ALL.get(Math.floorMod(view.get(RaidGauge.BIOME), RaidBiome.ALL.size()));
    }

    @Override
    public void react(Event event) {
        effects.react(event);
        wreckage.react(event);
        cockpit.react(event);
        ending.react(event);
    }

    @Override
    public void advance(Snapshot view, double seconds) {
        wreckage.advance(view, seconds);
        cockpit.advance(view, seconds);
        if (isMeltingDown(view) && seconds > 0) {
            stage.effects().jolt(0, MELTDOWN_TREMOR);
        }
    }

    @Override
    public void emitTrails(Snapshot view) {
        if (EndingScene.isOn(view)) {
            return;
        }
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            if (mayShow(figure)) {
                fixtures.emitTrail(figure);
                if (isMachine(figure)) {
                    enemies.emitTrail(figure);
                }
            }
        }
        BiomeAir climate = climate(view);
        renderer.particles.emit(
                climate.weather(), renderer.camera().pose.position, climate.wind(), climate.weatherColour());
    }

    @Override
    public String news(Event event) {
        return RaidEffects.news(event);
    }

    @Override
    public boolean isEnemy(Figure figure) {
        return figure.appearance.look == RaidLook.FOE && !FoeState.is(figure.appearance.variant, FoeState.CLOAKED);
    }

    @Override
    public Tint lampFilter(Snapshot view) {
        return climate(view).lamps();
    }

    @Override
    public void submit(Snapshot view) {
        renderer.atmosphere = climate(view).air();
        if (EndingScene.isOn(view)) {
            ending.submit(view);
        }
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            if (!mayShow(figure)) {
                continue;
            }
            fixtures.submit(figure, view);
            if (isMachine(figure)) {
                enemies.submit(figure);
            }
            if (figure.appearance.look == RaidLook.PART && figure.appearance.model == Part.Kind.GENERATOR.ordinal()) {
                enemies.tether(figure, view);
            }
        }
        wreckage.submit();
    }

    @Override
    public void submitCockpit(Transform ship, Snapshot view) {
        cockpit.submit(ship, view);
    }

    @Override
    public boolean isCutscene(Snapshot view) {
        return view.get(CombatGauge.JUMP) > 0 || view.get(RaidGauge.DOCKED) > 0 || EndingScene.isOn(view);
    }

    /** At the dock the ship stands beside the menu. In a fly-out it comes at the camera out of the fire, and passes. */
    @Override
    public void direct(Transform camera, Transform ship, Snapshot view) {
        if (EndingScene.isOn(view)) {
            EndingScene.direct(camera);
            return;
        }
        boolean docked = view.get(RaidGauge.DOCKED) > 0;
        double bearing = docked ? 0.7 : 0.35 + 0.018 * view.get(CombatGauge.JUMP);
        ship.rotation
                .transformUnit(offset.set(Math.sin(bearing), 0.3, Math.cos(bearing)))
                .mul(docked ? 0.6 * ONLOOKER_METRES : ONLOOKER_METRES);
        double clear = Math.min(1, stage.walls().sweep(ship.position, offset, ONLOOKER_RADIUS, scratch));
        ship.position.fma(clear, offset, camera.position);
        camera.rotation
                .set(ship.rotation)
                .rotateY(bearing + Math.PI + (docked ? 0.5 : 0))
                .rotateX(docked ? 0 : 0.29);
    }

    @Override
    public void drawCaptions(Overlay overlay, Snapshot view) {
        EndingScene.drawCaptions(overlay, view);
    }

    @Override
    public boolean isMarked(Figure figure) {
        return MARKED.contains(figure.appearance.look) || Fixtures.isReactor(figure.appearance);
    }

    @Override
    public void mark(Figure figure) {
        fixtures.mark(figure);
    }

    @Override
    public void drawGauges(Overlay overlay, Snapshot view, Bindings bindings) {
        RaidGauges.draw(overlay, view, bindings);
    }

    @Override
    public void close() {
        machines.close();
    }

    private BiomeAir climate(Snapshot view) {
        if (view.get(RaidGauge.DOCKED) > 0) {
            return BiomeAir.hangar();
        }
        return isMeltingDown(view) ? BiomeAir.meltdown(stage.effects().clock()) : BiomeAir.of(biomeOf(view));
    }

    private boolean mayShow(Figure figure) {
        return stage.levelWalls().mayShow(figure.pose.position, figure.appearance.scale + SHOWN_WITHIN_METRES);
    }

    private static boolean isMeltingDown(Snapshot view) {
        return view.get(RaidGauge.TASK) == Task.ESCAPE.ordinal() && !EndingScene.isOn(view);
    }

    private static boolean isMachine(Figure figure) {
        return figure.appearance.look == RaidLook.FOE || figure.appearance.look == RaidLook.PART;
    }
}
