package dev.pcg.level.layout;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.Key;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.schema.Schemas;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** A layout as rows of characters, with a legend for those that are not the usual ones, and the labels of its rooms. */
public final class LayoutText {
    private static final int FORMAT = 1;

    /** Signs for the legend, in the order in which they are given out. Letters from further alphabets follow. */
    private static final String SPARE = "$&*!?%=~:;|123456789ADEFHIJKLMNQTUVXZadefhijklmnqstuxz";

    /** A row that starts like this ends one floor and begins the one above. */
    private static final String NEXT_FLOOR = "---";

    private static final String USUAL_SIGNS =
            "the usual signs are # wall, . floor, + door, @ player, > exit, ^ stairs up,"
                    + " v stairs down and _ well, and a row of --- starts the next floor";

    private static final char FIRST_FOREIGN = '\u0100';
    private static final ChoiceType<Orientation> ORIENTATION = ChoiceType.of(Orientation.class);
    private static final IntType FLOOR = new IntType(0, Layout.MOST_FLOORS - 1);
    private static final IntType COORDINATE = new IntType(-Layout.LONGEST_SIDE, Layout.LONGEST_SIDE);

    private final Layout layout;
    private final Map<Sign, Character> characters = new LinkedHashMap<>();
    private final Map<Character, Sign> legend = new LinkedHashMap<>();
    private final List<String> rows = new ArrayList<>();
    private char foreign = FIRST_FOREIGN;

    public LayoutText(Layout layout) {
        this.layout = layout;
        Sign.usual().forEach((character, sign) -> characters.put(sign, character));
        Deque<TileMarker> markers = new ArrayDeque<>(layout.markers());
        for (int floor = 0; floor < layout.floors(); floor++) {
            if (floor > 0) {
                rows.add(NEXT_FLOOR);
            }
            for (int y = 0; y < layout.height(); y++) {
                rows.add(row(y, floor, markers));
            }
        }
    }

