package dev.pcg.game.combat.view.walls;

import dev.pcg.game.engine.render.gpu.DrawQueue;
import dev.pcg.game.engine.render.gpu.Passes;
import dev.pcg.game.engine.render.gpu.Tint;
import dev.pcg.game.engine.render.scene.Scene;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.gl.Shader;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A level's walls, props and lights, as the library made them. Only the sections that may be in sight are drawn. */
public final class LevelWalls implements DrawQueue.Drawable, AutoCloseable {
    /** Walls that are lighter on average are dimmed toward this, so that ships and shots stand out from ice too. */
    private static final double USUAL_ALBEDO = 0.11;
    /** Under 1, so that a pale theme still looks paler. */
    private static final double DIMMING_POWER = 0.65;

    public final LevelLights lights;
    /** Whether the level has no theme. */
    public final boolean isPlain;

    private final Map<Material, WallMaterial> materials = new HashMap<>();
    private final List<SectionMesh> sections;
    private final Portals portals;
    private final List<Bounds> inSight = new ArrayList<>();
    private final Vector3f point = new Vector3f();
    private final Vector3f nearest = new Vector3f();
    private final Scene scene;
    private final Passes passes;
    private final List<Mesh> meshes;
    private final List<SectionMesh> patches = new ArrayList<>();
    private final float dimming;

    public LevelWalls(Stage stage, Scene scene, Passes passes) {
        this.scene = scene;
        isPlain = stage.sections().stream()
                .flatMap(mesh -> mesh.materials().stream())
                .allMatch(material -> material.maps().all().isEmpty());
        meshes = stage.sections();
        dimming = dimming(meshes);
        this.passes = passes;
        sections = meshes.stream().map(this::load).toList();
        portals = new Portals(stage.sections());
        lights = new LevelLights(stage.level());
    }

    public void submit() {
        portals.look(scene.camera);
        inSight.clear();
        for (int section = 0; section < sections.size(); section++) {
            Bounds bounds = portals.bounds(section);
            if (portals.isVisible(section) && scene.camera.sees(bounds)) {
                inSight.add(bounds);
                scene.queue
                        .submit(DrawQueue.Queue.OPAQUE, this, distance(bounds, scene.camera.pose.position))
                        .putFloat(section);
            }
        }
    }

    /** Adds the lamps that reach what was submitted, through a filter. */
    public void light(Tint filter) {
        for (LevelLights.Lamp lamp : lights.lamps()) {
            if (mayShow(lamp.position(), lamp.radius())) {
                scene.lights.add(lamp.position(), lamp.colour().times(filter), lamp.strength(), lamp.radius(), lamp.cutoff());
            }
        }
    }

    /** Whether a ball reaches into any section that was submitted. */
    public boolean mayShow(Vector3dc centre, double radius) {
        for (int i = 0; i < inSight.size(); i++) {
            if (distance(inSight.get(i), centre) < radius) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void draw(int first, int count) {
        for (int place = first; place < first + count; place++) {
            sections.get((int) scene.queue.firstNumber(place)).draw();
        }
    }

    /** Draws one section with no materials. */
    public void drawWith(Shader shader, int section) {
        sections.get(section).drawWith(shader);
    }

    /** A block that passes for the wall beside it. */
    public DrawQueue.Drawable patch(Bounds block) {
        SectionMesh patch = load(WallPatch.of(block, meshes));
        patches.add(patch);
        return (first, count) -> patch.draw();
    }

    /** Waits for the textures. */
    public void settle() {
        materials.values().forEach(WallMaterial::settle);
    }

    @Override
    public void close() {
        sections.forEach(SectionMesh::close);
        patches.forEach(SectionMesh::close);
        materials.values().forEach(WallMaterial::close);
    }

    private SectionMesh load(Mesh mesh) {
        return new SectionMesh(mesh, dimming, material -> materials.computeIfAbsent(material, absent -> new WallMaterial(material, isPlain, passes)));
    }

    private static float dimming(List<Mesh> sections) {
        double sum = 0;
        int triangles = 0;
        for (Mesh section : sections) {
            for (Mesh.Part part : section.parts()) {
                Tint colour = Tint.of(part.material().colour());
                sum += part.triangleCount() * (colour.red() + 2 * colour.green() + colour.blue()) / 4;
                triangles += part.triangleCount();
            }
        }
        return (float) Math.pow(Math.min(1, USUAL_ALBEDO * triangles / sum), DIMMING_POWER);
    }

    private float distance(Bounds bounds, Vector3dc from) {
        return from.get(nearest).max(bounds.min()).min(bounds.max()).distance(from.get(point));
    }
}
