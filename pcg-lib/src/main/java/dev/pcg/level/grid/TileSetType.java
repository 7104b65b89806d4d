package dev.pcg.level.grid;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.Schemas;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Words;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.FileType;
import dev.pcg.param.IntType;
import java.util.List;

/** The file format of tile sets. */
final class TileSetType implements FileType<TileSet> {
    private static final int FORMAT = 1;
    private static final int MOST_PREFABS = 10_000;
    private static final int MOST_SPAWNS = 64;
    private static final float DEFAULT_RADIUS = 0.25f;
    private static final ChoiceType<TileKind> KIND = ChoiceType.of(TileKind.class);
    private static final ChoiceType<TileSet.Use> USE = ChoiceType.of(TileSet.Use.class);
    private static final ChoiceType<TileSet.Shaft> SHAFT = ChoiceType.of(TileSet.Shaft.class);

    @Override
    public Syntax syntax() {
        return Syntax.JSON;
    }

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
        node.allowOnly("$schema", "format", "tiles");
        node.requireFormat(FORMAT);
        DataNode tiles = node.required("tiles");
        if (tiles.items().isEmpty()) {
            throw tiles.error("the list is empty; give a prefab for each of " + String.join(", ", KIND.choices()));
        }
        return new TileSet(tiles.items().stream()
                .map(tile -> tile.convert(TileSetType::readPrefab))
                .toList());
    }

    @Override
    public void write(TileSet tiles, DataWriter out) {
        if (tiles.isEmpty()) {
            out.nothing();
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
        Schemas.beginFields(out, "tiles");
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
                        .toList());
    }

    private static TileSet.Point readPoint(DataNode node) {
        node.allowOnly("kind", "position", "facing", "radius", "properties");
        return new TileSet.Point(
                node.required("kind").convert(kind -> kindNamed(kind.text())),
                node.required("position").point(),
                node.optional("facing").map(DataNode::point).orElse(Side.NORTH.direction()),
                node.optional("radius").map(radius -> (float) radius.number()).orElse(DEFAULT_RADIUS),
                CustomProperties.readField(node));
    }

    /** The library's kinds are known in any case, or an "Enemy" would pass as the user's own into a safe room. */
    private static String kindNamed(String text) {
        String name = Words.check("kind of spawn", text);
        for (SpawnKind kind : SpawnKind.values()) {
            if (kind != SpawnKind.CUSTOM && name.equalsIgnoreCase(kind.word())) {
                return kind.word();
            }
        }
        return name;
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
