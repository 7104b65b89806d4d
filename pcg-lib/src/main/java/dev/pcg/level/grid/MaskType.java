package dev.pcg.level.grid;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.FileType;
import java.util.List;

/** A mask is stored as the list of its rows. */
final class MaskType implements FileType<Mask> {
    @Override
    public Syntax syntax() {
        return Syntax.LINES;
    }

    @Override
    public Mask none() {
        return Mask.NONE;
    }

    @Override
    public String describe() {
        return "a text file with . for open cells and # for solid ones";
    }

    @Override
    public String format(Mask mask) {
        return mask.isEmpty() ? "none" : "(" + mask.width() + "x" + mask.height() + " mask)";
    }

    @Override
    public Mask read(DataNode node) {
        // Only the lines of a text file stand in no field. Rows within a recipe are counted from the first.
        Mask mask = new Mask(
                node.items().stream().map(DataNode::text).collect(toReadOnlyList()),
                node.place().field().isEmpty() ? node.place().file() : null);
        if (mask.isEmpty()) {
            throw node.error("the mask is empty; draw its open cells with '.'");
        }
        return mask;
    }

    @Override
    public void write(Mask mask, DataWriter out) {
        if (mask.isEmpty()) {
            out.nothing();
        } else {
            out.texts(mask.rows());
        }
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("array", "string", "null"));
        out.name("items")
                .beginObject()
                .name("type")
                .value("string")
                .name("pattern")
                .value(MaskDrawing.ROW_PATTERN)
                .endObject();
    }
}
