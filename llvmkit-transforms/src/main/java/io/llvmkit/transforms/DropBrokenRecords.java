package io.llvmkit.transforms;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Metadata;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.NodeKind;
import java.util.List;

/**
 * Erases the debug records that lack a location, a variable or an expression. Old calls of {@code llvm.dbg.*} can become such
 * records. They only draw a warning, but say nothing, and have no text that can be read back.
 */
final class DropBrokenRecords {
    private DropBrokenRecords() {}

    /** Returns the pass {@code drop-broken-records}. */
    static Transform pass() {
        return Pass.patchBody("drop-broken-records", DropBrokenRecords::run)
                .required()
                .parallelSafe();
    }

    private static void run(IrFunction function, BodyEditor editor) {
        for (IrInstruction instruction : function.instructions()) {
            for (DebugRecord record : instruction.debugRecords()) {
                if (!isComplete(record)) {
                    editor.erase(record);
                }
            }
        }
    }

    private static boolean isComplete(DebugRecord record) {
        List<Metadata> operands = record.operands();
        return record.debugLocation().isPresent()
                && (record.kind() == DebugRecordKind.LABEL
                        ? is(operands.get(0), NodeKind.DI_LABEL)
                        : is(operands.get(1), NodeKind.DI_LOCAL_VARIABLE)
                                && is(operands.get(2), NodeKind.DI_EXPRESSION));
    }

    private static boolean is(Metadata operand, NodeKind kind) {
        return operand instanceof MetadataNode node && node.kind() == kind;
    }
}
