package io.llvmkit.ir.typed;

import io.llvmkit.ir.Value;

/** An address within a packed struct, through which memory is accessed with {@code align 1}. */
final class Unaligned<P> extends Typed<P> {
    Unaligned(Value address, TypeToken<P> token) {
        super(address, token);
    }
}
