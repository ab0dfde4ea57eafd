package io.llvmkit.transforms.memory;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.analysis.memory.MemoryLocation;
import io.llvmkit.ir.analysis.memory.Speculation;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instruction that may read or write memory, or may keep the next one from running. */
final class Access {
    /** The kinds besides {@code OTHER} are neither volatile nor atomic, and touch just their footprints. */
    enum Kind {
        LOAD,
        STORE,
        FILL,
        COPY,
        LIFETIME_START,
        LIFETIME_END,
        OTHER
    }

    final IrInstruction instruction;
    final Kind kind;
    final boolean reads;
    final boolean writes;

    /** Whether it may throw, or never finish. */
    final boolean mayStop;

    private @Nullable Footprint target;
    private @Nullable Footprint source;

    private Access(IrInstruction instruction, Kind kind, boolean reads, boolean writes, boolean mayStop) {
        this.instruction = instruction;
        this.kind = kind;
        this.reads = reads;
        this.writes = writes;
        this.mayStop = mayStop;
    }

    /** Returns the access that an instruction is, if it is one. */
    static @Nullable Access of(IrInstruction instruction) {
        return switch (instruction.opcode()) {
            case LOAD ->
                ((LoadInst) instruction).isSimple()
                        ? new Access(instruction, Kind.LOAD, true, false, false)
                        : other(instruction);
            case STORE ->
                ((StoreInst) instruction).isSimple()
                        ? new Access(instruction, Kind.STORE, false, true, false)
                        : other(instruction);
            case CALL -> ofCall(instruction);
            case INVOKE,
                    CALLBR,
                    FENCE,
                    CMPXCHG,
                    ATOMICRMW,
                    VA_ARG,
                    CATCHPAD,
                    CATCHRET,
                    CATCHSWITCH,
                    CLEANUPRET,
                    RESUME -> other(instruction);
            default -> null;
        };
    }

    private static @Nullable Access ofCall(IrInstruction call) {
        String name = Instructions.intrinsicName(call);
        Transfer transfer = name.startsWith("llvm.mem") ? Transfer.of(call) : null;
        if (transfer != null) {
            return new Access(call, transfer.isFill() ? Kind.FILL : Kind.COPY, !transfer.isFill(), true, false);
        }
        return switch (name) {
            case "llvm.lifetime.start" -> new Access(call, Kind.LIFETIME_START, false, true, false);
            case "llvm.lifetime.end" -> new Access(call, Kind.LIFETIME_END, false, true, false);
            // These only claim to write so that they keep their place.
            case "llvm.assume", "llvm.experimental.noalias.scope.decl" -> null;
            default -> other(call);
        };
    }

    private static @Nullable Access other(IrInstruction instruction) {
        boolean reads = instruction.mayReadMemory();
        boolean writes = instruction.mayWriteMemory();
        boolean mayStop = !Speculation.alwaysContinues(instruction);
        if (instruction instanceof CallSite call) {
            // The caller makes the copy of a byval argument, whatever the callee does.
            for (int i = 0; !reads && i < call.argumentCount(); i++) {
                reads = call.hasParameterAttribute(i, AttributeKind.BYVAL);
            }
        }
        return reads || writes || mayStop ? new Access(instruction, Kind.OTHER, reads, writes, mayStop) : null;
    }

    /** Returns the accesses of a block, in order. */
    static List<Access> allOf(BasicBlock block) {
        return allOf(block.instructions());
    }

    static List<Access> allOf(Collection<IrInstruction> instructions) {
        List<Access> accesses = new ArrayList<>();
        for (IrInstruction instruction : instructions) {
            Access access = of(instruction);
            if (access != null) {
                accesses.add(access);
            }
        }
        return accesses;
    }

    /** Returns what is written, or what a load reads. The kind must not be {@code OTHER}. */
    Footprint target() {
        if (target == null || target.isStale()) {
            target = instruction instanceof MemoryAccess access
                    ? Footprint.of(
                            MemoryLocation.of(access),
                            instruction.attachment(AttachmentKind.TBAA).orElse(null))
                    : Footprint.of(MemoryLocation.ofArgument((CallSite) instruction, 0), null);
        }
        return target;
    }

    /** Returns what a copy reads. */
    Footprint source() {
        if (source == null || source.isStale()) {
            source = Footprint.of(MemoryLocation.ofArgument((CallSite) instruction, Transfer.SOURCE), null);
        }
        return source;
    }

    /** Returns the transfer that a copy or a fill is. */
    Transfer transfer() {
        return requireNonNull(Transfer.of(instruction));
    }

    /** Returns whether this writes all that it does with a value of its own: a store, a fill or a copy. */
    boolean isAssignment() {
        return kind == Kind.STORE || kind == Kind.FILL || kind == Kind.COPY;
    }

    /** Has the footprints worked out again, since the operands have changed. */
    void refresh() {
        target = null;
        source = null;
    }
}
