package dev.pcg.level.grid;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Recipe;
import dev.pcg.data.Names;
import dev.pcg.level.Room;
import dev.pcg.level.Section;
import dev.pcg.param.NumberType;
import dev.pcg.scene.Instance;
import dev.pcg.scene.MeshModel;
import dev.pcg.scene.Model;
import dev.pcg.scene.Owner;
import dev.pcg.scene.Rotation;
import dev.pcg.scene.Scene;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A grid built from the models of its tile set. They keep their size, as their spawn points do. */
public final class PrefabScene {
    /** Prefabs may overlap their neighbours by this share of a cell, for trims that hide a joint. */
    private static final double OVERLAP = 0.1;

    private static final int MOST_NOTICES = 8;

    private PrefabScene() {}

    /** What a user who writes a GLB file should be told about the prefabs that it lacks, or that do not fit. */
    public static List<String> notices(Recipe<GridLevel> recipe) {
        TileSet tiles = recipe.get(Grid.TILE_SET);
        PrefabModels models = tiles.models();
        List<String> notices =
                new ArrayList<>(models.faults().stream().limit(MOST_NOTICES).collect(toReadOnlyList()));
        List<String> lacking = lacking(tiles);
        if (!lacking.isEmpty()) {
            notices.add("the GLB has plain walls, since " + Names.quote(lacking.get(0))
                    + (lacking.size() > 1 ? " and " + (lacking.size() - 1) + " more prefabs have" : " has")
                    + " no model; to place a prefab, name it after a .glb or .gltf file in the tile set's folder");
        }
        double reach = models.byName().values().stream()
                .mapToDouble(PrefabScene::reach)
                .max()
                .orElse(0);
        double cell = recipe.get(Grid.CELL_SIZE);
        if (!models.isEmpty() && Math.abs(2 * reach / cell - 1) > OVERLAP) {
            notices.add("the prefabs reach " + NumberType.text(Math.rint(100 * reach) / 100)
                    + " m from their origins, but a cell is " + NumberType.text(cell)
                    + " m wide; centre them, and set cell-size to their width");
        }
        return notices;
    }

    /** Unless every prefab has a model, the plain walls are in it too, so that the level is closed. */
    static Optional<Scene> of(GridLevel level) {
        TileSet tiles = level.recipe().get(Grid.TILE_SET);
        if (tiles.models().isEmpty()) {
            return Optional.empty();
        }
        Vector3fc unscaled = new Vector3f(1);
        List<Instance> instances = new ArrayList<>();
        int cellsInLayer = level.width() * level.height();
        for (int cell = 0; cell < cellsInLayer * level.layers(); cell++) {
            Tile tile = level.tile(cell).orElse(null);
            Model model = tile == null ? null : tiles.models().byName().get(tile.prefab());
            if (tile != null && model != null) {
                int layer = cell / cellsInLayer;
                int room = level.roomOf(cell);
                Owner owner = new Owner(layer, room == Room.NONE ? "corridors_" + layer : "room_" + room);
                instances.add(new Instance(
                        "tile", model, tile.position(), Rotation.clockwise(tile.prefabRotation()), unscaled, owner));
                Scene.checkSize(instances.size());
            }
        }
        if (!lacking(tiles).isEmpty()) {
            for (Section section : level.sections()) {
                Model walls = new MeshModel(section.name(), level.mesh(section));
                int layer = Math.max(0, (int) (section.bounds().min().y() / level.layerHeight() + OVERLAP));
                instances.add(new Instance(
                        "walls", walls, new Vector3f(), Rotation.NONE, unscaled, new Owner(layer, "plain")));
            }
        }
        return Optional.of(new Scene(instances, List.of(), level.markers()));
    }

    private static List<String> lacking(TileSet tiles) {
        return tiles.prefabs().stream()
                .map(TileSet.Prefab::name)
                .distinct()
                .filter(name -> !tiles.models().byName().containsKey(name))
                .collect(toReadOnlyList());
    }

    /** How far it extends from its origin, along x or z. */
    private static double reach(Model model) {
        FloatBuffer corners = model.triangles();
        return IntStream.range(0, corners.limit())
                .filter(index -> index % 3 != 1)
                .mapToDouble(index -> Math.abs(corners.get(index)))
                .max()
                .orElse(0);
    }
}
