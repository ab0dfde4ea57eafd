package io.llvmkit.transforms.memory;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.transforms.util.Instructions;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Replaces an {@code alloca} with one for each piece of its {@link Partition}, and rewrites its accesses to those. */
final class Splitting {
    private final Slices slices;
    private final Partition partition;
    private final Reinterpreter emit;
    private final IrBuilder builder;
    private final BodyEditor editor;
    private final Map<Partition.Piece, AllocaInst> homes = new LinkedHashMap<>();

    Splitting(Slices slices, Partition partition, Reinterpreter emit) {
        this.slices = slices;
        this.partition = partition;
        this.emit = emit;
        this.builder = emit.builder();
        this.editor = builder.editor();
    }

    /** Splits the alloca, and returns the new ones. */
    Collection<AllocaInst> run() {
        List<DebugRecord> declarations = Declarations.of(slices.alloca);
        emit.moveBefore(slices.alloca);
        for (Partition.Piece piece : partition.pieces) {
            // Bytes that are only copied in, or only copied out, carry nothing.
            if (piece.isLoadedOrStored || (piece.isRead && piece.isWritten)) {
                AllocaInst home = allocate(piece);
                homes.put(piece, home);
                for (DebugRecord declaration : declarations) {
                    Declarations.declarePiece(declaration, home, piece.begin, piece.end, slices.size, editor);
                }
            }
        }
        declarations.forEach(editor::erase);
        for (Slices.Slice slice : slices.slices) {
            emit.moveBefore(slice.access());
            if (slice.access() instanceof LoadInst load) {
                editor.replaceAllUses(load, load(slice, load.type()));
            } else if (slice.access() instanceof StoreInst store) {
                store(slice, store.value());
            } else {
                transfer(slice, requireNonNull(Transfer.of(slice.access())));
            }
            editor.erase(slice.access());
        }
        slices.markers.forEach(this::splitMarker);
        for (int i = slices.pointers.size() - 1; i >= 0; i--) {
            editor.erase(slices.pointers.get(i));
        }
        return homes.values();
    }

    private AllocaInst allocate(Partition.Piece piece) {
        AllocaInst old = slices.alloca;
        AllocaInst home = builder.alloca(
                piece.type == null ? ArrayType.of(piece.size(), IntegerType.I8) : piece.type,
                builder.i32(1),
                Long.lowestOneBit(old.alignment() | piece.begin),
                ((PointerType) old.type()).addressSpace());
        return old.name().isEmpty() ? home : builder.named(old.name() + "." + piece.begin, home);
    }

    private Value load(Slices.Slice slice, IrType type) {
        List<Partition.Piece> pieces = partition.piecesOf(slice);
        Value whole = null;
        for (Partition.Piece piece : pieces) {
            AllocaInst home = requireNonNull(homes.get(piece));
            Value part = Place.of(home).load(home.allocatedType(), builder);
            if (pieces.size() > 1) {
                part = emit.widen(part, piece.begin - slice.begin(), slice.end() - slice.begin());
            }
            whole = whole == null ? part : builder.or(whole, part);
        }
        return emit.convert(requireNonNull(whole), type);
    }

    private void store(Slices.Slice slice, Value value) {
        for (Partition.Piece piece : partition.piecesOf(slice)) {
            AllocaInst home = requireNonNull(homes.get(piece));
            Place.of(home).store(emit.extract(value, piece.begin - slice.begin(), home.allocatedType()), builder);
        }
    }

    private void transfer(Slices.Slice slice, Transfer transfer) {
        Place far = transfer.place(slice.writes() ? Transfer.SOURCE : Transfer.DESTINATION);
        for (Partition.Piece piece : partition.piecesOf(slice)) {
            AllocaInst home = homes.get(piece);
            if (home == null) {
                continue;
            }
            Place own = Place.of(home);
            Place other = far.plus(piece.begin - slice.begin(), emit.layout(), builder);
            Place to = slice.writes() ? own : other;
            Place from = slice.writes() ? other : own;
            IrType type = piece.type;
            if (type == null) {
                transfer.copy(to, from, piece.size(), builder);
            } else {
                to.store(transfer.isFill() ? emit.repeat(transfer.source(), type) : from.load(type, builder), builder);
            }
        }
    }

    private void splitMarker(CallInst marker) {
        boolean starts = Instructions.intrinsicName(marker).equals("llvm.lifetime.start");
        homes.forEach((piece, home) -> {
            if (starts || piece.type == null) {
                editor.setOperand(editor.copy(marker, InsertionPoint.before(marker)), 1, home);
            }
        });
        editor.erase(marker);
    }
}
