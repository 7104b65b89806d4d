package dev.pcg.game.engine.data;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import java.util.Base64;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The fields of a save, each read within its limits. Numbers keep every bit. */
public final class SaveFields {
    /** JSON's readers drop the sign of a zero, which the state's hash would notice. */
    private static final String NEGATIVE_ZERO = "-0";

    private SaveFields() {}

    public static int whole(DataNode owner, String name, int min, int max) {
        return new IntType(min, max).load(owner.required(name));
    }

    public static int count(DataNode owner, String name) {
        return whole(owner, name, 0, Integer.MAX_VALUE);
    }

    public static double number(DataNode owner, String name, double min, double max) {
        return number(owner.required(name), min, max);
    }

    /** So many numbers, none further from zero than a limit. */
    public static double[] numbers(DataNode owner, String name, int count, double limit) {
        List<DataNode> items = owner.required(name).items();
        if (items.size() != count) {
            throw owner.required(name).error("expected " + count + " numbers, found " + items.size());
        }
        return items.stream().mapToDouble(item -> number(item, -limit, limit)).toArray();
    }

    public static Vector3d vector(DataNode owner, String name, double limit) {
        return new Vector3d(numbers(owner, name, 3, limit));
    }

    public static <E extends Enum<E>> E choice(DataNode owner, String name, Class<E> kind) {
        return ChoiceType.of(kind).load(owner.required(name));
    }

    public static List<DataNode> list(DataNode owner, String name, int most) {
        List<DataNode> items = owner.required(name).items();
        if (items.size() > most) {
            throw owner.required(name).error("expected at most " + most + " values, found " + items.size());
        }
        return items;
    }

    public static byte[] base64(DataNode owner, String name) {
        String text = owner.required(name).text();
        try {
            return Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException damaged) {
            throw owner.required(name).error("expected Base64");
        }
    }

    public static void writeNumber(DataWriter out, double number) {
        if (Double.compare(number, -0.0) == 0) {
            out.value(NEGATIVE_ZERO);
        } else {
            out.value(number);
        }
    }

    public static void writeNumbers(DataWriter out, double... numbers) {
        out.beginList();
        for (double number : numbers) {
            writeNumber(out, number);
        }
        out.endList();
    }

    public static void writeVector(DataWriter out, Vector3dc vector) {
        writeNumbers(out, vector.x(), vector.y(), vector.z());
    }

    private static double number(DataNode node, double min, double max) {
        if (min <= 0 && node.isText() && node.text().equals(NEGATIVE_ZERO)) {
            return -0.0;
        }
        new NumberType(min, max).load(node);
        return node.number();
    }
}
