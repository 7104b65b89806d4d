package dev.pcg.game.mode.campaign.rules;

import dev.pcg.data.DataNode;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import java.util.List;

/** Reads the fields of a save, each within its limits. Numbers keep every bit. */
final class Fields {
    private Fields() {}

    static int whole(DataNode owner, String name, int min, int max) {
        return new IntType(min, max).load(owner.required(name));
    }

    static double number(DataNode owner, String name, double min, double max) {
        new NumberType(min, max).load(owner.required(name));
        return owner.required(name).number();
    }

    static <E extends Enum<E>> E choice(DataNode owner, String name, Class<E> kind) {
        return ChoiceType.of(kind).load(owner.required(name));
    }

    static List<DataNode> list(DataNode owner, String name, int most) {
        List<DataNode> items = owner.required(name).items();
        if (items.size() > most) {
            throw owner.required(name).error("expected at most " + most + " values, found " + items.size());
        }
        return items;
    }
}
