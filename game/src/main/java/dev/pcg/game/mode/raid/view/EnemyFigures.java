package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.view.Effects;
import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.view.model.Sculpt;
import dev.pcg.gl.render.Tint;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How enemies and their parts look in each state: asleep, about to attack, damaged, shielded, stunned or cloaked. */
final class EnemyFigures {
    static final Tint FORCE_FIELD = Tint.of(0x4A9CFF);

    private static final Tint CLOAK = Tint.of(0x9060FF);
    private static final Tint STUN = Tint.of(0xFFD830);
    private static final Spray WISP = new Spray(1, 0.03f, 0.3f, 1.6f, 1.2f, 0.8f, 0.4f, 1.5f, 2, 0, 0.6f);
    private static final Spray SPUTTER = new Spray(3, 6, 0.05f, 7, 0.5f, 1, 0.5f, 2, 0, 0.02f, 0);
    private static final Spray FLAME = new Spray(1, 3, 0.25f, 2, 0.5f, 0.6f, 0.4f, 2, 0.8f, 0, 0.3f);
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final double LOWERED_RADIANS = 1.1;
    private static final int STARS = 7;
    private static final double RIPPLE_SECONDS = 2;

    /** In radii above and below its middle. It starts and ends clear of the body, so the cloak is whole in between. */
    private static final double RIPPLE_REACH = 2.2;

    private final Machines machines;
    private final DrawList scene;
    private final Particles particles;
    private final Effects effects;
    private final Transform pose = new Transform();
    private final Vector3d point = new Vector3d();
    private final Vector3d streak = new Vector3d();

    EnemyFigures(Machines machines, Renderer renderer, Effects effects) {
        this.machines = machines;
        this.effects = effects;
        scene = renderer.scene;
        particles = renderer.particles;
    }

    void submit(Figure figure) {
        Appearance appearance = figure.appearance;
        int state = appearance.variant;
        double radius = appearance.scale;
        double time = effects.clock() + figure.id % 97;
        if (FoeState.is(state, FoeState.CLOAKED)) {
            shimmer(figure, time);
            return;
        }
        boolean isPart = appearance.look == RaidLook.PART;
        float charge = Math.max(0, appearance.glow - 1f) / (Appearance.FULL_GLOW - 1);
        Tint rank = SignalColours.ofRank(FoeState.rank(state));
        pose.set(figure.pose);
        if (isPart && FoeState.is(state, FoeState.OPEN)) {
            pose.turn(figure.pose.right(point), -LOWERED_RADIANS);
            pose.position.fma(-0.4 * radius, figure.pose.up(point));
        } else if (FoeState.is(state, FoeState.STUNNED)) {
            daze(radius, time);
        } else if (!isPart && radius < 2 && appearance.glow > 0) {
            pose.turn(
                    figure.pose.forward(point),
                    0.1 * Math.sin(3 * time / radius) + 0.06 * charge * Math.sin(50 * time));
        }
        // A boss is nearly always about to attack, and its glare would hide its shape.
        float glare = radius > 2 ? 0.25f : 1;
        float power = appearance.glow == 0 ? 1.2f : 3 + glare * (FoeState.phase(state) + 7 * charge);
        // A large one under steady fire would be white all the time.
        float flash = effects.flashOf(figure.id) / (float) Math.max(1.5, 2 * radius * radius);
        Objects.requireNonNull(machines.breakable(appearance))
                .submit(
                        pose,
                        radius,
                        FoeState.damage(state),
                        rank.times(0.25f + 1.5f * glare * charge),
                        power,
                        flash,
                        time);
        if (!isPart && radius > 1) {
            figure.pose.toWorld(point.set(0, 1.2 * radius, 2.2 * radius));
            scene.lights.add(
                    point, SignalColours.HEADLIGHT, appearance.glow == 0 ? 0.6f : 1.2f, (float) (5 * radius), 0.15f);
        }
        if (charge > 0) {
            figure.pose.toWorld(point.set(0, 0, 1.25 * radius));
            scene.glow(DrawList.Glow.BOLT, point, 0.25 + 0.55 * charge, DrawList.NO_STREAK, rank, 1 + 4 * charge);
            scene.glow(DrawList.Glow.RING, point, 0.4 + 1.6 * (1 - charge), DrawList.NO_STREAK, rank, 3 * charge);
        }
        if (FoeState.is(state, FoeState.SHIELDED) && !isPart) {
            float pulse = 2.2f + 0.7f * (float) Math.sin(5 * time);
            scene.glow(DrawList.Glow.RING, pose.position, 1.6 * radius, DrawList.NO_STREAK, FORCE_FIELD, pulse);
        }
    }

