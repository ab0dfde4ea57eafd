package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.BundleTag;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import org.jspecify.annotations.Nullable;

/** The intrinsics that set up the arguments of one call ahead of it. */
final class PreallocationChecks extends TokenFamilyChecks {
    enum Fault implements Rule {
        PREALLOCATED_USE
    }

    /** The call that each setup of the current body is for. */
    private final Int2IntOpenHashMap calls = new Int2IntOpenHashMap();

    PreallocationChecks(Cursor cursor) {
        super(cursor);
    }

    @Override
    void check(IntrinsicGroup group) {
        if (group == IntrinsicGroup.PREALLOCATED_SETUP) {
            if (demandArgument(isInteger(argument(0)), 0, "a constant")) {
                tokens.add(Ref.instruction(cursor.slot));
            }
        } else if (demandArgument(
                        groupOfCall(argument(0)) == IntrinsicGroup.PREALLOCATED_SETUP,
                        0,
                        "a call of 'llvm.call.preallocated.setup'")
                && group == IntrinsicGroup.PREALLOCATED_ARGUMENT) {
            demand(
                    Calls.has(body(), cursor.slot, AttributeKind.PREALLOCATED),
                    Common.INTRINSIC_ATTRIBUTE,
                    "needs the function attribute 'preallocated' on the call");
        }
    }

    @Override
    void checkUse(int token) {
        Body body = body();
        int user = cursor.slot;
        long count = constants.longValue(body.argument(Ref.index(token), 0));
        IntrinsicGroup group = groupOfCall(Ref.instruction(user));
        if (group == IntrinsicGroup.PREALLOCATED_ARGUMENT) {
            if (!isInteger(argument(1)) || signed(1) < 0 || signed(1) >= count) {
                demandImmediate(false, 1, "a constant below " + count + ", the number of arguments that were set up,");
            }
        } else if (group != IntrinsicGroup.PREALLOCATED_TEARDOWN) {
            String fault = faultOfCall(body, user, token, count);
            if (fault != null) {
                report.here(Fault.PREALLOCATED_USE, fault).noteAtValue(token, "the setup is here");
            }
        }
    }

    private @Nullable String faultOfCall(Body body, int user, int token, long count) {
        if (!Head.isCall(body.head(user)) || Calls.bundleOperand(body, user, BundleTag.PREALLOCATED) != token) {
            return "outside its own intrinsics, the token of a setup belongs in a \"preallocated\" bundle";
        }
        if (calls.put(token, Ref.instruction(user)) != Ref.NONE) {
            return "a setup serves only one call, and an earlier one has used it";
        }
        int given = 0;
        for (int i = 0; i < body.argumentCount(user); i++) {
            given += Calls.argumentHas(body, user, i, AttributeKind.PREALLOCATED) ? 1 : 0;
        }
        return given == 0
                ? "a call with a setup needs a 'preallocated' argument"
                : given == count
                        ? null
                        : "the setup is for " + count + " 'preallocated' arguments, but the call has " + given;
    }

    @Override
    void endBody() {
        super.endBody();
        calls.clear();
        calls.trim();
    }
}
