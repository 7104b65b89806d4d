package dev.pcg.game.combat.view.walls;

import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.LampShadows;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.Tint;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A level's walls, props and lights, as the library made them. Only the sections that may be in sight are drawn. */
public final class LevelWalls implements DrawQueue.Drawable, LampShadows.Occluders, AutoCloseable {
    /** Walls that are lighter on average are dimmed toward this, so that ships and shots stand out from ice too. */
    private static final double USUAL_ALBEDO = 0.11;
    /** Under 1, so that a pale theme still looks paler. */
    private static final double DIMMING_POWER = 0.65;

    /** A lamp that outshines those with no shadows by this share casts its own in full. */
    private static final double SHADOW_FADE = 0.3;

    private static final double SURROUNDINGS_METRES = 6;

    public final LevelLights lights;
    /** Whether the level has no theme. */
    public final boolean isPlain;

    private final Map<Material, WallMaterial> materials = new HashMap<>();
    private final List<SectionMesh> sections;
    private final Portals portals;
    private final List<LevelLights.Lamp> shining = new ArrayList<>();
    private final List<Bounds> inSight = new ArrayList<>();
    private final Vector3f point = new Vector3f();
    private final Vector3f nearest = new Vector3f();
    private final DrawList scene;
    private final Passes passes;
    private final List<Mesh> meshes;
    private final List<SectionMesh> patches = new ArrayList<>();
    private final float dimming;

    public LevelWalls(Stage stage, DrawList scene, Passes passes) {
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
        shining.clear();
        for (LevelLights.Lamp lamp : lights.lamps()) {
            if (mayShow(lamp.position(), lamp.radius())) {
                shining.add(lamp);
            }
        }
        int main = scene.shadows.isAllowed() ? Math.min(LampShadows.SLOTS, shining.size()) : 0;
        if (main > 0) {
            shining.sort(Comparator.comparingDouble(lamp -> -prominence(lamp)));
            scene.shadows.choose(shining.stream().limit(main).map(this::source).toList());
        }
        // A lamp's shadows fade before the next one overtakes it, so that they never pop.
        double rival = main > 0 && main < shining.size() ? prominence(shining.get(main)) : Double.MIN_NORMAL;
        for (int i = 0; i < shining.size(); i++) {
            LevelLights.Lamp lamp = shining.get(i);
            Tint colour = lamp.colour().times(filter);
            float shadowed = i < main ? (float) Math.min(1, (prominence(lamp) / rival - 1) / SHADOW_FADE) : 0;
            if (shadowed > 0) {
                int slot = scene.shadows.slotOf(source(lamp));
                scene.lights.addShadowed(
                        lamp.position(), colour, lamp.strength(), lamp.radius(), lamp.cutoff(), slot, shadowed);
            } else {
                scene.lights.add(lamp.position(), colour, lamp.strength(), lamp.radius(), lamp.cutoff());
            }
        }
    }

    @Override
    public void drawDepths(Shader shader, Matrix4fc face, LampShadows.Source lamp) {
        FrustumIntersection view = new FrustumIntersection(face);
        for (int section = 0; section < sections.size(); section++) {
            Bounds bounds = portals.bounds(section);
            if (distance(bounds, lamp.position()) < lamp.radius() && view.testAab(bounds.min(), bounds.max())) {
                sections.get(section).drawDepths(shader, view, new Vector3f().set(lamp.position()));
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
            sections.get((int) scene.queue.firstNumber(place)).draw(scene.camera, scene.shadows.isInUse());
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
        return (first, count) -> patch.draw(scene.camera, scene.shadows.isInUse());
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

    private LampShadows.Source source(LevelLights.Lamp lamp) {
        return new LampShadows.Source(lamp.position(), lamp.radius(), this);
    }

    /** About how much of its light falls near the camera. */
    private double prominence(LevelLights.Lamp lamp) {
        return lamp.strength()
                / (SURROUNDINGS_METRES * SURROUNDINGS_METRES
                        + lamp.position().distanceSquared(scene.camera.pose.position));
    }

    private SectionMesh load(Mesh mesh) {
        return new SectionMesh(
                mesh,
                dimming,
                material -> materials.computeIfAbsent(material, absent -> new WallMaterial(material, isPlain, passes)));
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
