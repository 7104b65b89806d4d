package dev.pcg.level.plan.format;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.internal.Unicode;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.Side;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TemplateArt;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.schema.Schemas;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The signs that stand for markers in a template's rows. */
public final class MarkerLegend {
    private static final ChoiceType<Side> FACING = new ChoiceType<>(Side.COMPASS);
    /** Once the Latin letters and digits are used up, a block with a sign for every tile of the largest template. */
    private static final int MORE_SIGNS = 0x4E00;

    private static final String SPARE_SIGNS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    private final Map<Integer, TileMarker> markers = new LinkedHashMap<>();

    static MarkerLegend read(DataNode template) {
        MarkerLegend legend = new MarkerLegend();
        template.optional("legend")
                .ifPresent(signs -> signs.fields()
                        .forEach((sign, meaning) -> meaning.convert(node -> legend.add(sign, readMarker(node)))));
        return legend;
    }

    public MarkerLegend add(String sign, TileMarker marker) {
        int[] letters = lettersOf(sign);
        if (letters.length != 1 || TemplateDrawing.SIGNS.indexOf(letters[0]) >= 0) {
            throw new BadInputException(
                    "a sign of the legend is one character other than #, ., + and a space, not " + Names.quote(sign));
        }
        markers.put(letters[0], marker);
        return this;
    }

    /** The template whose rows hold these signs. */
    public Template draw(String id, List<String> rows, TemplateArt art) {
        List<String> plain = new ArrayList<>();
        List<TileMarker> placed = new ArrayList<>();
        for (String row : rows) {
            int[] letters = lettersOf(row.stripTrailing());
            for (int x = 0; x < letters.length; x++) {
                TileMarker marker = markers.get(letters[x]);
                if (marker != null) {
                    placed.add(marker.at(x, plain.size()));
                    letters[x] = TemplateDrawing.FLOOR;
                } else if (TemplateDrawing.SIGNS.indexOf(letters[x]) < 0) {
                    throw new TemplateDrawing.Fault(x, plain.size(), unknown(letters[x]));
                }
            }
            plain.add(new String(letters, 0, letters.length));
        }
        return new Template(
                id, plain, placed, Orientation.ALL, List.of(), 1, Template.UNLIMITED, CustomProperties.NONE, art);
    }

    /** Writes the fields {@code rows} and {@code legend}, with a marker's first letter as its sign where that is free. */
    static void write(Template template, DataWriter out) {
        Map<TileMarker, Character> signs = new LinkedHashMap<>();
        BitSet taken = new BitSet();
        List<char[]> rows = template.rows().stream().map(String::toCharArray).collect(toReadOnlyList());
        for (TileMarker marker : template.markers()) {
            rows.get(marker.y())[marker.x()] = signs.computeIfAbsent(marker.at(0, 0), kind -> takeSign(kind, taken));
        }
        out.name("rows").texts(rows.stream().map(String::new).collect(toReadOnlyList()));
        if (!signs.isEmpty()) {
            out.name("legend").beginObject();
            signs.forEach((marker, sign) -> writeMarker(marker, out.name(sign.toString())));
            out.endObject();
        }
    }

    static void writeSchema(DataWriter out) {
        out.name("legend").beginObject().name("type").value("object");
        out.name("additionalProperties").beginObject().name("type").texts(List.of("string", "object"));
        Schemas.beginFields(out, "kind");
        Schemas.field(out, "kind", "string");
        Schemas.field(out, "facing", FACING);
        Schemas.field(out, "key", "string");
        Schemas.field(out, "properties", "object");
        out.endObject().endObject().endObject();
    }

    private static char takeSign(TileMarker marker, BitSet taken) {
        char initial = marker.name().charAt(0);
        int sign = ("" + initial + Character.toUpperCase(initial) + SPARE_SIGNS)
                .chars()
                .filter(letter -> SPARE_SIGNS.indexOf(letter) >= 0 && !taken.get(letter))
                .findFirst()
                .orElse(taken.nextClearBit(MORE_SIGNS));
        taken.set(sign);
        return (char) sign;
    }

    private static TileMarker readMarker(DataNode node) {
        if (!node.isObject()) {
            return TileMarker.of(node.text(), 0, 0);
        }
        node.allowOnly("kind", "facing", "key", "properties");
        return new TileMarker(
                node.required("kind").text(),
                0,
                0,
                node.optional("facing").map(FACING::load).orElse(null),
                node.optional("key")
                        .map(key -> Key.named(List.of(key.text())).get(0))
                        .orElse(null),
                CustomProperties.readField(node));
    }

    private static void writeMarker(TileMarker marker, DataWriter out) {
        if (marker.equals(TileMarker.of(marker.name(), 0, 0))) {
            out.value(marker.name());
            return;
        }
        out.beginObject().name("kind").value(marker.name());
        Optional.ofNullable(marker.facing())
                .ifPresent(side -> out.name("facing").constant(side));
        Optional.ofNullable(marker.key()).ifPresent(key -> out.name("key").value(key.name()));
        marker.properties().writeField(out);
        out.endObject();
    }

    /** One letter a tile, whatever kind of space was typed and however an accent was composed. */
    private static int[] lettersOf(String text) {
        return Unicode.nfc(text)
                .codePoints()
                .map(letter -> Character.isSpaceChar(letter) ? TemplateDrawing.OUTSIDE : letter)
                .toArray();
    }

    private static String unknown(int sign) {
        return sign == '\t'
                ? "a tab has no certain width; use spaces"
                : "the legend does not say what " + Names.quote(Character.toString(sign)) + " stands for";
    }
}
