package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.spec.CallingConvention;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where the walks hand over the rules that single intrinsics have. A family is made when it is first needed. */
final class IntrinsicCallChecks extends Checks {
    enum Fault implements Rule {
        DEOPTIMIZE_CONVENTION
    }

    private final @Nullable IntrinsicFamilyChecks[] families =
            new IntrinsicFamilyChecks[IntrinsicGroup.Family.values().length];

    /** A bit for each family that has seen a call in the current body. */
    private int active;

    IntrinsicCallChecks(Cursor cursor) {
        super(cursor);
    }

    /** Checks a call that fits the intrinsic's signature and keeps the rules of all calls, {@code immarg} included. */
    void checkCall(Body body, int call) {
        IntrinsicGroup group = facts.groupOf(body.callee(call));
        if (group == IntrinsicGroup.PLAIN) {
            return;
        }
        int index = group.family.ordinal();
        IntrinsicFamilyChecks family = families[index];
        if (family == null) {
            family = make(group.family);
            families[index] = family;
        }
        active |= 1 << index;
        family.check(group);
    }

    void endBody() {
        for (; active != 0; active &= active - 1) {
            Objects.requireNonNull(families[Integer.numberOfTrailingZeros(active)])
                    .endBody();
        }
    }

    /** Checks what spans functions, after all the globals. */
    void checkModule() {
        facts.escapedLocals.check(report);
        FunctionData first = null;
        for (FunctionData function : facts.reserved) {
            if (facts.isIntrinsic(function.ref(), "llvm.experimental.deoptimize")) {
                first = first == null ? function : first;
                if (function.callingConvention != first.callingConvention) {
                    report.atValue(
                                    Fault.DEOPTIMIZE_CONVENTION,
                                    function.ref(),
                                    "all declarations of 'llvm.experimental.deoptimize' must have one calling convention")
                            .noteAtValue(
                                    first.ref(),
                                    "this one has " + quoted(new CallingConvention(first.callingConvention)));
                }
            }
        }
    }

    private IntrinsicFamilyChecks make(IntrinsicGroup.Family family) {
        return switch (family) {
            case NUMBER -> new NumberIntrinsicChecks(cursor);
            case VECTOR -> new VectorIntrinsicChecks(cursor);
            case MEMORY -> new MemoryIntrinsicChecks(cursor);
            case CONTROL -> new ControlIntrinsicChecks(cursor);
            case PREALLOCATION -> new PreallocationChecks(cursor);
            case COLLECTION -> new CollectionChecks(cursor);
            case TARGET -> new TargetIntrinsicChecks(cursor);
            case NONE -> throw new IllegalArgumentException("a plain intrinsic has no rules");
        };
    }
}
