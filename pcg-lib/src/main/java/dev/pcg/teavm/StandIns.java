package dev.pcg.teavm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Map.Entry;
import java.util.Optional;
import java.util.regex.Pattern;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Turns calls to static methods of the same name in {@code runtime}. What was the receiver becomes the first argument. */
final class StandIns {
    static final String PACKAGE = "dev.pcg.teavm.runtime";

    /** The class that stands in, and a pattern for the methods that it has. They are named, as a JVM cannot load them all. */
    private static final List<Entry<String, Pattern>> CLASSES = List.of(
            entry("Trigonometry", "java.lang.StrictMath.(sin|cos|tan|atan|atan2)"),
            entry("Exponentials", "java.lang.StrictMath.(exp|expm1|sinh|log|log1p)"),
            entry("Powers", "java.lang.StrictMath.pow"),
            entry("Rounding", "java.lang.(Strict)?Math.(rint|round|IEEEremainder)"),
            entry("PlainSha256", "dev.pcg.internal.Sha256.start"),
            entry("JavaScript", "dev.pcg.internal.Unicode.nfk?c"),
            entry("JavaScript", "java.math.BigDecimal.doubleValue"),
            entry("Missing", "org.joml.Options.decimalFormat"),
            entry("Missing", "java.lang.Math.multiplyHigh"),
            entry("Missing", "java.util.(List.parallelStream|stream.IntStream.parallel)"),
            entry("Missing", "java.lang.Character.toString(?=\\(I)"));

    /** Jackson makes the text of numbers with this old constructor, which TeaVM lacks. */
    private static final MethodReference ASCII_STRING =
            new MethodReference(String.class, "<init>", byte[].class, int.class, int.class, int.class, void.class);

    private static final MethodReference UTF_8_STRING =
            new MethodReference(String.class, "<init>", byte[].class, int.class, int.class, void.class);

    private StandIns() {}

    static void insert(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().equals(ASCII_STRING)) {
                    List<? extends Variable> arguments = call.getArguments();
                    call.setMethod(UTF_8_STRING);
                    call.setArguments(arguments.get(0), arguments.get(2), arguments.get(3));
                } else if (instruction instanceof InvokeInstruction call) {
                    find(call.getMethod()).ifPresent(standIn -> redirect(call, standIn));
                } else if (instruction instanceof InvokeDynamicInstruction lambda) {
                    lambda.getBootstrapArguments().replaceAll(StandIns::redirected);
                }
            }
        }
    }

    /** A call with one argument. */
    static InvokeInstruction call(
            String type, String name, Variable argument, Variable result, ValueType... signature) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(PACKAGE + "." + type, name, signature));
        call.setArguments(argument);
        call.setReceiver(result);
        return call;
    }

    private static Entry<String, Pattern> entry(String standIn, String methods) {
        return Map.entry(PACKAGE + "." + standIn, Pattern.compile(methods + "\\(.*"));
    }

    private static Optional<String> find(MethodReference method) {
        return find(method.getClassName() + "." + method.getDescriptor());
    }

    private static Optional<String> find(String method) {
        for (Entry<String, Pattern> standIn : CLASSES) {
            if (standIn.getValue().matcher(method).matches()) {
                return Optional.of(standIn.getKey());
            }
        }
        return Optional.empty();
    }

    private static void redirect(InvokeInstruction call, String standIn) {
        List<ValueType> signature = new ArrayList<>(List.of(call.getMethod().getSignature()));
        if (call.getInstance() != null) {
            List<Variable> arguments = new ArrayList<>(call.getArguments());
            arguments.add(0, call.getInstance());
            signature.add(0, ValueType.object(call.getMethod().getClassName()));
            call.setInstance(null);
            call.setArguments(arguments.toArray(new Variable[0]));
        }
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(standIn, call.getMethod().getName(), signature.toArray(new ValueType[0])));
    }

    /** For a reference to a method, such as {@code Math::round}. */
    private static RuntimeConstant redirected(RuntimeConstant constant) {
        if (constant.getKind() != RuntimeConstant.METHOD_HANDLE) {
            return constant;
        }
        MethodHandle handle = constant.getMethodHandle();
        List<ValueType> signature = new ArrayList<>();
        switch (handle.getKind()) {
            case INVOKE_STATIC -> {}
            case INVOKE_VIRTUAL, INVOKE_INTERFACE -> signature.add(ValueType.object(handle.getClassName()));
            default -> {
                return constant;
            }
        }
        signature.addAll(List.of(handle.signature()));
        return find(new MethodReference(handle.getClassName(), handle.getName(), handle.signature()))
                .map(standIn -> new RuntimeConstant(
                        MethodHandle.staticCaller(standIn, handle.getName(), signature.toArray(new ValueType[0]))))
                .orElse(constant);
    }
}
