package dev.pcg.level.plan.format;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.LinkKind;
import dev.pcg.level.plan.FloorShape;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Occurrence;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanException;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.level.plan.TemplateReuse;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntRange;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.schema.Schemas;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The stored form of a plan. Users edit it, so it leaves out every field that has its default. */
public final class PlanFormat {
    public static final int FORMAT = 1;

    private static final ChoiceType<FloorShape> SHAPE = ChoiceType.of(FloorShape.class);
    private static final ChoiceType<LinkKind> KIND = ChoiceType.of(LinkKind.class);
    private static final ChoiceType<KeyColour> COLOUR = ChoiceType.of(KeyColour.class);
    private static final ChoiceType<TemplateReuse> REUSE = ChoiceType.of(TemplateReuse.class);

    private PlanFormat() {}

    public static Plan read(DataNode node) {
        PlanSketch sketch = readSketch(node);
        try {
            return sketch.build();
        } catch (PlanException fault) {
            throw node.required(Names.of(fault.part()))
                    .items()
                    .get(fault.index())
                    .error(String.valueOf(fault.getMessage()));
        }
    }

    public static PlanSketch readSketch(DataNode node) {
        node.requireFormat(FORMAT);
        if (node.child("recipe").isPresent()) {
            throw node.error("this is a level and not a plan; export its plan to a file that ends in .plan.json");
        }
        node.allowOnly("$schema", "format", "rooms", "links", "keys", "reuse", "templates");
        Map<String, KeyColour> colours = new LinkedHashMap<>();
        node.optional("keys")
                .ifPresent(keys -> keys.fields()
                        .forEach((name, colour) -> colours.put(
                                colour.convert(stored -> DesignerNames.check("key", name)), COLOUR.load(colour))));
        return new PlanSketch(
                node.required("rooms").items().stream()
                        .map(room -> room.convert(PlanFormat::readRoom))
                        .collect(toReadOnlyList()),
                node.required("links").items().stream()
                        .map(link -> link.convert(PlanFormat::readLink))
                        .collect(toReadOnlyList()),
                colours,
                node.optional("templates").map(TemplateFormat::readAll).orElse(List.of()),
                node.optional("reuse").map(REUSE::load).orElse(TemplateReuse.ANYWHERE));
    }

    public static void write(PlanSketch plan, DataWriter out) {
        out.beginObject().name("format").value(FORMAT);
        out.name("rooms").list(plan.rooms(), PlanFormat::writeRoom);
        out.name("links").list(plan.links(), PlanFormat::writeLink);
        List<Key> keys = plan.keys();
        if (!keys.equals(Key.named(keys.stream().map(Key::name).collect(toReadOnlyList())))) {
            out.name("keys").beginObject();
            plan.colours().forEach((key, colour) -> out.name(key).constant(colour));
            out.endObject();
        }
        if (plan.reuse() != TemplateReuse.ANYWHERE) {
            out.name("reuse").constant(plan.reuse());
        }
        if (!plan.templates().isEmpty()) {
            out.name("templates").list(plan.templates(), TemplateFormat::write);
        }
        out.endObject();
    }

    public static void writeSchema(DataWriter out) {
        Schemas.beginFields(out, "rooms", "links");
        Schemas.field(out, "$schema", "string");
        Schemas.field(out, "format", new IntType(1, FORMAT));
        writeRoomSchema(out);
        Schemas.beginListOfObjects(out, "links", "from", "to");
        Schemas.field(out, "from", "string");
        Schemas.field(out, "to", "string");
        Schemas.field(out, "key", "string");
        Schemas.field(out, "kind", KIND);
        Schemas.field(out, "properties", "object");
        Schemas.endListOfObjects(out);
        out.name("keys").beginObject().name("type").value("object");
        Schemas.field(out, "additionalProperties", COLOUR);
        out.endObject();
        Schemas.field(out, "reuse", REUSE);
        TemplateFormat.writeSchema(out);
        out.endObject();
    }

