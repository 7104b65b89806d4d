package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.ValueType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An edit as text, such as {@code keep:gate+boss@2}. It is stored as an object, where names can hold any sign. */
final class EditType implements ValueType<Edit> {
    private static final Pattern SYNTAX = Pattern.compile("(?i)(reroll|keep) *:(.+?)(?:@ *([0-9]{1,9}))?");
    private static final ChoiceType<Edit.Kind> KIND = ChoiceType.of(Edit.Kind.class);
    private static final IntType VARIATION = new IntType(0, 999_999_999);

    @Override
    public String describe() {
        return "reroll:ROOM or keep:ROOM, with + between rooms, and @N for another result";
    }

    @Override
    public Edit parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        if (!parts.matches()) {
            throw reject(text);
        }
        return new Edit(
                KIND.parse(parts.group(1)),
                List.of(parts.group(2).split("\\+", -1)),
                parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)));
    }

    @Override
    public Edit check(Edit edit) {
        VARIATION.check(edit.variation());
        return edit;
    }

    @Override
    public String format(Edit edit) {
        return Names.of(edit.kind()) + ":" + String.join("+", edit.rooms())
                + (edit.variation() == 0 ? "" : "@" + edit.variation());
    }

    @Override
    public Edit read(DataNode node) {
        if (node.isText()) {
            return parse(node.text().strip());
        }
        node.allowOnly("kind", "rooms", "variation");
        return new Edit(
                KIND.load(node.required("kind")),
                node.required("rooms").items().stream().map(DataNode::text).collect(toReadOnlyList()),
                node.optional("variation").map(VARIATION::load).orElse(0));
    }

    @Override
    public void write(Edit edit, DataWriter out) {
        out.beginObject().name("kind").constant(edit.kind()).name("rooms").texts(edit.rooms());
        out.name("variation").value(edit.variation()).endObject();
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("string", "object"));
    }
}
