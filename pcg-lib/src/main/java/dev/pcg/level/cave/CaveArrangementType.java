package dev.pcg.level.cave;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static dev.pcg.param.schema.SeedType.SEED;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.base.ArrangementFile;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.level.cave.edit.ArrangedChamber;
import dev.pcg.level.cave.edit.ArrangedTunnel;
import dev.pcg.level.cave.edit.CaveArrangement;
import dev.pcg.level.cave.edit.PlannedChamber;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.Param;
import dev.pcg.param.Values;
import dev.pcg.param.schema.Schemas;
import java.util.List;
import java.util.Optional;

/** A cave's arrangement as a parameter, and its stored form. */
final class CaveArrangementType extends ArrangementFile<CaveLevel, CaveArrangement> {
    private static final IntType COUNT = new IntType(0, 999_999_999);
    private static final ChoiceType<ChamberKind> KIND = ChoiceType.of(ChamberKind.class);
    private static final ChoiceType<Landmark> LANDMARK = ChoiceType.of(Landmark.class);

    CaveArrangementType(List<Param<CaveLevel, ?>> shaping) {
        super("cave", shaping, "variation", "chambers", "tunnels");
    }

    @Override
    public CaveArrangement none() {
        return CaveArrangement.NONE;
    }

    @Override
    protected CaveArrangement read(Seed seed, Seed planSeed, Values<CaveLevel> params, DataNode node) {
        return new CaveArrangement(
                seed,
                planSeed,
                params,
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
        begin(arrangement.seed(), arrangement.planSeed(), arrangement.params(), out);
        out.name("variation").value(arrangement.variation());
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
    protected void writeOwnSchema(DataWriter out) {
        Schemas.field(out, "variation", COUNT);
        Schemas.beginListOfObjects(
                out, "chambers", "id", "kind", "landmark", "size", "radius", "x", "y", "z", "alongX", "alongZ");
        Schemas.field(out, "id", "string");
        Schemas.field(out, "kind", KIND);
        Schemas.field(out, "landmark", LANDMARK);
        List.of("size", "radius").forEach(name -> Schemas.field(out, name, ArrangedChamber.SIZE));
        List.of("x", "y", "z").forEach(name -> Schemas.field(out, name, ArrangedChamber.PLACE));
        List.of("alongX", "alongZ").forEach(name -> Schemas.field(out, name, "number"));
        Schemas.beginObject(out, "planned");
        Schemas.field(out, "kind", KIND);
        Schemas.field(out, "landmark", LANDMARK);
        Schemas.field(out, "size", PlanRoom.SIZE);
        Schemas.field(out, "boss", "boolean");
        Schemas.field(out, "floor", PlanRoom.FLOOR);
        Schemas.endObject(out);
        Schemas.endListOfObjects(out);
        Schemas.beginListOfObjects(out, "tunnels", "from", "to", "seed");
        List.of("from", "to").forEach(name -> Schemas.field(out, name, "string"));
        Schemas.field(out, "nth", COUNT);
        Schemas.field(out, "seed", SEED);
        Schemas.endListOfObjects(out);
    }

    private static ArrangedChamber readChamber(DataNode node) {
        node.allowOnly("id", "kind", "landmark", "size", "radius", "x", "y", "z", "alongX", "alongZ", "planned");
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
                node.optional("planned").map(CaveArrangementType::readPlanned).orElse(PlannedChamber.ANY));
    }

    private static void writeChamber(ArrangedChamber chamber, DataWriter out) {
        out.beginObject().name("id").value(chamber.id());
        out.name("kind").constant(chamber.kind()).name("landmark").constant(chamber.landmark());
        out.name("size").value(chamber.size()).name("radius").value(chamber.radius());
        out.name("x").value(chamber.x()).name("y").value(chamber.y()).name("z").value(chamber.z());
        out.name("alongX").value(chamber.alongX()).name("alongZ").value(chamber.alongZ());
        if (!chamber.planned().equals(PlannedChamber.ANY)) {
            writePlanned(chamber.planned(), out.name("planned"));
        }
        out.endObject();
    }

    private static PlannedChamber readPlanned(DataNode node) {
        node.allowOnly("kind", "landmark", "size", "boss", "floor");
        return new PlannedChamber(
                node.optional("kind").map(KIND::load).orElse(null),
                node.optional("landmark").map(LANDMARK::load).orElse(null),
                node.optional("size").map(PlanRoom.SIZE::load).orElse(null),
                node.optional("boss").map(DataNode::truth).orElse(false),
                node.optional("floor").map(PlanRoom.FLOOR::load).orElse(0));
    }

    private static void writePlanned(PlannedChamber planned, DataWriter out) {
        out.beginObject();
        Optional.ofNullable(planned.kind()).ifPresent(kind -> KIND.write(kind, out.name("kind")));
        Optional.ofNullable(planned.landmark()).ifPresent(landmark -> LANDMARK.write(landmark, out.name("landmark")));
        Optional.ofNullable(planned.size()).ifPresent(size -> PlanRoom.SIZE.write(size, out.name("size")));
        if (planned.isBoss()) {
            out.name("boss").value(true);
        }
        if (planned.floor() != 0) {
            out.name("floor").value(planned.floor());
        }
        out.endObject();
    }

    private static ArrangedTunnel readTunnel(DataNode node) {
        node.allowOnly("from", "to", "nth", "seed");
        return new ArrangedTunnel(
                node.required("from").text(),
                node.required("to").text(),
                node.optional("nth").map(COUNT::load).orElse(0),
                SEED.load(node.required("seed")).bits());
    }
}