    private static PlanRoom readRoom(DataNode node) {
        node.allowOnly(
                "id",
                "role",
                "safe",
                "holds",
                "templates",
                "shape",
                "size",
                "spawns",
                "properties",
                "floor",
                "repeat",
                "copies",
                "chance");
        return new PlanRoom(
                node.required("id").text(),
                node.optional("role").map(DataNode::text).orElse(null),
                node.optional("safe").map(DataNode::truth).orElse(false),
                WordLists.read(node, "holds"),
                WordLists.read(node, "templates"),
                node.optional("shape").map(SHAPE::load).orElse(null),
                node.optional("size").map(PlanRoom.SIZE::load).orElse(null),
                WordLists.read(node, "spawns"),
                CustomProperties.readField(node),
                node.optional("floor").map(PlanRoom.FLOOR::load).orElse(0),
                new Occurrence(
                        node.optional("repeat").map(Occurrence.COUNT::load).orElse(Occurrence.ONCE.repeat()),
                        node.optional("copies").map(Occurrence.COUNT::load).orElse(Occurrence.ONCE.copies()),
                        node.optional("chance").map(NumberType.FRACTION::load).orElse(1.0)));
    }

    private static void writeRoom(PlanRoom room, DataWriter out) {
        out.beginObject().name("id").value(room.id());
        Optional.ofNullable(room.role()).ifPresent(role -> out.name("role").value(role));
        if (room.safe()) {
            out.name("safe").value(true);
        }
        if (room.holds().size() == 1) {
            out.name("holds").value(room.holds().get(0));
        } else {
            WordLists.write("holds", room.holds(), out);
        }
        WordLists.write("templates", room.templates(), out);
        Optional.ofNullable(room.shape()).ifPresent(shape -> out.name("shape").constant(shape));
        Optional.ofNullable(room.size()).ifPresent(size -> PlanRoom.SIZE.write(size, out.name("size")));
        WordLists.write("spawns", room.spawns(), out);
        if (room.floor() != 0) {
            out.name("floor").value(room.floor());
        }
        writeCount("repeat", room.occurrence().repeat(), out);
        writeCount("copies", room.occurrence().copies(), out);
        if (room.occurrence().chance() < 1) {
            out.name("chance").value(room.occurrence().chance());
        }
        room.properties().writeField(out);
        out.endObject();
    }

    private static void writeCount(String field, IntRange count, DataWriter out) {
        if (!count.equals(IntRange.of(1))) {
            Occurrence.COUNT.write(count, out.name(field));
        }
    }

    private static void writeRoomSchema(DataWriter out) {
        Schemas.beginListOfObjects(out, "rooms", "id");
        Schemas.field(out, "id", "string");
        Schemas.field(out, "role", "string");
        Schemas.field(out, "safe", "boolean");
        WordLists.writeSchema(out, "holds");
        WordLists.writeSchema(out, "templates");
        Schemas.field(out, "shape", SHAPE);
        Schemas.field(out, "size", PlanRoom.SIZE);
        WordLists.writeSchema(out, "spawns");
        Schemas.field(out, "floor", PlanRoom.FLOOR);
        Schemas.field(out, "repeat", Occurrence.COUNT);
        Schemas.field(out, "copies", Occurrence.COUNT);
        Schemas.field(out, "chance", NumberType.FRACTION);
        Schemas.field(out, "properties", "object");
        Schemas.endListOfObjects(out);
    }

    private static Link readLink(DataNode node) {
        node.allowOnly("from", "to", "key", "kind", "properties");
        return new Link(
                node.required("from").text(),
                node.required("to").text(),
                node.optional("key").map(DataNode::text).orElse(null),
                node.optional("kind").map(KIND::load).orElse(LinkKind.DOOR),
                CustomProperties.readField(node));
    }

    private static void writeLink(Link link, DataWriter out) {
        out.beginObject().name("from").value(link.from()).name("to").value(link.to());
        Optional.ofNullable(link.key()).ifPresent(key -> out.name("key").value(key));
        if (link.kind() != LinkKind.DOOR) {
            out.name("kind").constant(link.kind());
        }
        link.properties().writeField(out);
        out.endObject();
    }
}
