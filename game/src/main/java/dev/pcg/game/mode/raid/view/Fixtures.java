package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.view.Effects;
import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.view.Props;
import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.combat.view.Sprites;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.gpu.Tint;
import dev.pcg.game.engine.render.scene.Model;
import dev.pcg.game.engine.render.scene.Scene;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.gl.Shader;
import dev.pcg.level.Door;
import dev.pcg.level.Level;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Placement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How a raid's doors, pickups, traps, reactor and exit look. */
final class Fixtures implements AutoCloseable {
    private static final Tint LASER = Tint.of(0xFF2828);
    private static final Tint CORE = Tint.of(0xFF8A2A);
    private static final Tint GOLD = Tint.of(0xFFC040);
    private static final Tint FORCE_FIELD = Tint.of(0x4A9CFF);
    private static final int PLAIN_DOOR = 0xA8D8FF;
    private static final int BEAMS = 7;

    /** By the position of each supply. */
    private static final List<Tint> SUPPLIES =
            Stream.of(0x50FF80, 0x70B8FF, 0xFFB040, 0xC8BCA8).map(Tint::of).toList();

    private record Doorway(Transform pose, double halfWidth, Model leaf, Tint light, int key) {}

    private final Map<Object, Model> models = new HashMap<>();
    private final List<Doorway> doorways = new ArrayList<>();
    private final Scene scene;
    private final Sprites sprites;
    private final Effects effects;
    private final Shader shader;
    private final Transform part = new Transform();
    private final Vector3d point = new Vector3d();
    private final Vector3d axis = new Vector3d();
    private final Vector3d other = new Vector3d();

    Fixtures(Level level, Renderer renderer, Sprites sprites, Effects effects) {
        this.sprites = sprites;
        this.effects = effects;
        scene = renderer.scene;
        shader = renderer.passes.shader("model", "model");
        for (Door door : level.doors()) {
            Transform pose = new Transform().set(Placement.facing(door.bounds().centre(), door.facing(), 1));
            Vector3d half = pose.rotation
                    .transformInverseUnit(new Vector3d(door.bounds().size()))
                    .absolute()
                    .mul(50)
                    .round()
                    .div(100);
            int light = door.key() == null ? PLAIN_DOOR : door.key().rgb();
            Model leaf = model(List.of(half, light), () -> Props.doorLeaf(half, light));
            doorways.add(new Doorway(
                    pose,
                    half.x,
                    leaf,
                    Tint.of(light),
                    door.key() == null ? -1 : door.key().ordinal()));
        }
    }

    void submit(Figure figure) {
        Appearance appearance = figure.appearance;
        Vector3dc at = figure.pose.position;
        double time = effects.clock() + figure.id % 97;
        if (appearance.look == CombatLook.DOOR) {
            door(appearance);
        }
        if (!(appearance.look instanceof RaidLook look)) {
            return;
        }
        switch (look) {
            case KEY ->
                token(
                        Icon.ofKey(appearance.variant),
                        at,
                        time,
                        1.1,
                        Tint.of(Icon.key(appearance.variant).rgb()));
            case PICKUP ->
                token(
                        Icon.ofSupply(appearance.variant),
                        at,
                        time,
                        appearance.variant == Supply.SCRAP.ordinal() ? 0.35 : 0.55,
                        SUPPLIES.get(appearance.variant % SUPPLIES.size()));
            case ITEM ->
                token(
                        Icon.of(Slot.ALL.get(appearance.model % Slot.ALL.size())),
                        at,
                        time,
                        0.7,
                        Tint.of(appearance.variant));
            case CHEST -> {
                part.set(at).turn(axis.set(0, 1, 0), 0.5 * time);
                scene.model(model("chest", Props::chest), part, 1, Tint.BLACK, 5, 0);
                scene.lights.add(at, GOLD, 2.5f, 6, 0.06f);
            }
            case MINE -> {
                float blink = Math.sin(time * (appearance.glow > 0 ? 40 : 5)) > 0 ? 1 : 0.3f;
                part.set(at).turn(axis.set(1, 2, 0), 0.7 * time);
                scene.model(model("mine", Props::mine), part, 1, LASER, 9 * blink, 0);
                scene.lights.add(at, LASER, 5 * blink, 6, 0.06f);
            }
            case GATE -> gate(figure);
            case FOE, PART, ICICLE, ROCK, OWN_MINE -> {
                if (!FoeState.is(appearance.variant, FoeState.CLOAKED)) {
                    scene.model(model("mine", Props::mine), figure.pose, 1.3 * appearance.scale, CORE, appearance.glow, effects.flashOf(figure.id));
                }
            }
            case WARP, HOSTILE_MISSILE, MISSILE, FLARE, GUIDE ->
                scene.glow(Scene.Glow.BOLT, at, 0.4 * appearance.scale, Scene.NO_STREAK, look == RaidLook.GUIDE ? FORCE_FIELD : GOLD, 4);
            case GEYSER -> scene.glow(Scene.Glow.BOLT, at.add(0, appearance.scale / 2, 0, point), 1.2, axis.set(0, appearance.scale / 2, 0), CORE, 0.1f + appearance.glow / 3f);
            case REACTOR -> {
                rings(figure, CORE, 0xFF8A2A, appearance.scale, time);
                scene.glow(
                        Scene.Glow.BOLT,
                        at,
                        1.3 * appearance.scale + 0.15 * Math.sin(6 * time),
                        Scene.NO_STREAK,
                        CORE,
                        6);
                scene.glow(
                        Scene.Glow.RING,
                        at,
                        1.25 * appearance.scale,
                        Scene.NO_STREAK,
                        FORCE_FIELD,
                        appearance.glow > 0 ? 5 : 0);
            }
            case EXIT -> {
                boolean open = appearance.glow > 0;
                rings(
                        figure,
                        open ? SignalColours.PLAYER_FIRE : Tint.BLACK,
                        open ? 0x46FFB4 : 0x204038,
                        2.4,
                        open ? 2 * time : 0.2 * time);
                for (int wave = 0; open && wave < 3; wave++) {
                    double inward = (0.6 * time + wave / 3.0) % 1;
                    scene.glow(
                            Scene.Glow.RING,
                            at,
                            2.6 * (1.05 - inward),
                            Scene.NO_STREAK,
                            SignalColours.PLAYER_FIRE,
                            (float) (6 * inward));
                }
            }
        }
    }

