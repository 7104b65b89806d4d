package dev.pcg.level.dungeon.edit;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.plan.Orientation;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.FileType;
import dev.pcg.param.IntType;
import java.util.List;

/** An arrangement as a parameter, and its stored form. A saved recipe holds it whole. */
public final class ArrangementType implements FileType<Arrangement> {
    private static final int FORMAT = 1;
    private static final IntType TILE = new IntType(0, Layout.LONGEST_SIDE);
    private static final ChoiceType<Orientation> ORIENTATION = ChoiceType.of(Orientation.class);

    @Override
    public Syntax syntax() {
        return Syntax.JSON;
    }

    @Override
    public Arrangement none() {
        return Arrangement.NONE;
    }

    @Override
    public String describe() {
        return "a file that was exported as .arrangement.json";
    }

    @Override
    public Arrangement read(DataNode node) {
        node.requireFormat(FORMAT);
        if (node.child("corridors").isEmpty()) {
            throw node.error(
                    "this is not a dungeon's arrangement; export one to a file that ends in .arrangement.json");
        }
        node.allowOnly("format", "seed", "planSeed", "style", "corridorWidth", "rooms", "corridors");
        Seed seed = readSeed(node.required("seed"));
        return new Arrangement(
                seed,
                node.optional("planSeed").map(ArrangementType::readSeed).orElse(seed),
                node.required("style").text(),
                TILE.load(node.required("corridorWidth")),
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
        out.beginObject().name("format").value(FORMAT);
        out.name("seed").value(arrangement.seed().toString());
        out.name("planSeed").value(arrangement.planSeed().toString());
        out.name("style").value(arrangement.style());
        out.name("corridorWidth").value(arrangement.corridorWidth());
        out.name("rooms").list(arrangement.rooms(), (room, list) -> writeRoom(room, arrangement.seed(), list));
        out.name("corridors").list(arrangement.corridors(), ArrangementType::writeCorridor);
        out.endObject();
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("object", "string", "null"));
        out.name("required").texts(List.of("seed", "style", "corridorWidth", "rooms", "corridors"));
    }

    private static Seed readSeed(DataNode node) {
        return node.convert(stored -> Seed.of(stored.text()));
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
                "asked",
                "seed",
                "seededAs",
                "well");
        String id = node.required("id").text();
        return new ArrangedRoom(
                id,
                TILE.load(node.required("x")),
                TILE.load(node.required("y")),
                node.optional("floor").map(TILE::load).orElse(0),
                node.required("rows").items().stream().map(DataNode::text).collect(toReadOnlyList()),
                node.optional("template").map(DataNode::text).orElse(null),
                node.optional("orientation").map(ORIENTATION::load).orElse(Orientation.UPRIGHT),
                node.optional("cave").map(DataNode::truth).orElse(false),
                node.optional("asked").map(DataNode::text).orElse(""),
                node.optional("seed").map(ArrangementType::readSeed).orElse(usual),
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
        if (!room.asked().isEmpty()) {
            out.name("asked").value(room.asked());
        }
        if (!room.seed().equals(usual)) {
            out.name("seed").value(room.seed().toString());
        }
        if (!room.seededAs().equals(room.id())) {
            out.name("seededAs").value(room.seededAs());
        }
        if (room.well() != null) {
            writeBox(room.well(), out.name("well"));
        }
        out.name("rows").texts(room.rows()).endObject();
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
        if (numbers.length != 5) {
            throw node.error("expected [x, y, width, height, floor]");
        }
        return node.convert(stored -> new TileBox(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]));
    }

    private static void writeBox(TileBox box, DataWriter out) {
        out.beginList().value(box.x()).value(box.y()).value(box.width()).value(box.height());
        out.value(box.floor()).endList();
    }
}
