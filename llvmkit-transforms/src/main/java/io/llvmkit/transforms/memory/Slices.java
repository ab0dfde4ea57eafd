package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bytes of an {@code alloca} that each of its accesses touches. */
final class Slices {
    /** An access to the bytes from {@code begin} up to {@code end}. It has a type unless it is a copy or a fill. */
    record Slice(
            NonTerminator access,
            long begin,
            long end,
            boolean writes,
            @Nullable IrType type) {}

    final AllocaInst alloca;
    final long size;
    final List<Slice> slices = new ArrayList<>();
    final List<CallInst> markers = new ArrayList<>();

    /** The pointers into the alloca, each after the one that it is derived from. The first is the alloca. */
    final List<NonTerminator> pointers = new ArrayList<>();

    /** The phis and selects of such pointers. All can be {@linkplain LoadSpeculation speculated}. */
    final Set<NonTerminator> choices = new LinkedHashSet<>();

    private final DataLayout layout;

    private Slices(AllocaInst alloca, long size, DataLayout layout) {
        this.alloca = alloca;
        this.size = size;
        this.layout = layout;
    }

    /** Returns the slices of an alloca, or null unless every access to it is known, plain and within bounds. */
    static @Nullable Slices of(AllocaInst alloca, DataLayout layout) {
        long size = Pointers.objectSize(alloca).orElse(-1);
        if (size < 0 || size > Integer.MAX_VALUE || alloca.flagMask() != 0) {
            return null;
        }
        Slices found = new Slices(alloca, size, layout);
        return found.collect() ? found : null;
    }

    private boolean collect() {
        pointers.add(alloca);
        for (int i = 0; i < pointers.size(); i++) {
            NonTerminator pointer = pointers.get(i);
            long offset = 0;
            if (i > 0) {
                Pointers.BaseOffset at = Pointers.baseAndOffset(pointer);
                if (!at.base().equals(alloca)) {
                    return false;
                }
                offset = at.offset();
            }
            for (Use use : pointer.uses()) {
                if (!(use.user() instanceof NonTerminator user) || !add(user, use.operandIndex(), offset)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean add(NonTerminator user, int operand, long offset) {
        return switch (user.opcode()) {
            case LOAD -> addAccess((MemoryAccess) user, offset);
            case STORE -> operand == 1 && addAccess((MemoryAccess) user, offset);
            case GETELEMENTPTR, BITCAST -> user.type() instanceof PointerType && pointers.add(user);
            case PHI, SELECT -> !choices.add(user) || LoadSpeculation.isPossible(user);
            case CALL -> addCall((CallInst) user, operand - 1, offset);
            default -> false;
        };
    }

    private boolean addAccess(MemoryAccess access, long offset) {
        IrType type = access.accessedType();
        return access.isSimple()
                && !type.isScalable()
                && Promotion.canHold(type)
                && addSlice(access.instruction(), offset, layout.storeSize(type), access instanceof StoreInst, type);
    }

    private boolean addCall(CallInst call, int argument, long offset) {
        if (Instructions.isLifetimeMarker(call)) {
            return argument == 0 && markers.add(call);
        }
        Transfer transfer = Transfer.of(call);
        if (transfer == null || argument > Transfer.SOURCE) {
            return false;
        }
        // A copy within the alloca would need the same cuts at both its ends.
        return !Pointers.underlyingObject(call.argument(1 - argument)).equals(alloca)
                && addSlice(call, offset, transfer.length(), argument == Transfer.DESTINATION, null);
    }

    private boolean addSlice(NonTerminator access, long offset, long length, boolean writes, @Nullable IrType type) {
        return offset >= 0
                && length >= (type == null ? 0 : 1)
                && length <= size - offset
                && slices.add(new Slice(access, offset, offset + length, writes, type));
    }
}
