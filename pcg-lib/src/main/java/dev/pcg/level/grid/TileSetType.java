package dev.pcg.level.grid;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.ContentHash;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.Side;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.schema.Schemas;
import dev.pcg.scene.Model;
import dev.pcg.scene.ModelFileType;
import dev.pcg.scene.ModelSource;
import java.util.List;
import java.util.Optional;

/** The file format of tile sets. */
final class TileSetType implements ModelFileType<TileSet> {
    private static final int FORMAT = 1;
    private static final int MOST_PREFABS = 10_000;
    private static final int MOST_SPAWNS = 64;
    private static final float DEFAULT_RADIUS = 0.25f;
    private static final ChoiceType<TileKind> KIND = ChoiceType.of(TileKind.class);
    private static final ChoiceType<TileSet.Use> USE = ChoiceType.of(TileSet.Use.class);
    private static final ChoiceType<TileSet.Shaft> SHAFT = ChoiceType.of(TileSet.Shaft.class);

    @Override
    public TileSet none() {
        return TileSet.NONE;
    }

    @Override
    public String describe() {
        return "a JSON file";
    }

    @Override
    public String format(TileSet tiles) {
        return tiles.isEmpty() ? "none" : "(" + tiles.prefabs().size() + " prefabs)";
    }

    @Override
    public TileSet check(TileSet tiles) {
        if (tiles.prefabs().size() > MOST_PREFABS
                || tiles.prefabs().stream().anyMatch(prefab -> prefab.spawns().size() > MOST_SPAWNS)) {
            throw new BadInputException(
                    "a tile set may have " + MOST_PREFABS + " prefabs, each with " + MOST_SPAWNS + " spawns");
        }
        return tiles;
    }

    @Override
    public TileSet read(DataNode node) {
        return read(node, name -> {
            throw new BadInputException("a tile set within a recipe has no folder; give its file with --tile-set");
        });
    }

    @Override
    public TileSet read(DataNode node, ModelSource models) {
        node.allowOnly("$schema", "format", "tiles");
        node.requireFormat(FORMAT);
        DataNode tiles = node.required("tiles");
        if (tiles.items().isEmpty()) {
            throw tiles.error("the list is empty; give a prefab for each of " + String.join(", ", KIND.choices()));
        }
        List<TileSet.Prefab> prefabs = check(new TileSet(tiles.items().stream()
                        .map(tile -> tile.convert(TileSetType::readPrefab))
                        .collect(toReadOnlyList())))
                .prefabs();
        return new TileSet(prefabs, PrefabModels.read(node.place().file(), prefabs, models));
    }

    @Override
    public TileSet foundAt(TileSet tiles, String file) {
        PrefabModels models = tiles.models();
        return models.isEmpty()
                ? tiles
                : new TileSet(tiles.prefabs(), new PrefabModels(file, models.byName(), models.faults()));
    }

    /** A recipe holds a set of names, but refers to one that has models, which are found from its folder. */
    @Override
    public Optional<String> fileOf(TileSet tiles) {
        return Optional.of(tiles.models()).filter(models -> !models.isEmpty()).map(PrefabModels::file);
    }

    @Override
    public Optional<String> hashOf(TileSet tiles) {
        return fileOf(tiles)
                .map(file -> ContentHash.of(out -> out.list(tiles.prefabs(), TileSetType::writePrefab)
                        .texts(tiles.models().byName().values().stream()
                                .map(Model::hash)
                                .collect(toReadOnlyList()))));
    }

    @Override
    public void write(TileSet tiles, DataWriter out) {
        if (tiles.isEmpty()) {
            out.nothing();
        } else if (!tiles.models().isEmpty()) {
            writeReference(tiles, out);
        } else {
            out.beginObject()
                    .name("format")
                    .value(FORMAT)
                    .name("tiles")
                    .list(tiles.prefabs(), TileSetType::writePrefab)
                    .endObject();
        }
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("object", "string", "null"));
        out.name("anyOf")
                .list(
                        List.of("tiles", "source"),
                        (field, list) -> list.beginObject()
                                .name("required")
                                .texts(List.of(field))
                                .endObject());
        Schemas.beginFields(out);
        Schemas.field(out, "source", "string");
        Schemas.field(out, "hash", "string");
        Schemas.field(out, "$schema", "string");
        Schemas.field(out, "format", new IntType(1, FORMAT));
        Schemas.beginListOfObjects(out, "tiles", "kind", "prefab");
        Schemas.field(out, "kind", KIND);
        Schemas.field(out, "prefab", "string");
        Schemas.field(out, "rotation", new IntType(0, 270));
        Schemas.field(out, "weight", "number");
        Schemas.field(out, "use", USE);
        Schemas.field(out, "shaft", SHAFT);
        Schemas.beginListOfObjects(out, "spawns", "kind", "position");
        Schemas.field(out, "kind", "string");
        Schemas.field(out, "position", "array");
        Schemas.field(out, "facing", "array");
        Schemas.field(out, "radius", "number");
        Schemas.field(out, "properties", "object");
        Schemas.endListOfObjects(out);
        Schemas.endListOfObjects(out);
        out.endObject();
    }

    private static TileSet.Prefab readPrefab(DataNode node) {
        node.allowOnly("kind", "prefab", "rotation", "weight", "use", "shaft", "spawns");
        List<DataNode> spawns = node.optional("spawns").map(DataNode::items).orElse(List.of());
        return new TileSet.Prefab(
                node.required("prefab").text(),
                KIND.load(node.required("kind")),
                node.optional("rotation").map(new IntType(0, 270)::load).orElse(null),
                node.optional("weight").map(DataNode::number).orElse(1.0),
                node.optional("use").map(USE::load).orElse(null),
                node.optional("shaft").map(SHAFT::load).orElse(null),
                spawns.stream()
                        .map(spawn -> spawn.convert(TileSetType::readPoint))
                        .collect(toReadOnlyList()));
    }

    private static TileSet.Point readPoint(DataNode node) {
        node.allowOnly("kind", "position", "facing", "radius", "properties");
        return new TileSet.Point(
                node.required("kind").convert(kind -> DesignerNames.spawnKind(kind.text())),
                node.required("position").point(),
                node.optional("facing").map(DataNode::point).orElse(Side.NORTH.direction()),
                node.optional("radius").map(radius -> (float) radius.number()).orElse(DEFAULT_RADIUS),
                CustomProperties.readField(node));
    }

    private static void writePrefab(TileSet.Prefab prefab, DataWriter out) {
        out.beginObject().name("kind").constant(prefab.kind()).name("prefab").value(prefab.name());
        if (prefab.rotation() != null) {
            out.name("rotation").value(prefab.rotation().longValue());
        }
        out.name("weight").value(prefab.weight());
        if (prefab.use() != null) {
            out.name("use").constant(prefab.use());
        }
        if (prefab.shaft() != null) {
            out.name("shaft").constant(prefab.shaft());
        }
        out.name("spawns").beginList();
        for (TileSet.Point point : prefab.spawns()) {
            out.beginObject().name("kind").value(point.name()).name("position").point(point.position());
            out.name("facing").point(point.facing()).name("radius").value(point.radius());
            point.properties().writeField(out);
            out.endObject();
        }
        out.endList().endObject();
    }
}
