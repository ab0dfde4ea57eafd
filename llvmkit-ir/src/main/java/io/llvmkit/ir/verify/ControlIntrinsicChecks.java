package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The intrinsics that depend on their function, its frame, or their place in its control flow. */
final class ControlIntrinsicChecks extends IntrinsicFamilyChecks {
    enum Fault implements Rule {
        INTRINSIC_BUNDLE
    }

    /** The personalities whose handlers are funclets. */
    private static final Set<String> SCOPED_PERSONALITIES = Set.of(
            "__CxxFrameHandler3",
            "_except_handler3",
            "_except_handler4",
            "__C_specific_handler",
            "ProcessCLRException",
            "__gxx_wasm_personality_v0");

    /** The blocks of the current body that belong to a funclet, once a call has needed them. */
    private @Nullable BitSet funcletBlocks;

    ControlIntrinsicChecks(Cursor cursor) {
        super(cursor);
    }

    @Override
    void endBody() {
        funcletBlocks = null;
    }

    @Override
    void check(IntrinsicGroup group) {
        switch (group) {
            case COROUTINE_ID ->
                demandArgument(
                        isNull(origin(3)) || isConstantAggregate(origin(3)),
                        3,
                        "null, or a constant global that holds a struct or an array,");
            case TRAMPOLINE -> demandArgument(globals.asFunction(origin(1)) != null, 1, "a function");
            case RELOCATION -> demandArgument(isString(argument(0)), 0, "a metadata string");
            case VA_START ->
                demand(
                        types.isVarArgs(body().function().valueType),
                        Common.INTRINSIC_CALLER,
                        "needs a function whose parameters end in '...'");
            case LOCAL_ESCAPE -> checkEscape();
            case LOCAL_RECOVER -> {
                FunctionData parent = globals.asFunction(origin(0));
                if (demandArgument(
                        parent != null && !parent.isDeclaration(), 0, "a function that this module defines")) {
                    facts.escapedLocals.recover(origin(0), immediate(2));
                }
            }
            case CAUGHT_EXCEPTION -> demandArgument(body().isOpcode(argument(0), Opcode.CATCHPAD), 0, "a 'catchpad'");
            case GUARD -> checkState();
            case DEOPTIMIZE -> checkDeoptimize();
            case PATCH_POINT ->
                demandType(
                        Head.callingConvention(body().head(cursor.slot)) != CallingConvention.ANYREG.number()
                                || (type(RESULT) > TypeTable.TOKEN
                                        && !types.kind(type(RESULT)).isAggregate()),
                        RESULT,
                        "a type that fits a register, for 'anyregcc',");
            case CALLBR_LANDING -> checkLanding();
            case RUNTIME_CALL ->
                demand(
                        hasBundle(BundleTag.FUNCLET) || !funcletBlocks().get(block()),
                        Fault.INTRINSIC_BUNDLE,
                        "may become a real call, so inside a funclet it needs a \"funclet\" bundle");
            default -> {}
        }
    }

    private boolean isNull(int value) {
        return constants.isZero(value) && types.isPointer(constants.type(value));
    }

    private boolean isConstantAggregate(int pointer) {
        if (Ref.kind(pointer) != Ref.GLOBAL
                || !(globals.get(pointer) instanceof VariableData variable)
                || !variable.constant
                || variable.externallyInitialized
                || facts.isInterposable(variable)
                || !constants.is(variable.initializer, ConstantKind.AGGREGATE)) {
            return false;
        }
        return types.kind(variable.valueType) == TypeKind.STRUCT
                || (types.kind(variable.valueType) == TypeKind.ARRAY && !isPackedData(variable.initializer));
    }

    /** LLVM keeps an array of plain numbers in a form of its own, which does not count here. */
    private boolean isPackedData(int array) {
        int element = types.element(constants.type(array));
        boolean isPacked = (element >= TypeTable.I8 && element <= TypeTable.I64)
                || (element >= TypeTable.HALF && element <= TypeTable.DOUBLE);
        for (int i = 0; isPacked && i < constants.operandCount(array); i++) {
            isPacked = constants.isNumber(constants.operand(array, i));
        }
        return isPacked;
    }

