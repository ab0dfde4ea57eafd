package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.ThreadLocalMode;

/** The intrinsics that access memory, make pointers, or state facts about either. */
final class MemoryIntrinsicChecks extends IntrinsicFamilyChecks {
    private final AliasScopeChecks scopes = new AliasScopeChecks(cursor);
    private final AssumptionChecks assumptions = new AssumptionChecks(cursor);

    MemoryIntrinsicChecks(Cursor cursor) {
        super(cursor);
    }

    @Override
    void check(IntrinsicGroup group) {
        switch (group) {
            case LIFETIME ->
                demandArgument(
                        body().isOpcode(argument(0), Opcode.ALLOCA) || constants.is(argument(0), ConstantKind.POISON),
                        0,
                        "an 'alloca' or 'poison'");
            case ASSUME -> {
                if (body().bundles(cursor.slot) != 0) {
                    demandArgument(isInteger(argument(0)) && immediate(0) == 1, 0, "'true', since it has bundles,");
                    assumptions.check(body(), cursor.slot);
                }
            }
            case SCOPE_DECLARATION -> {
                if (demandArgument(hasCount(argument(0), 1), 0, "a list of one alias scope")) {
                    scopes.checkScopes(argument(0));
                }
            }
            case INVARIANT_START -> demandImmediate(signed(0) >= -1, 0, "a size, or -1 for a variable one,");
            case ATOMIC_COPY -> checkElementWise(2);
            case ATOMIC_FILL -> checkElementWise(1);
            case PATTERN_FILL -> demandType(types.isSized(type(1)), 1, "a type with a size");
            case PREFETCH -> {
                demandAtMost(1, 1);
                demandAtMost(2, 3);
                demandAtMost(3, 1);
            }
            case POINTER_MASK -> {
                int pointer = types.scalar(type(0));
                if (demandType(types.isPointer(pointer), 0, "a pointer or a vector of them") && demandSameLanes(0, 1)) {
                    checkWidth(
                            types.scalar(type(1)),
                            1,
                            module.dataLayout().indexWidth(types.addressSpace(pointer)),
                            "the pointer's indices");
                }
            }
            case DYNAMIC_AREA_OFFSET ->
                checkWidth(
                        type(RESULT),
                        RESULT,
                        module.dataLayout().pointerWidth(module.dataLayout().allocaAddressSpace()),
                        "a pointer to the stack");
            case THREAD_POINTER ->
                demandType(
                        types.addressSpace(type(RESULT)) == module.dataLayout().globalsAddressSpace(),
                        RESULT,
                        "a pointer into the address space of globals");
            case THREAD_LOCAL_ADDRESS ->
                demandArgument(
                        Ref.kind(argument(0)) == Ref.GLOBAL
                                && globals.get(argument(0)).threadLocal != ThreadLocalMode.NONE,
                        0,
                        "a 'thread_local' global");
            case STACK_PROTECTOR -> demandArgument(body().isOpcode(origin(1), Opcode.ALLOCA), 1, "an 'alloca'");
            case TYPED_FIRST_POINTER ->
                demand(
                        Calls.argumentHas(body(), cursor.slot, 0, AttributeKind.ELEMENTTYPE),
                        Common.INTRINSIC_ATTRIBUTE,
                        "needs 'elementtype' on argument 1");
            case TYPED_SECOND_POINTER ->
                demand(
                        attributes.has(argumentSet(1), AttributeKind.ELEMENTTYPE),
                        Common.INTRINSIC_ATTRIBUTE,
                        "needs 'elementtype' on argument 2");
            default -> {}
        }
    }

    private void checkWidth(int type, int index, int width, String model) {
        if (!types.isInteger(type) || types.width(type) != width) {
            demandType(false, index, "the " + width + " bits of " + model);
        }
    }

    private void checkElementWise(int pointers) {
        long size = immediate(3);
        if (!demandImmediate(Long.bitCount(size) == 1, 3, "a power of two")) {
            return;
        }
        for (int i = 0; i < pointers; i++) {
            if (attributes.valueOr(argumentSet(i), AttributeKind.ALIGN, 0) < size) {
                fail(
                        Common.INTRINSIC_ATTRIBUTE,
                        "needs 'align " + size + "' or more, the size of an element, on argument " + (i + 1));
            }
        }
    }

    private int argumentSet(int index) {
        return attributes.parameterSet(body().attributes(cursor.slot), index);
    }
}
