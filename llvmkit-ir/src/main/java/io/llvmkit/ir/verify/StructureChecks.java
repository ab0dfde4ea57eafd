package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.TypeFault;
import io.llvmkit.ir.internal.typing.Typing;

/** How blocks and instructions make up a body, and the types of each instruction by itself. */
final class StructureChecks extends Checks {
    enum Fault implements Rule {
        EMPTY_BODY,
        MISSING_TERMINATOR,
        MISPLACED_TERMINATOR,
        BRANCH_TO_ENTRY,
        DANGLING_OPERAND,
        VOID_OPERAND,
        NAMED_VOID,
        INSTRUCTION_TYPE
    }

    private final Typing typing = new Typing(module);
    private final Operation operation = new Operation();

    StructureChecks(Cursor cursor) {
        super(cursor);
    }

    /** Returns whether the body has a control-flow graph, without which nothing else in it is checked. */
    boolean checkBlocks(Body body) {
        int errors = report.errorCount();
        Layout layout = body.layout();
        if (layout.firstBlock() == NONE) {
            report.here(Fault.EMPTY_BODY, "a function that is defined needs at least one block");
        }
        for (int block = layout.firstBlock(); block != NONE; block = layout.nextBlock(block)) {
            if (layout.terminator(block) == NONE) {
                report.atValue(
                                Fault.MISSING_TERMINATOR,
                                Ref.block(block),
                                "block " + valueText(Ref.block(block)) + " does not end in a terminator")
                        .note("end it with 'ret', 'br' or 'unreachable'");
            }
        }
        return errors == report.errorCount();
    }

    void checkTerminator(Body body, int slot) {
        Layout layout = body.layout();
        if (layout.nextInstruction(slot) != NONE) {
            report.here(
                    Fault.MISPLACED_TERMINATOR, opcodeText(slot) + " ends a block, but more instructions follow it");
        }
        int entry = Ref.block(layout.firstBlock());
        for (int i = body.operandCount(slot) - 1; i >= 0; i--) {
            if (body.operand(slot, i) == entry && i >= body.successorOperand(slot, 0)) {
                report.here(Fault.BRANCH_TO_ENTRY, "nothing may branch to the entry block " + valueText(entry))
                        .note("put a new entry block in front of it");
                return;
            }
        }
    }

    /** Reports an operand that is not, or no longer, part of the function or the module. */
    void reportDangling(int index, String what) {
        report.here(Fault.DANGLING_OPERAND, "operand " + (index + 1) + " is " + what);
    }

    void reportVoidOperand(int definition) {
        report.here(Fault.VOID_OPERAND, "an instruction that gives no value cannot be an operand")
                .noteAt(definition, "this is the operand");
    }

    /** Returns whether an instruction, whose operands all exist, is well typed. */
    boolean checkTypes(Body body, int slot) {
        int type = body.type(slot);
        try {
            int expected = typing.resultType(body.read(slot, operation), body);
            if (type != expected) {
                report.here(
                        Fault.INSTRUCTION_TYPE,
                        "with these operands " + opcodeText(slot) + " gives " + typeText(expected) + ", not "
                                + typeText(type));
                return false;
            }
        } catch (TypeFault fault) {
            report.here(fault.diagnostic());
            return false;
        }
        if (type == TypeTable.VOID) {
            if (body.names().ofInstruction(slot) != 0) {
                report.here(Fault.NAMED_VOID, "this " + opcodeText(slot) + " gives no value, so it cannot have a name");
            }
        } else if (type == TypeTable.METADATA ? !Head.isCall(operation.head) : !types.isFirstClass(type)) {
            report.here(Fault.INSTRUCTION_TYPE, opcodeText(slot) + " cannot give a value of type " + typeText(type));
        }
        return true;
    }
}
