package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.stream.PackedForm;
import io.llvmkit.bitcode.write.InstructionRecord.Field;
import io.llvmkit.bitcode.write.InstructionRecord.Source;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import org.jspecify.annotations.Nullable;

/** All that the {@link Head} and the operand count of an instruction decide about its record, worked out once for each. */
final class InstructionPlan {
    final int code;
    final Field[] fields;

    /** The markers of a call, or the alignment and flags of an alloca. */
    final int setting;

    final int flags;

    /** For each of the record's packed forms, if it has any. */
    final PackedSum @Nullable [] sums;

    // The operands that are the second and third terms of a sum: their own, or else the first again.
    final int second;
    final int third;

    /** All ones if the type in a sum is the instruction's detail, and 0 if it is that of the result. */
    final int detailMask;

    /** What {@link InstructionPlans} finds this by. */
    final long key;

    InstructionPlan(long key, int head, int count) {
        var record = new InstructionRecord(head, count);
        this.key = key;
        code = record.code;
        fields = record.fields.toArray(new Field[0]);
        setting = code == BodyCode.ALLOCA ? allocaSetting(head) : Head.isCall(head) ? callMarkers(head) : 0;
        flags = FlagBits.encode(head);
        sums = record.forms == null ? null : sumsOf(fields, record.forms);
        second = count > 1 ? 1 : 0;
        third = count > 2 ? 2 : 0;
        detailMask = code == BodyCode.GEP ? -1 : 0;
    }

    private static PackedSum @Nullable [] sumsOf(Field[] fields, PackedForm[] forms) {
        for (int i = 0; i < fields.length; i++) {
            if (fields[i].source() == Source.NUMBER && fields[i].argument() > forms[0].limit(i)) {
                return null;
            }
        }
        var sums = new PackedSum[forms.length];
        for (int i = 0; i < sums.length; i++) {
            sums[i] = new PackedSum(fields, forms[i]);
        }
        return sums;
    }

    private static int allocaSetting(int head) {
        int alignment = Encodings.encodeAlignment(Head.alignment(head));
        return (alignment & ((1 << BodyCode.ALLOCA_LOW_ALIGNMENT_BITS) - 1))
                | alignment >>> BodyCode.ALLOCA_LOW_ALIGNMENT_BITS << BodyCode.ALLOCA_HIGH_ALIGNMENT_SHIFT
                | BodyCode.ALLOCA_HAS_TYPE
                | (Head.has(head, InstructionFlag.INALLOCA) ? BodyCode.ALLOCA_INALLOCA : 0)
                | (Head.has(head, InstructionFlag.SWIFTERROR) ? BodyCode.ALLOCA_SWIFT_ERROR : 0);
    }

    private static int callMarkers(int head) {
        int convention = Head.callingConvention(head);
        if (Head.is(head, Opcode.INVOKE)) {
            return convention | BodyCode.INVOKE_HAS_TYPE;
        }
        int markers = convention << BodyCode.CALL_CONVENTION_SHIFT | BodyCode.CALL_HAS_TYPE;
        if (Head.is(head, Opcode.CALLBR)) {
            return markers;
        }
        int tail = switch (Head.tailKind(head)) {
            case NONE -> 0;
            case TAIL -> BodyCode.CALL_TAIL;
            case MUST_TAIL -> BodyCode.CALL_TAIL | BodyCode.CALL_MUST_TAIL;
            case NO_TAIL -> BodyCode.CALL_NO_TAIL;
        };
        return markers | tail | (Head.flags(head) != 0 ? BodyCode.CALL_HAS_FLAGS : 0);
    }
}
