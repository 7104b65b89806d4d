package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.view.Effects;
import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.view.Props;
import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.combat.view.Sprites;
import dev.pcg.game.combat.view.StageView;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.view.model.GearShapes;
import dev.pcg.game.mode.raid.view.model.HazardShapes;
import dev.pcg.gl.render.Tint;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How a raid's pickups, traps, missiles, guide and exit look. */
final class Fixtures {
    static final Tint GOLD = Tint.of(0xFFC040);
    static final Tint WARP = Tint.of(0xC050FF);

    private static final int HOSTILE = 0xFF2828;
    private static final int FRIENDLY = 0x46FFB4;
    private static final int GUIDE = 0xFFD860;
    private static final Tint LASER = Tint.of(HOSTILE);
    private static final Tint LAVA = Tint.of(0xFF6414);
    private static final Tint FLARE = Tint.of(0xFFE8C8);
    private static final double EXIT_RADIUS = 2.4;
    private static final int BEAMS = 7;
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);
    private static final Spray JET = new Spray(3, 3, 0.55f, 24, 0.8f, 0.07f, 0.5f, 1, 1.1f, 0, 0.3f);
    private static final Spray SPITTING = new Spray(2, 6, 0.06f, 6, 0.7f, 0.7f, 0.3f, 1.5f, 0, 0.02f, 0);
    private static final Spray PLUME = new Spray(1, 0.1f, 0.2f, 0.8f, 0.9f, 1, 0.1f, 2, 2, 0, 0.45f);

    /** By the position of each supply. */
    private static final List<Integer> SUPPLIES = List.of(0x30FF60, 0x4098FF, 0xFF9020, 0xFFD890, 0xFF5040);

    private final Machines machines;
    private final Doorways doorways;
    private final DrawList scene;
    private final Particles particles;
    private final Sprites sprites;
    private final Effects effects;
    private final Transform part = new Transform();
    private final Vector3d point = new Vector3d();
    private final Vector3d axis = new Vector3d();

    Fixtures(StageView stage, Renderer renderer, Machines machines) {
        this.machines = machines;
        sprites = stage.sprites();
        effects = stage.effects();
        scene = renderer.scene;
        particles = renderer.particles;
        doorways = new Doorways(stage, machines, scene);
    }

    static boolean isReactor(Appearance appearance) {
        return appearance.look == RaidLook.REACTOR
                || (appearance.look == RaidLook.FOE
                        && FoeType.at(appearance.model).tier() == FoeType.Tier.REACTOR);
    }

    void submit(Figure figure, Snapshot view) {
        Appearance appearance = figure.appearance;
        Vector3dc at = figure.pose.position;
        double time = effects.clock() + figure.id % 97;
        if (appearance.look == CombatLook.DOOR) {
            doorways.submit(appearance);
        }
        if (!(appearance.look instanceof RaidLook look)) {
            return;
        }
        switch (look) {
            case KEY -> {
                Icon icon = Icon.ofKey(appearance.variant);
                int rgb = Icon.key(appearance.variant).rgb();
                hover(machines.of(List.of(icon, rgb), () -> GearShapes.key(icon, rgb)), at, time, 1.1, rgb);
            }
            case PICKUP -> {
                Supply supply = Supply.ALL.get(Math.floorMod(appearance.variant, Supply.ALL.size()));
                int rgb = SUPPLIES.get(supply.ordinal());
                hover(
                        machines.of(supply, () -> GearShapes.supply(supply, rgb)),
                        at,
                        time,
                        supply == Supply.SCRAP ? 0.35 : 0.6,
                        rgb);
            }
            case ITEM -> {
                Slot slot = Slot.ALL.get(Math.floorMod(appearance.model, Slot.ALL.size()));
                hover(machines.item(slot, appearance.variant & 0xFFFFFF), at, time, 0.8, appearance.variant);
                scene.glow(DrawList.Glow.RING, at, 1.15, DrawList.NO_STREAK, Tint.of(appearance.variant), 2.5f);
            }
            case CHEST -> {
                boolean rich = appearance.variant > 0;
                part.set(at).turn(UP, 0.5 * time);
                scene.model(
                        machines.prop("chest", Props::chest),
                        part,
                        rich ? 1.35 : 1,
                        rich ? GOLD : Tint.BLACK,
                        rich ? 9 : 5,
                        0);
                scene.lights.add(at, GOLD, rich ? 5 : 2.5f, 6, 0.06f);
            }
            case MINE -> {
                float blink = Math.sin(time * (appearance.glow > 0 ? 40 : 5)) > 0 ? 1 : 0.3f;
                part.set(at).turn(axis.set(1, 2, 0), 0.7 * time);
                scene.model(machines.prop("mine", Props::mine), part, 1, LASER, 9 * blink, 0);
                scene.lights.add(at, LASER, 5 * blink, 6, 0.06f);
            }
            case OWN_MINE -> hover(machines.item(Slot.MINES, FRIENDLY), at, time, 0.55, FRIENDLY);
            case MISSILE -> missile(figure.pose, FRIENDLY, 0.55);
            case HOSTILE_MISSILE -> missile(figure.pose, HOSTILE, 0.8);
            case FLARE -> {
                float burn = (appearance.glow + 1f) / Appearance.FULL_GLOW * (1 + 0.12f * (float) Math.sin(31 * time));
                scene.glow(DrawList.Glow.BOLT, at, 0.5, DrawList.NO_STREAK, FLARE, 7 * burn);
                scene.lights.add(at, FLARE, 9 * burn, 22, 0.04f);
            }
            case GATE -> gate(figure);
            case GEYSER -> geyser(figure, time);
            case ICICLE, ROCK -> {
                part.set(at)
                        .turn(
                                axis.set(1, 0, 0.6),
                                appearance.glow == 0
                                        ? 0
                                        : look == RaidLook.ROCK ? 2 * time : 0.07 * Math.sin(45 * time));
                Tint warning = appearance.glow > 0 ? SignalColours.FIRE : Tint.BLACK;
                Objects.requireNonNull(machines.breakable(appearance))
                        .submit(part, 1, 0, warning, appearance.glow > 0 ? 9 : 3, 0, 0);
            }
            case WARP -> {
                float near = (float) appearance.glow / Appearance.FULL_GLOW;
                funnel(at, 2 * appearance.scale, WARP, 2.5 * time);
                scene.glow(
                        DrawList.Glow.BOLT,
                        at,
                        0.2 + appearance.scale * near,
                        axis.set(0, appearance.scale, 0),
                        WARP,
                        1 + 4 * near);
                scene.lights.add(at, WARP, 6 * near, 9, 0.06f);
            }
            case GUIDE -> guide(figure, view);
            case REACTOR -> {
                machines.enemy("reactor", false)
                        .submit(figure.pose, appearance.scale, 0, Tint.BLACK, 4, effects.flashOf(figure.id) / 4, time);
                scene.glow(
                        DrawList.Glow.RING,
                        at,
                        1.6 * appearance.scale,
                        DrawList.NO_STREAK,
                        EnemyFigures.FORCE_FIELD,
                        appearance.glow > 0 ? 3 : 0);
            }
            case EXIT -> exit(figure, view.get(CombatGauge.JUMP), time);
            case FOE, PART -> {}
        }
    }

    void emitTrail(Figure figure) {
        Look look = figure.appearance.look;
        Vector3dc at = figure.pose.position;
        int glow = figure.appearance.glow;
        if (look == RaidLook.MISSILE || look == RaidLook.HOSTILE_MISSILE) {
            particles.emit(PLUME, at, DrawList.NO_STREAK, SignalColours.SMOKE);
        } else if (look == RaidLook.FLARE) {
            particles.emit(SPITTING, at, DrawList.NO_STREAK, FLARE);
        } else if (look == RaidLook.GEYSER && glow > 0) {
            particles.emit(glow == Appearance.FULL_GLOW ? JET : SPITTING, at.add(0, 0.7, 0, point), UP, LAVA);
        } else if ((look == RaidLook.ICICLE || look == RaidLook.ROCK) && glow > 0) {
            particles.emit(PLUME.sized(2), at, DOWN, SignalColours.SMOKE);
        }
    }

    /** Marks keys, locks and goals, large enough to see on the map. */
    void mark(Figure figure) {
        Appearance appearance = figure.appearance;
        int key = appearance.look == RaidLook.KEY
                ? appearance.variant
                : appearance.look == CombatLook.DOOR ? doorways.keyOf(appearance) : -1;
        double radius = 0.018 * scene.camera.distanceTo(figure.pose.position);
        // It is brought toward the eye, or the walls round it would cut it.
        figure.pose.position.lerp(scene.camera.pose.position, 0.2, point);
        if (key >= 0) {
            sprites.spherical(
                    Icon.ofKey(key),
                    point,
                    appearance.look == RaidLook.KEY ? 1.2 * radius : 0.8 * radius,
                    Tint.of(Icon.key(key).rgb()),
                    2);
        } else if (isReactor(appearance) || appearance.look == RaidLook.EXIT || appearance.look == RaidLook.CHEST) {
            boolean exit = appearance.look == RaidLook.EXIT;
            sprites.spherical(
                    exit ? Icon.ENGINE : appearance.look == RaidLook.CHEST ? Icon.MODULE : Icon.PLASMA,
                    point,
                    radius,
                    exit ? SignalColours.PLAYER_FIRE : GOLD,
                    2);
        }
    }

    private void hover(Machines.Machine machine, Vector3dc at, double time, double radius, int rgb) {
        part.set(at.add(0, 0.12 * Math.sin(2 * time), 0, point)).turn(axis.set(1, 0, 0), -0.3);
        part.turn(UP, 1.6 * time);
        Tint colour = Tint.of(rgb);
        machine.submit(part, radius, 0, colour.times(0.6f), 4, 0, time);
        scene.glow(DrawList.Glow.HALO, point, 2.2 * radius, DrawList.NO_STREAK, colour, 0.35f);
        scene.lights.add(point, colour, 2, (float) (7 * radius), 0.08f);
    }

    private void missile(Transform pose, int rgb, double size) {
        machines.item(Slot.MISSILES, rgb).submit(pose, size, 7, 0);
        pose.toWorld(point.set(0, 0, -1.4 * size));
        scene.glow(DrawList.Glow.BOLT, point, 0.8 * size, pose.forward(axis).mul(0.5), Tint.of(rgb), 4);
        scene.lights.add(point, Tint.of(rgb), 3, 6, 0.05f);
    }

    private void geyser(Figure figure, double time) {
        Vector3dc at = figure.pose.position;
        int glow = figure.appearance.glow;
        float heat = glow == Appearance.FULL_GLOW ? 5 : glow > 0 ? 1.6f + (float) Math.sin(30 * time) : 0.5f;
        machines.of(RaidLook.GEYSER, HazardShapes::vent).submit(figure.pose, 1, 3 * heat, 0);
        scene.lights.add(at.add(0, 2, 0, point), LAVA, 2 * heat, 5 + 2 * heat, 0.06f);
        if (glow > 0) {
            axis.set(0, figure.appearance.scale / 2, 0);
            scene.glow(
                    DrawList.Glow.HALO, at.add(axis, point), 2.2, axis, LAVA, glow == Appearance.FULL_GLOW ? 5 : 0.15f);
        }
    }

    /** An arrow toward the next of the trail. A pulse runs along them. */
    private void guide(Figure figure, Snapshot view) {
        int place = figure.appearance.variant;
        float pulse = 1 + 0.7f * (float) Math.sin(7 * effects.clock() - place);
        scene.glow(DrawList.Glow.HALO, figure.pose.position, 0.6, DrawList.NO_STREAK, Tint.of(GUIDE), pulse);
        for (int i = 0; i < view.figures.size(); i++) {
            Figure next = view.figures.get(i);
            if (next.appearance.look == RaidLook.GUIDE && next.appearance.variant == place + 1) {
                part.set(figure.pose.position)
                        .rotation
                        .rotationTo(axis.set(0, 0, 1), Directions.between(part.position, next.pose.position, point));
                double size = Math.min(0.4, 0.1 * scene.camera.distanceTo(part.position));
                machines.of(RaidLook.GUIDE, () -> HazardShapes.chevron(GUIDE)).submit(part, size, 3 * pulse, 0);
            }
        }
    }

    /** Rings that close in on a point. */
    private void funnel(Vector3dc at, double radius, Tint colour, double turns) {
        for (int wave = 0; wave < 3; wave++) {
            double inward = (turns + wave / 3.0) % 1;
            scene.glow(
                    DrawList.Glow.RING, at, radius * (1.05 - inward), DrawList.NO_STREAK, colour, (float) (6 * inward));
        }
    }

    private void gate(Figure figure) {
        double half = figure.appearance.scale;
        boolean burns = figure.appearance.glow == Appearance.FULL_GLOW;
        float strength =
                burns ? 7 : figure.appearance.glow > 0 ? 0.9f + 0.6f * (float) Math.sin(40 * effects.clock()) : 0.15f;
        scene.model(machines.prop("gate", Props::gateFrame), figure.pose, half, Tint.BLACK, 2 + strength, 0);
        scene.lights.add(figure.pose.position, LASER, 0.6f + strength, 8, 0.06f);
        for (int beam = 0; beam < BEAMS; beam++) {
            figure.pose.toWorld(point.set(0, half * (2 * (beam + 0.5) / BEAMS - 1) * 0.9, 0));
            scene.glow(
                    DrawList.Glow.BOLT,
                    point,
                    burns ? 0.2 : 0.1,
                    figure.pose.right(axis).mul(half),
                    LASER,
                    strength);
        }
    }

    /** Its rings give way to a wider funnel for a fly-out, as they would come between the ship and the camera. */
    private void exit(Figure figure, int flyOutPercent, double time) {
        boolean open = figure.appearance.glow > 0;
        Tint light = open ? SignalColours.PLAYER_FIRE : Tint.BLACK;
        if (flyOutPercent == 0) {
            rings(figure, open ? FRIENDLY : 0x204038, EXIT_RADIUS, open ? 2 * time : 0.2 * time);
        }
        if (open) {
            funnel(figure.pose.position, (1.1 + 0.004 * flyOutPercent) * EXIT_RADIUS, light, 0.6 * time);
        }
        scene.lights.add(figure.pose.position, light, flyOutPercent == 0 ? 7 : 2, 22, 0.05f);
    }

    private void rings(Figure figure, int light, double radius, double time) {
        for (int ring = 0; ring < 3; ring++) {
            part.set(figure.pose.position).turn(axis.set(0, 1, 0), ring);
            part.turn(axis.zero().setComponent(ring, 1), (0.5 + 0.3 * ring) * time);
            scene.model(
                    machines.prop(light, () -> Props.ring(light)),
                    part,
                    radius * (1 - 0.17 * ring),
                    Tint.BLACK,
                    5,
                    effects.flashOf(figure.id));
        }
    }
}
