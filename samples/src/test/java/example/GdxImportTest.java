package example;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.loader.ObjLoader;
import com.badlogic.gdx.graphics.g3d.model.data.ModelData;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMaterial;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMesh;
import com.badlogic.gdx.maps.MapObjects;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.math.Rectangle;
import dev.pcg.Recipe;
import dev.pcg.data.Names;
import dev.pcg.io.Export;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.io.tiled.TmxFormat;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Room;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.tiles.TileLayer;
import dev.pcg.level.tiles.WangChoice;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Texture;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2ic;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Loads exports with libGDX's own loaders. It has none for GLB. */
class GdxImportTest {
    private static final int TILE = 16;

    @TempDir
    Path folder;

    @BeforeAll
    static void startWithoutGraphics() {
        new HeadlessApplication(new ApplicationAdapter() {}).exit();
        // Loading a map uploads its texture, which this stand-in drops.
        Gdx.gl20 = (GL20) Proxy.newProxyInstance(
                GL20.class.getClassLoader(),
                new Class<?>[] {GL20.class},
                (proxy, method, arguments) -> method.getReturnType() == int.class ? 1 : null);
        Gdx.gl = Gdx.gl20;
    }

    @ParameterizedTest
    @MethodSource("example.Exported#recipes")
    void obj(Recipe<?> recipe) {
        Exported exported = Exported.of(recipe, folder.resolve("my model.obj"));
        ModelData model =
                new ObjLoader().loadModelData(new FileHandle(exported.file().toFile()));
        Exported.Totals totals = new Exported.Totals();
        for (int i = 0; i < model.meshes.size; i++) {
            ModelMesh mesh = model.meshes.get(i);
            int stride = new VertexAttributes(mesh.attributes).vertexSize / Float.BYTES;
            short[] indices = mesh.parts[0].indices;
            totals.add(
                    model.nodes.get(i).parts[0].materialId,
                    indices.length / 3,
                    corner -> Exported.point(mesh.vertices, stride * indices[corner]));
        }
        exported.assertSame(totals);
        for (ModelMaterial material : model.materials) {
            Material ours = exported.material(material.id).orElseThrow();
            Exported.assertColour(Exported.factorOf(ours), material.diffuse.r, material.diffuse.g, material.diffuse.b);
            Texture map = ours.maps().colour();
            if (map != null) {
                Pixmap image = new Pixmap(new FileHandle(material.textures.get(0).fileName));
                assertEquals(map.pixels().get(map.width() + 2), Integer.rotateRight(image.getPixel(2, 1), Byte.SIZE));
                image.dispose();
            }
        }
    }

    @Test
    @Tag("slow")
    void moreVerticesThanShortsCanIndex() {
        obj(Exported.LARGE);
    }

    @Test
    void tmx() {
        String seed = "<\"R&D\" 'caf\u00e9'>";
        GridLevel level = Grid.recipe(seed).preset("tower").generate();
        Path file = folder.resolve("a&b 100%.tmx");
        Export.write(level, file);
        TiledMap loaded = new TmxMapLoader(FileHandle::new).load(file.toString());
        assertEquals(seed, loaded.getProperties().get("seed"));
        assertEquals(4 * level.layers(), loaded.getLayers().size());
        for (int floor = 0; floor < level.layers(); floor++) {
            TileMap map = level.tileMap(floor);
            String name = "floor " + floor;
            TiledMapTileLayer tiles = (TiledMapTileLayer) loaded.getLayers().get(name);
            assertEquals(floor == 0, tiles.isVisible());
            boolean[][] solid = new boolean[tiles.getWidth()][tiles.getHeight()];
            for (int x = 0; x < solid.length; x++) {
                for (int y = 0; y < solid[x].length; y++) {
                    solid[x][y] = tiles.getCell(x, tiles.getHeight() - 1 - y)
                            .getTile()
                            .getProperties()
                            .get("solid", Boolean.class);
                }
            }
            assertArrayEquals(map.walls(), solid);
            checkRooms(map, loaded.getLayers().get(name + " rooms").getObjects());
            assertEquals(
                    map.doors().stream()
                            .map(door -> describe(
                                    door.facing().y() == 0 ? "door" : "hatch",
                                    door.key(),
                                    map.tileOf(door.bounds().centre())))
                            .toList(),
                    sprites(map, loaded.getLayers().get(name + " doors").getObjects()));
            assertEquals(
                    map.spawns().stream()
                            .map(spawn -> describe(Names.of(spawn.kind()), spawn.key(), map.tileOf(spawn)))
                            .toList(),
                    sprites(map, loaded.getLayers().get(name + " spawns").getObjects()));
        }
    }

