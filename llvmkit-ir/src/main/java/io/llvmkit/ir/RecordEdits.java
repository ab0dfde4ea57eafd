package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Checks the operands of debug records as they are made and changed. */
final class RecordEdits {
    private RecordEdits() {}

    static DebugRecord add(
            Body body,
            DebugRecordKind kind,
            List<? extends Metadata> operands,
            MetadataNode location,
            InsertionPoint point) {
        int expected = switch (kind) {
            case LABEL -> 1;
            case ASSIGN -> DebugRecord.ADDRESS_EXPRESSION + 1;
            case VALUE, DECLARE, DECLARE_VALUE -> DebugRecord.EXPRESSION + 1;
        };
        if (operands.size() != expected) {
            throw Refusals.of(
                    "operand-count",
                    "#" + kind.keyword() + " takes " + expected + " operands before its location, not "
                            + operands.size());
        }
        int block = point.block().indexIn(body);
        int next = Placement.check(body, Head.of(kind), block, point.successor(), Body.NONE);
        Handles.ref(location, body.module());
        int locationRef = location.refOfKind(NodeKind.DI_LOCATION);
        var record = new Operation().reset(Head.of(kind));
        // Backwards, since only the first may be an argument list, which takes a slot once it is accepted.
        int[] refs = new int[expected];
        for (int i = expected - 1; i >= 0; i--) {
            refs[i] = operand(body, kind, i, operands.get(i));
        }
        Arrays.stream(refs).forEach(record::add);
        int slot = body.add(record);
        body.setLocation(slot, locationRef);
        body.layout().insert(slot, block, next);
        return new DebugRecord(body, slot);
    }

    static void setOperand(Body body, DebugRecord record, int index, Metadata operand) {
        Objects.checkIndex(index, body.operandCount(record.slot()));
        InstructionEdits.overwrite(body, record.slot(), index, operand(body, record.kind(), index, operand));
    }

    private static int operand(Body body, DebugRecordKind kind, int index, Metadata operand) {
        NodeKind expected = kind == DebugRecordKind.LABEL
                ? NodeKind.DI_LABEL
                : switch (index) {
                    case DebugRecord.VARIABLE -> NodeKind.DI_LOCAL_VARIABLE;
                    case DebugRecord.EXPRESSION, DebugRecord.ADDRESS_EXPRESSION -> NodeKind.DI_EXPRESSION;
                    case DebugRecord.ASSIGN_ID -> NodeKind.DI_ASSIGN_ID;
                    default -> NodeKind.TUPLE;
                };
        boolean isValue = expected == NodeKind.TUPLE;
        boolean fits = operand instanceof MetadataNode node
                ? node.kind() == expected && (!isValue || node.elementCount() == 0)
                : isValue
                        && (operand instanceof ValueMetadata
                                || (operand instanceof ArgumentList && index == DebugRecord.LOCATION));
        if (!fits) {
            String wanted = isValue ? "a value or !{}" : "a !" + expected.keyword();
            throw Refusals.of(
                    "record-operand",
                    "operand " + index + " of #" + kind.keyword() + " must be " + wanted + ", not '" + operand + "'");
        }
        return operand.refIn(body.module(), body);
    }
}
