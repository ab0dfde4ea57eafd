package io.llvmkit.ir;

import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.TailCallKind;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a builder writes on a call besides its callee and arguments: {@code CallOptions.DEFAULT.withTailKind(TAIL)}.
 *
 * @param callingConvention the calling convention, or null for that of the callee if it is a function, and otherwise C's
 * @param attributes the attributes of the call itself; those of the callee hold anyway
 * @param bundles the operand bundles
 * @param tailKind whether a {@code call} may, must or must not be a tail call
 * @param flags the fast-math flags of a {@code call}, besides the builder's
 */
public record CallOptions(
        @Nullable CallingConvention callingConvention,
        AttributeList attributes,
        List<OperandBundle> bundles,
        TailCallKind tailKind,
        Set<InstructionFlag> flags) {
    /** A plain call, with the convention of its callee. */
    public static final CallOptions DEFAULT =
            new CallOptions(null, AttributeList.EMPTY, List.of(), TailCallKind.NONE, Set.of());

    /** Copies the collections. */
    public CallOptions {
        bundles = List.copyOf(bundles);
        flags = Set.copyOf(flags);
    }

    /** Returns the options that an existing call has. */
    public static CallOptions of(CallSite call) {
        return new CallOptions(
                call.callingConvention(),
                call.attributes(),
                call.bundles(),
                call instanceof CallInst plain ? plain.tailKind() : TailCallKind.NONE,
                call.instruction().flags());
    }

    /** Returns these options with a calling convention. */
    public CallOptions withCallingConvention(CallingConvention other) {
        return new CallOptions(other, attributes, bundles, tailKind, flags);
    }

    /** Returns these options with just these attributes. */
    public CallOptions withAttributes(AttributeList others) {
        return new CallOptions(callingConvention, others, bundles, tailKind, flags);
    }

    /** Returns these options with just these bundles. */
    public CallOptions withBundles(OperandBundle... others) {
        return new CallOptions(callingConvention, attributes, List.of(others), tailKind, flags);
    }

    /** Returns these options with a kind of tail call. */
    public CallOptions withTailKind(TailCallKind other) {
        return new CallOptions(callingConvention, attributes, bundles, other, flags);
    }

    /** Returns these options with just these fast-math flags. */
    public CallOptions withFlags(InstructionFlag... others) {
        return new CallOptions(callingConvention, attributes, bundles, tailKind, Flags.toSet(Flags.toMask(others)));
    }
}
