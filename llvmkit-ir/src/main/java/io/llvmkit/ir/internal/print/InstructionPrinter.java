package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;

/** Writes instructions and debug records, without indentation or newline. The body must have been entered. */
final class InstructionPrinter {
    private static final Token EQUALS = Token.of(" = ");
    private static final Token TO = Token.of(" to ");
    private static final Token VOID = Token.of("void");
    private static final Token ALIGN = Token.of(", align ");
    private static final Token LOCATION = Token.of(", !dbg ");
    private static final Token NEXT_CASE = Token.of("\n    ");
    private static final Token NEXT_CLAUSE = Token.of("\n          ");

    private final ValuePrinter values;
    private final TextBuffer out;
    private final ModuleStore module;
    private final CallPrinter calls;

    InstructionPrinter(ValuePrinter values) {
        this.values = values;
        out = values.out;
        module = values.module;
        calls = new CallPrinter(values);
    }

    /** Writes whatever a slot holds. */
    void print(Body body, int slot) {
        int head = body.head(slot);
        if (Head.isInstruction(head)) {
            instruction(body, slot, head);
        } else if (Head.isDebugRecord(head)) {
            debugRecord(body, slot, head);
        } else if (head == Head.ARGUMENT_LIST) {
            values.metadata(Ref.of(Ref.ARGUMENT_LIST, slot));
        } else {
            values.value(Ref.instruction(slot)).put(" = <not defined>");
        }
    }

    private void debugRecord(Body body, int slot, int head) {
        out.put(values.constants.heads.of(head));
        for (int i = 0, count = body.operandCount(slot); i < count; i++) {
            recordOperand(body.operand(slot, i)).comma();
        }
        recordOperand(body.location(slot)).put(')');
    }

    /** Only a record that was made from a faulty call of a debug intrinsic lacks an operand. */
    private TextBuffer recordOperand(int metadata) {
        if (metadata != Ref.NONE) {
            return values.metadata(metadata);
        }
        out.put('(');
        return values.metadata(metadata).put(')');
    }

    private void instruction(Body body, int slot, int head) {
        if (body.type(slot) != TypeTable.VOID) {
            out.put('%');
            values.label(Ref.instruction(slot)).put(EQUALS);
        }
        out.put(values.constants.heads.of(head));
        operands(body, slot, head);
        if (body.location(slot) != Ref.NONE) {
            out.put(LOCATION);
            values.metadata(body.location(slot));
        }
        if (body.attachments(slot) != AttachmentTable.EMPTY) {
            values.attachments(body.attachments(slot), true);
        }
        if (Head.is(head, Opcode.CALL)) {
            calls.trailingComment(body, slot);
        }
    }

    private void operands(Body body, int slot, int head) {
        int count = body.operandCount(slot);
        switch (Head.opcode(head).shape()) {
            case CALL, INVOKE, CALL_BRANCH -> calls.print(body, slot);
            case LOAD -> {
                values.type(body.type(slot)).comma();
                memoryAccess(body, slot, head);
            }
            case STORE, COMPARE_EXCHANGE, ATOMIC_RMW -> memoryAccess(body, slot, head);
            case FENCE -> ordering(body, slot, head);
            case GET_ELEMENT_PTR -> {
                values.type(body.detail(slot)).comma();
                values.typedOperands(body, slot, 0, count);
            }
            case ALLOCA -> alloca(body, slot, head);
            case BINARY, COMPARE -> pair(body, slot);
            case CAST, VA_ARG -> {
                values.typedOperands(body, slot, 0, count);
                if (Head.is(head, Opcode.VA_ARG)) {
                    out.comma();
                } else {
                    out.put(TO);
                }
                values.type(body.type(slot));
            }
            case PHI -> phi(body, slot);
            case RETURN -> {
                if (count == 0) {
                    out.put(VOID);
                }
                values.typedOperands(body, slot, 0, count);
            }
            case BRANCH, RESUME, UNREACHABLE, UNARY, SELECT, EXTRACT_ELEMENT, INSERT_ELEMENT, FREEZE ->
                values.typedOperands(body, slot, 0, count);
            case EXTRACT_VALUE, INSERT_VALUE -> member(body, slot);
            case SHUFFLE_VECTOR -> {
                values.typedOperands(body, slot, 0, count);
                values.constants.shuffleMask(body.type(slot), body.detail(slot));
            }
            case SWITCH -> cases(body, slot);
            case INDIRECT_BRANCH -> {
                values.typed(operand(body, slot, 0)).put(", [");
                values.typedOperands(body, slot, 1, count).put(']');
            }
            case LANDING_PAD -> landingPad(body, slot, head);
            case FUNCLET_PAD -> within(body, slot, count);
            case CATCH_SWITCH -> {
                int handlerLimit = Head.hasUnwindTarget(head) ? count - 1 : count;
                within(body, slot, handlerLimit);
                unwind(operand(body, slot, handlerLimit));
            }
            case CATCH_RETURN -> {
                from(body, slot).put(TO);
                values.typed(operand(body, slot, 1));
            }
            case CLEANUP_RETURN -> {
                from(body, slot);
                unwind(operand(body, slot, 1));
            }
        }
    }

