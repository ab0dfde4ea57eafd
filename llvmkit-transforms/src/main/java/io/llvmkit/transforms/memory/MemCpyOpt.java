package io.llvmkit.transforms.memory;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.MemoryOptions;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.transforms.util.DeadCode;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Within each block, makes a copy of a copy read the original, which may leave the first for {@code dse}, and joins a run of
 * stores of one repeated byte into a {@code memset}.
 */
public final class MemCpyOpt {
    /** How many accesses may lie between two copies. */
    private static final int MAX_DISTANCE = 32;

    /** A run with fewer stores and fewer bytes is as cheap as a fill. */
    private static final int MIN_STORES = 4;

    private static final int MIN_BYTES = 16;

    private final Reinterpreter emit;
    private final BodyEditor editor;
    private final Interference interference;

    private MemCpyOpt(IrFunction function, DataLayout layout, BodyEditor editor) {
        this.emit = new Reinterpreter(layout, editor.builder(InsertionPoint.atStart(function.entryBlock())));
        this.editor = editor;
        this.interference = new Interference(function);
    }

    /** Returns the pass {@code memcpyopt}. */
    public static Transform pass() {
        return Pass.patchBody(
                        "memcpyopt",
                        (function, editor) -> function.module()
                                .dataLayout()
                                .ifPresent(layout -> new MemCpyOpt(function, layout, editor).run(function)))
                .parallelSafe();
    }

    private void run(IrFunction function) {
        // A fill may become a call of the C library, which this function may be part of, or may have to do without.
        AttributeSet attributes = function.attributes().function();
        boolean mayFill = !attributes.has("no-builtins")
                && !attributes.has("no-builtin-memset")
                && !function.name().equals("memset");
        for (BasicBlock block : ControlFlowGraph.ANALYSIS.get(function).preOrder()) {
            List<Access> accesses = Access.allOf(block);
            for (int i = 0; i < accesses.size(); i++) {
                if (accesses.get(i).kind == Access.Kind.COPY) {
                    readOriginal(accesses, i);
                }
            }
            int start = 0;
            while (mayFill && start < accesses.size()) {
                int end = endOfRun(accesses, start);
                if (end - start > 1) {
                    joinAdjacent(new ArrayList<>(accesses.subList(start, end)));
                }
                start = end;
            }
        }
    }

    private void readOriginal(List<Access> accesses, int position) {
        Access second = accesses.get(position);
        int at = position - 1;
        while (at >= 0 && position - at < MAX_DISTANCE && !interference.mayWrite(accesses.get(at), second.source())) {
            at--;
        }
        Access first = at < 0 ? second : accesses.get(at);
        if (at < 0 || first.kind != Access.Kind.COPY || !first.target().covers(second.source())) {
            return;
        }
        for (Access between : accesses.subList(at, position + 1)) {
            if (interference.mayWrite(between, first.source())) {
                return;
            }
        }
        Transfer transfer = second.transfer();
        Place original = first.transfer().place(Transfer.SOURCE);
        if (original.pointer().type().equals(transfer.source().type())) {
            emit.moveBefore(transfer.call());
            Place from =
                    original.plus(second.source().offset() - first.target().offset(), emit.layout(), emit.builder());
            CallInst direct =
                    transfer.copy(transfer.place(Transfer.DESTINATION), from, transfer.length(), emit.builder());
            accesses.set(position, requireNonNull(Access.of(direct)));
            editor.erase(transfer.call());
        }
    }

    /** Returns the end of the stores from a position on that write one byte through one base. */
    private int endOfRun(List<Access> accesses, int start) {
        Access first = accesses.get(start);
        int filler = fillerOf(first);
        int end = start + 1;
        while (filler >= 0
                && end < accesses.size()
                && fillerOf(accesses.get(end)) == filler
                && accesses.get(end).target().base().equals(first.target().base())) {
            end++;
        }
        return end;
    }

    /** Returns the byte that a plain store or a {@code memset} repeats, if that is all zeros or all ones, or -1. */
    private int fillerOf(Access access) {
        Value written = null;
        if (access.kind == Access.Kind.STORE) {
            written = ((StoreInst) access.instruction).value();
        } else if (access.kind == Access.Kind.FILL
                && Instructions.intrinsicName(access.instruction).equals("llvm.memset")
                && access.transfer().length() > 0) {
            written = access.transfer().source();
        }
        if (written instanceof Constant value && Reinterpreter.isPlain(value.type(), emit.layout())) {
            return value.isZero() ? 0 : value.isAllOnes() ? 0xFF : -1;
        }
        return -1;
    }

    private void joinAdjacent(List<Access> run) {
        run.sort(Comparator.comparingLong(access -> access.target().offset()));
        int start = 0;
        while (start < run.size()) {
            long begin = run.get(start).target().offset();
            long limit = begin;
            int end = start;
            for (; end < run.size() && run.get(end).target().offset() <= limit; end++) {
                limit = Math.max(
                        limit,
                        run.get(end).target().offset() + run.get(end).target().size());
            }
            if (end - start >= MIN_STORES || (end - start > 1 && limit - begin >= MIN_BYTES)) {
                fill(run.subList(start, end), limit - begin);
            }
            start = end;
        }
    }

    /** Puts a fill where the write with the lowest address is. Nothing between the writes can tell their order. */
    private void fill(List<Access> writes, long bytes) {
        Access lowest = writes.get(0);
        Place place = placeOf(lowest);
        IrBuilder builder = emit.builder();
        emit.moveBefore(lowest.instruction);
        builder.memset(
                place.pointer(),
                builder.i8((byte) fillerOf(lowest)),
                builder.i64(bytes),
                MemoryOptions.DEFAULT.withAlignment(place.alignment()));
        for (Access write : writes) {
            Value pointer = placeOf(write).pointer();
            editor.erase((NonTerminator) write.instruction);
            if (pointer instanceof GetElementPtrInst address && !address.isUsed()) {
                DeadCode.erase(address, editor);
            }
        }
    }

    private static Place placeOf(Access write) {
        return write.instruction instanceof StoreInst store
                ? Place.of(store)
                : write.transfer().place(Transfer.DESTINATION);
    }
}
