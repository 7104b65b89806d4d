package dev.pcg.level.layout;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.schema.Schemas;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a character of a drawn map stands for: a tile, and perhaps the door or the marker on it. */
record Sign(
        TileType tile, @Nullable DoorType door, @Nullable TileMarker marker) {
    private static final ChoiceType<LinkKind> DOOR_KIND = ChoiceType.of(LinkKind.class);
    private static final ChoiceType<Side> COMPASS = new ChoiceType<>(Side.COMPASS);
    private static final ChoiceType<KeyColour> COLOUR = ChoiceType.of(KeyColour.class);

    static Sign of(TileType tile) {
        return new Sign(tile, null, null);
    }

    static Sign of(DoorType door) {
        return new Sign(TileType.DOOR, door, null);
    }

    static Sign of(TileMarker marker) {
        return new Sign(TileType.FLOOR, null, marker.at(0, 0).onFloor(0));
    }

    /** The signs that need no legend. */
    static Map<Character, Sign> usual() {
        Map<Character, Sign> signs = new LinkedHashMap<>();
        signs.put(' ', of(TileType.ROCK));
        signs.put('#', of(TileType.WALL));
        signs.put('.', of(TileType.FLOOR));
        signs.put(',', of(TileType.CORRIDOR));
        signs.put('^', of(TileType.STAIRS_UP));
        signs.put('v', of(TileType.STAIRS_DOWN));
        signs.put('_', of(TileType.WELL));
        signs.put('+', of(DoorType.PLAIN));
        signs.put('/', of(DoorType.of(LinkKind.OPEN)));
        signs.put('S', of(DoorType.of(LinkKind.SECRET)));
        signs.put('@', of(TileMarker.of(SpawnKind.PLAYER.word(), 0, 0)));
        signs.put('>', of(TileMarker.of(SpawnKind.EXIT.word(), 0, 0)));
        for (KeyColour colour : KeyColour.values()) {
            Key key = Key.of(colour);
            signs.put(
                    key.name().charAt(0),
                    of(new TileMarker(SpawnKind.KEY.word(), 0, 0, null, key, CustomProperties.NONE)));
            signs.put(colour.name().charAt(0), of(DoorType.locked(key)));
        }
        return signs;
    }

    /** Reads an entry of a legend, given the colour that each key's name has unless the entry says another. */
    static Sign read(DataNode node, Function<String, Key> keyOf) {
        if (node.isText()) {
            return of(node.<TileMarker>convert(name -> TileMarker.of(name.text(), 0, 0)));
        }
        Key key = node.optional("key")
                .map(name -> name.convert(stored -> keyOf.apply(stored.text())))
                .map(named -> new Key(
                        named.name(), node.optional("colour").map(COLOUR::load).orElse(named.colour())))
                .orElse(null);
        CustomProperties properties = CustomProperties.readField(node);
        if (node.optional("door").isPresent()) {
            node.allowOnly("door", "front", "key", "colour", "properties");
            Side front = node.optional("front").map(COMPASS::load).orElse(null);
            return of(node.<DoorType>convert(
                    stored -> new DoorType(DOOR_KIND.load(node.required("door")), key, front, properties)));
        }
        node.allowOnly("kind", "facing", "key", "colour", "properties");
        Side facing = node.optional("facing").map(COMPASS::load).orElse(null);
        return of(node.<TileMarker>convert(
                stored -> new TileMarker(node.required("kind").text(), 0, 0, facing, key, properties)));
    }

    void write(DataWriter out) {
        out.beginObject();
        if (door != null) {
            writeRest(
                    "front",
                    door.front(),
                    door.key(),
                    door.properties(),
                    out.name("door").constant(door.kind()));
        }
        if (marker != null) {
            writeRest(
                    "facing",
                    marker.facing(),
                    marker.key(),
                    marker.properties(),
                    out.name("kind").value(marker.name()));
        }
        out.endObject();
    }

    static void writeSchema(DataWriter out) {
        out.beginObject().name("type").texts(List.of("string", "object"));
        Schemas.beginFields(out);
        Schemas.field(out, "door", DOOR_KIND);
        Schemas.field(out, "front", COMPASS);
        Schemas.field(out, "kind", "string");
        Schemas.field(out, "facing", COMPASS);
        Schemas.field(out, "key", "string");
        Schemas.field(out, "colour", COLOUR);
        Schemas.field(out, "properties", "object");
        Schemas.endObject(out);
    }

    private static void writeRest(
            String sideField, @Nullable Side side, @Nullable Key key, CustomProperties properties, DataWriter out) {
        if (side != null) {
            out.name(sideField).constant(side);
        }
        if (key != null) {
            out.name("key").value(key.name()).name("colour").constant(key.colour());
        }
        properties.writeField(out);
    }
}
