package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.cfg.FlowGraph;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;

/** Each instruction of exception handling, and the edges that lead to a pad. */
final class ExceptionChecks extends Checks {
    enum Fault implements Rule {
        MISSING_PERSONALITY,
        PAD_POSITION,
        PAD_PREDECESSOR,
        PAD_PARENT,
        UNWIND_TARGET,
        UNWIND_NESTING,
        EXCEPTION_TYPE,
        LANDINGPAD_CLAUSE,
        CATCHSWITCH_HANDLER,
        FUNCLET_RETURN
    }

    private int exceptionType;
    private int firstWithType;
    private boolean sawFunclet;
    private boolean lacksPersonality;

    ExceptionChecks(Cursor cursor) {
        super(cursor);
    }

    void beginBody() {
        exceptionType = TypeTable.NONE;
        sawFunclet = false;
        lacksPersonality = false;
    }

    boolean sawFunclet() {
        return sawFunclet;
    }

    void checkInvoke(Body body, int invoke) {
        int target = Pads.unwindTarget(body, invoke);
        if (!body.opcode(Ref.index(target)).isExceptionPad()) {
            reportTarget(body, invoke, "'landingpad', 'catchswitch' or 'cleanuppad'");
        }
    }

    void checkResume(Body body, int resume) {
        requirePersonality(body, resume);
        checkExceptionType(resume, body.typeOf(body.operand(resume, 0)));
    }

    void checkLandingPad(Body body, int pad) {
        checkPad(body, pad);
        checkExceptionType(pad, body.type(pad));
        if (body.operandCount(pad) == 0 && !Head.has(body.head(pad), InstructionFlag.CLEANUP)) {
            report.here(Fault.LANDINGPAD_CLAUSE, "a 'landingpad' needs 'cleanup', or a 'catch' or 'filter' clause");
        }
        for (int i = 0; i < body.operandCount(pad); i++) {
            int clause = body.operand(pad, i);
            int type = body.typeOf(clause);
            if (types.kind(type) != TypeKind.ARRAY
                    ? !types.isPointer(type) || !Ref.isConstant(clause)
                    : !isFilter(clause, type)) {
                report.here(
                        Fault.LANDINGPAD_CLAUSE,
                        "clause " + (i + 1) + " must catch a constant pointer or filter an array of them, but has type "
                                + typeText(type));
            }
        }
    }

    /** LLVM keeps an array of plain numbers in a form that it does not take for a filter. */
    private boolean isFilter(int clause, int type) {
        int element = types.element(type);
        boolean isData = (element >= TypeTable.HALF && element <= TypeTable.DOUBLE)
                || (element >= TypeTable.I8 && element <= TypeTable.I64);
        if (!constants.is(clause, ConstantKind.AGGREGATE)) {
            return constants.is(clause, ConstantKind.ZERO);
        }
        for (int i = 0; i < constants.operandCount(clause); i++) {
            isData &= constants.isNumber(constants.operand(clause, i));
        }
        return !isData;
    }

    /** Checks a {@code catchswitch}, a {@code catchpad} or a {@code cleanuppad}. */
    void checkNestedPad(Body body, int pad) {
        sawFunclet = true;
        int parent = Pads.parent(body, Ref.instruction(pad));
        boolean isCatch = body.opcode(pad) == Opcode.CATCHPAD;
        if (isCatch
                ? !body.isOpcode(parent, Opcode.CATCHSWITCH)
                : parent != Ref.NONE && !Pads.isFunclet(body, parent)) {
            report.here(
                    Fault.PAD_PARENT,
                    opcodeText(pad) + " must be within "
                            + (isCatch ? "a 'catchswitch'" : "'none', a 'catchpad' or a 'cleanuppad'") + ", not "
                            + valueText(body.operand(pad, 0)));
            return;
        }
        checkPad(body, pad);
        if (body.opcode(pad) == Opcode.CATCHSWITCH) {
            checkHandlers(body, pad);
            checkFuncletUnwind(body, pad);
        }
    }

    /** Checks a {@code catchret} or a {@code cleanupret}. */
    void checkReturn(Body body, int slot) {
        Opcode expected = body.opcode(slot) == Opcode.CATCHRET ? Opcode.CATCHPAD : Opcode.CLEANUPPAD;
        if (!body.isOpcode(body.operand(slot, 0), expected)) {
            report.here(
                    Fault.FUNCLET_RETURN,
                    opcodeText(slot) + " must leave a " + quoted(expected) + ", not "
                            + valueText(body.operand(slot, 0)));
        }
        checkFuncletUnwind(body, slot);
    }

    private void checkFuncletUnwind(Body body, int terminator) {
        int target = Pads.unwindTarget(body, terminator);
        if (target != Ref.NONE && !Pads.hasParent(body, target)) {
            reportTarget(body, terminator, "'catchswitch' or 'cleanuppad'");
        }
    }

    private void reportTarget(Body body, int terminator, String pads) {
        report.here(
                        Fault.UNWIND_TARGET,
                        opcodeText(terminator) + " unwinds to " + blockText(Pads.unwindBlock(body, terminator))
                                + ", which must start with " + pads)
                .noteAtValue(Pads.unwindTarget(body, terminator), "it starts with this");
    }

