package io.llvmkit.examples;

import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.returning;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.Variable;
import io.llvmkit.ir.type.IntegerType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Lifts the code of a small register machine to IR. Each jump target gets a block through a map from addresses, and each
 * register is a variable, so the builder places the phis.
 */
public final class Lifter {
    /** What an instruction does with its operands {@code a} and {@code b}. */
    public enum Operation {
        /** Copies register b to register a. */
        MOVE,
        /** Sets register a to its remainder by register b. */
        REMAINDER,
        /** Goes to address b if register a is zero. */
        JUMP_IF_ZERO,
        /** Goes to address b. */
        JUMP,
        /** Returns register a. */
        RETURN
    }

    /** An instruction. Its address is its position in the code. */
    public record Instruction(Operation operation, int a, int b) {}

    private static final List<Instruction> GCD = List.of(
            new Instruction(Operation.JUMP_IF_ZERO, 1, 6),
            new Instruction(Operation.REMAINDER, 0, 1),
            new Instruction(Operation.MOVE, 2, 0),
            new Instruction(Operation.MOVE, 0, 1),
            new Instruction(Operation.MOVE, 1, 2),
            new Instruction(Operation.JUMP, 0, 0),
            new Instruction(Operation.RETURN, 0, 0));

    private final FunctionBuilder b;
    private final Map<Integer, BasicBlock> blocks = new TreeMap<>();
    private final Map<Integer, Variable> registers = new HashMap<>();

    private Lifter(FunctionBuilder builder) {
        this.b = builder;
    }

    /** Returns a program that prints the greatest common divisor of 1071 and 462. */
    public static IrModule build() {
        var m = IrModule.create("lifted");
        var gcd = m.declare("gcd", returning(I32).taking(I32, I32));
        try (var builder = m.define(gcd.value())) {
            new Lifter(builder).lift(GCD);
        }
        m.define("main", returning(I32).taking(), b -> {
            Console.printf(b, "%d\n", b.call(gcd, i32(1071), i32(462)));
            return b.ret(i32(0));
        });
        return m;
    }

    private void lift(List<Instruction> code) {
        b.function().arguments().forEach(argument -> register(argument.index()).set(argument));
        // Blocks come first, since a jump may go back into code that has been lifted.
        for (int address = 0; address < code.size(); address++) {
            Instruction instruction = code.get(address);
            if (instruction.operation == Operation.JUMP || instruction.operation == Operation.JUMP_IF_ZERO) {
                blockAt(instruction.b);
            }
        }
        for (int address = 0; address < code.size(); address++) {
            if (blocks.containsKey(address) || b.isTerminated()) {
                if (!b.isTerminated()) {
                    b.br(blockAt(address));
                }
                b.moveTo(blockAt(address));
            }
            lift(code.get(address), address);
        }
    }

    private void lift(Instruction instruction, int address) {
        Variable a = register(instruction.a);
        switch (instruction.operation) {
            case MOVE -> a.set(register(instruction.b).get());
            case REMAINDER -> a.set(b.urem(a.get(), register(instruction.b).get()));
            case JUMP_IF_ZERO -> b.condBr(b.isZero(a.get()), blockAt(instruction.b), blockAt(address + 1));
            case JUMP -> b.br(blockAt(instruction.b));
            case RETURN -> b.ret(a.get());
        }
    }

    private BasicBlock blockAt(int address) {
        return blocks.computeIfAbsent(address, key -> b.addBlock("at." + key));
    }

    private Variable register(int number) {
        return registers.computeIfAbsent(number, key -> b.variable("r" + key, IntegerType.I32));
    }

    /** Prints the module. */
    public static void main(String[] arguments) {
        System.out.print(build());
    }
}
