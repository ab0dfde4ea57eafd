package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.ConstantExpression;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.analysis.memory.Dereferenceability;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.PointerType;
import org.jspecify.annotations.Nullable;

/** What attributes and attachments say of a value: its range, and its alignment. */
final class StatedFacts {
    private StatedFacts() {}

    static KnownBits bitsOfArgument(Code code, int ref) {
        int type = code.body.typeOf(ref);
        if (code.types.isPointer(type)) {
            return bitsOfAddress(code.value(ref), code.width(type));
        }
        ConstantRange range = rangeOfArgument(code, ref);
        return range == null ? Bits.unknown(code.width(type)) : range.toKnownBits();
    }

    /** Returns the bits that a load or a call states of its result. */
    static KnownBits bitsOfResult(Code code, int slot, int width) {
        if (!code.isInteger(code.body.type(slot)) && code.types.isPointer(code.body.type(slot))) {
            return bitsOfAddress(code.instruction(slot), width);
        }
        KnownBits known = Bits.unknown(width);
        int node = attachedRanges(code, slot);
        if (node != Ref.NONE) {
            known = attachedRange(code, node, 0).toKnownBits();
            for (int i = 2; i < code.store.nodes().elementCount(node); i += 2) {
                known = known.commonWith(attachedRange(code, node, i).toKnownBits());
            }
        }
        ConstantRange range = Head.isCall(code.body.head(slot)) ? rangeOfCall(code, slot) : null;
        return range == null ? known : known.refinedBy(range.toKnownBits());
    }

    /** Returns the low zeros of an aligned pointer, or of a constant expression that makes an integer of one. */
    static KnownBits bitsOfAddress(Value value, int width) {
        Value pointer = value instanceof ConstantExpression cast
                        && (cast.opcode() == Opcode.PTRTOINT || cast.opcode() == Opcode.PTRTOADDR)
                ? cast.operand(0)
                : value;
        if (pointer instanceof ConstantExpression cast
                && cast.opcode() == Opcode.INTTOPTR
                && cast.operand(0) instanceof IntConstant number) {
            return pointer.equals(value) ? KnownBits.constant(number.value().zextOrTrunc(width)) : Bits.unknown(width);
        }
        return pointer.type() instanceof PointerType
                ? Bits.trailingZeros(width, Long.numberOfTrailingZeros(Dereferenceability.alignment(pointer)))
                : Bits.unknown(width);
    }

    /** Returns the stated range of an integer value, which may be the full one. */
    static ConstantRange range(Code code, int ref) {
        ConstantRange range = null;
        int node = Ref.NONE;
        if (Ref.kind(ref) == Ref.ARGUMENT) {
            range = rangeOfArgument(code, ref);
        } else if (code.opcodeOf(ref) != null) {
            range = Head.isCall(code.body.head(Ref.index(ref))) ? rangeOfCall(code, Ref.index(ref)) : null;
            node = attachedRanges(code, Ref.index(ref));
        }
        if (node != Ref.NONE) {
            ConstantRange attached = attachedRange(code, node, 0);
            for (int i = 2; i < code.store.nodes().elementCount(node); i += 2) {
                attached = attached.union(attachedRange(code, node, i));
            }
            range = both(range, attached);
        }
        return range == null ? ConstantRange.full(code.widthOf(ref)) : range;
    }

    private static int attachedRanges(Code code, int slot) {
        int list = code.body.attachments(slot);
        return list == AttachmentTable.EMPTY
                ? Ref.NONE
                : code.store.attachments().find(list, AttachmentKind.RANGE);
    }

    private static ConstantRange attachedRange(Code code, int node, int index) {
        NodePool nodes = code.store.nodes();
        return ConstantRange.nonEmpty(
                code.constants.intValue(Ref.unwrap(nodes.element(node, index))),
                code.constants.intValue(Ref.unwrap(nodes.element(node, index + 1))));
    }

    private static @Nullable ConstantRange rangeOfArgument(Code code, int ref) {
        return rangeIn(code, code.store.attributes().parameterSet(code.body.function().attributes, Ref.index(ref)));
    }

    private static @Nullable ConstantRange rangeOfCall(Code code, int call) {
        AttributeTable table = code.store.attributes();
        FunctionData callee = code.callee(call);
        ConstantRange own = rangeIn(code, table.resultSet(code.body.attributes(call)));
        return callee == null ? own : both(own, rangeIn(code, table.resultSet(callee.attributes)));
    }

    private static @Nullable ConstantRange both(@Nullable ConstantRange first, @Nullable ConstantRange second) {
        if (first == null) {
            return second;
        }
        return second == null ? first : first.intersect(second);
    }

    private static @Nullable ConstantRange rangeIn(Code code, int set) {
        int bounds = (int) code.store.attributes().valueOr(set, AttributeKind.RANGE, -1);
        return bounds < 0
                ? null
                : ConstantRange.nonEmpty(
                        code.constants.intValue(code.store.lists().word(bounds, 0)),
                        code.constants.intValue(code.store.lists().word(bounds, 1)));
    }
}
