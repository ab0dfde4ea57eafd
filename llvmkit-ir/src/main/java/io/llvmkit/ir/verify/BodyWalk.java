package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.Opcode;

/** Takes the checks through one body, in a single pass. Only funclets and rarer things still cost a second one. */
final class BodyWalk extends Checks {
    private final StructureChecks structure = new StructureChecks(cursor);
    private final DominanceChecks dominance = new DominanceChecks(cursor);
    private final AvailableValues values = new AvailableValues(cursor);
    private final PhiChecks phis = new PhiChecks(cursor, values);
    private final ExceptionChecks exceptions = new ExceptionChecks(cursor);
    private final BundleChecks bundles = new BundleChecks(cursor);
    private final InlineAsmChecks assembly = new InlineAsmChecks(cursor);
    private final CallChecks calls;
    private final KnownForms forms;
    private final ArgumentUseChecks argumentUses;
    private final StorageChecks storage;
    private final ConstantChecks constantOperands;
    private final IntrinsicUseChecks intrinsicUses;
    private final MetadataChecks metadata;
    private final IntrinsicCallChecks intrinsicCalls;
    private int parameterCount;
    private boolean sawConvergenceToken;

    BodyWalk(ModuleWalk walk) {
        super(walk.cursor);
        calls = new CallChecks(cursor, walk.attributeLists);
        forms = new KnownForms(cursor, values, phis, calls);
        argumentUses = new ArgumentUseChecks(cursor);
        storage = walk.storage;
        constantOperands = walk.constantOperands;
        intrinsicUses = walk.intrinsicUses;
        metadata = walk.metadata;
        intrinsicCalls = walk.intrinsicCalls;
    }

    void check(Body body) {
        int errors = report.errorCount();
        if (!structure.checkBlocks(body)) {
            return;
        }
        parameterCount = types.parameterCount(body.function().valueType);
        sawConvergenceToken = false;
        values.beginBody(body);
        forms.beginBody(body);
        phis.beginBody();
        exceptions.beginBody();
        metadata.beginBody(body);
        checkEntries(body);
        cursor.slot = NONE;
        argumentUses.endBody(body);
        if (exceptions.sawFunclet() && errors == report.errorCount()) {
            new FuncletChecks(cursor).check();
        }
        if (sawConvergenceToken && errors == report.errorCount()) {
            new ConvergenceChecks(cursor).check();
        }
        metadata.endBody();
        intrinsicCalls.endBody();
    }

