package dev.pcg.level.theme;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.FileType;
import java.util.List;
import java.util.Locale;

/** A theme as a parameter. A saved recipe names a bundled one, and holds the whole of any other. */
public final class ThemeType implements FileType<Theme> {
    @Override
    public Syntax syntax() {
        return Syntax.JSON;
    }

    @Override
    public Theme none() {
        return Theme.PLAIN;
    }

    @Override
    public String describe() {
        return String.join(", ", choices()) + ", or a JSON file";
    }

    @Override
    public List<String> choices() {
        return Theme.bundled().stream().map(Theme::name).collect(toReadOnlyList());
    }

    /** A bare word is taken for a name, so that a slip in one is met with the right spelling. */
    @Override
    public boolean namesFile(String text) {
        return text.contains(".") || text.contains("/") || text.contains("\\");
    }

    @Override
    public Theme parse(String text) {
        return text.equals("none") ? Theme.PLAIN : Theme.named(text.toLowerCase(Locale.ROOT));
    }

    @Override
    public String format(Theme theme) {
        return theme.isBundled() ? theme.name() : "(" + theme.name() + ", a theme of your own)";
    }

    @Override
    public Theme read(DataNode node) {
        return node.isText() ? parse(node.text().strip()) : Theme.read(node);
    }

    @Override
    public void write(Theme theme, DataWriter out) {
        if (theme.isBundled()) {
            out.value(theme.name());
        } else {
            theme.write(out);
        }
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("string", "object", "null"));
        ThemeFile.writeProperties(out);
    }
}
