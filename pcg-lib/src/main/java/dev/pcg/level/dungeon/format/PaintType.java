package dev.pcg.level.dungeon.format;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.ValueType;
import dev.pcg.param.schema.Schemas;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A paint as text, such as {@code wall@12/7} or {@code spawn=altar:boss@2/3}. One whose name holds a colon is stored as an object. */
public final class PaintType implements ValueType<Paint> {
    private static final String NUMBER = " *([-+]?[0-9]{1,9}) *";
    private static final Pattern SYNTAX =
            Pattern.compile("([A-Za-z-]+) *(?:=([^:]+))?(?::(.+))?@" + NUMBER + "/" + NUMBER + "(?:/" + NUMBER + ")?");
    private static final ChoiceType<Brush> BRUSH = ChoiceType.of(Brush.class);
    private static final IntType TILE = new IntType(-Layout.LONGEST_SIDE, Layout.LONGEST_SIDE);

    @Override
    public String describe() {
        return "BRUSH@X/Y, with /FLOOR after it or :ROOM before the @, such as wall@12/7 or spawn=altar:boss@2/3";
    }

    @Override
    public Paint parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        if (!parts.matches()) {
            throw reject(text);
        }
        return new Paint(
                BRUSH.parse(parts.group(1)),
                parts.group(2),
                parts.group(3),
                Integer.parseInt(parts.group(4)),
                Integer.parseInt(parts.group(5)),
                parts.group(6) == null ? 0 : Integer.parseInt(parts.group(6)));
    }

    @Override
    public String format(Paint paint) {
        return Names.of(paint.brush())
                + (paint.name() == null ? "" : "=" + paint.name())
                + (paint.room() == null ? "" : ":" + paint.room())
                + "@" + paint.x() + "/" + paint.y()
                + (paint.floor() == 0 ? "" : "/" + paint.floor());
    }

    @Override
    public Paint read(DataNode node) {
        if (node.isText()) {
            return parse(node.text().strip());
        }
        node.allowOnly("brush", "name", "room", "x", "y", "floor");
        return new Paint(
                BRUSH.load(node.required("brush")),
                node.optional("name").map(DataNode::text).orElse(null),
                node.optional("room").map(DataNode::text).orElse(null),
                TILE.load(node.required("x")),
                TILE.load(node.required("y")),
                node.optional("floor").map(PlanRoom.FLOOR::load).orElse(0));
    }

    @Override
    public void write(Paint paint, DataWriter out) {
        if (paint.name() == null || !paint.name().contains(":")) {
            out.value(format(paint));
            return;
        }
        out.beginObject().name("brush").constant(paint.brush()).name("name").value(paint.name());
        if (paint.room() != null) {
            out.name("room").value(paint.room());
        }
        out.name("x").value(paint.x()).name("y").value(paint.y());
        out.name("floor").value(paint.floor()).endObject();
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("string", "object"));
        String brushes = BRUSH.constants().stream()
                .map(brush -> Names.of(brush) + (brush.needsName() ? "=[^:]+" : ""))
                .collect(Collectors.joining("|"));
        out.name("pattern").value("^(" + brushes + ")(:.+)?@[-+]?[0-9]+/[-+]?[0-9]+(/[0-9]+)?$");
        Schemas.beginFields(out, "brush", "x", "y");
        Schemas.field(out, "brush", BRUSH);
        Schemas.field(out, "name", "string");
        Schemas.field(out, "room", "string");
        Schemas.field(out, "x", TILE);
        Schemas.field(out, "y", TILE);
        Schemas.field(out, "floor", PlanRoom.FLOOR);
        out.endObject();
    }
}
