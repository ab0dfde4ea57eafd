package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.Metadata;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueMetadata;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.DwarfOperations;
import io.llvmkit.ir.spec.NodeKind;
import java.util.List;

/** Keeps a source variable visible to a debugger while the {@code alloca} that it is declared at is split or promoted. */
final class Declarations {
    /** Typedefs and qualifiers are followed this far to a type with a size. */
    private static final int MAX_TYPE_DEPTH = 32;

    private static final int FRAGMENT_LENGTH = 3;

    private Declarations() {}

    /** Returns the well-formed {@code #dbg_declare} records of an alloca. */
    static List<DebugRecord> of(AllocaInst alloca) {
        List<DebugRecord> records = alloca.debugUsers();
        return records.isEmpty()
                ? records
                : records.stream().filter(Declarations::isSound).toList();
    }

    // Faulty debug info does not make a module invalid.
    private static boolean isSound(DebugRecord record) {
        return record.kind() == DebugRecordKind.DECLARE
                && record.operands().get(1) instanceof MetadataNode variable
                && variable.kind() == NodeKind.DI_LOCAL_VARIABLE
                && record.operands().get(2) instanceof MetadataNode expression
                && expression.kind() == NodeKind.DI_EXPRESSION
                && record.debugLocation()
                        .filter(at -> at.kind() == NodeKind.DI_LOCATION)
                        .isPresent();
    }

    /** Says that the memory of some declarations holds a value from a place on. */
    static void describe(List<DebugRecord> declarations, Value value, InsertionPoint point, BodyEditor editor) {
        for (DebugRecord declaration : declarations) {
            MetadataNode expression = declaration.expression();
            long[] elements = expression.expressionElements();
            // With a lone dereference the value is the variable's address, and the same expression serves.
            if (isDirect(elements) || (elements.length == 1 && elements[0] == DwarfOperations.DEREF)) {
                editor.addDebugValue(
                        value,
                        declaration.variable(),
                        expression,
                        declaration.debugLocation().orElseThrow(),
                        point);
            }
        }
    }

    /** Declares that a new alloca holds the bytes from {@code begin} to {@code end} of one that has {@code size}. */
    static void declarePiece(DebugRecord whole, AllocaInst piece, long begin, long end, long size, BodyEditor editor) {
        MetadataNode expression = whole.expression();
        if (end - begin < size) {
            long[] elements = expression.expressionElements();
            if (!isDirect(elements)) {
                return;
            }
            long limit = elements.length == 0 ? bitsOf(whole.variable(), size * Byte.SIZE) : elements[2];
            long bits = Math.min(end * Byte.SIZE, limit) - begin * Byte.SIZE;
            if (bits <= 0) {
                return;
            }
            if (bits < limit) {
                long start = begin * Byte.SIZE + (elements.length == 0 ? 0 : elements[1]);
                expression = editor.metadata().expression(DwarfOperations.LLVM_FRAGMENT, start, bits);
            }
        }
        InsertionPoint point = InsertionPoint.before(whole.nextInstruction().orElseThrow());
        editor.addDebugDeclare(
                piece, whole.variable(), expression, whole.debugLocation().orElseThrow(), point);
    }

    /** Returns whether the memory is the variable, or a fragment of it. */
    private static boolean isDirect(long[] elements) {
        return elements.length == 0
                || (elements.length == FRAGMENT_LENGTH && elements[0] == DwarfOperations.LLVM_FRAGMENT);
    }

    private static long bitsOf(MetadataNode variable, long otherwise) {
        Metadata type = variable.field("type").orElse(null);
        for (int depth = 0; depth < MAX_TYPE_DEPTH && type instanceof MetadataNode node; depth++) {
            long size = switch (node.kind()) {
                case DI_BASIC_TYPE,
                        DI_DERIVED_TYPE,
                        DI_COMPOSITE_TYPE,
                        DI_STRING_TYPE,
                        DI_SUBRANGE_TYPE,
                        DI_FIXED_POINT_TYPE ->
                    node.field("size").orElse(null) instanceof ValueMetadata stated
                                    && stated.value() instanceof IntConstant bits
                                    && bits.fitsLong()
                            ? bits.longValue()
                            : 0;
                default -> 0;
            };
            if (size > 0) {
                return size;
            }
            type = node.kind() == NodeKind.DI_DERIVED_TYPE
                    ? node.field("baseType").orElse(null)
                    : null;
        }
        return otherwise;
    }
}
