package io.llvmkit.ir.typed;

import io.llvmkit.ir.type.SpecialType;

/** The type of {@link Types#VOID}, which only a function without a result can {@linkplain TypedBuilder#ret return}. */
public final class VoidToken<R> extends TypeToken<R> {
    VoidToken() {
        super(SpecialType.VOID, null);
    }
}
