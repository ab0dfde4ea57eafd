package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.bitcode.write.InstructionRecord.Field;
import io.llvmkit.bitcode.write.InstructionRecord.Source;
import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.stream.PackedForm;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import org.jspecify.annotations.Nullable;

/**
 * All that the {@link Head} and the operand count of an instruction decide about its record, worked out once for each.
 *
 * <p>Where the record has a packed form, it is a sum: {@link #fixedPart}, and three operands and a type, each times a
 * factor. What the record does not hold has the factor 0. So loads, stores, arithmetic, addresses and the like all take one
 * path, without a branch for the processor to mispredict.
 */
final class InstructionPlan {
    /** Instructions with more operands than this share a plan. */
    static final int MANY_OPERANDS = 4;

    private static final int CACHE_BITS = 12;

    /** The latest plan for each hash. A race is harmless, since the fields of an entry are final. */
    private static final @Nullable InstructionPlan[] CACHE = new InstructionPlan[1 << CACHE_BITS];

    /** The place of the type among the terms of the sum, after the operands. */
    private static final int TYPE = 3;

    final int code;
    final Field[] fields;

    /** The markers of a call, or the alignment and flags of an alloca. */
    final int setting;

    final int flags;

    /** The bits of the packed record, or 0 if there is none. */
    final int width;

    final long fixedPart;

    // The operands that the second and third terms take: their own, or else the first again.
    final int second;
    final int third;

    /** All ones if the type is the instruction's detail, and 0 if it is that of the result. */
    final int detailMask;

    final long firstFactor;
    final long secondFactor;
    final long thirdFactor;
    final long typeFactor;

    // The greatest number that fits.
    final int firstLimit;
    final int secondLimit;
    final int thirdLimit;
    final int typeLimit;

    private final long key;

    private InstructionPlan(long key, int head, int count) {
        var record = new InstructionRecord(head, count);
        this.key = key;
        code = record.code;
        fields = record.fields.toArray(new Field[0]);
        setting = code == BodyCode.ALLOCA ? allocaSetting(head) : Head.isCall(head) ? callMarkers(head) : 0;
        flags = FlagBits.encode(head);

        PackedForm form = record.form;
        long[] factors = new long[TYPE + 1];
        int[] limits = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
        long fixed = form == null ? 0 : form.entry();
        boolean fits = form != null;
        boolean takesDetail = false;
        for (int i = 0; form != null && i < fields.length; i++) {
            Source source = fields[i].source();
            if (source == Source.NUMBER) {
                fixed += fields[i].argument() * form.factor(i);
                fits &= fields[i].argument() <= form.limit(i);
            } else {
                int term = source == Source.TYPED || source == Source.VALUE ? fields[i].argument() : TYPE;
                factors[term] = form.factor(i);
                limits[term] = form.limit(i);
                takesDetail |= source == Source.DETAIL_TYPE;
            }
        }
        width = form != null && fits ? form.width() : 0;
        fixedPart = fixed;
        second = factors[1] == 0 ? 0 : 1;
        third = factors[2] == 0 ? 0 : 2;
        detailMask = takesDetail ? -1 : 0;
        firstFactor = factors[0];
        secondFactor = factors[1];
        thirdFactor = factors[2];
        typeFactor = factors[TYPE];
        firstLimit = limits[0];
        secondLimit = limits[1];
        thirdLimit = limits[2];
        typeLimit = limits[TYPE];
    }

    @Inline
    static InstructionPlan of(int head, int operandCount) {
        int count = Math.min(operandCount, MANY_OPERANDS);
        long key = (long) head << Byte.SIZE | count;
        int place = (int) ((key * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - CACHE_BITS));
        InstructionPlan plan = CACHE[place];
        return plan != null && plan.key == key ? plan : cached(place, key, head, count);
    }

    @NotInlined
    private static InstructionPlan cached(int place, long key, int head, int count) {
        var plan = new InstructionPlan(key, head, count);
        CACHE[place] = plan;
        return plan;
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
