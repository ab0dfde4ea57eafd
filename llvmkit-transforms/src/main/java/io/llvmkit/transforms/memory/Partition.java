package io.llvmkit.transforms.memory;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Cuts an {@code alloca} wherever one of its accesses begins or ends, so that every access covers whole pieces. A wide access
 * is put together from its pieces, and never a narrow one merged into a wide value, which would spread poison.
 */
final class Partition {
    /** On average an access may span this many pieces, beyond a fixed allowance. */
    private static final int MAX_AVERAGE_SPAN = 8;

    private static final int FREE_SPAN = 1024;

    static final class Piece {
        final long begin;
        final long end;

        /** The type of its value, or null if it stays in memory. */
        @Nullable
        IrType type;

        boolean isRead;
        boolean isWritten;
        boolean isLoadedOrStored;

        Piece(long begin, long end) {
            this.begin = begin;
            this.end = end;
        }

        long size() {
            return end - begin;
        }
    }

    final List<Piece> pieces = new ArrayList<>();
    private final Slices slices;
    private final DataLayout layout;
    private final long[] cuts;

    Partition(Slices slices, DataLayout layout) {
        this.slices = slices;
        this.layout = layout;
        var bounds = new LongOpenHashSet();
        for (Slices.Slice slice : slices.slices) {
            bounds.add(slice.begin());
            bounds.add(slice.end());
        }
        cuts = bounds.toLongArray();
        Arrays.sort(cuts);
        for (int i = 1; i < cuts.length; i++) {
            pieces.add(new Piece(cuts[i - 1], cuts[i]));
        }
    }

    List<Piece> piecesOf(Slices.Slice slice) {
        return pieces.subList(Arrays.binarySearch(cuts, slice.begin()), Arrays.binarySearch(cuts, slice.end()));
    }

    /** Gives the pieces their types, and returns whether every access can be rewritten to them. */
    boolean chooseTypes() {
        long budget = FREE_SPAN
                + (long) MAX_AVERAGE_SPAN * slices.slices.size()
                - (long) slices.markers.size() * pieces.size() / MAX_AVERAGE_SPAN;
        for (Slices.Slice slice : slices.slices) {
            List<Piece> covered = piecesOf(slice);
            budget -= covered.size();
            if (budget < 0) {
                return false;
            }
            IrType type = slice.type();
            for (Piece piece : covered) {
                piece.isWritten |= slice.writes();
                piece.isRead |= !slice.writes();
                piece.isLoadedOrStored |= type != null;
                if (type != null && covered.size() == 1 && rank(type) > rank(piece.type)) {
                    piece.type = type;
                }
            }
        }
        for (Piece piece : pieces) {
            if (piece.type == null && !typeByDefault(piece)) {
                return false;
            }
        }
        return slices.slices.stream().allMatch(this::fits);
    }

    /** Narrow lanes keep poison apart, and a pointer keeps its provenance. */
    private static int rank(@Nullable IrType type) {
        if (type instanceof VectorType vector) {
            return 2 + vector.count();
        }
        return type == null ? 0 : type instanceof PointerType ? 2 : 1;
    }

    private boolean typeByDefault(Piece piece) {
        IrType field = fieldAt(piece);
        long size = piece.size();
        if (field instanceof PointerType && (!piece.isLoadedOrStored || isPlain(field))) {
            piece.type = field;
        } else if (piece.isLoadedOrStored
                || (size <= Long.BYTES && Long.bitCount(size) == 1 && !holdsOpaquePointer())) {
            if (size > IntegerType.MAX_WIDTH / Byte.SIZE) {
                return false;
            }
            piece.type = field instanceof FloatType && isPlain(field) ? field : Reinterpreter.integerOf(size);
        }
        return true;
    }

    /** Returns whether the alloca's type has a pointer that may not be copied as an integer. */
    private boolean holdsOpaquePointer() {
        Set<IrType> seen = new HashSet<>();
        Deque<IrType> pending = new ArrayDeque<>(List.of(slices.alloca.allocatedType()));
        while (!pending.isEmpty()) {
            IrType type = pending.remove();
            if (type instanceof PointerType && !isPlain(type)) {
                return true;
            }
            type.children().stream().filter(seen::add).forEach(pending::add);
        }
        return false;
    }

    /** Returns the scalar that the alloca's type has at just the bytes of a piece. */
    private @Nullable IrType fieldAt(Piece piece) {
        IrType type = slices.alloca.allocatedType();
        long offset = piece.begin;
        while (offset < layout.allocSize(type)) {
            if (type instanceof StructType struct) {
                int field = layout.structLayout(struct).fieldAt(offset);
                offset -= layout.fieldOffset(struct, field);
                type = struct.fields().get(field);
            } else if (type instanceof ArrayType array) {
                type = array.element();
                offset %= layout.allocSize(type);
            } else {
                return offset == 0 && layout.storeSize(type) == piece.size() ? type : null;
            }
        }
        return null;
    }

    private boolean fits(Slices.Slice slice) {
        IrType type = slice.type();
        for (Piece piece : piecesOf(slice)) {
            IrType held = piece.type;
            if (held == null || (held.equals(type) && piece.size() == slice.end() - slice.begin())) {
                continue;
            }
            if (type instanceof VectorType && piece.size() < slice.end() - slice.begin()) {
                return false;
            }
            if (type == null ? !isPlain(held) && !canTransfer(held, slice) : !isPlain(held) || !isPlain(type)) {
                return false;
            }
        }
        return true;
    }

    /** A type with no integer form can still be copied, if it has no padding, and be filled with zeros. */
    private static boolean canTransfer(IrType type, Slices.Slice slice) {
        Transfer transfer = requireNonNull(Transfer.of(slice.access()));
        return (type.scalarType() instanceof PointerType || type instanceof FloatType)
                && (!transfer.isFill() || (transfer.source() instanceof Constant filler && filler.isZero()));
    }

    private boolean isPlain(IrType type) {
        return Reinterpreter.isPlain(type, layout);
    }
}
