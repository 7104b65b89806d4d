package dev.pcg.game.combat.view;

import dev.pcg.crystal.Crystal;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.CoreLook;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.ship.Hardpoint;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How each kind of figure looks: its model, its glows, its light and its trail. */
final class Figures implements AutoCloseable {
    private static final double TRAIL_RANGE = 45;

    /** Further off, a ship is a sprite. */
    private static final double MODEL_RANGE = 48;

    private static final double SIGHTLINE_METRES = 60;

    private final List<InstancedMesh> models;
    private final List<Tint> colours;
    private final DrawList scene;
    private final Particles particles;
    private final Effects effects;
    final Sprites sprites;

    private final Transform tumbled = new Transform();
    private final Vector3d point = new Vector3d();
    private final Vector3d streak = new Vector3d();

    Figures(Stage stage, Renderer renderer, Effects effects) {
        Shader shader = renderer.passes.shader("model", "model");
        models = stage.models().stream()
                .map(content -> InstancedMesh.of(content, shader))
                .toList();
        colours = stage.models().stream()
                .map(content -> content instanceof Crystal crystal ? Tint.of(crystal.colour()) : Tint.WHITE)
                .toList();
        scene = renderer.scene;
        particles = renderer.particles;
        this.effects = effects;
        sprites = new Sprites(
                renderer,
                models.stream()
                        .skip(StageModels.FIRST_ENEMY_MODEL)
                        .limit(StageModels.ENEMY_MODELS)
                        .toList());
    }

    InstancedMesh model(Figure figure) {
        return models.get(figure.appearance.model % models.size());
    }

    /** A crystal's. */
    Tint colour(Figure figure) {
        return colours.get(figure.appearance.model % models.size());
    }

    void submit(Figure figure, boolean showsPlayer) {
        Appearance appearance = figure.appearance;
        Transform pose = figure.pose;
        if (appearance.look == CoreLook.PLAYER) {
            scene.lights.add(pose.toWorld(point.set(0, 0.6, 0)), SignalColours.HEADLIGHT, 1.1f, 38, 0.04f);
            if (showsPlayer) {
                ship(figure, Tint.BLACK);
            }
        }
        if (!(appearance.look instanceof CombatLook look)) {
            return;
        }
        switch (look) {
            case ENEMY -> enemy(figure);
            case CRYSTAL -> {
                Tint colour = colour(figure);
                float pulse = 1 + 0.18f * (float) Math.sin(1.7 * effects.clock() + figure.id);
                scene.model(model(figure), pose, appearance.scale, colour, 11 * pulse, 0);
                scene.lights.add(pose.toWorld(point.set(0, 2.2, 0)), colour, 3.2f * pulse, 9, 0.06f);
            }
            case SHARD -> shard(figure);
            case PLASMA -> bullet(pose, SignalColours.ofWeapon(Slot.PLASMA), 0.6, 0.3);
            case ROCKET -> bullet(pose, SignalColours.FIRE, 0.4, 0.5);

            case PLAYER_BULLET -> bullet(pose, SignalColours.PLAYER_FIRE, 0.15, 0.8);
            case ENEMY_BULLET ->
                bullet(pose, SignalColours.ofRank(appearance.variant), 0.42, 0.08 * Math.min(5, appearance.variant));
            default -> {}
        }
    }

    void emitTrail(Figure figure, boolean showsPlayer) {
        Appearance appearance = figure.appearance;
        if (scene.camera.distanceTo(figure.pose.position) > TRAIL_RANGE) {
            return;
        }
        if (appearance.look == CombatLook.ENEMY_BULLET || appearance.look == CombatLook.PLAYER_BULLET) {
            particles.emit(
                    Spray.TRAIL,
                    figure.pose.position,
                    DrawList.NO_STREAK,
                    SignalColours.ofRank(appearance.look == CombatLook.ENEMY_BULLET ? appearance.variant : 0));
        } else if (appearance.look == CombatLook.ROCKET || appearance.look == CombatLook.PLASMA) {
            boolean rocket = appearance.look == CombatLook.ROCKET;
            particles.emit(
                    rocket ? Spray.DUST : Spray.TRAIL,
                    figure.pose.position,
                    DrawList.NO_STREAK,
                    rocket ? SignalColours.SMOKE : SignalColours.ofWeapon(Slot.PLASMA));
        } else if (appearance.glow > 0
                && (appearance.look == CombatLook.ENEMY || (appearance.look == CoreLook.PLAYER && showsPlayer))) {
            for (Hardpoint engine : model(figure).engines) {
                particles.emit(Spray.EXHAUST, nozzle(figure, engine), streak, model(figure).glow);
            }
        }
    }