    /** Marks keys, locks and goals, large enough to see on the map. */
    void mark(Figure figure) {
        Appearance appearance = figure.appearance;
        int key = appearance.look == RaidLook.KEY
                ? appearance.variant
                : appearance.look == CombatLook.DOOR && appearance.variant < doorways.size()
                        ? doorways.get(appearance.variant).key
                        : -1;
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
        } else if (appearance.look == RaidLook.REACTOR
                || appearance.look == RaidLook.EXIT
                || appearance.look == RaidLook.CHEST) {
            boolean exit = appearance.look == RaidLook.EXIT;
            sprites.spherical(
                    exit ? Icon.ENGINE : appearance.look == RaidLook.CHEST ? Icon.MODULE : Icon.PLASMA,
                    point,
                    radius,
                    exit ? SignalColours.PLAYER_FIRE : GOLD,
                    2);
        }
    }

    @Override
    public void close() {
        models.values().forEach(Model::close);
    }

    private void door(Appearance appearance) {
        if (appearance.variant >= doorways.size()) {
            return;
        }
        Doorway door = doorways.get(appearance.variant);
        double open = appearance.scale * appearance.scale * (3 - 2 * appearance.scale);
        for (int side = -1; side <= 1; side += 2) {
            part.set(door.pose).turn(door.pose.forward(axis), side < 0 ? Math.PI : 0);
            part.position.set(part.toWorld(point.set(0.97 * open * door.halfWidth, 0, 0)));
            scene.model(door.leaf, part, 1, Tint.BLACK, 4, 0);
            if (door.key >= 0) {
                float shown = (float) Math.max(0, 1 - 4 * open);
                scene.lights.add(door.pose.toWorld(point.set(0, 0, 1.6 * side)), door.light, 3, 7, 0.08f);
                sprites.flat(
                        Icon.ofKey(door.key).ordinal(),
                        door.pose.toWorld(point.set(0, 0, 0.55 * side)),
                        door.pose.right(axis).mul(1.1 * shown),
                        door.pose.up(other).mul(1.1 * shown),
                        door.light,
                        3);
            }
        }
    }

    private void token(Icon icon, Vector3dc at, double time, double radius, Tint colour) {
        at.add(0, 0.12 * Math.sin(2 * time), 0, point);
        sprites.spherical(icon, point, radius, colour, 2.2f);
        scene.lights.add(point, colour, 2, (float) (7 * radius), 0.08f);
    }

    private void gate(Figure figure) {
        double half = figure.appearance.scale;
        boolean burns = figure.appearance.glow == Appearance.FULL_GLOW;
        float strength =
                burns ? 7 : figure.appearance.glow > 0 ? 0.9f + 0.6f * (float) Math.sin(40 * effects.clock()) : 0.15f;
        scene.model(model("gate", Props::gateFrame), figure.pose, half, Tint.BLACK, 2 + strength, 0);
        scene.lights.add(figure.pose.position, LASER, 0.6f + strength, 8, 0.06f);
        for (int beam = 0; beam < BEAMS; beam++) {
            figure.pose.toWorld(point.set(0, half * (2 * (beam + 0.5) / BEAMS - 1) * 0.9, 0));
            scene.glow(
                    Scene.Glow.BOLT,
                    point,
                    burns ? 0.2 : 0.1,
                    figure.pose.right(axis).mul(half),
                    LASER,
                    strength);
        }
    }

    private void rings(Figure figure, Tint colour, int light, double radius, double time) {
        for (int ring = 0; ring < 3; ring++) {
            part.set(figure.pose.position).turn(axis.set(0, 1, 0), ring);
            part.turn(axis.zero().setComponent(ring, 1), (0.5 + 0.3 * ring) * time);
            scene.model(
                    model(light, () -> Props.ring(light)),
                    part,
                    radius * (1 - 0.17 * ring),
                    Tint.BLACK,
                    5,
                    effects.flashOf(figure.id));
        }
        scene.lights.add(figure.pose.position, colour, 7, 22, 0.05f);
    }

    private Model model(Object name, Supplier<Mesh> mesh) {
        return models.computeIfAbsent(name, absent -> Model.of(mesh.get(), shader));
    }
}
