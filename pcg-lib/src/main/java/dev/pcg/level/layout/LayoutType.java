package dev.pcg.level.layout;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.FileType;
import java.util.List;
import java.util.Optional;

/** A layout as a parameter, which a recipe holds as its {@link LayoutText}. */
public record LayoutType() implements FileType<Optional<Layout>> {
    @Override
    public Syntax syntax() {
        return Syntax.MAP;
    }

    @Override
    public Optional<Layout> none() {
        return Optional.empty();
    }

    @Override
    public String describe() {
        return "a map as text or as a Tiled .tmx";
    }

    @Override
    public String format(Optional<Layout> map) {
        return map.map(layout -> "(" + layout.width() + "x" + layout.height() + " map)")
                .orElse("none");
    }

    @Override
    public Optional<Layout> read(DataNode node) {
        return Optional.of(LayoutText.read(node));
    }

    @Override
    public void write(Optional<Layout> map, DataWriter out) {
        if (map.isEmpty()) {
            out.nothing();
            return;
        }
        LayoutText text = new LayoutText(map.get());
        text.writeNotes(out.beginObject().name("rows").texts(text.rows()));
        out.endObject();
    }

    @Override
    public void writeSchema(DataWriter out) {
        LayoutText.writeSchema(out.name("type").texts(List.of("object", "string", "null")));
    }
}