    /** Joins a generator to the nearest enemy that is shielded, so that the player sees what to shoot. */
    void tether(Figure generator, Snapshot view) {
        for (int i = 0; i < view.figures.size(); i++) {
            Figure owner = view.figures.get(i);
            if (owner.appearance.look == RaidLook.FOE
                    && FoeState.is(owner.appearance.variant, FoeState.SHIELDED)
                    && owner.pose.position.distance(generator.pose.position) < 2.5 * owner.appearance.scale) {
                owner.pose.position.sub(generator.pose.position, point).mul(0.3);
                scene.glow(
                        DrawList.Glow.BOLT,
                        pose.position.set(generator.pose.position).add(point),
                        0.16,
                        point,
                        FORCE_FIELD,
                        2.5f);
            }
        }
    }

    /** Smoke, then sparks, then flames, as it nears its end. */
    void emitTrail(Figure figure) {
        int damage = FoeState.is(figure.appearance.variant, FoeState.CLOAKED)
                ? 0
                : FoeState.damage(figure.appearance.variant);
        float size = (float) figure.appearance.scale;
        figure.pose.toWorld(point.set(0.4, 0.5, 0.3).mul(size));
        if (damage >= 1) {
            particles.emit(WISP.sized(0.4f * size * damage), point, UP, SignalColours.SMOKE);
        }
        if (damage >= 2) {
            particles.emit(SPUTTER, point, DrawList.NO_STREAK, SignalColours.FIRE);
        }
        if (damage >= FoeState.WORST_DAMAGE) {
            particles.emit(FLAME.sized(size), point, UP, SignalColours.FIRE);
        }
    }

    /** A sharp eye can still find it: a faint ripple runs down its edges. */
    private void shimmer(Figure figure, double time) {
        double radius = figure.appearance.scale;
        double crest = RIPPLE_REACH * (1 - 2 * (time / RIPPLE_SECONDS % 1));
        for (Sculpt.Edge edge :
                Objects.requireNonNull(machines.breakable(figure.appearance)).outline()) {
            double near = 1 - Math.abs(edge.middle().y() - crest);
            if (near > 0) {
                figure.pose.toWorld(point.set(edge.middle()).mul(radius));
                figure.pose.rotation.transformUnit(edge.half(), streak).mul(radius);
                scene.glow(DrawList.Glow.HALO, point, 0.08 * radius, streak, CLOAK, (float) (0.6 * near));
            }
        }
    }

    private void daze(double radius, double time) {
        pose.turn(point.set(Math.sin(5 * time), 0, Math.cos(5 * time)), 0.4 / Math.max(1, radius - 1));
        for (int star = 0; star < STARS; star++) {
            double angle = 6 * time + star * 2 * Math.PI / STARS;
            point.set(1.25 * Math.cos(angle), 0.95, 1.25 * Math.sin(angle))
                    .mul(radius)
                    .add(pose.position);
            streak.set(-Math.sin(angle), 0, Math.cos(angle)).mul(0.25 * radius);
            scene.glow(DrawList.Glow.BOLT, point, 0.22 * radius, streak, STUN, 5);
        }
    }
}