    @NotInlined
    private void checkEntries(Body body) {
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != NONE; block = layout.nextBlock(block)) {
            checkBlock(body, block);
        }
    }

    private void checkBlock(Body body, int block) {
        values.beginBlock(block);
        for (int slot = body.layout().firstEntry(block);
                slot != NONE;
                slot = body.layout().nextEntry(slot)) {
            cursor.slot = slot;
            int head = body.head(slot);
            if (!Head.isInstruction(head)) {
                metadata.checkRecord(body, slot);
            } else if (Head.isCall(head)) {
                checkAnyCall(body, slot, head);
            } else if (Head.is(head, Opcode.PHI)
                    ? forms.isKnownPhi(body, slot, head)
                    : forms.isKnown(body, slot, head)) {
                values.define(slot, body.type(slot));
                metadata.checkInstruction(body, slot);
            } else {
                checkAfresh(body, slot, head, checkOperands(body, slot, head));
            }
        }
    }

    /** Applies every other rule to an instruction whose operands have been checked. */
    private void checkAfresh(Body body, int slot, int head, boolean hasOperands) {
        if (hasOperands && structure.checkTypes(body, slot)) {
            checkByOpcode(body, slot, head);
            metadata.checkInstruction(body, slot);
        }
        if (Head.isTerminator(head)) {
            structure.checkTerminator(body, slot);
        }
        // Some faults are reported only once, so after any error an instruction that seems valid may not be.
        forms.settle(body, slot, head, report.errorCount() == 0);
        define(body, slot, head);
    }

    /** Applies to a call of a known form just the rules that look past that. */
    private void checkAnyCall(Body body, int call, int head) {
        if (!forms.isKnownCall(body, call, head)) {
            // Often only a constant is new, such as the callee.
            boolean hasOperands = checkOperands(body, call, head);
            if (report.faultCount() != 0 || !forms.isKnownCall(body, call, head)) {
                checkAfresh(body, call, head, hasOperands);
                return;
            }
        }
        if (facts.isReservedFunction(body.callee(call))) {
            checkKnownIntrinsic(body, call);
        }
        if (Head.is(head, Opcode.INVOKE)) {
            exceptions.checkInvoke(body, call);
        }
        metadata.checkInstruction(body, call);
        define(body, call, head);
    }

    private void checkKnownIntrinsic(Body body, int call) {
        for (int i = 0; i < body.argumentCount(call); i++) {
            if (Ref.isNode(body.argument(call, i))) {
                metadata.checkOperand(body, call, body.argument(call, i));
            }
        }
        int errors = report.errorCount();
        calls.checkDemands(body, call);
        if (errors == report.errorCount()) {
            checkIntrinsic(body, call);
        }
    }

    @Inline
    private void define(Body body, int slot, int head) {
        if (!Head.isTerminator(head)) {
            values.define(slot, body.type(slot));
        } else if (Head.is(head, Opcode.INVOKE) && report.errorCount() == 0) {
            values.defineResult(body, slot);
        }
    }

    /** Returns whether all the operands of an instruction exist. */
    private boolean checkOperands(Body body, int slot, int head) {
        boolean isPhi = Head.is(head, Opcode.PHI);
        int count = body.operandCount(slot);
        int index = 0;
        while (index < count
                && ((!isPhi && values.typeOf(body.operand(slot, index)) > TypeTable.VOID)
                        || checkOperand(body, slot, index))) {
            index++;
        }
        return index == count;
    }

    /** Returns whether an operand exists. */
    private boolean checkOperand(Body body, int slot, int index) {
        int operand = body.operand(slot, index);
        if (Ref.kind(operand) == Ref.INSTRUCTION) {
            return checkDistantValue(body, slot, index, Ref.index(operand));
        }
        if (Ref.isConstant(operand)) {
            if (!isCalledThere(body, slot, index)) {
                checkConstant(operand);
            }
        } else if (Ref.isMetadata(operand)) {
            metadata.checkOperand(body, slot, operand);
        } else if (Ref.kind(operand) == Ref.BLOCK
                ? !body.layout().isPlaced(Ref.index(operand))
                : operand == Ref.NONE || Ref.index(operand) >= parameterCount) {
            structure.reportDangling(
                    index, Ref.kind(operand) == Ref.BLOCK ? "a block that is not in the function" : "missing");
            return false;
        }
        return true;
    }

    private void checkConstant(int constant) {
        constantOperands.check(constant);
        if (constantOperands.isKnownGood(constant) && !calls.demandsOfCallers(constant)) {
            int type = module.typeOf(constant);
            // No intrinsic takes a constant of this type.
            if (type != TypeTable.X86_AMX) {
                values.admit(constant, type);
            }
        }
    }

    private boolean checkDistantValue(Body body, int user, int operand, int definition) {
        int home = body.layout().blockOf(definition);
        if (home == NONE || !body.layout().isPlaced(home) || !body.isInstruction(definition)) {
            structure.reportDangling(operand, "a value that was never defined, or is in no block of the function");
            return false;
        }
        if (body.type(definition) == TypeTable.VOID) {
            structure.reportVoidOperand(definition);
            return false;
        }
        dominance.checkUse(body, user, operand, definition);
        return true;
    }

    /** Returns whether an operand is an intrinsic or inline assembly in a place where no address of it is needed. */
    private boolean isCalledThere(Body body, int slot, int index) {
        int operand = body.operand(slot, index);
        if (!Head.isCall(body.head(slot))) {
            return false;
        }
        return facts.isReservedFunction(operand)
                ? index == 0 || index == Calls.bundleStart(body, slot, BundleTag.CLANG_ARC_ATTACHEDCALL)
                : index == 0 && constants.is(operand, ConstantKind.INLINE_ASM);
    }

    private void checkByOpcode(Body body, int slot, int head) {
        switch (Head.opcode(head)) {
            case LOAD, STORE, CMPXCHG, ATOMICRMW -> storage.checkAlignment(Head.alignment(head));
            case CALL, INVOKE, CALLBR -> checkCall(body, slot, head);
            case PHI -> phis.check(body, slot);
            case ALLOCA -> {
                storage.checkAlloca(body, slot);
                argumentUses.checkAlloca(body, slot);
            }
            case PTRTOADDR -> constantOperands.checkAddressWidth(body.typeOf(body.operand(slot, 0)), body.type(slot));
            case LANDINGPAD -> exceptions.checkLandingPad(body, slot);
            case RESUME -> exceptions.checkResume(body, slot);
            case CATCHSWITCH, CATCHPAD, CLEANUPPAD -> exceptions.checkNestedPad(body, slot);
            case CATCHRET, CLEANUPRET -> exceptions.checkReturn(body, slot);
            default -> {}
        }
    }

    private void checkCall(Body body, int call, int head) {
        int errors = report.errorCount();
        if (Head.is(head, Opcode.CALLBR)) {
            assembly.checkCallBranch(body, call);
        } else {
            calls.check(body, call);
            if (body.bundles(call) != 0) {
                bundles.check(body, call);
            }
        }
        int callee = body.callee(call);
        FunctionData reserved = facts.isReservedFunction(callee) ? globals.asFunction(callee) : null;
        if (reserved != null) {
            if (intrinsicUses.checkCall(body, call, reserved) && errors == report.errorCount()) {
                checkIntrinsic(body, call);
            }
        } else if (constants.is(callee, ConstantKind.INLINE_ASM)) {
            assembly.checkCall(body, call);
        }
        if (Head.is(head, Opcode.INVOKE)) {
            exceptions.checkInvoke(body, call);
        }
    }

    @Inline
    private void checkIntrinsic(Body body, int call) {
        Intrinsic intrinsic = facts.intrinsicOf(body.callee(call));
        if (intrinsic != null) {
            sawConvergenceToken |= body.type(call) == TypeTable.TOKEN && ConvergenceChecks.makesToken(intrinsic);
            intrinsicCalls.checkCall(body, call);
        }
    }
}
