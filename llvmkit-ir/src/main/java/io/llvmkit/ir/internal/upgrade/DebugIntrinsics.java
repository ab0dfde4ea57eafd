package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.DwarfOperations;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns calls of {@code llvm.dbg.*} into debug records. Operands of the wrong kind are left for the verifier. */
final class DebugIntrinsics {
    private DebugIntrinsics() {}

    static @Nullable Rewrite rewriteFor(OldDeclaration old) {
        return switch (old.name) {
            case "dbg.label" -> call -> become(call, DebugRecordKind.LABEL, node(call, 0));
            case "dbg.declare" ->
                call -> become(call, DebugRecordKind.DECLARE, metadata(call, 0), node(call, 1), node(call, 2));
            case "dbg.value" -> DebugIntrinsics::value;
            case "dbg.addr" -> DebugIntrinsics::address;
            case "dbg.assign" -> DebugIntrinsics::assignment;
            default -> null;
        };
    }

    /** The oldest form has an offset after the value. A record cannot say one other than zero, so that is dropped. */
    private static int value(OldCall call) {
        int variable = call.count() == 4 ? 2 : 1;
        if (variable == 2 && !call.constants.isZero(call.arg(1))) {
            return Ref.NONE;
        }
        return become(call, DebugRecordKind.VALUE, metadata(call, 0), node(call, variable), node(call, variable + 1));
    }

    private static int address(OldCall call) {
        NodePool nodes = call.module.nodes();
        int expression = node(call, 2);
        if (nodes.is(expression, NodeKind.DI_EXPRESSION)) {
            expression = nodes.expression(dereferenced(nodes.expressionElements(expression)));
        }
        return become(call, DebugRecordKind.VALUE, metadata(call, 0), node(call, 1), expression);
    }

    private static int assignment(OldCall call) {
        return become(
                call,
                DebugRecordKind.ASSIGN,
                metadata(call, 0),
                node(call, 1),
                node(call, 2),
                node(call, 3),
                metadata(call, 4),
                node(call, 5));
    }

    /** Adds a dereference as the last operation but for those that have to end an expression. */
    private static long[] dereferenced(long[] elements) {
        int at = 0;
        while (at < elements.length
                && elements[at] != DwarfOperations.STACK_VALUE
                && elements[at] != DwarfOperations.LLVM_FRAGMENT) {
            at = Math.min(elements.length, at + 1 + Math.max(0, DwarfOperations.operandCount(elements[at])));
        }
        long[] longer = Arrays.copyOf(elements, elements.length + 1);
        System.arraycopy(elements, at, longer, at + 1, elements.length - at);
        longer[at] = DwarfOperations.DEREF;
        return longer;
    }

    private static int metadata(OldCall call, int index) {
        int metadata = index < call.count() && Ref.isMetadata(call.arg(index)) ? call.arg(index) : Ref.NONE;
        return MetadataArguments.unwrap(call.module.nodes(), metadata);
    }

    private static int node(OldCall call, int index) {
        int metadata = metadata(call, index);
        return Ref.isNode(metadata) ? metadata : Ref.NONE;
    }

    private static int become(OldCall call, DebugRecordKind kind, int... operands) {
        Emitter.require(call.body.opcode(call.slot) == Opcode.CALL, "only 'call' can call it");
        Emitter.require(call.type() == TypeTable.VOID || !call.isUsed(), "it has no result");
        Operation record = new Operation().reset(Head.of(kind));
        for (int operand : operands) {
            record.add(operand);
        }
        call.body.names().set(Ref.instruction(call.slot), 0);
        call.body.setAttachments(call.slot, AttachmentTable.EMPTY);
        call.body.define(call.slot, record);
        return Rewrite.IN_PLACE;
    }
}
