package dev.pcg.teavm;

import static org.teavm.model.instructions.NumericOperandType.DOUBLE;
import static org.teavm.model.instructions.NumericOperandType.FLOAT;
import static org.teavm.model.instructions.NumericOperandType.INT;
import static org.teavm.model.instructions.NumericOperandType.LONG;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * TeaVM keeps a float as a JavaScript number, and never rounds it. A double has more than twice a float's digits, so
 * rounding after each operation gives exactly the float that a JVM gets.
 */
final class FloatArithmetic {
    private FloatArithmetic() {}

    static void round(Program program) {
        List<Instruction> all = new ArrayList<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            block.forEach(all::add);
        }
        for (Instruction instruction : all) {
            if (instruction instanceof BinaryInstruction sum && givesFloat(sum)) {
                sum.setReceiver(roundAfter(sum, sum.getReceiver()));
            } else if (instruction instanceof InvokeInstruction call && givesForeignFloat(call)) {
                call.setReceiver(roundAfter(call, call.getReceiver()));
            } else if (instruction instanceof CastNumberInstruction cast) {
                mend(cast);
            }
        }
    }

    private static boolean givesFloat(BinaryInstruction sum) {
        return switch (sum.getOperation()) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE -> sum.getOperandType() == FLOAT;
            default -> false;
        };
    }

    /** Such as {@code Double.floatValue}. Those of {@code Math} only choose between floats. */
    private static boolean givesForeignFloat(InvokeInstruction call) {
        String owner = call.getMethod().getClassName();
        return call.getReceiver() != null
                && call.getMethod().getReturnType().equals(ValueType.FLOAT)
                && owner.startsWith("java.")
                && !owner.equals("java.lang.Math");
    }

    private static void mend(CastNumberInstruction cast) {
        if (cast.getTargetType() == FLOAT) {
            cast.setReceiver(roundAfter(cast, cast.getReceiver()));
        } else if (cast.getTargetType() != DOUBLE && cast.getSourceType() != INT && cast.getSourceType() != LONG) {
            boolean isToInt = cast.getTargetType() == INT;
            Instruction call = StandIns.call(
                    "Rounding",
                    isToInt ? "toInt" : "toLong",
                    cast.getValue(),
                    cast.getReceiver(),
                    ValueType.DOUBLE,
                    isToInt ? ValueType.INTEGER : ValueType.LONG);
            call.setLocation(cast.getLocation());
            cast.replace(call);
        }
    }

    /** Returns the variable that is now to take the unrounded number. */
    private static Variable roundAfter(Instruction instruction, Variable result) {
        Variable exact = instruction.getProgram().createVariable();
        Instruction call = StandIns.call("JavaScript", "fround", exact, result, ValueType.FLOAT, ValueType.FLOAT);
        call.setLocation(instruction.getLocation());
        instruction.insertNext(call);
        return exact;
    }
}
