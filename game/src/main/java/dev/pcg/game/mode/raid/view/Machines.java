package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Part;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.view.model.EnemyShapes;
import dev.pcg.game.mode.raid.view.model.GearShapes;
import dev.pcg.game.mode.raid.view.model.HazardShapes;
import dev.pcg.game.mode.raid.view.model.PartShapes;
import dev.pcg.game.mode.raid.view.model.Sculpt;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The models of one level's machines. Each is built when it is first seen. */
final class Machines implements AutoCloseable {
    private static final int OUTLINE_EDGES = 130;

    record Piece(InstancedMesh model, Vector3dc middle) {}

    /** One shape in all its states. */
    final class Machine {
        private final Sculpt sculpt;
        private final Map<Integer, InstancedMesh> bodies = new HashMap<>();
        private final Optional<InstancedMesh> rotor;
        private final List<Piece> pieces = new ArrayList<>();
        private final List<Sculpt.Edge> outline = new ArrayList<>();

        private Machine(Sculpt sculpt) {
            this.sculpt = sculpt;
            rotor = sculpt.rotor().map(Machines.this::load);
        }

        /** Whole, with no outline. */
        void submit(Transform pose, double scale, float power, double seconds) {
            submit(pose, scale, 0, Tint.BLACK, power, 0, seconds);
        }

        /** Its rotor has turned for some seconds. The rest is as for {@link DrawList#model}. */
        void submit(Transform pose, double scale, int damage, Tint outline, float power, float flash, double seconds) {
            scene.model(
                    bodies.computeIfAbsent(damage, step -> load(sculpt.body(step))),
                    pose,
                    scale,
                    outline,
                    power,
                    flash);
            if (rotor.isPresent()) {
                turned.set(pose)
                        .turn(
                                pose.rotation.transformUnit(sculpt.spin(), axis),
                                seconds * sculpt.spin().length());
                scene.model(rotor.get(), turned, scale, outline, power, flash);
            }
        }

        List<Sculpt.Edge> outline() {
            if (outline.isEmpty()) {
                outline.addAll(sculpt.outline(OUTLINE_EDGES));
            }
            return outline;
        }

        List<Piece> pieces() {
            if (pieces.isEmpty()) {
                sculpt.fragments().forEach(fragment -> pieces.add(new Piece(load(fragment.mesh()), fragment.middle())));
            }
            return pieces;
        }
    }

    private final Map<Object, Machine> machines = new HashMap<>();
    private final Map<Object, InstancedMesh> props = new HashMap<>();
    private final List<InstancedMesh> loaded = new ArrayList<>();
    private final DrawList scene;
    private final Shader shader;
    private final Transform turned = new Transform();
    private final Vector3d axis = new Vector3d();

    Machines(Renderer renderer) {
        scene = renderer.scene;
        shader = renderer.passes.shader("model", "model");
    }

    Machine of(Object name, Supplier<Sculpt> shape) {
        return machines.computeIfAbsent(name, absent -> new Machine(shape.get()));
    }

    Machine item(Slot slot, int rgb) {
        return of(List.of(slot, rgb), () -> GearShapes.item(slot, rgb));
    }

    Machine enemy(String id, boolean open) {
        return of(List.of(id, open), () -> EnemyShapes.of(id, open));
    }

    /** The shape of a figure that can break; null for any other. */
    @Nullable
    Machine breakable(Appearance appearance) {
        if (!(appearance.look instanceof RaidLook look)) {
            return null;
        }
        return switch (look) {
            case FOE -> enemy(FoeType.at(appearance.model).id(), FoeState.is(appearance.variant, FoeState.OPEN));
            case PART -> {
                Part.Kind kind = Part.Kind.ALL.get(Math.floorMod(appearance.model, Part.Kind.ALL.size()));
                yield of(kind, () -> PartShapes.of(kind));
            }
            case ICICLE -> of(look, HazardShapes::icicle);
            case ROCK -> of(look, HazardShapes::rock);
            default -> null;
        };
    }

    /** A model that has only one state. */
    InstancedMesh prop(Object name, Supplier<Mesh> mesh) {
        return props.computeIfAbsent(name, absent -> load(mesh.get()));
    }

    @Override
    public void close() {
        loaded.forEach(InstancedMesh::close);
    }

    private InstancedMesh load(Mesh mesh) {
        InstancedMesh model = InstancedMesh.of(mesh, shader);
        loaded.add(model);
        return model;
    }
}
