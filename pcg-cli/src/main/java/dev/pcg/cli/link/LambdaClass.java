package dev.pcg.cli.link;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@link java.lang.invoke.LambdaMetafactory} would make for one lambda or method reference. */
final class LambdaClass {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String FACTORY = "capture";
    private static final String SOLE_INSTANCE = "INSTANCE";
    /** The instruction for each kind of method handle. */
    private static final Map<Integer, Integer> CALLS = Map.of(
            Opcodes.H_INVOKESTATIC, Opcodes.INVOKESTATIC,
            Opcodes.H_INVOKEVIRTUAL, Opcodes.INVOKEVIRTUAL,
            Opcodes.H_INVOKEINTERFACE, Opcodes.INVOKEINTERFACE,
            Opcodes.H_NEWINVOKESPECIAL, Opcodes.INVOKESPECIAL);

    private final Type self;
    private final InvokeDynamicInsnNode call;
    private final Type implemented;
    private final Type[] captured;
    private final Method constructor;

    LambdaClass(String name, InvokeDynamicInsnNode call) {
        this.call = call;
        self = Type.getObjectType(name);
        implemented = Type.getReturnType(call.desc);
        captured = Type.getArgumentTypes(call.desc);
        constructor = new Method("<init>", Type.VOID_TYPE, captured);
    }

    /** Lambdas that are serializable or need bridges have another factory, and are left to Java. */
    static boolean canReplace(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && call.bsm.getName().equals("metafactory")
                && CALLS.containsKey(((Handle) call.bsmArgs[1]).getTag());
    }

    /** The instruction that takes the call's place. */
    AbstractInsnNode instance() {
        return captured.length == 0
                ? new FieldInsnNode(
                        Opcodes.GETSTATIC, self.getInternalName(), SOLE_INSTANCE, implemented.getDescriptor())
                : new MethodInsnNode(Opcodes.INVOKESTATIC, self.getInternalName(), FACTORY, call.desc, false);
    }

    /** Makes the class, and lists it in the nest. */
    ClassNode memberOf(ClassNode nest) {
        ClassNode type = new ClassNode();
        String[] interfaces = {implemented.getInternalName()};
        int access = ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC;
        type.visit(Opcodes.V17, access, self.getInternalName(), null, OBJECT.getInternalName(), interfaces);
        type.visitNestHost(nest.name);
        nest.visitNestMember(type.name);
        addConstructor(type);
        addFactory(type);
        addMethod(type);
        return type;
    }

    private void addConstructor(ClassNode type) {
        GeneratorAdapter code = new GeneratorAdapter(ACC_PRIVATE, constructor, null, null, type);
        code.loadThis();
        code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
        for (int i = 0; i < captured.length; i++) {
            type.visitField(ACC_PRIVATE | ACC_FINAL, field(i), captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, field(i), captured[i]);
        }
        code.returnValue();
    }

    /** A lambda that captures nothing is made just once. */
    private void addFactory(ClassNode type) {
        Method factory = captured.length == 0 ? new Method("<clinit>", "()V") : new Method(FACTORY, call.desc);
        GeneratorAdapter code = new GeneratorAdapter(ACC_STATIC, factory, null, null, type);
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
        if (captured.length == 0) {
            type.visitField(ACC_STATIC | ACC_FINAL, SOLE_INSTANCE, implemented.getDescriptor(), null, null);
            code.putStatic(self, SOLE_INSTANCE, implemented);
        }
        code.returnValue();
    }

    private void addMethod(ClassNode type) {
        Method erased = new Method(call.name, ((Type) call.bsmArgs[0]).getDescriptor());
        Handle target = (Handle) call.bsmArgs[1];
        Type[] actual = ((Type) call.bsmArgs[2]).getArgumentTypes();
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        Type result = Type.getReturnType(target.getDesc());
        GeneratorAdapter code = new GeneratorAdapter(ACC_PUBLIC, erased, null, null, type);
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            result = owner;
        } else if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            wanted.add(0, owner);
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, field(i), captured[i]);
        }
        for (int i = 0; i < actual.length; i++) {
            code.loadArg(i);
            convert(code, erased.getArgumentTypes()[i], actual[i]);
            convert(code, actual[i], wanted.get(captured.length + i));
        }
        int instruction = Objects.requireNonNull(CALLS.get(target.getTag()));
        code.visitMethodInsn(instruction, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        if (erased.getReturnType().getSort() != Type.VOID) {
            convert(code, result, erased.getReturnType());
        }
        code.returnValue();
    }

    /** Casts, widens, boxes or unboxes the value on the stack. */
    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to)) {
            return;
        }
        if (isPrimitive(from)) {
            if (isPrimitive(to)) {
                code.cast(from, to);
            } else {
                code.valueOf(from);
            }
        } else if (!isPrimitive(to)) {
            code.checkCast(to);
        } else if (from.equals(Type.getType(Character.class))) {
            // It can be widened, though it is no Number.
            code.unbox(Type.CHAR_TYPE);
            convert(code, Type.CHAR_TYPE, to);
        } else {
            code.unbox(to);
        }
    }

    static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    private static String field(int index) {
        return "captured" + index;
    }
}
