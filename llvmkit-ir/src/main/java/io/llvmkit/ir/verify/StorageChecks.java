package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.TargetExtensionType.Property;

/** Which types may be kept on the stack or in a global, and how they may be aligned. */
final class StorageChecks extends Checks {
    enum Fault implements Rule {
        HUGE_ALIGNMENT,
        TARGET_TYPE_ON_STACK,
        TARGET_TYPE_IN_GLOBAL,
        ALLOCA_ADDRESS_SPACE
    }

    /** The base-2 logarithm of the greatest alignment. */
    static final int MAX_ALIGNMENT = 32;

    private static final int AMD_GPU_STACK = 5;

    private final Marks fitForStack = new Marks(types.size());
    private final Marks fitForGlobal = new Marks(types.size());

    StorageChecks(Cursor cursor) {
        super(cursor);
    }

    void checkAlignment(int log2) {
        if (log2 > MAX_ALIGNMENT) {
            report.here(
                    Fault.HUGE_ALIGNMENT, "an alignment can be at most 2^" + MAX_ALIGNMENT + " bytes, not 2^" + log2);
        }
    }

    void checkAlloca(Body body, int alloca) {
        checkAlignment(Head.alignment(body.head(alloca)));
        checkOnStack(body.detail(alloca));
        if (facts.triple().architecture().isAmdGpu() && types.addressSpace(body.type(alloca)) != AMD_GPU_STACK) {
            report.here(Fault.ALLOCA_ADDRESS_SPACE, "the stack of an AMD GPU is in address space " + AMD_GPU_STACK)
                    .note("add ', addrspace(" + AMD_GPU_STACK + ")' to the 'alloca'");
        }
    }

    void checkOnStack(int type) {
        int unfit = findUnfit(type, Property.CAN_BE_LOCAL, fitForStack);
        if (unfit != TypeTable.NONE) {
            report.here(Fault.TARGET_TYPE_ON_STACK, "the stack cannot hold the type " + typeText(unfit));
        }
    }

    void checkInGlobal(int type) {
        int unfit = findUnfit(type, Property.CAN_BE_GLOBAL, fitForGlobal);
        if (unfit != TypeTable.NONE) {
            report.here(Fault.TARGET_TYPE_IN_GLOBAL, "a global variable cannot hold the type " + typeText(unfit));
        }
    }

    /** Returns a target extension type within a type that lacks a property, or {@link TypeTable#NONE}. */
    @NotInlined
    private int findUnfit(int type, Property property, Marks fit) {
        return type <= TypeTable.PTR || fit.has(type) ? TypeTable.NONE : searchUnfit(type, property, fit);
    }

    private int searchUnfit(int type, Property property, Marks fit) {
        // Asking for the value also refuses a type that is too deep to descend into.
        if (types.value(type) instanceof TargetExtensionType extension && !extension.has(property)) {
            return type;
        }
        for (int i = 0, count = types.kind(type).isAggregate() ? types.childCount(type) : 0; i < count; i++) {
            int unfit = findUnfit(types.child(type, i), property, fit);
            if (unfit != TypeTable.NONE) {
                return unfit;
            }
        }
        fit.add(type);
        return TypeTable.NONE;
    }
}