    @Test
    void aDungeonWithItsOwnTilesetAndRoom() throws IOException {
        for (String name : List.of("plan.json", "shrine.tmx", "cave.tsx", "cave.png")) {
            Files.copy(Path.of("tiled", name), folder.resolve(name));
        }
        DungeonLevel level = Dungeon.recipe(1)
                .with(Dungeon.PLAN, PlanFiles.readPlan(folder.resolve("plan.json")))
                .generate();
        TmxFormat format = TmxFormat.of(folder.resolve("cave.tsx"), WangChoice.AUTOMATIC);
        Path file = Files.createDirectory(folder.resolve("maps")).resolve("cave.tmx");
        format.write(level, file);
        TiledMap loaded = new TmxMapLoader(FileHandle::new).load(file.toString());
        TileLayer ground = format.autotiler().tile(level, 0);
        TiledMapTileLayer tiles = (TiledMapTileLayer) loaded.getLayers().get("floor 0");
        assertEquals(-12, tiles.getOffsetX());
        for (int y = 0; y < ground.height(); y++) {
            for (int x = 0; x < ground.width(); x++) {
                assertEquals(
                        ground.at(x, y),
                        tiles.getCell(x, ground.height() - 1 - y).getTile().getId());
            }
        }
        List<String> names = new ArrayList<>();
        loaded.getLayers().forEach(layer -> names.add(layer.getName()));
        assertEquals(List.of("floor 0", "rugs", "things", "floor 0 rooms", "floor 0 doors", "floor 0 spawns"), names);
        assertEquals(
                true,
                loaded.getLayers()
                        .get("floor 0 rooms")
                        .getObjects()
                        .get("shrine")
                        .getProperties()
                        .get("safe"));
        Rectangle hymn = ((RectangleMapObject)
                        loaded.getLayers().get("things").getObjects().get("hymn"))
                .getRectangle();
        Rectangle shrine = ((RectangleMapObject)
                        loaded.getLayers().get("floor 0 rooms").getObjects().get("shrine"))
                .getRectangle();
        assertTrue(shrine.contains(hymn) && hymn.area() == 72 * 48);
        List<String> spawns = new ArrayList<>();
        loaded.getLayers()
                .get("floor 0 spawns")
                .getObjects()
                .forEach(spawn -> spawns.add(spawn.getProperties().get("type") + " "
                        + spawn.getProperties().get("gid") + " "
                        + spawn.getProperties().get("blessing")));
        assertTrue(spawns.containsAll(List.of("altar null haste", "urn 37 null")), spawns::toString);
    }

    private static void checkRooms(TileMap map, MapObjects objects) {
        assertEquals(map.rooms().size(), objects.getCount());
        for (Room room : map.rooms()) {
            RectangleMapObject object = (RectangleMapObject) objects.get("room " + room.id());
            TileMap.Area area = map.areaOf(room);
            assertEquals(room.role(), object.getProperties().get("type"));
            assertEquals(
                    new Rectangle(
                            TILE * area.x(),
                            TILE * (map.height() - area.y() - area.height()),
                            TILE * area.width(),
                            TILE * area.height()),
                    object.getRectangle());
        }
    }

    private static List<String> sprites(TileMap map, MapObjects objects) {
        List<String> found = new ArrayList<>();
        for (TiledMapTileMapObject object : objects.getByType(TiledMapTileMapObject.class)) {
            MapProperties fields = object.getProperties();
            found.add(fields.get("type") + " " + fields.get("key") + " " + (int) object.getX() / TILE + ","
                    + (map.height() - 1 - (int) object.getY() / TILE));
        }
        return found;
    }

    private static String describe(String type, KeyColour key, Vector2ic tile) {
        return type + " " + (key == null ? null : Names.of(key)) + " " + tile.x() + "," + tile.y();
    }
}
