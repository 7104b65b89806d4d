package dev.pcg.cli.link;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A record's {@code equals} and {@code hashCode} in plain code, with the results of {@link java.lang.runtime.ObjectMethods}. */
final class RecordMethods {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type OBJECTS = Type.getType(Objects.class);
    private static final int HASH_MULTIPLIER = 31;
    /** The primitives that are not their own hash codes. */
    private static final Map<Type, Type> WRAPPERS = Map.of(
            Type.BOOLEAN_TYPE, Type.getType(Boolean.class),
            Type.LONG_TYPE, Type.getType(Long.class),
            Type.FLOAT_TYPE, Type.getType(Float.class),
            Type.DOUBLE_TYPE, Type.getType(Double.class));

    private RecordMethods() {}

    static boolean canReplace(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")
                && (call.name.equals("equals") || call.name.equals("hashCode"));
    }

    /** Replaces the whole of a method, in which the compiler put nothing but that call. */
    static void rewrite(MethodNode method, InvokeDynamicInsnNode call) {
        Type record = (Type) call.bsmArgs[0];
        List<Handle> fields =
                Arrays.stream(call.bsmArgs).skip(2).map(Handle.class::cast).toList();
        method.instructions.clear();
        GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        if (call.name.equals("equals")) {
            writeEquals(code, record, fields);
        } else {
            writeHashCode(code, record, fields);
        }
    }

    private static void writeEquals(GeneratorAdapter code, Type record, List<Handle> fields) {
        Label same = code.newLabel();
        Label different = code.newLabel();
        code.loadThis();
        code.loadArg(0);
        code.ifCmp(OBJECT, GeneratorAdapter.EQ, same);
        code.loadArg(0);
        code.instanceOf(record);
        code.ifZCmp(GeneratorAdapter.EQ, different);
        for (Handle field : fields) {
            Type type = Type.getType(field.getDesc());
            code.loadThis();
            code.getField(record, field.getName(), type);
            code.loadArg(0);
            code.checkCast(record);
            code.getField(record, field.getName(), type);
            Type wrapper = WRAPPERS.get(type);
            if (wrapper != null) {
                code.invokeStatic(wrapper, new Method("compare", Type.INT_TYPE, new Type[] {type, type}));
                code.ifZCmp(GeneratorAdapter.NE, different);
            } else if (LambdaClass.isPrimitive(type)) {
                code.ifICmp(GeneratorAdapter.NE, different);
            } else {
                code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
                code.ifZCmp(GeneratorAdapter.EQ, different);
            }
        }
        returnAt(code, same, true);
        returnAt(code, different, false);
    }

    private static void returnAt(GeneratorAdapter code, Label label, boolean result) {
        code.mark(label);
        // The adapter itself passes on only frames that are written out in full.
        code.getDelegate().visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        code.push(result);
        code.returnValue();
    }

    private static void writeHashCode(GeneratorAdapter code, Type record, List<Handle> fields) {
        code.push(0);
        for (Handle field : fields) {
            Type type = Type.getType(field.getDesc());
            code.push(HASH_MULTIPLIER);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            code.getField(record, field.getName(), type);
            Type wrapper = WRAPPERS.get(type);
            if (wrapper != null) {
                code.invokeStatic(wrapper, new Method("hashCode", Type.INT_TYPE, new Type[] {type}));
            } else if (!LambdaClass.isPrimitive(type)) {
                code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
            }
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }
}
