package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.COMMA;
import static io.llvmkit.ir.internal.print.Token.NOTHING;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.ir.type.TypeKind;

/** Writes instructions and debug records, each after a lead and without a newline. The body must have been entered. */
final class InstructionPrinter {
    private static final Token TO = Token.of(" to ");
    private static final Token VOID = Token.of("void");
    private static final Token LOCATION = Token.of(", !dbg ");
    private static final Token FIRST_INCOMING = Token.of(" [ ");
    private static final Token NEXT_INCOMING = Token.of(" ], [ ");
    private static final Token LAST_INCOMING = Token.of(" ]");
    private static final Token NEXT_CASE = Token.of("\n    ");
    private static final Token CLEANUP = Token.of("\n          cleanup");
    private static final Token CATCH = Token.of("\n          catch ");
    private static final Token FILTER = Token.of("\n          filter ");

    private final ValuePrinter values;
    private final TypePrinter types;
    private final TextBuffer out;
    private final ModuleStore module;
    private final CallPrinter calls;

    /** The count that an {@code alloca} leaves out, once it has been met. */
    private int impliedCount = -1;

    InstructionPrinter(ValuePrinter values) {
        this.values = values;
        types = values.types;
        out = values.out;
        module = values.module;
        calls = new CallPrinter(values);
    }

    /** Writes whatever a slot holds. */
    void print(Token lead, Body body, int slot) {
        int head = body.head(slot);
        if (Head.isDebugRecord(head)) {
            out.put(lead, HeadText.of(head).words);
            recordOperands(body, slot);
        } else if (Head.isInstruction(head)) {
            instruction(lead, body, slot);
        } else if (head == Head.ARGUMENT_LIST) {
            values.metadata(lead, Ref.of(Ref.ARGUMENT_LIST, slot));
        } else {
            values.value(lead, Ref.instruction(slot)).put(" = <not defined>");
        }
    }

    void instruction(Token lead, Body body, int slot) {
        HeadText text = HeadText.of(body.head(slot));
        if (body.type(slot) == TypeTable.VOID) {
            out.put(lead, text.words);
        } else {
            values.definition(lead, slot, text.words);
        }
        operands(body, slot, text);
        if (body.location(slot) != Ref.NONE) {
            values.metadata(LOCATION, body.location(slot));
        }
        if (body.attachments(slot) != AttachmentTable.EMPTY) {
            values.sharedAttachments(body.attachments(slot));
        }
        calls.trailingComment(body, slot);
    }

    private void recordOperands(Body body, int slot) {
        Token separator = NOTHING;
        for (int i = 0; i < body.operandCount(slot); i++) {
            recordOperand(separator, body.operand(slot, i));
            separator = COMMA;
        }
        recordOperand(separator, body.location(slot)).put(')');
    }

    /** Only a record that was made from a faulty call of a debug intrinsic lacks an operand. */
    private TextBuffer recordOperand(Token lead, int metadata) {
        return metadata != Ref.NONE
                ? values.metadata(lead, metadata)
                : out.put(lead).put("(null)");
    }

    private void operands(Body body, int slot, HeadText text) {
        int head = text.head;
        int count = body.operandCount(slot);
        switch (text.shape) {
            case CALL, INVOKE, CALL_BRANCH -> calls.print(body, slot);
            case LOAD -> {
                types.print(NOTHING, body.type(slot));
                values.typed(COMMA, operand(body, slot, 0));
                access(body, slot, text);
            }
            case STORE -> {
                values.typed(NOTHING, operand(body, slot, 0));
                values.typed(COMMA, operand(body, slot, 1));
                access(body, slot, text);
            }
            case COMPARE_EXCHANGE, ATOMIC_RMW -> {
                values.typedOperands(NOTHING, body, slot, 0, count);
                access(body, slot, text);
            }
            case FENCE -> ordering(body, slot, head);
            case GET_ELEMENT_PTR -> {
                types.print(NOTHING, body.detail(slot));
                values.typedOperands(COMMA, body, slot, 0, count);
            }
            case ALLOCA -> alloca(body, slot, text.alignment);
            case BINARY, COMPARE -> pair(operand(body, slot, 0), operand(body, slot, 1));
            case CAST, VA_ARG -> {
                values.typed(NOTHING, operand(body, slot, 0));
                types.print(text.shape == Shape.CAST ? TO : COMMA, body.type(slot));
            }
            case PHI -> phi(body, slot);
            case RETURN, BRANCH, RESUME, UNREACHABLE, UNARY, SELECT, EXTRACT_ELEMENT, INSERT_ELEMENT, FREEZE -> {
                if (count == 0 && text.shape == Shape.RETURN) {
                    out.put(VOID);
                }
                values.typedOperands(NOTHING, body, slot, 0, count);
            }
            case EXTRACT_VALUE, INSERT_VALUE -> member(body, slot);
            case SHUFFLE_VECTOR -> shuffle(body, slot);
            case SWITCH -> cases(body, slot);
            case INDIRECT_BRANCH -> indirectBranch(body, slot);
            case LANDING_PAD -> landingPad(body, slot, head);
            case FUNCLET_PAD -> within(body, slot, count);
            case CATCH_SWITCH -> catchSwitch(body, slot, head);
            case CATCH_RETURN, CLEANUP_RETURN -> padReturn(body, slot, head);
        }
    }

