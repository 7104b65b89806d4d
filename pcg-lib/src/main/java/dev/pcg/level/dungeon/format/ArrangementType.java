package dev.pcg.level.dungeon.format;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static dev.pcg.param.schema.SeedType.SEED;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.base.ArrangementFile;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.ArrangedCorridor;
import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.dungeon.edit.PlannedShape;
import dev.pcg.level.dungeon.edit.TileBox;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.plan.FloorShape;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.Param;
import dev.pcg.param.Values;
import dev.pcg.param.schema.Schemas;
import java.util.List;
import java.util.Optional;

/** A dungeon's arrangement as a parameter, and its stored form. */
public final class ArrangementType extends ArrangementFile<DungeonLevel, Arrangement> {
    private static final IntType TILE = new IntType(0, Layout.LONGEST_SIDE);
    private static final int NUMBERS_OF_BOX = 5;
    private static final ChoiceType<Orientation> ORIENTATION = ChoiceType.of(Orientation.class);
    private static final ChoiceType<FloorShape> SHAPE = ChoiceType.of(FloorShape.class);

    public ArrangementType(List<Param<DungeonLevel, ?>> shaping) {
        super("dungeon", shaping, "rooms", "corridors");
    }

    @Override
    public Arrangement none() {
        return Arrangement.NONE;
    }

    @Override
    protected Arrangement read(Seed seed, Seed planSeed, Values<DungeonLevel> params, DataNode node) {
        return new Arrangement(
                seed,
                planSeed,
                params,
                node.required("rooms").items().stream()
                        .map(room -> room.convert(stored -> readRoom(stored, seed)))
                        .collect(toReadOnlyList()),
                node.required("corridors").items().stream()
                        .map(ArrangementType::readCorridor)
                        .collect(toReadOnlyList()));
    }

    @Override
    public void write(Arrangement arrangement, DataWriter out) {
        if (arrangement.isEmpty()) {
            out.nothing();
            return;
        }
        begin(arrangement.seed(), arrangement.planSeed(), arrangement.params(), out);
        out.name("rooms").list(arrangement.rooms(), (room, list) -> writeRoom(room, arrangement.seed(), list));
        out.name("corridors").list(arrangement.corridors(), ArrangementType::writeCorridor);
        out.endObject();
    }

    @Override
    protected void writeOwnSchema(DataWriter out) {
        writeRoomSchema(out);
        Schemas.beginListOfObjects(out, "corridors", "from", "to", "fromDoor", "toDoor");
        Schemas.field(out, "from", "string");
        Schemas.field(out, "to", "string");
        Schemas.tuple(out, "fromDoor", TILE, NUMBERS_OF_BOX);
        Schemas.tuple(out, "toDoor", TILE, NUMBERS_OF_BOX);
        for (String boxes : List.of("tiles", "stairs")) {
            out.name(boxes).beginObject().name("type").value("array");
            Schemas.tuple(out, "items", TILE, NUMBERS_OF_BOX);
            out.endObject();
        }
        Schemas.endListOfObjects(out);
    }

    private static void writeRoomSchema(DataWriter out) {
        Schemas.beginListOfObjects(out, "rooms", "id", "x", "y", "rows");
        List.of("id", "template", "seededAs").forEach(name -> Schemas.field(out, name, "string"));
        Schemas.field(out, "x", TILE);
        Schemas.field(out, "y", TILE);
        Schemas.field(out, "floor", PlanRoom.FLOOR);
        Schemas.texts(out, "rows");
        Schemas.field(out, "orientation", ORIENTATION);
        Schemas.field(out, "cave", "boolean");
        Schemas.field(out, "seed", SEED);
        Schemas.tuple(out, "well", TILE, NUMBERS_OF_BOX);
        Schemas.beginObject(out, "planned");
        Schemas.texts(out, "templates");
        Schemas.field(out, "shape", SHAPE);
        Schemas.field(out, "size", PlanRoom.SIZE);
        Schemas.field(out, "roleTemplates", "boolean");
        Schemas.field(out, "boss", "boolean");
        Schemas.endObject(out);
        Schemas.endListOfObjects(out);
    }