    @Override
    public void close() {
        models.forEach(InstancedMesh::close);
        sprites.close();
    }

    private void enemy(Figure figure) {
        Tint colour = SignalColours.ofRank(figure.appearance.variant);
        float charge = (float) figure.appearance.glow / Appearance.FULL_GLOW;
        ship(figure, colour);
        boolean boss = figure.appearance.variant / CombatLook.ROLE_STEP == Role.BOSS.ordinal();
        if (figure.appearance.variant / CombatLook.ROLE_STEP == Role.SNIPER.ordinal() && figure.appearance.glow > 1) {
            double half = SIGHTLINE_METRES / 2;
            scene.glow(
                    DrawList.Glow.BOLT,
                    figure.pose.toWorld(point.set(0, 0, half)),
                    0.1,
                    figure.pose.forward(streak).mul(half),
                    colour,
                    2 * charge);
        } else if (boss) {
            scene.lights.add(figure.pose.toWorld(point.set(0, 6, 4)), SignalColours.HEADLIGHT, 4, 22, 0.1f);
        }
        Vector3dc nose =
                figure.pose.toWorld(point.set(0, 0, boss ? 0.9 * model(figure).reach * figure.appearance.scale : 1.7));
        scene.lights.add(nose, colour, figure.appearance.glow == 0 ? 0.5f : 1.6f + 3 * charge, 8, 0.05f);
        if (figure.appearance.glow > 0) {
            scene.glow(DrawList.Glow.BOLT, nose, 0.3 + 0.5 * charge, DrawList.NO_STREAK, colour, 1.5f + 3 * charge);
        }
    }

    private void ship(Figure figure, Tint outline) {
        InstancedMesh model = model(figure);
        boolean awake = figure.appearance.glow > 0;
        // A large ship under steady fire would be white all the time.
        float flash = effects.flashOf(figure.id) / (float) Math.max(2, model.reach * figure.appearance.scale);
        if (scene.camera.distanceTo(figure.pose.position) < MODEL_RANGE
                || !sprites.ship(model, figure.pose, figure.appearance.scale, 0.7f + 4 * flash)) {
            scene.model(model, figure.pose, figure.appearance.scale, outline, awake ? 2 : 0.4f, flash);
        }
        for (int i = 0; awake && i < model.engines.size(); i++) {
            Hardpoint engine = model.engines.get(i);
            double radius = 0.08 + 1.5 * engine.radius() * figure.appearance.scale;
            scene.glow(
                    DrawList.Glow.HALO,
                    nozzle(figure, engine).fma(0.3, streak),
                    radius,
                    streak.mul(0.2),
                    model.glow,
                    1.6f);
        }
    }

    /** Also leaves the way that it blows in the streak. */
    private Vector3d nozzle(Figure figure, Hardpoint engine) {
        figure.pose.rotation.transformUnit(streak.set(engine.direction()));
        return figure.pose.toWorld(point.set(engine.position()).mul(figure.appearance.scale));
    }

    private void shard(Figure figure) {
        List<InstancedMesh> shards = model(figure).shards;
        Tint colour = colour(figure);
        if (!shards.isEmpty()) {
            InstancedMesh shard = shards.get(figure.appearance.variant % shards.size());
            tumbled.set(figure.pose)
                    .turn(point.set(Math.sin(figure.id), 1, Math.cos(figure.id)), 2 * effects.clock() + figure.id);
            scene.model(shard, tumbled, 0.34 / shard.reach, colour, 11, 0);
        }
        scene.glow(DrawList.Glow.HALO, figure.pose.position, 0.65, DrawList.NO_STREAK, colour, 1.2f);
        scene.lights.add(figure.pose.position, colour, 1.6f, 3, 0.08f);
    }

    private void bullet(Transform pose, Tint colour, double radius, double length) {
        scene.glow(
                DrawList.Glow.BOLT, pose.position, radius, pose.forward(streak).mul(length), colour, 3);
        scene.lights.add(pose.position, colour, 2.4f, 5, 0.05f);
    }
}
