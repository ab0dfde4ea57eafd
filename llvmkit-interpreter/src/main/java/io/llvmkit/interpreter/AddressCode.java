package io.llvmkit.interpreter;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.semantics.WordOperations;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.support.number.ApInt;
import java.util.List;
import java.util.Objects;

/** Decodes {@code getelementptr} into one action for each variable index and each run of constant ones. */
final class AddressCode {
    private static final int NUW = InstructionFlag.NUW.mask();

    private AddressCode() {}

    static void decode(
            Assembler code,
            int flags,
            IrType source,
            Operand result,
            List<? extends Value> values,
            List<Operand> operands) {
        DataLayout layout = code.memory.layout;
        for (int lane = 0; lane < result.lanes(); lane++) {
            Operand target = result.lane(lane);
            Operand base = operands.get(0).lane(lane);
            IrType type = source;
            long offset = 0;
            for (int i = 1; i < values.size(); i++) {
                ApInt known = values.get(i) instanceof Constant constant
                        ? constant.intOrSplat().orElse(null)
                        : null;
                if (i > 1 && type instanceof StructType struct) {
                    int field = (int) Objects.requireNonNull(known).zextLong();
                    offset += layout.fieldOffset(struct, field);
                    type = struct.fields().get(field);
                    continue;
                }
                type = i > 1 ? Words.member(type, 0) : type;
                if (known != null) {
                    offset += known.sextLong() * layout.allocSize(type);
                    continue;
                }
                if (offset != 0) {
                    step(code, flags, target, base, offset);
                    base = target;
                    offset = 0;
                }
                step(code, flags, target, base, operands.get(i).lane(lane), layout.allocSize(type));
                base = target;
            }
            if (offset != 0) {
                step(code, flags, target, base, offset);
            } else if (!base.equals(target)) {
                code.move(target, base);
            }
        }
    }

    private static void step(Assembler code, int flags, Operand result, Operand base, long offset) {
        Memory memory = code.memory;
        int width = memory.widthOf(base.type());
        int d = result.register();
        int a = base.register();
        boolean inBounds = (flags & InstructionFlag.INBOUNDS.mask()) != 0;
        code.emit((w, p) -> {
            p[d] = p[a]
                    || (flags != 0
                            && !(offset > 0 && staysInside(memory, w[a], offset))
                            && breaks(memory, flags, inBounds, width, w[a], offset));
            w[d] = WordOperations.truncate(width, w[a] + offset);
        });
    }

    private static void step(Assembler code, int flags, Operand result, Operand base, Operand index, long stride) {
        Memory memory = code.memory;
        int width = memory.widthOf(base.type());
        int indexWidth = Math.min(width, Words.width(index.type()));
        int d = result.register();
        int a = base.register();
        int b = index.register();
        boolean inBounds = (flags & InstructionFlag.INBOUNDS.mask()) != 0;
        int productFlags =
                (flags & NUW) | ((flags & InstructionFlag.NUSW.mask()) != 0 ? InstructionFlag.NSW.mask() : 0);
        Action general = (w, p) -> {
            long count = WordOperations.signed(indexWidth, w[b]);
            p[d] = p[a]
                    || p[b]
                    || WordOperations.mulWraps(productFlags, width, WordOperations.truncate(width, count), stride)
                    || (flags != 0 && breaks(memory, flags, inBounds, width, w[a], count * stride));
            w[d] = WordOperations.truncate(width, w[a] + count * stride);
        };
        long limit = Math.min(Integer.MAX_VALUE / Math.max(1, stride), (1L << (indexWidth - 1)) - 1);
        code.emit((w, p) -> {
            long count = w[b];
            if (count >= 0 && count <= limit && staysInside(memory, w[a], count * stride)) {
                w[d] = w[a] + count * stride;
                p[d] = p[a] || p[b];
            } else {
                general.run(w, p);
            }
        });
    }

    /** A step forward within one object, which is the usual kind, breaks no flag. */
    private static boolean staysInside(Memory memory, long address, long forward) {
        Allocation object = memory.near(address);
        long start = address - object.base;
        return start >= 0 && forward <= object.size - start;
    }

    /** Returns whether adding an offset breaks a flag, of which there is at least one. */
    private static boolean breaks(Memory memory, int flags, boolean inBounds, int width, long address, long offset) {
        long signed = WordOperations.signed(width, offset);
        long sum = WordOperations.truncate(width, address + offset);
        boolean carries = Long.compareUnsigned(sum, address) < 0;
        if (((flags & NUW) != 0 && carries) || ((flags & ~NUW) != 0 && carries != (signed < 0))) {
            return true;
        }
        if (!inBounds || signed == 0) {
            return false;
        }
        Allocation object = memory.near(address);
        return address == 0 || (object.bounds(address) && !object.bounds(sum));
    }
}