    private static ArrangedRoom readRoom(DataNode node, Seed usual) {
        node.allowOnly(
                "id",
                "x",
                "y",
                "floor",
                "rows",
                "template",
                "orientation",
                "cave",
                "planned",
                "seed",
                "seededAs",
                "well");
        String id = node.required("id").text();
        return new ArrangedRoom(
                id,
                TILE.load(node.required("x")),
                TILE.load(node.required("y")),
                node.optional("floor").map(PlanRoom.FLOOR::load).orElse(0),
                node.required("rows").items().stream().map(DataNode::text).collect(toReadOnlyList()),
                node.optional("template").map(DataNode::text).orElse(null),
                node.optional("orientation").map(ORIENTATION::load).orElse(Orientation.UPRIGHT),
                node.optional("cave").map(DataNode::truth).orElse(false),
                node.optional("planned").map(ArrangementType::readPlanned).orElse(PlannedShape.ANY),
                node.optional("seed").map(SEED::load).orElse(usual),
                node.optional("seededAs").map(DataNode::text).orElse(id),
                node.optional("well").map(ArrangementType::readBox).orElse(null));
    }

    private static void writeRoom(ArrangedRoom room, Seed usual, DataWriter out) {
        out.beginObject().name("id").value(room.id());
        out.name("x").value(room.x()).name("y").value(room.y());
        if (room.floor() != 0) {
            out.name("floor").value(room.floor());
        }
        if (room.template() != null) {
            out.name("template").value(room.template()).name("orientation").constant(room.orientation());
        }
        if (room.isCave()) {
            out.name("cave").value(true);
        }
        if (!room.planned().equals(PlannedShape.ANY)) {
            writePlanned(room.planned(), out.name("planned"));
        }
        if (!room.seed().equals(usual)) {
            SEED.write(room.seed(), out.name("seed"));
        }
        if (!room.seededAs().equals(room.id())) {
            out.name("seededAs").value(room.seededAs());
        }
        if (room.well() != null) {
            writeBox(room.well(), out.name("well"));
        }
        out.name("rows").texts(room.rows()).endObject();
    }

    private static PlannedShape readPlanned(DataNode node) {
        node.allowOnly("templates", "shape", "size", "roleTemplates", "boss");
        return new PlannedShape(
                node.optional("templates").map(DataNode::items).orElse(List.of()).stream()
                        .map(DataNode::text)
                        .collect(toReadOnlyList()),
                node.optional("shape").map(SHAPE::load).orElse(null),
                node.optional("size").map(PlanRoom.SIZE::load).orElse(null),
                node.optional("roleTemplates").map(DataNode::truth).orElse(false),
                node.optional("boss").map(DataNode::truth).orElse(false));
    }

    private static void writePlanned(PlannedShape planned, DataWriter out) {
        out.beginObject();
        if (!planned.templates().isEmpty()) {
            out.name("templates").texts(planned.templates());
        }
        Optional.ofNullable(planned.shape()).ifPresent(shape -> SHAPE.write(shape, out.name("shape")));
        Optional.ofNullable(planned.size()).ifPresent(size -> PlanRoom.SIZE.write(size, out.name("size")));
        if (planned.hasRoleTemplates()) {
            out.name("roleTemplates").value(true);
        }
        if (planned.isBoss()) {
            out.name("boss").value(true);
        }
        out.endObject();
    }

    private static ArrangedCorridor readCorridor(DataNode node) {
        node.allowOnly("from", "to", "fromDoor", "toDoor", "tiles", "stairs");
        return new ArrangedCorridor(
                node.required("from").text(),
                node.required("to").text(),
                readBox(node.required("fromDoor")),
                readBox(node.required("toDoor")),
                readBoxes(node, "tiles"),
                readBoxes(node, "stairs"));
    }

    private static void writeCorridor(ArrangedCorridor corridor, DataWriter out) {
        out.beginObject().name("from").value(corridor.from()).name("to").value(corridor.to());
        writeBox(corridor.fromDoor(), out.name("fromDoor"));
        writeBox(corridor.toDoor(), out.name("toDoor"));
        if (!corridor.tiles().isEmpty()) {
            out.name("tiles").list(corridor.tiles(), ArrangementType::writeBox);
        }
        if (!corridor.stairs().isEmpty()) {
            out.name("stairs").list(corridor.stairs(), ArrangementType::writeBox);
        }
        out.endObject();
    }

    private static List<TileBox> readBoxes(DataNode node, String field) {
        return node.optional(field).map(DataNode::items).orElse(List.of()).stream()
                .map(ArrangementType::readBox)
                .collect(toReadOnlyList());
    }

    private static TileBox readBox(DataNode node) {
        int[] numbers = node.items().stream().mapToInt(TILE::load).toArray();
        if (numbers.length != NUMBERS_OF_BOX) {
            throw node.error("expected [x, y, width, height, floor]");
        }
        return node.convert(stored -> new TileBox(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]));
    }

    private static void writeBox(TileBox box, DataWriter out) {
        out.beginList().value(box.x()).value(box.y()).value(box.width()).value(box.height());
        out.value(box.floor()).endList();
    }
}
