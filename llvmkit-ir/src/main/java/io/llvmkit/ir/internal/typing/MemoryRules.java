package io.llvmkit.ir.internal.typing;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.type.TypeKind;

/** The types and orderings of operations on memory. */
final class MemoryRules {
    private MemoryRules() {}

    static int checkAlloca(Operands operands) {
        if (operands.requireSized(operands.operation.detail, TypeFault.WHOLE, "the type")
                && !operands.types.isInteger(operands.firstType)) {
            throw operands.wrong(0, "alloca-count", "the count", "be an integer");
        }
        return operands.operation.type;
    }

    static int checkLoad(Operands operands) {
        operands.requirePointer(0, "the address");
        checkAccess(operands, operands.operation.type, AtomicOrdering.RELEASE);
        return operands.operation.type;
    }

    static int checkStore(Operands operands) {
        operands.requirePointer(1, "the address");
        checkAccess(operands, operands.firstType, AtomicOrdering.ACQUIRE);
        return TypeTable.VOID;
    }

    static int checkFence(Operands operands) {
        requireOrdering(operands, Head.ordering(operands.operation.head), AtomicOrdering.ACQUIRE);
        return TypeTable.VOID;
    }

    static int checkCompareExchange(Operands operands) {
        int head = operands.operation.head;
        requireOrdering(operands, Head.ordering(head), AtomicOrdering.MONOTONIC);
        requireOrdering(operands, Head.failureOrdering(head), AtomicOrdering.MONOTONIC);
        forbidOrdering(operands, Head.failureOrdering(head), AtomicOrdering.RELEASE, "a failed 'cmpxchg'");
        operands.requirePointer(0, "the address");
        int type = operands.type(1);
        operands.requireType(2, type, "operand-types-differ", "the replacement");
        if (!operands.types.isInteger(type) && !operands.types.isPointer(type)) {
            throw operands.wrong(1, "atomic-type", "the value", "be an integer or a pointer");
        }
        checkAtomicSize(operands, type);
        return operands.types.literalStruct(new int[] {type, TypeTable.I1}, false);
    }

    static int checkAtomicRmw(Operands operands) {
        requireOrdering(operands, Head.ordering(operands.operation.head), AtomicOrdering.MONOTONIC);
        operands.requirePointer(0, "the address");
        TypeTable types = operands.types;
        int type = operands.type(1);
        AtomicOperation operation = Head.atomicOperation(operands.operation.head);
        if (operation.isFloatingPoint()) {
            if (!TypeTable.isFloat(types.scalar(type)) || types.kind(type) == TypeKind.SCALABLE_VECTOR) {
                throw operands.wrong(1, "atomic-type", "the value", "be a float or a fixed vector of floats");
            }
        } else if (operation == AtomicOperation.XCHG) {
            if (!types.kind(type).isValidVectorElement()) {
                throw operands.wrong(1, "atomic-type", "the value", "be an integer, a float or a pointer");
            }
        } else if (!types.isInteger(type)) {
            throw operands.wrong(1, "atomic-type", "the value", "be an integer");
        }
        checkAtomicSize(operands, type);
        return type;
    }

    @Inline
    private static void checkAccess(Operands operands, int type, AtomicOrdering forbidden) {
        if (operands.requireSized(type, TypeFault.WHOLE, "the value")
                && (Head.ordering(operands.operation.head) != AtomicOrdering.NOT_ATOMIC
                        || operands.operation.detail != 0)) {
            checkAtomicAccess(operands, type, forbidden);
        }
    }

    private static void checkAtomicAccess(Operands operands, int type, AtomicOrdering forbidden) {
        AtomicOrdering ordering = Head.ordering(operands.operation.head);
        if (ordering == AtomicOrdering.NOT_ATOMIC) {
            throw operands.fault("atomic-ordering", "only an atomic " + operands.opcode() + " has a sync scope");
        }
        forbidOrdering(operands, ordering, forbidden, operands.opcode());
        TypeTable types = operands.types;
        if (!types.kind(types.scalar(type)).isValidVectorElement() || types.kind(type) == TypeKind.SCALABLE_VECTOR) {
            throw operands.fault(
                    "atomic-type",
                    "an atomic " + operands.opcode()
                            + " moves an integer, a float, a pointer or a fixed vector of them, not "
                            + operands.text(type));
        }
        checkAtomicSize(operands, type);
    }

    private static void checkAtomicSize(Operands operands, int type) {
        long bits = operands.module.dataLayout().sizeInBits(operands.types.value(type));
        if (bits < Byte.SIZE || Long.bitCount(bits) != 1) {
            throw operands.fault(
                    "atomic-size",
                    "an atomic value must have a power of two of bytes, but " + operands.text(type) + " has " + bits
                            + (bits == 1 ? " bit" : " bits"));
        }
    }

    private static void requireOrdering(Operands operands, AtomicOrdering ordering, AtomicOrdering weakest) {
        if (ordering.compareTo(weakest) < 0) {
            throw operands.fault(
                    "atomic-ordering",
                    operands.opcode() + " needs an ordering of '" + weakest.keyword() + "' or stronger");
        }
    }

    /** Refuses one half of {@code acq_rel}, alone or as part of it. */
    private static void forbidOrdering(
            Operands operands, AtomicOrdering ordering, AtomicOrdering half, String subject) {
        if (ordering == half || ordering == AtomicOrdering.ACQUIRE_RELEASE) {
            String reason = half == AtomicOrdering.RELEASE ? "it writes nothing" : "it reads nothing";
            throw operands.fault(
                    "atomic-ordering", subject + " cannot be '" + ordering.keyword() + "', since " + reason);
        }
    }
}
