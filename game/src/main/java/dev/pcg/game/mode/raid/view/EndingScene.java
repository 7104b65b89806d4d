package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.StartingPose;
import dev.pcg.game.combat.view.Effects;
import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.combat.view.StageView;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.Atmosphere;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.mission.Ending;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.view.model.CitadelShape;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.planet.Planets;
import dev.pcg.random.Rng;
import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.Ship;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The ending, seen from space: the ship flies clear of the Citadel, which bursts. */
final class EndingScene {
    /** So far above the level that none of it is in view. The camera is here, and looks along z. */
    private static final Vector3dc EYE = new Vector3d(0, 3000, 0);

    private static final Vector3dc CITADEL = place(7, 4, 32);
    private static final Vector3dc PLANET = place(-75, -135, 230);
    private static final Vector3dc SUN = place(-330, 150, 60);
    private static final Vector3dc SHIP_PASSES = place(-4.6, 0.9, 0);
    private static final double CITADEL_RADIUS = 12;
    private static final double PLANET_RADIUS = 135;
    private static final double SHIP_SECONDS = 10;
    private static final double FRAGMENT_SPEED = 0.3;
    private static final int STARS = 260;
    private static final int NEBULA_CLOUDS = 9;
    private static final double SKY_METRES = 900;
    private static final Tint AIR = Tint.of(0x58A8FF);
    private static final Atmosphere SPACE = new Atmosphere(Tint.BLACK, 0, AIR.times(0.03f));
    private static final Spray FIREBALL = new Spray(70, 3, 2.2f, 34, 4.5f, 1, 6, 2.2f, 1.2f, 0, 0.4f);
    private static final Spray CINDERS = new Spray(300, 7, 0.1f, 34, 7, 1, 4, 0.8f, 0, 0.04f, 0);

    /** Each is shown from its second until the next one's. */
    private record Caption(double second, String text) {}

    private static final List<Caption> CAPTIONS = List.of(
            new Caption(0.6, "The Overseer is dead, and its Citadel is breaking up."),
            new Caption(6.4, "In the mines, under the ice and down by the lava, every machine falls still."),
            new Caption(10.8, "You are going home."),
            new Caption(seconds(Ending.TICKS), ""));

    private final Renderer renderer;
    private final DrawList scene;
    private final Machines machines;
    private final Effects effects;
    private final Ship ship;
    private final Rng rng = new Rng(3);
    private final Transform pose = new Transform();
    private final Vector3d point = new Vector3d();
    private final Vector3d axis = new Vector3d();

    EndingScene(Renderer renderer, StageView stage, Machines machines) {
        this.renderer = renderer;
        this.machines = machines;
        scene = renderer.scene;
        effects = stage.effects();
        ship = stage.stage().ship(Stage.PLAYER_MODEL);
    }

    static boolean isOn(Snapshot view) {
        return view.get(RaidGauge.ENDING) > 0;
    }

    static void direct(Transform camera) {
        camera.set(EYE);
    }

    static void drawCaptions(Overlay overlay, Snapshot view) {
        double now = seconds(view.get(RaidGauge.ENDING));
        for (int i = 0; i + 1 < CAPTIONS.size(); i++) {
            Caption caption = CAPTIONS.get(i);
            double shown = Math.min(now - caption.second, CAPTIONS.get(i + 1).second - now);
            if (shown > 0) {
                Style.label(overlay, "caption", caption.text, 940, 0.5f, 24, Style.TEXT)
                        .at(overlay.width() / 2 - 470, overlay.height() - 110, (float) (2 * shown));
            }
        }
    }

    void react(Event event) {
        if (event.kind == RaidEvent.CITADEL_SHAKEN) {
            Vector3d at = rng.unitVector().mul(0.9, 0.5, 0.4).mul(CITADEL_RADIUS);
            at.add(CITADEL).z -= 0.3 * CITADEL_RADIUS;
            effects.explode(new Event().set(event.kind, at, 0), 1);
        } else if (event.kind == RaidEvent.CITADEL_BURST) {
            renderer.particles.emit(FIREBALL, CITADEL, DrawList.NO_STREAK, SignalColours.FIRE);
            renderer.particles.emit(CINDERS, CITADEL, DrawList.NO_STREAK, SignalColours.FIRE);
            effects.flash(CITADEL, SignalColours.FIRE, 14, 90, 0, 5);
            effects.flash(CITADEL, Fixtures.WARP, 4, 60, 34, 4);
            effects.jolt(0, 2.5f);
        }
    }

