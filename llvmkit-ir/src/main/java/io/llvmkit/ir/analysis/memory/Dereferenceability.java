package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import java.util.List;
import java.util.Optional;

/**
 * Which pointers can be read without a fault. As in LLVM, memory that an attribute or an attachment calls dereferenceable is
 * taken to stay so for the whole function.
 */
public final class Dereferenceability {
    private Dereferenceability() {}

    /** Returns how many bytes from a pointer on can be read; 0 if nothing is known. */
    public static long bytes(Value pointer) {
        Pointers.BaseOffset at = Pointers.baseAndOffset(pointer);
        return at.offset() < 0 ? 0 : Math.max(0, bytesOfBase(at.base()) - at.offset());
    }

    /** Returns a power of two that a pointer is a multiple of, from its base and its constant offset. */
    public static long alignment(Value pointer) {
        Pointers.BaseOffset at = Pointers.baseAndOffset(pointer);
        return Long.lowestOneBit(Math.max(1, alignmentOfBase(at.base())) | at.offset());
    }

    /** Returns whether a load of a type, with an alignment in bytes, is allowed wherever the pointer is available. */
    public static boolean canLoad(Value pointer, IrType type, long alignment) {
        if (pointer instanceof AllocaInst alloca
                && !alloca.isArray()
                && alloca.allocatedType().equals(type)) {
            return alloca.alignment() >= alignment;
        }
        MemoryLocation location = MemoryLocation.of(pointer, type);
        return location.hasSize() && bytes(pointer) >= Math.max(1, location.size()) && alignment(pointer) >= alignment;
    }

    private static long bytesOfBase(Value base) {
        if (base instanceof GlobalVariable variable) {
            return variable.linkage() == Linkage.EXTERN_WEAK
                    ? 0
                    : Pointers.sizeOf(base, variable.valueType(), 1).orElse(0);
        }
        long bytes = Math.max(
                Pointers.objectSize(base).orElse(0),
                stated(base, AttributeKind.DEREFERENCEABLE, AttachmentKind.DEREFERENCEABLE));
        if (base instanceof Argument argument) {
            for (AttributeKind kind : List.of(
                    AttributeKind.SRET, AttributeKind.BYREF, AttributeKind.INALLOCA, AttributeKind.PREALLOCATED)) {
                Optional<Attribute> typed = argument.attributes().get(kind);
                if (typed.isPresent()) {
                    bytes = Math.max(
                            bytes, MemoryLocation.of(base, typed.get().type()).size());
                }
            }
        }
        return bytes;
    }

    private static long alignmentOfBase(Value base) {
        if (base instanceof AllocaInst alloca) {
            return alloca.alignment();
        }
        Optional<DataLayout> layout = base.module().dataLayout();
        if (base instanceof GlobalVariable variable) {
            return variable.alignment()
                    .orElseGet(() -> layout.isPresent() && variable.valueType().isSized()
                            ? layout.get().abiAlignment(variable.valueType())
                            : 1);
        }
        if (base instanceof IrFunction function) {
            return layout.isPresent()
                    ? layout.get().functionPointerAlignment(function.alignment().orElse(1))
                    : 1;
        }
        return stated(base, AttributeKind.ALIGN, AttachmentKind.ALIGN);
    }

    /** Returns the number that an argument, a result or a load states of itself, or 0. */
    private static long stated(Value value, AttributeKind attribute, AttachmentKind attachment) {
        if (value instanceof Argument argument) {
            return number(argument.attributes(), attribute);
        }
        if (value instanceof CallSite call) {
            long ofCallee = call.calledFunction()
                    .map(callee -> number(callee.attributes().result(), attribute))
                    .orElse(0L);
            return Math.max(ofCallee, number(call.attributes().result(), attribute));
        }
        return value instanceof LoadInst load
                        && load.attachment(attachment)
                                        .flatMap(node -> node.constantElement(0))
                                        .orElse(null)
                                instanceof IntConstant number
                ? number.unsignedValue()
                : 0;
    }

    private static long number(AttributeSet attributes, AttributeKind kind) {
        return attributes.get(kind).map(Attribute::number).orElse(0L);
    }
}
