package example.jme;

import com.jme3.asset.AssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.control.LightControl;
import com.jme3.texture.Texture;
import dev.pcg.io.Export;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.dungeon.DungeonLevel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jme3tools.optimize.GeometryBatchFactory;

/** A dungeon's GLB file in jME: lit by its own torches, with doors that slide and keys that can be taken. */
final class Scenery {
    private static final float LIGHT_RADIUS = 12;
    private static final float BRIGHTNESS = 2;
    /** Makes up for the dim ambient light, which is all that shows a glowing part. */
    private static final float GLOW = 14;

    private static final float SECONDS_TO_OPEN = 0.4f;

    final Node root;

    private final DungeonLevel level;
    private final AssetManager assets;
    // The file has a node for each of these, in the level's order.
    private final List<Spatial> spawns;
    private final List<Spatial> doors;
    private final List<List<Light>> spawnLights;
    private final float[] openness;

    Scenery(DungeonLevel level, AssetManager assets) {
        this.level = level;
        this.assets = assets;
        root = (Node) load().getChild(0);
        spawns = childrenNamed("spawn_");
        doors = childrenNamed("door");
        openness = new float[doors.size()];
        root.depthFirstTraversal(part -> {
            if (part instanceof Geometry geometry) {
                geometry.setMaterial(simplified(geometry));
            }
        });
        List<Light> lights = new ArrayList<>();
        for (Spatial storey : childrenNamed("storey_")) {
            for (Spatial room : ((Node) storey).getChildren()) {
                // Lights cast no shadows here, so each lights only the room that it is in.
                lightsOf(room).forEach(room::addLight);
                room.getLocalLightList().forEach(lights::add);
                GeometryBatchFactory.optimize((Node) room);
            }
        }
        spawnLights = spawns.stream().map(Scenery::lightsOf).toList();
        spawnLights.forEach(own -> own.forEach(root::addLight));
        for (Light light : lights) {
            spawns.forEach(spawn -> spawn.addLight(light));
            doors.forEach(door -> door.addLight(light));
        }
    }

    void update(Adventurer adventurer, float seconds) {
        for (int i = 0; i < doors.size(); i++) {
            Door door = level.doors().get(i);
            openness[i] = FastMath.saturate(openness[i] + (adventurer.opens(i) ? seconds : -seconds) / SECONDS_TO_OPEN);
            Vector3f intoWall = Models.vector(door.facing())
                    .cross(Vector3f.UNIT_Y)
                    .mult(Models.vector(door.bounds().size()));
            doors.get(i)
                    .setLocalTranslation(Models.vector(door.bounds().centre()).add(intoWall.mult(openness[i])));
        }
        for (int i = 0; i < spawns.size(); i++) {
            Key key = level.spawns().get(i).namedKey();
            Spatial spawn = spawns.get(i);
            if (key != null && adventurer.keys.contains(key)) {
                spawnLights.get(i).forEach(root::removeLight);
                spawn.removeFromParent();
            } else if (key != null) {
                spawn.rotate(0, seconds, 0);
            }
        }
    }

    /** A game would export the file when it is built, and keep it among its assets. */
    private Node load() {
        try {
            Path folder = Files.createTempDirectory("dungeon");
            Path file = folder.resolve("dungeon.glb");
            Export.write(level, file);
            assets.registerLocator(folder.toString(), FileLocator.class);
            Node scene = (Node) assets.loadModel(file.getFileName().toString());
            assets.unregisterLocator(folder.toString(), FileLocator.class);
            Files.delete(file);
            Files.delete(folder);
            return scene;
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private List<Spatial> childrenNamed(String start) {
        return root.getChildren().stream()
                .filter(child -> child.getName().startsWith(start))
                .toList();
    }

    /** Lights of our own strength, in place of those that the file has under a node. */
    private static List<Light> lightsOf(Spatial node) {
        List<Light> lights = new ArrayList<>();
        node.depthFirstTraversal(part -> {
            LightControl control = part.getControl(LightControl.class);
            if (control != null) {
                ColorRGBA colour = control.getLight().getColor();
                float brightest = Math.max(colour.r, Math.max(colour.g, colour.b));
                lights.add(
                        new PointLight(part.getWorldTranslation(), colour.mult(BRIGHTNESS / brightest), LIGHT_RADIUS));
                part.removeControl(control);
            }
        });
        return lights;
    }

    /** jME's physical materials need a light probe for every room, and its simple ones do not. */
    private Material simplified(Geometry geometry) {
        Material physical = geometry.getMaterial();
        ColorRGBA colour = physical.getParamValue("BaseColor");
        ColorRGBA glow = physical.getParamValue("Emissive");
        Texture texture = physical.getParamValue("BaseColorMap");
        Material material = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setBoolean("UseVertexColor", geometry.getMesh().getBuffer(VertexBuffer.Type.Color) != null);
        material.setColor("Diffuse", colour);
        material.setColor("Ambient", glow == null ? colour : colour.add(glow.mult(GLOW)));
        material.setTexture("DiffuseMap", texture);
        return material;
    }
}