    /** Writes the type once, unless the two operands wrongly differ in it. */
    private void pair(Body body, int slot) {
        int left = operand(body, slot, 0);
        int right = operand(body, slot, 1);
        values.typed(left).comma();
        if (body.typeOf(left) == body.typeOf(right)) {
            values.value(right);
        } else {
            values.typed(right);
        }
    }

    private void memoryAccess(Body body, int slot, int head) {
        values.typedOperands(body, slot, 0, body.operandCount(slot));
        if (Head.ordering(head) != AtomicOrdering.NOT_ATOMIC) {
            ordering(body, slot, head);
        }
        alignment(head);
    }

    private void ordering(Body body, int slot, int head) {
        if (body.detail(slot) != 0) {
            values.spellings.quoted(out.put(" syncscope("), body.detail(slot));
            out.put(')');
        }
        out.put(' ').put(Head.ordering(head).keyword());
        if (Head.is(head, Opcode.CMPXCHG)) {
            out.put(' ').put(Head.failureOrdering(head).keyword());
        }
    }

    private void alignment(int head) {
        if (Head.alignment(head) != Head.NO_ALIGNMENT) {
            out.put(ALIGN).number(1L << Head.alignment(head));
        }
    }

    private void alloca(Body body, int slot, int head) {
        values.type(body.detail(slot));
        ConstantPool constants = module.constants();
        int count = operand(body, slot, 0);
        if (!constants.is(count, ConstantKind.INTEGER)
                || constants.type(count) != TypeTable.I32
                || constants.longValue(count) != 1) {
            out.comma();
            values.typed(count);
        }
        alignment(head);
        if (body.type(slot) != TypeTable.PTR) {
            Spellings.addressSpace(out.put(','), module.types().addressSpace(body.type(slot)));
        }
    }

    private void phi(Body body, int slot) {
        values.type(body.type(slot)).put(' ');
        for (int i = 0, count = body.operandCount(slot); i < count; i += 2) {
            (i == 0 ? out : out.comma()).put('[', ' ');
            values.value(body.operand(slot, i)).comma();
            values.value(operand(body, slot, i + 1)).put(' ', ']');
        }
    }

    private void member(Body body, int slot) {
        values.typedOperands(body, slot, 0, body.operandCount(slot));
        int indices = body.detail(slot);
        for (int i = 0; i < module.lists().length(indices); i++) {
            out.comma().number(Integer.toUnsignedLong(module.lists().word(indices, i)));
        }
    }

    private void cases(Body body, int slot) {
        int count = body.operandCount(slot);
        values.typedOperands(body, slot, 0, Math.min(2, count)).put(' ', '[');
        for (int i = 2; i < count; i += 2) {
            out.put(NEXT_CASE);
            values.typedOperands(body, slot, i, Math.min(i + 2, count));
        }
        out.put("\n  ]");
    }

    private void landingPad(Body body, int slot, int head) {
        values.type(body.type(slot));
        if (Head.has(head, InstructionFlag.CLEANUP)) {
            out.put(NEXT_CLAUSE).put("cleanup");
        }
        for (int i = 0; i < body.operandCount(slot); i++) {
            int clause = body.operand(slot, i);
            out.put(NEXT_CLAUSE).put(module.types().kind(body.typeOf(clause)) == TypeKind.ARRAY ? "filter " : "catch ");
            values.typed(clause);
        }
    }

    private void within(Body body, int slot, int operandLimit) {
        out.put("within ");
        values.value(operand(body, slot, 0)).put(' ', '[');
        values.typedOperands(body, slot, 1, operandLimit).put(']');
    }

    private TextBuffer from(Body body, int slot) {
        out.put("from ");
        return values.value(operand(body, slot, 0));
    }

    private void unwind(int target) {
        out.put(" unwind ");
        if (target == Ref.NONE) {
            out.put("to caller");
        } else {
            values.typed(target);
        }
    }

    /** Returns an operand, or {@link Ref#NONE} if a half-built instruction lacks it. */
    static int operand(Body body, int slot, int index) {
        return index >= 0 && index < body.operandCount(slot) ? body.operand(slot, index) : Ref.NONE;
    }
}
