package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;
import java.util.Set;

/** The intrinsics of AArch64, NVPTX and AMDGPU that have rules beyond their signature. */
final class TargetIntrinsicChecks extends IntrinsicFamilyChecks {
    private static final Set<CallingConvention> CHAINS =
            Set.of(CallingConvention.AMDGPU_CS_CHAIN, CallingConvention.AMDGPU_CS_CHAIN_PRESERVE);
    private static final Set<CallingConvention> CHAIN_STARTERS = Set.of(
            CallingConvention.AMDGPU_CS,
            CallingConvention.AMDGPU_ES,
            CallingConvention.AMDGPU_GS,
            CallingConvention.AMDGPU_HS,
            CallingConvention.AMDGPU_LS,
            CallingConvention.AMDGPU_VS);

    // Address spaces of AMDGPU. Those past the last that it defines count as global.
    private static final int GLOBAL = 1;
    private static final int CONSTANT = 4;
    private static final int LAST_ADDRESS_SPACE = 9;

    /** The bits of a matrix's element, by format. */
    private static final int[] FORMAT_BITS = {8, 8, 6, 6, 4};

    TargetIntrinsicChecks(Cursor cursor) {
        super(cursor);
    }

    @Override
    void check(IntrinsicGroup group) {
        switch (group) {
            case AARCH64_PREFETCH, AARCH64_RANGE_PREFETCH -> {
                boolean isSingle = group == IntrinsicGroup.AARCH64_PREFETCH;
                for (int i = 1; i <= (isSingle ? 4 : 2); i++) {
                    demandAtMost(i, isSingle && i == 2 ? 3 : 1);
                }
            }
            case NVVM_REGISTER_COUNT -> demandImmediate(immediate(0) % 8 == 0, 0, "a multiple of 8");
            case AMDGPU_CHAIN -> checkChain();
            case AMDGPU_EXEC_FROM_INPUT -> demandArgument(isScalarParameter(0), 0, "an 'inreg' parameter");
            case AMDGPU_INACTIVE_LANES -> {
                checkCaller(CHAINS.contains(callerConvention()));
                demand(!isInRegister(1), Common.INTRINSIC_ATTRIBUTE, "cannot have 'inreg' on argument 2");
                demandArgument(
                        Ref.kind(argument(1)) == Ref.ARGUMENT && !isScalarParameter(1),
                        1,
                        "a parameter without 'inreg'");
            }
            case AMDGPU_WHOLE_WAVE -> checkWholeWave();
            case AMDGPU_PREFETCH -> {
                int space = types.addressSpace(type(0));
                demandType(
                        space <= GLOBAL || space == CONSTANT || space > LAST_ADDRESS_SPACE,
                        0,
                        "a flat, global or constant pointer");
            }
            case AMDGPU_MFMA -> {
                checkMatrix(0, 3, 1);
                checkMatrix(1, 4, 1);
            }
            case AMDGPU_WMMA -> {
                checkMatrix(1, 0, 2);
                checkMatrix(3, 2, 2);
            }
            case AMDGPU_COOPERATIVE -> {
                int last = argumentCount() - 1;
                demandType(types.addressSpace(type(0)) <= GLOBAL, 0, "a flat or global pointer");
                demandArgument(
                        hasCount(argument(last), 1) && isString(at(argument(last), 0)), last, "a tuple of one string");
            }
            default -> {}
        }
    }

    private void checkChain() {
        checkCaller(CHAINS.contains(callerConvention()) || CHAIN_STARTERS.contains(callerConvention()));
        demand(
                isInRegister(2) && !isInRegister(3),
                Common.INTRINSIC_ATTRIBUTE,
                "needs 'inreg' on argument 3, its scalar registers, and not on argument 4");
        Body body = body();
        int next = body.layout().nextInstruction(cursor.slot);
        demand(
                next != Body.NONE
                        && (Head.is(body.head(next), Opcode.UNREACHABLE)
                                || (Head.is(body.head(next), Opcode.CALL)
                                        && facts.isIntrinsic(body.callee(next), "llvm.amdgcn.unreachable"))),
                Common.INTRINSIC_POSITION,
                "never returns, so 'unreachable' must follow it");
    }

    /** The callee takes the mask of active lanes where the intrinsic takes the callee. */
    private void checkWholeWave() {
        FunctionData callee = globals.asFunction(argument(0));
        if (callee == null
                || callee.callingConvention != CallingConvention.AMDGPU_GFX_WHOLE_WAVE.number()
                || types.isVarArgs(callee.valueType)) {
            demandArgument(false, 0, "an 'amdgpu_gfx_whole_wave' function that is not variadic");
            return;
        }
        int type = callee.valueType;
        boolean fits = demandArgument(
                types.parameterCount(type) == argumentCount() && types.parameter(type, 0) == TypeTable.I1,
                0,
                "a function that takes an 'i1' and then the other arguments");
        for (int i = 1; fits && i < argumentCount(); i++) {
            demandType(type(i) == types.parameter(type, i), i, "the type of the callee's parameter");
            if (isInRegister(i) != attributes.has(attributes.parameterSet(callee.attributes, i), AttributeKind.INREG)) {
                fail(Common.INTRINSIC_ATTRIBUTE, "and its callee disagree about 'inreg' on argument " + (i + 1));
            }
        }
    }

    /** A matrix takes {@code scale} registers for each bit of its elements, and may have those of a wider format. */
    private void checkMatrix(int matrix, int format, int scale) {
        if (!demandAtMost(format, FORMAT_BITS.length - 1)) {
            return;
        }
        int type = type(matrix);
        int least = scale * FORMAT_BITS[(int) immediate(format)];
        int lanes = types.kind(type) == TypeKind.FIXED_VECTOR && types.element(type) == TypeTable.I32
                ? types.laneCount(type)
                : 0;
        if (lanes < least || lanes > 8 * scale || lanes % (2 * scale) != 0) {
            demandType(
                    false,
                    matrix,
                    "a vector of " + 4 * scale + ", " + 6 * scale + " or " + 8 * scale + " 'i32', and at least " + least
                            + " for its format,");
        }
    }

    private void checkCaller(boolean fits) {
        if (!fits) {
            fail(
                    Common.INTRINSIC_CALLER,
                    "cannot be called from a function with the convention " + quoted(callerConvention()));
        }
    }

    private CallingConvention callerConvention() {
        return new CallingConvention(body().function().callingConvention);
    }

    private boolean isInRegister(int index) {
        return Calls.argumentHas(body(), cursor.slot, index, AttributeKind.INREG);
    }

    private boolean isScalarParameter(int index) {
        return Calls.isParameterWith(body(), argument(index), AttributeKind.INREG);
    }
}
