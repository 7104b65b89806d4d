package dev.pcg.level.plan;

import dev.pcg.level.DesignerNames;
import dev.pcg.param.ValueType;

/** The id of a room, as a parameter's value. */
public final class RoomNameType implements ValueType<String> {
    @Override
    public String describe() {
        return "the name of a room";
    }

    @Override
    public String parse(String text) {
        return text;
    }

    @Override
    public String check(String name) {
        return DesignerNames.check("room", name);
    }
}
