package dev.pcg.level.cave.edit;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.FileType;
import dev.pcg.param.IntType;
import java.util.List;

/** A cave's arrangement as a parameter, and its stored form. A saved recipe holds it whole. */
public final class CaveArrangementType implements FileType<CaveArrangement> {
    private static final int FORMAT = 1;
    private static final IntType COUNT = new IntType(0, 999_999_999);
    private static final ChoiceType<ChamberKind> KIND = ChoiceType.of(ChamberKind.class);
    private static final ChoiceType<Landmark> LANDMARK = ChoiceType.of(Landmark.class);

    @Override
    public Syntax syntax() {
        return Syntax.JSON;
    }

    @Override
    public CaveArrangement none() {
        return CaveArrangement.NONE;
    }

    @Override
    public String describe() {
        return "a file that was exported as .arrangement.json";
    }

    @Override
    public CaveArrangement read(DataNode node) {
        node.requireFormat(FORMAT);
        if (node.child("chambers").isEmpty()) {
            throw node.error("this is not a cave's arrangement; export one to a file that ends in .arrangement.json");
        }
        node.allowOnly("format", "seed", "planSeed", "style", "variation", "chambers", "tunnels");
        return new CaveArrangement(
                readSeed(node.required("seed")),
                readSeed(node.required("planSeed")),
                node.required("style").text(),
                COUNT.load(node.required("variation")),
                node.required("chambers").items().stream()
                        .map(chamber -> chamber.convert(CaveArrangementType::readChamber))
                        .collect(toReadOnlyList()),
                node.required("tunnels").items().stream()
                        .map(CaveArrangementType::readTunnel)
                        .collect(toReadOnlyList()));
    }

    @Override
    public void write(CaveArrangement arrangement, DataWriter out) {
        if (arrangement.isEmpty()) {
            out.nothing();
            return;
        }
        out.beginObject().name("format").value(FORMAT);
        out.name("seed").value(arrangement.seed().toString());
        out.name("planSeed").value(arrangement.planSeed().toString());
        out.name("style").value(arrangement.style()).name("variation").value(arrangement.variation());
        out.name("chambers").list(arrangement.chambers(), CaveArrangementType::writeChamber);
        out.name("tunnels").list(arrangement.tunnels(), (tunnel, list) -> {
            list.beginObject().name("from").value(tunnel.from()).name("to").value(tunnel.to());
            if (tunnel.nth() > 0) {
                list.name("nth").value(tunnel.nth());
            }
            list.name("seed").value(Long.toString(tunnel.seed())).endObject();
        });
        out.endObject();
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("object", "string", "null"));
        out.name("required").texts(List.of("seed", "planSeed", "style", "variation", "chambers", "tunnels"));
    }

    private static Seed readSeed(DataNode node) {
        return node.convert(stored -> Seed.of(stored.text()));
    }

    private static ArrangedChamber readChamber(DataNode node) {
        node.allowOnly("id", "kind", "landmark", "size", "radius", "x", "y", "z", "alongX", "alongZ", "asked");
        return new ArrangedChamber(
                node.required("id").text(),
                KIND.load(node.required("kind")),
                LANDMARK.load(node.required("landmark")),
                node.required("size").number(),
                node.required("radius").number(),
                node.required("x").number(),
                node.required("y").number(),
                node.required("z").number(),
                node.required("alongX").number(),
                node.required("alongZ").number(),
                node.optional("asked").map(DataNode::text).orElse(""));
    }

    private static void writeChamber(ArrangedChamber chamber, DataWriter out) {
        out.beginObject().name("id").value(chamber.id());
        out.name("kind").constant(chamber.kind()).name("landmark").constant(chamber.landmark());
        out.name("size").value(chamber.size()).name("radius").value(chamber.radius());
        out.name("x").value(chamber.x()).name("y").value(chamber.y()).name("z").value(chamber.z());
        out.name("alongX").value(chamber.alongX()).name("alongZ").value(chamber.alongZ());
        if (!chamber.asked().isEmpty()) {
            out.name("asked").value(chamber.asked());
        }
        out.endObject();
    }

    private static ArrangedTunnel readTunnel(DataNode node) {
        node.allowOnly("from", "to", "nth", "seed");
        return new ArrangedTunnel(
                node.required("from").text(),
                node.required("to").text(),
                node.optional("nth").map(COUNT::load).orElse(0),
                readSeed(node.required("seed")).bits());
    }
}
