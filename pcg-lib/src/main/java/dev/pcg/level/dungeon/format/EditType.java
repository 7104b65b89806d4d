package dev.pcg.level.dungeon.format;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.level.dungeon.edit.Edit;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.RoomNameType;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.ListType;
import dev.pcg.param.ValueType;
import dev.pcg.param.schema.Schemas;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An edit as text, such as {@code keep:gate+boss@2}. It is stored as an object, where names can hold any sign. */
public final class EditType implements ValueType<Edit> {
    private static final Pattern REROLL = Pattern.compile("(?i)(reroll|keep) *:(.+?)(?:@ *([0-9]{1,9}))?");
    private static final Pattern MOVE = Pattern.compile("(?i)move *:(.+?)@ *([-+]?[0-9]{1,9}) */ *([-+]?[0-9]{1,9})");
    private static final ChoiceType<Edit.Kind> KIND = ChoiceType.of(Edit.Kind.class);
    private static final IntType VARIATION = new IntType(0, 999_999_999);
    private static final IntType DISTANCE = new IntType(-Edit.FARTHEST_MOVE, Edit.FARTHEST_MOVE);

    @Override
    public String describe() {
        return "reroll:ROOM or keep:ROOM, with @N for another result, or move:ROOM@EAST/SOUTH; + goes between rooms";
    }

    @Override
    public Edit parse(String text) {
        Matcher move = MOVE.matcher(text);
        if (move.matches()) {
            return Edit.move(
                    Integer.parseInt(move.group(2)),
                    Integer.parseInt(move.group(3)),
                    move.group(1).split("\\+", -1));
        }
        Matcher parts = REROLL.matcher(text);
        if (!parts.matches()) {
            throw reject(text);
        }
        return new Edit(
                KIND.parse(parts.group(1)),
                List.of(parts.group(2).split("\\+", -1)),
                parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)),
                0,
                0);
    }

    @Override
    public Edit check(Edit edit) {
        VARIATION.check(edit.variation());
        return edit;
    }

    @Override
    public String format(Edit edit) {
        String amount = edit.kind() == Edit.Kind.MOVE
                ? "@" + edit.east() + "/" + edit.south()
                : edit.variation() == 0 ? "" : "@" + edit.variation();
        return Names.of(edit.kind()) + ":" + String.join("+", edit.rooms()) + amount;
    }

    @Override
    public Edit read(DataNode node) {
        if (node.isText()) {
            return parse(node.text().strip());
        }
        node.allowOnly("kind", "rooms", "variation", "east", "south");
        return new Edit(
                KIND.load(node.required("kind")),
                node.required("rooms").items().stream().map(DataNode::text).collect(toReadOnlyList()),
                node.optional("variation").map(VARIATION::load).orElse(0),
                node.optional("east").map(DISTANCE::load).orElse(0),
                node.optional("south").map(DISTANCE::load).orElse(0));
    }

    @Override
    public void write(Edit edit, DataWriter out) {
        out.beginObject().name("kind").constant(edit.kind()).name("rooms").texts(edit.rooms());
        if (edit.kind() == Edit.Kind.MOVE) {
            out.name("east").value(edit.east()).name("south").value(edit.south());
        } else {
            out.name("variation").value(edit.variation());
        }
        out.endObject();
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("string", "object"));
        out.name("pattern").value("^((reroll|keep):.+|move:.+@[-+]?[0-9]+/[-+]?[0-9]+)$");
        Schemas.beginFields(out, "kind", "rooms");
        Schemas.field(out, "kind", KIND);
        Schemas.field(out, "rooms", new ListType<>(new RoomNameType(), 1, Plan.MOST_ROOMS));
        Schemas.field(out, "variation", VARIATION);
        Schemas.field(out, "east", DISTANCE);
        Schemas.field(out, "south", DISTANCE);
        out.endObject();
    }
}