    /** Writes the type once, unless the two operands wrongly differ in it. */
    private void pair(int left, int right) {
        values.typed(NOTHING, left);
        if (values.typeOf(left) == values.typeOf(right)) {
            values.value(COMMA, right);
        } else {
            values.typed(COMMA, right);
        }
    }

    /** Writes what follows the operands of a memory operation. */
    private void access(Body body, int slot, HeadText text) {
        if (text.isAtomic) {
            ordering(body, slot, text.head);
        }
        out.put(text.alignment);
    }

    private void shuffle(Body body, int slot) {
        values.typedOperands(NOTHING, body, slot, 0, body.operandCount(slot));
        values.constants.shuffleMask(body.type(slot), body.detail(slot));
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

    private void alloca(Body body, int slot, Token alignment) {
        types.print(NOTHING, body.detail(slot));
        int count = operand(body, slot, 0);
        if (count != impliedCount) {
            allocaCount(count);
        }
        out.put(alignment);
        if (body.type(slot) != TypeTable.PTR) {
            types.addressSpace(COMMA, module.types().addressSpace(body.type(slot)));
        }
    }

    private void allocaCount(int count) {
        ConstantPool constants = module.constants();
        if (constants.is(count, ConstantKind.INTEGER)
                && constants.type(count) == TypeTable.I32
                && constants.longValue(count) == 1) {
            impliedCount = count;
        } else {
            values.typed(COMMA, count);
        }
    }

    private void phi(Body body, int slot) {
        types.print(NOTHING, body.type(slot));
        Token separator = FIRST_INCOMING;
        for (int i = 0; i < body.operandCount(slot); i += 2) {
            values.value(separator, body.operand(slot, i));
            values.value(COMMA, operand(body, slot, i + 1));
            separator = NEXT_INCOMING;
        }
        out.put(body.operandCount(slot) == 0 ? Token.SPACE : LAST_INCOMING);
    }

    private void member(Body body, int slot) {
        values.typedOperands(NOTHING, body, slot, 0, body.operandCount(slot));
        int indices = body.detail(slot);
        for (int i = 0; i < module.lists().length(indices); i++) {
            out.number(NOTHING, COMMA, Integer.toUnsignedLong(module.lists().word(indices, i)));
        }
    }

    private void cases(Body body, int slot) {
        int count = body.operandCount(slot);
        values.typedOperands(NOTHING, body, slot, 0, Math.min(2, count)).put(" [");
        for (int i = 2; i < count; i += 2) {
            values.typedOperands(NEXT_CASE, body, slot, i, Math.min(i + 2, count));
        }
        out.put("\n  ]");
    }

    private void indirectBranch(Body body, int slot) {
        values.typed(NOTHING, operand(body, slot, 0)).put(", [");
        values.typedOperands(NOTHING, body, slot, 1, body.operandCount(slot)).put(']');
    }

    private void landingPad(Body body, int slot, int head) {
        types.print(NOTHING, body.type(slot));
        if (Head.has(head, InstructionFlag.CLEANUP)) {
            out.put(CLEANUP);
        }
        for (int i = 0; i < body.operandCount(slot); i++) {
            int clause = body.operand(slot, i);
            out.put(module.types().kind(body.typeOf(clause)) == TypeKind.ARRAY ? FILTER : CATCH);
            values.typed(NOTHING, clause);
        }
    }

    private void within(Body body, int slot, int operandLimit) {
        out.put("within ");
        values.value(NOTHING, operand(body, slot, 0)).put(" [");
        values.typedOperands(NOTHING, body, slot, 1, operandLimit).put(']');
    }

    private void catchSwitch(Body body, int slot, int head) {
        int handlerLimit = body.operandCount(slot) - (Head.hasUnwindTarget(head) ? 1 : 0);
        within(body, slot, handlerLimit);
        unwind(operand(body, slot, handlerLimit));
    }

    private void padReturn(Body body, int slot, int head) {
        out.put("from ");
        values.value(NOTHING, operand(body, slot, 0));
        if (Head.is(head, Opcode.CATCHRET)) {
            values.typed(TO, operand(body, slot, 1));
        } else {
            unwind(operand(body, slot, 1));
        }
    }

    @NotInlined
    private void unwind(int target) {
        out.put(" unwind ");
        if (target == Ref.NONE) {
            out.put("to caller");
        } else {
            values.typed(NOTHING, target);
        }
    }

    /** Returns an operand, or {@link Ref#NONE} if a half-built instruction lacks it. */
    static int operand(Body body, int slot, int index) {
        return index >= 0 && index < body.operandCount(slot) ? body.operand(slot, index) : Ref.NONE;
    }
}
