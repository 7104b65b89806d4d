package dev.pcg.teavm;

import static org.teavm.model.instructions.NumericOperandType.DOUBLE;

import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;

/**
 * TeaVM writes {@code a + (b + c)}, {@code a * (b / c)} and {@code a % (b * c)} without their brackets, which changes
 * the result. So each right side gets one more step, which changes no bit but cannot be written without them.
 */
final class Brackets {
    private Brackets() {}

    static void keep(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof BinaryInstruction sum && sum.getOperandType() == DOUBLE) {
                    switch (sum.getOperation()) {
                        case ADD -> extendRightSide(sum, BinaryOperation.DIVIDE, 1);
                        case MULTIPLY, MODULO -> extendRightSide(sum, BinaryOperation.SUBTRACT, 0);
                        default -> {}
                    }
                }
            }
        }
    }

    private static void extendRightSide(BinaryInstruction sum, BinaryOperation operation, double identity) {
        DoubleConstantInstruction constant = new DoubleConstantInstruction();
        constant.setConstant(identity);
        constant.setReceiver(sum.getProgram().createVariable());
        BinaryInstruction step = new BinaryInstruction(operation, DOUBLE);
        step.setFirstOperand(sum.getSecondOperand());
        step.setSecondOperand(constant.getReceiver());
        step.setReceiver(sum.getProgram().createVariable());
        for (Instruction added : List.of(constant, step)) {
            added.setLocation(sum.getLocation());
            sum.insertPrevious(added);
        }
        sum.setSecondOperand(step.getReceiver());
    }
}
