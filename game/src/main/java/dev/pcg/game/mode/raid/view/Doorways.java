package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.view.Props;
import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.combat.view.Sprites;
import dev.pcg.game.combat.view.StageView;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.mode.raid.rules.symbol.DoorState;
import dev.pcg.game.mode.raid.view.model.HazardShapes;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.level.Door;
import dev.pcg.level.LinkKind;
import dev.pcg.mesh.Placement;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** How a level's doors look: plain, locked, barred, sealed, or passing for a wall. */
final class Doorways {
    private static final int PLAIN = 0xA8D8FF;
    private static final int SEALED = 0xFF2020;
    private static final int BARRED = 0xFFB020;

    /** The key is a position, or -1. Only a secret door has a disguise. */
    private record Doorway(Transform pose, Vector3dc half, int light, int key, DrawQueue.@Nullable Drawable disguise) {}

    private final List<Doorway> doorways = new ArrayList<>();
    private final Machines machines;
    private final DrawList scene;
    private final Sprites sprites;
    private final Transform part = new Transform();
    private final Vector3d point = new Vector3d();
    private final Vector3d axis = new Vector3d();
    private final Vector3d other = new Vector3d();

    Doorways(StageView stage, Machines machines, DrawList scene) {
        this.machines = machines;
        this.scene = scene;
        sprites = stage.sprites();
        for (Door door : stage.stage().level().doors()) {
            Transform pose = new Transform().set(Placement.facing(door.bounds().centre(), door.facing(), 1));
            Vector3d half = pose.rotation
                    .transformInverseUnit(new Vector3d(door.bounds().size()))
                    .absolute()
                    .mul(50)
                    .round()
                    .div(100);
            doorways.add(new Doorway(
                    pose,
                    half,
                    door.key() == null ? PLAIN : door.key().rgb(),
                    door.key() == null ? -1 : door.key().ordinal(),
                    door.kind() == LinkKind.SECRET ? stage.levelWalls().patch(door.bounds()) : null));
        }
    }

    /** The position of the key that a door's figure needs, or -1. */
    int keyOf(Appearance door) {
        return door.variant < doorways.size() ? doorways.get(door.variant).key : -1;
    }

    void submit(Appearance appearance) {
        if (appearance.variant >= doorways.size()) {
            return;
        }
        Doorway door = doorways.get(appearance.variant);
        if (appearance.model == DoorState.SECRET.ordinal() && door.disguise != null) {
            scene.queue.submit(DrawQueue.Queue.OPAQUE, door.disguise, scene.camera.distanceTo(door.pose.position));
            seam(door, appearance.glow > 0 ? 4 : 0.12f);
            return;
        }
        boolean sealed = appearance.model == DoorState.SEALED.ordinal();
        int light = sealed ? SEALED : appearance.model == DoorState.BARRED.ordinal() ? BARRED : door.light;
        InstancedMesh leaf = machines.prop(List.of(door.half, light), () -> Props.doorLeaf(door.half, light));
        double open = appearance.scale * appearance.scale * (3 - 2 * appearance.scale);
        for (int side = -1; side <= 1; side += 2) {
            part.set(door.pose).turn(door.pose.forward(axis), side < 0 ? Math.PI : 0);
            part.position.set(part.toWorld(point.set(0.97 * open * door.half.x(), 0, 0)));
            scene.model(leaf, part, 1, Tint.BLACK, 4, 0);
            if (light != PLAIN) {
                scene.lights.add(door.pose.toWorld(point.set(0, 0, 1.6 * side)), Tint.of(light), 1.5f, 7, 0.08f);
                badge(door, light, side, Math.max(0, 1 - 4 * open));
            }
        }
    }

    /** The shape of its key, or a cross if no key will do. */
    private void badge(Doorway door, int light, int side, double size) {
        door.pose.toWorld(point.set(0, 0, 0.55 * side));
        if (light == door.light) {
            sprites.flat(
                    Icon.ofKey(door.key).ordinal(),
                    point,
                    door.pose.right(axis).mul(1.1 * size),
                    door.pose.up(other).mul(1.1 * size),
                    Tint.of(light),
                    3);
        } else {
            part.set(door.pose).position.set(point);
            machines.of(List.of("bars", light), () -> HazardShapes.bars(light)).submit(part, 1.8 * size, 4, 0);
        }
    }

    private void seam(Doorway door, float strength) {
        for (int side = -1; side <= 1; side += 2) {
            door.pose.toWorld(point.set(0, 0, side * (door.half.z() + 0.15)));
            scene.glow(
                    DrawList.Glow.BOLT,
                    point,
                    0.09,
                    door.pose.up(axis).mul(door.half.y()),
                    SignalColours.HEADLIGHT,
                    strength);
        }
    }
}