    private void checkEscape() {
        Body body = body();
        int entry = body.layout().firstBlock();
        if (!demand(block() == entry, Common.INTRINSIC_POSITION, "must be in the entry block")
                || !demand(
                        facts.escapedLocals.escape(body.function().ref(), argumentCount()),
                        Common.INTRINSIC_POSITION,
                        "can be called only once in a function")) {
            return;
        }
        for (int i = 0; i < argumentCount(); i++) {
            int local = origin(i);
            int slot = Ref.index(local);
            demandArgument(
                    isNull(argument(i))
                            || (body.isOpcode(local, Opcode.ALLOCA)
                                    && isInteger(body.operand(slot, 0))
                                    && body.layout().blockOf(slot) == entry
                                    && !Head.has(body.head(slot), InstructionFlag.INALLOCA)),
                    i,
                    "null, or an 'alloca' of a constant size in the entry block,");
        }
    }

    private void checkState() {
        demand(hasBundle(BundleTag.DEOPT), Fault.INTRINSIC_BUNDLE, "needs a \"deopt\" bundle");
    }

    private void checkDeoptimize() {
        Body body = body();
        checkState();
        int next = body.layout().nextInstruction(cursor.slot);
        if (demandType(
                type(RESULT) == types.result(body.function().valueType), RESULT, "the type that its caller returns")) {
            demand(
                    next != Body.NONE
                            && Head.is(body.head(next), Opcode.RET)
                            && (body.operandCount(next) == 0 || body.operand(next, 0) == Ref.instruction(cursor.slot)),
                    Common.INTRINSIC_POSITION,
                    "must be followed by a 'ret' of its result");
        }
    }

    private void checkLanding() {
        Body body = body();
        if (!demandArgument(body.isOpcode(argument(0), Opcode.CALLBR), 0, "a 'callbr'")) {
            return;
        }
        int branch = Ref.index(argument(0));
        boolean isTarget = false;
        for (int i = 1; i < body.successorCount(branch); i++) {
            isTarget |= body.successor(branch, i) == block();
        }
        demand(
                isTarget
                        && cursor.onlyPredecessor(block()) != Body.NONE
                        && body.layout().firstInstruction(block()) == cursor.slot,
                Common.INTRINSIC_POSITION,
                "must come first in an indirect target of its 'callbr', which nothing else leads to");
    }

    private boolean hasBundle(BundleTag tag) {
        return Calls.bundleStart(body(), cursor.slot, tag) >= 0;
    }

    private int block() {
        return body().layout().blockOf(cursor.slot);
    }

    private BitSet funcletBlocks() {
        if (funcletBlocks == null) {
            FunctionData personality =
                    globals.asFunction(PointerOrigins.CASTS.strip(module, null, body().function().personality));
            boolean isScoped = personality != null && SCOPED_PERSONALITIES.contains(strings.text(personality.name()));
            funcletBlocks = isScoped ? findFuncletBlocks(body()) : new BitSet();
        }
        return funcletBlocks;
    }

    /** Floods the blocks from the entry. A pad decides for its own block, and {@code catchret} goes back to its parent's. */
    private static BitSet findFuncletBlocks(Body body) {
        var inside = new BitSet();
        var outside = new BitSet();
        var pending = IntArrayList.of(body.layout().firstBlock() << 1);
        while (!pending.isEmpty()) {
            int entry = pending.popInt();
            int block = entry >> 1;
            int opening = Pads.opening(body, block);
            boolean isInside = Pads.isFunclet(body, opening)
                    || ((entry & 1) != 0
                            && !body.isOpcode(opening, Opcode.CATCHSWITCH)
                            && !body.isOpcode(opening, Opcode.LANDINGPAD));
            BitSet seen = isInside ? inside : outside;
            if (seen.get(block)) {
                continue;
            }
            seen.set(block);
            int last = body.layout().terminator(block);
            if (Head.is(body.head(last), Opcode.CATCHRET) && Pads.hasParent(body, body.operand(last, 0))) {
                int dispatch = body.operand(Ref.index(body.operand(last, 0)), 0);
                isInside = Pads.hasParent(body, dispatch) && Pads.isFunclet(body, body.operand(Ref.index(dispatch), 0));
            }
            for (int i = 0; i < body.successorCount(last); i++) {
                pending.push(body.successor(last, i) << 1 | (isInside ? 1 : 0));
            }
        }
        return inside;
    }
}
