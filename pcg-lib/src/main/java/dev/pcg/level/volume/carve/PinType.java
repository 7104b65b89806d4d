package dev.pcg.level.volume.carve;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.level.PinnedRoom;
import dev.pcg.param.IntRange;
import dev.pcg.param.ListType;
import dev.pcg.param.ValueType;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pinned rooms as text. Where rooms can only be one cell high, the height is not typed. */
public record PinType(IntRange sides, IntRange heights) implements ValueType<PinnedRoom> {
    private static final int MOST_PINS = 64;
    private static final Pattern SYNTAX =
            Pattern.compile("([^:]+): *([0-9]{1,6})(?:[x\u00D7]([0-9]{1,6}))?[x\u00D7]([0-9]{1,6}) *(?:@(.+))?");

    public ListType<PinnedRoom> list() {
        return new ListType<>(this, 0, MOST_PINS);
    }

    /** The pins for one place, in order. */
    public static List<PinnedRoom> at(PinnedRoom.Place place, List<PinnedRoom> pins) {
        return pins.isEmpty()
                ? pins
                : pins.stream().filter(pin -> pin.place() == place).collect(toReadOnlyList());
    }

    @Override
    public String describe() {
        String size = isFlat() ? "WxD" : "WxHxD";
        return "ROLE:" + size + "[@final|@side][+safe][+NAME=VALUE], with sides of " + sides
                + (isFlat() ? "" : " and a height of " + heights) + " cells";
    }

    @Override
    public PinnedRoom parse(String text) {
        List<String> words = List.of(text.split("\\+", -1));
        Matcher parts = SYNTAX.matcher(words.get(0).strip().toLowerCase(Locale.ROOT));
        if (!parts.matches() || isFlat() != (parts.group(3) == null)) {
            throw reject(text);
        }
        String role = parts.group(1).strip();
        String place = parts.group(5) != null ? parts.group(5) : role.equals("boss") ? "final" : "side";
        PinnedRoom pin = new PinnedRoom(
                role,
                Integer.parseInt(parts.group(2)),
                isFlat() ? 1 : Integer.parseInt(parts.group(3)),
                Integer.parseInt(parts.group(4)),
                Names.find("place", place, List.of(PinnedRoom.Place.values()), Names::of));
        return PinOptions.apply(words.subList(1, words.size()), pin);
    }

    @Override
    public PinnedRoom check(PinnedRoom pin) {
        if (!within(pin.width(), sides) || !within(pin.depth(), sides) || !within(pin.height(), heights)) {
            throw reject(format(pin));
        }
        return pin;
    }

    @Override
    public String format(PinnedRoom pin) {
        String height = isFlat() && pin.height() == 1 ? "" : pin.height() + "x";
        return pin.role() + ":" + pin.width() + "x" + height + pin.depth() + "@" + Names.of(pin.place())
                + PinOptions.format(pin);
    }

    private boolean isFlat() {
        return heights.max() == 1;
    }

    private static boolean within(int size, IntRange range) {
        return size >= range.min() && size <= range.max();
    }
}