    private void checkHandlers(Body body, int catchSwitch) {
        int handlers = body.successorCount(catchSwitch) - (Head.hasUnwindTarget(body.head(catchSwitch)) ? 1 : 0);
        if (handlers == 0) {
            report.here(Fault.CATCHSWITCH_HANDLER, "a 'catchswitch' needs at least one handler");
        }
        for (int i = 0; i < handlers; i++) {
            int handler = body.successor(catchSwitch, i);
            if (!body.isOpcode(Pads.opening(body, handler), Opcode.CATCHPAD)) {
                report.here(
                        Fault.CATCHSWITCH_HANDLER, "the handler " + blockText(handler) + " must start with 'catchpad'");
            }
        }
    }

    private void requirePersonality(Body body, int slot) {
        if (body.function().personality == Ref.NONE && !lacksPersonality) {
            lacksPersonality = true;
            report.here(Fault.MISSING_PERSONALITY, opcodeText(slot) + " needs a function with a 'personality'")
                    .noteAtValue(body.function().ref(), "this one has none");
        }
    }

    private void checkExceptionType(int slot, int type) {
        if (exceptionType == TypeTable.NONE) {
            exceptionType = type;
            firstWithType = slot;
        } else if (type != exceptionType) {
            report.here(
                            Fault.EXCEPTION_TYPE,
                            "the exceptions of this function have type " + typeText(exceptionType) + ", not "
                                    + typeText(type))
                    .noteAt(firstWithType, "this gave them that type");
        }
    }

    private void checkPad(Body body, int pad) {
        requirePersonality(body, pad);
        int block = body.layout().blockOf(pad);
        if (block == body.layout().firstBlock()) {
            report.here(
                    Fault.PAD_POSITION,
                    opcodeText(pad) + " cannot be in the entry block, since nothing unwinds to that");
        } else if (Pads.opening(body, block) != Ref.instruction(pad)) {
            report.here(Fault.PAD_POSITION, "only phis may come before " + opcodeText(pad) + " in its block");
        } else {
            FlowGraph graph = cursor.graph();
            for (int i = 0; i < graph.predecessorCount(block); i++) {
                int from = graph.predecessor(block, i);
                if (i == 0 || from != graph.predecessor(block, i - 1)) {
                    checkEdge(body, body.layout().terminator(from), pad, block);
                }
            }
        }
    }

    private void checkEdge(Body body, int terminator, int pad, int block) {
        Opcode source = body.opcode(terminator);
        boolean unwinds = Pads.unwindBlock(body, terminator) == block;
        boolean isInvokeEdge = source == Opcode.INVOKE && unwinds && body.successor(terminator, 0) != block;
        String need = switch (body.opcode(pad)) {
            case LANDINGPAD -> isInvokeEdge ? null : "the unwind edge of an 'invoke'";
            case CATCHPAD ->
                Ref.instruction(terminator) == body.operand(pad, 0) && !unwinds
                        ? null
                        : "its own 'catchswitch', as a handler";
            default ->
                isInvokeEdge || source == Opcode.CLEANUPRET || source == Opcode.CATCHSWITCH ? null : "an unwind edge";
        };
        if (need != null) {
            report.here(
                            Fault.PAD_PREDECESSOR,
                            "a block that starts with " + opcodeText(pad) + " can only be entered by " + need)
                    .noteAt(terminator, "this enters it otherwise");
        } else if (body.opcode(pad) == Opcode.CLEANUPPAD || body.opcode(pad) == Opcode.CATCHSWITCH) {
            checkNesting(body, terminator, Ref.instruction(pad));
        }
    }

    /** An exception leaves any number of pads, and then enters just one. */
    private void checkNesting(Body body, int terminator, int pad) {
        Opcode source = body.opcode(terminator);
        if (source == Opcode.INVOKE
                && facts.isReservedFunction(body.callee(terminator))
                && Calls.has(body, terminator, AttributeKind.NOUNWIND)) {
            return;
        }
        int from = source == Opcode.INVOKE
                ? Calls.bundleOperand(body, terminator, BundleTag.FUNCLET)
                : source == Opcode.CLEANUPRET ? body.operand(terminator, 0) : Ref.instruction(terminator);
        int parent = Pads.parent(body, pad);
        String fault =
                source == Opcode.CLEANUPRET && from == parent ? "lies within the cleanup that is being left" : null;
        for (int steps = body.layout().blockCount(); fault == null && (from != parent || from == pad); steps--) {
            if (from == pad) {
                fault = "would handle an exception that is raised within it";
            } else if (steps < 0 || !Pads.hasParent(body, from)) {
                fault = "lies within a pad that the exception is not raised in";
            } else {
                from = Pads.parent(body, from);
            }
        }
        if (fault != null) {
            report.here(Fault.UNWIND_NESTING, "this " + opcodeText(Ref.index(pad)) + " " + fault)
                    .noteAt(terminator, "this unwinds to it");
        }
    }
}
