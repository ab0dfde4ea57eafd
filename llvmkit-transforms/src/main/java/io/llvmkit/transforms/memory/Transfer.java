package io.llvmkit.transforms.memory;

import io.llvmkit.ir.Attachment;
import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.transforms.util.Instructions;
import org.jspecify.annotations.Nullable;

/**
 * A call that copies or fills a constant number of bytes, and is not volatile.
 *
 * @param isFill whether it is a {@code memset}
 */
record Transfer(CallInst call, boolean isFill, long length) {
    static final int DESTINATION = 0;
    static final int SOURCE = 1;
    private static final int LENGTH = 2;
    private static final int VOLATILE = 3;

    /** Lengths stay so far below the largest {@code long} that sums of them, even in bits, cannot overflow. */
    private static final int MAX_LENGTH_BITS = 48;

    /** Returns the transfer that a value is, if it is one. */
    static @Nullable Transfer of(Value value) {
        if (!(value instanceof CallInst call)) {
            return null;
        }
        return switch (Instructions.intrinsicName(call)) {
            case "llvm.memcpy", "llvm.memcpy.inline", "llvm.memmove" -> of(call, false);
            case "llvm.memset", "llvm.memset.inline" -> of(call, true);
            default -> null;
        };
    }

    private static @Nullable Transfer of(CallInst call, boolean isFill) {
        return call.argument(LENGTH) instanceof IntConstant length
                        && length.value().activeBits() <= MAX_LENGTH_BITS
                        && call.argument(VOLATILE) instanceof IntConstant isVolatile
                        && isVolatile.isZero()
                        && !Instructions.isMustTail(call)
                ? new Transfer(call, isFill, length.unsignedValue())
                : null;
    }

    /** Returns the pointer that is read, or the byte of a fill. */
    Value source() {
        return call.argument(SOURCE);
    }

    /** Returns the alignment that the call states for a pointer argument. */
    long alignment(int argument) {
        return call.attributes()
                .parameter(argument)
                .get(AttributeKind.ALIGN)
                .map(Attribute::number)
                .orElse(1L);
    }

    /** Adds a call like this one on other bytes, with none of the promises that were made of these. */
    CallInst copy(Place destination, Place source, long bytes, IrBuilder builder) {
        BodyEditor editor = builder.editor();
        CallInst copy = editor.copy(call, builder.position());
        editor.setOperand(copy, 1 + DESTINATION, destination.pointer());
        editor.setOperand(copy, 1 + SOURCE, source.pointer());
        editor.setOperand(
                copy,
                1 + LENGTH,
                editor.constants().integer((IntegerType) call.argument(LENGTH).type(), bytes));
        AttributeList attributes =
                AttributeList.EMPTY.plusParameter(DESTINATION, Attribute.align(destination.alignment()));
        editor.setAttributes(
                copy, isFill ? attributes : attributes.plusParameter(SOURCE, Attribute.align(source.alignment())));
        // A tail call may not touch the caller's allocas.
        editor.setTailKind(copy, TailCallKind.NONE);
        for (Attachment attachment : copy.attachments()) {
            if (!attachment.kind().equals("dbg")) {
                editor.setAttachment(copy, attachment.kind(), null);
            }
        }
        return copy;
    }

    /** Returns an argument as a place. That of a fill's source only carries the byte. */
    Place place(int argument) {
        return new Place(call.argument(argument), alignment(argument));
    }
}
