package dev.pcg.level.plan;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tile and object layers of a template that was drawn in Tiled, with its tilesets. They change nothing in a level,
 * and are drawn over it in a TMX.
 *
 * @param lines the text of a Tiled map. It names pictures and external tilesets by their paths, as the template was named
 * @param origin the file that this was read from, beside which those are also sought; it is no part of the value
 */
public record TemplateArt(List<String> lines, String origin) {
    public static final TemplateArt NONE = new TemplateArt(List.of(), "");

    public TemplateArt {
        lines = List.copyOf(lines);
    }

    /** Reads what {@link #write} wrote. */
    public static TemplateArt read(DataNode node) {
        return node.isNull()
                ? NONE
                : new TemplateArt(
                        node.items().stream().map(DataNode::text).collect(toReadOnlyList()),
                        node.place().file());
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }

    /** Writes one value: the list of its lines. */
    public void write(DataWriter out) {
        out.texts(lines);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TemplateArt art && lines.equals(art.lines);
    }

    @Override
    public int hashCode() {
        return lines.hashCode();
    }
}