    void submit(Snapshot view) {
        double now = seconds(view.get(RaidGauge.ENDING));
        renderer.atmosphere = SPACE;
        scene.lights.add(SUN, SignalColours.HEADLIGHT, 4, 2000, 0.5f);
        submitSky();
        submitCitadel(now);
        submitShip(now);
    }

    private void submitSky() {
        Rng stars = new Rng(1);
        for (int star = 0; star < STARS; star++) {
            stars.unitVector(point).z = Math.abs(point.z);
            point.mul(SKY_METRES).add(EYE);
            scene.glow(DrawList.Glow.HALO, point, 4.5, DrawList.NO_STREAK, Tint.WHITE, (float) stars.uniform(0.4, 4));
        }
        for (int cloud = 0; cloud < NEBULA_CLOUDS; cloud++) {
            double across = stars.uniform(-1, 1);
            point.set(across, 0.2 - 0.3 * across + stars.uniform(-0.12, 0.12), 0.8)
                    .mul(SKY_METRES)
                    .add(EYE);
            scene.glow(DrawList.Glow.HALO, point, 380, DrawList.NO_STREAK, cloud % 2 == 0 ? AIR : Fixtures.WARP, 0.09f);
        }
        InstancedMesh planet = machines.prop(
                "planet",
                () -> Planets.recipe(7)
                        .with(Planets.RADIUS, 1.0)
                        .with(Planets.RESOLUTION, 96)
                        .with(Planets.RELIEF, 0.01)
                        .with(Planets.TEXTURE_SIZE, 0)
                        .generate()
                        .mesh());
        pose.set(PLANET).turn(axis.set(0, 0, 1), 0.9);
        scene.model(planet, pose, PLANET_RADIUS, AIR.times(1.6f), 0, 0);
    }

    private void submitCitadel(double now) {
        Machines.Machine citadel = machines.of("citadel", CitadelShape::of);
        double since = now - seconds(Ending.BURST_TICK);
        if (since < 0) {
            int damage = (int) (FoeState.WORST_DAMAGE * now / seconds(Ending.BURST_TICK));
            citadel.submit(orient(now), CITADEL_RADIUS, damage, Tint.BLACK, 5, 0, 0);
            return;
        }
        float heat = (float) Math.exp(-0.3 * since);
        for (Machines.Piece piece : citadel.pieces()) {
            orient(now).toWorld(point.set(piece.middle()).mul(CITADEL_RADIUS * (1 + FRAGMENT_SPEED * since)));
            pose.position.set(point);
            pose.turn(axis.set(piece.middle()).cross(0.3, 1, 0.2), 0.25 * since);
            scene.model(piece.model(), pose, CITADEL_RADIUS, SignalColours.FIRE.times(heat), heat * heat, 0);
        }
        scene.glow(DrawList.Glow.HALO, CITADEL, 1.4 * CITADEL_RADIUS, DrawList.NO_STREAK, SignalColours.FIRE, 3 * heat);
    }

    private Transform orient(double now) {
        pose.set(CITADEL).turn(axis.set(0, 1, 0), Math.PI + 0.05 * now);
        pose.turn(axis.set(-1, 0, 0.6), 0.4);
        return pose;
    }

    /** It grows as it comes, so that it starts as a speck beside the Citadel. */
    private void submitShip(double now) {
        double share = now / SHIP_SECONDS;
        double size = 2.4 * Math.sqrt(share) / ship.reach();
        StartingPose.face(pose.set(CITADEL), SHIP_PASSES);
        CITADEL.lerp(SHIP_PASSES, Math.pow(share, 0.42), pose.position);
        pose.turn(pose.forward(axis), 0.6 * Math.sin(0.8 * now));
        scene.lights.add(pose.position.add(0, 3, -3, point), SignalColours.HEADLIGHT, 3, 9, 0.2f);
        scene.model(machines.prop("player", ship::mesh), pose, size, Tint.BLACK, 3, 0);
        for (Hardpoint engine : ship.hardpoints(Hardpoint.Kind.ENGINE)) {
            pose.forward(axis).mul(1.5 * share);
            pose.toWorld(point.set(engine.position()).mul(size)).sub(axis);
            scene.glow(DrawList.Glow.BOLT, point, 0.1 + 0.15 * share, axis, AIR, 4);
        }
    }

    private static Vector3dc place(double x, double y, double z) {
        return new Vector3d(x, y, z).add(EYE);
    }

    private static double seconds(int ticks) {
        return ticks * World.TICK_SECONDS;
    }
}