    private String row(int y, int floor, Deque<TileMarker> markers) {
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < layout.width(); x++) {
            TileMarker next = markers.peek();
            if (next != null && next.x() == x && next.y() == y && next.floor() == floor) {
                row.append(characterOf(Sign.of(markers.remove())));
            } else if (layout.at(x, y, floor) == TileType.DOOR) {
                row.append(characterOf(
                        Sign.of(layout.doorwayAt(x, y, floor).orElseThrow().type())));
            } else {
                row.append(" #_.,^v".charAt(layout.at(x, y, floor).ordinal()));
            }
        }
        return row.toString();
    }

    /** Reads an object of {@code rows}, and perhaps a {@code legend} and {@code rooms}. A fault names its line and column. */
    public static Layout read(DataNode node) {
        node.requireFormat(FORMAT);
        node.allowOnly("format", "rows", "legend", "rooms");
        List<DataNode> rows = node.required("rows").items();
        Map<Character, Sign> signs = Sign.usual();
        node.optional("legend").ifPresent(legend -> readLegend(legend, signs));
        List<List<DataNode>> floors = new ArrayList<>(List.of(new ArrayList<>()));
        for (DataNode row : rows) {
            if (row.text().startsWith(NEXT_FLOOR)) {
                floors.add(new ArrayList<>());
            } else {
                floors.get(floors.size() - 1).add(row);
            }
        }
        int width = floors.stream()
                .flatMap(List::stream)
                .mapToInt(row -> textOf(row).length())
                .max()
                .orElse(0);
        int height = floors.stream().mapToInt(LayoutText::drawnRows).max().orElse(0);
        if (width == 0) {
            throw node.error("the map is empty; draw its floor with '.'");
        }
        LayoutBuilder layout = node.convert(stored -> Layout.builder(width, height, floors.size()));
        for (int floor = 0; floor < floors.size(); floor++) {
            for (int y = 0; y < floors.get(floor).size(); y++) {
                draw(floors.get(floor).get(y), y, floor, signs, layout.onFloor(floor));
            }
        }
        node.optional("rooms").ifPresent(rooms -> rooms.items().forEach(room -> layout.label(readLabel(room))));
        return node.convert(stored -> {
            try {
                return layout.build();
            } catch (LayoutException fault) {
                List<DataNode> floor = floors.get(fault.floor());
                throw (fault.y() >= 0 && fault.y() < floor.size() ? floor.get(fault.y()) : node)
                        .error("column " + (fault.x() + 1) + ": " + fault.problem());
            }
        });
    }

    /** From north to south. */
    public List<String> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** Writes all but the rows, as fields of an open object. */
    public void writeNotes(DataWriter out) {
        out.name("format").value(FORMAT).name("legend").beginObject();
        legend.forEach((character, sign) -> sign.write(out.name(character.toString())));
        out.endObject().name("rooms").list(layout.rooms(), (room, list) -> writeLabel(room.label(), list));
    }

    static void writeSchema(DataWriter out) {
        Schemas.beginFields(out, "rows");
        Schemas.field(out, "format", new IntType(1, FORMAT));
        Schemas.texts(out, "rows");
        out.name("legend").beginObject().name("type").value("object");
        Sign.writeSchema(out.name("additionalProperties"));
        out.endObject();
        Schemas.beginListOfObjects(out, "rooms", "name", "at");
        Schemas.field(out, "name", "string");
        Schemas.tuple(out, "at", COORDINATE, 2);
        Schemas.field(out, "floor", FLOOR);
        out.name("role")
                .beginObject()
                .name("type")
                .texts(List.of("string", "null"))
                .endObject();
        Schemas.field(out, "safe", "boolean");
        Schemas.beginObject(out, "template", "id", "at", "orientation");
        Schemas.field(out, "id", "string");
        Schemas.tuple(out, "at", COORDINATE, 2);
        Schemas.field(out, "orientation", ORIENTATION);
        Schemas.endObject(out);
        Schemas.texts(out, "spawns");
        Schemas.field(out, "properties", "object");
        Schemas.endListOfObjects(out);
        out.endObject();
    }

    private char characterOf(Sign sign) {
        return characters.computeIfAbsent(sign, absent -> {
            while (!Character.isLetter(foreign)) {
                foreign++;
            }
            char character = legend.size() < SPARE.length() ? SPARE.charAt(legend.size()) : foreign++;
            legend.put(character, sign);
            return character;
        });
    }

    private static void readLegend(DataNode legend, Map<Character, Sign> signs) {
        List<String> names = legend.fields().values().stream()
                .flatMap(entry -> entry.child("key").stream())
                .filter(DataNode::isText)
                .map(name -> name.<String>convert(stored -> DesignerNames.check("key", stored.text())))
                .distinct()
                .collect(toReadOnlyList());
        List<Key> keys = Key.named(names);
        legend.fields().forEach((character, entry) -> {
            if (character.length() != 1 || " #.".contains(character)) {
                throw entry.error("a sign of the legend is one character, and not '#', '.' or a space");
            }
            signs.put(
                    character.charAt(0),
                    Sign.read(entry, name -> keys.get(names.indexOf(DesignerNames.check("key", name)))));
        });
    }

    private static void draw(DataNode row, int y, int floor, Map<Character, Sign> signs, LayoutBuilder layout) {
        String text = textOf(row);
        for (int x = 0; x < text.length(); x++) {
            char character = text.charAt(x);
            Sign sign = signs.get(character);
            if (sign == null) {
                throw row.error("column " + (x + 1) + ": "
                        + (character == '\t'
                                ? "a tab has no fixed width; use spaces"
                                : Names.quote(Character.toString(text.codePointAt(x))) + " is not in the legend; "
                                        + USUAL_SIGNS));
            }
            if (sign.door() != null) {
                layout.door(x, y, sign.door());
            } else if (sign.tile() != TileType.ROCK) {
                layout.set(x, y, sign.tile());
            }
            if (sign.marker() != null) {
                layout.marker(sign.marker().at(x, y).onFloor(floor));
            }
        }
    }

    private static int drawnRows(List<DataNode> rows) {
        int count = rows.size();
        while (count > 0 && textOf(rows.get(count - 1)).isEmpty()) {
            count--;
        }
        return count;
    }

    private static String textOf(DataNode row) {
        return row.text().replace('\u00A0', ' ').stripTrailing();
    }

    private static RoomLabel readLabel(DataNode node) {
        node.allowOnly("name", "at", "floor", "role", "safe", "template", "spawns", "properties");
        Vector2ic at = readTile(node.required("at"));
        TemplateUse template = node.optional("template")
                .map(use -> {
                    use.allowOnly("id", "at", "orientation");
                    Vector2ic corner = readTile(use.required("at"));
                    return new TemplateUse(
                            use.required("id").text(),
                            corner.x(),
                            corner.y(),
                            ORIENTATION.load(use.required("orientation")));
                })
                .orElse(null);
        return node.convert(stored -> new RoomLabel(
                node.required("name").text(),
                at.x(),
                at.y(),
                node.optional("role").map(DataNode::text).orElse(null),
                node.optional("safe").map(DataNode::truth).orElse(false),
                template,
                node.optional("spawns").map(DataNode::items).orElse(List.of()).stream()
                        .map(DataNode::text)
                        .collect(toReadOnlyList()),
                CustomProperties.readField(node),
                node.optional("floor").map(FLOOR::load).orElse(0)));
    }

    private static Vector2ic readTile(DataNode node) {
        if (node.items().size() != 2) {
            throw node.error("expected [x, y], found " + node.items().size() + " values");
        }
        return new Vector2i(
                COORDINATE.load(node.items().get(0)),
                COORDINATE.load(node.items().get(1)));
    }

    private static void writeLabel(RoomLabel label, DataWriter out) {
        out.beginObject().name("name").value(label.name());
        out.name("at").beginList().value(label.x()).value(label.y()).endList();
        if (label.floor() > 0) {
            out.name("floor").value(label.floor());
        }
        out.name("role").value(label.role());
        if (label.safe()) {
            out.name("safe").value(true);
        }
        TemplateUse use = label.template();
        if (use != null) {
            out.name("template").beginObject().name("id").value(use.id());
            out.name("at").beginList().value(use.x()).value(use.y()).endList();
            out.name("orientation").constant(use.orientation()).endObject();
        }
        if (!label.spawns().isEmpty()) {
            out.name("spawns").texts(label.spawns());
        }
        label.properties().writeField(out);
        out.endObject();
    }
}
