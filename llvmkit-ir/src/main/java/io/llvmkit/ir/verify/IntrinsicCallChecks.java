package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.intrinsic.Intrinsic;

/** Where the walks hand over the rules that single intrinsics have. */
final class IntrinsicCallChecks extends Checks {
    IntrinsicCallChecks(Cursor cursor) {
        super(cursor);
    }

    void beginBody(Body body) {}

    /** Checks a call that fits the intrinsic's signature and keeps the rules of all calls, {@code immarg} included. */
    void checkCall(Body body, int call, Intrinsic intrinsic) {}

    void endBody(Body body) {}

    /** Checks what spans functions, after all the globals. */
    void checkModule() {}
}
