package dev.pcg.level.grid;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.param.ValueType;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Anchors as text. */
final class AnchorType implements ValueType<Anchor> {
    private static final List<Anchor> NAMED =
            List.of(Anchor.NORTH, Anchor.EAST, Anchor.SOUTH, Anchor.WEST, Anchor.CENTRE, Anchor.ANY);
    private static final Pattern CELL = Pattern.compile("(-?[0-9]{1,9}) *, *(-?[0-9]{1,9})");

    @Override
    public String describe() {
        return String.join(", ", choices()) + ", or a cell X,Z";
    }

    @Override
    public Anchor parse(String text) {
        Matcher cell = CELL.matcher(text);
        if (cell.matches()) {
            return Anchor.at(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
        }
        if (text.isEmpty() || !Character.isLetter(text.charAt(0))) {
            throw reject(text);
        }
        return Names.find("place", text.toLowerCase(Locale.ROOT).replace("center", "centre"), NAMED, Anchor::toString);
    }

    @Override
    public List<String> choices() {
        return NAMED.stream().map(Anchor::toString).collect(toReadOnlyList());
    }
}
