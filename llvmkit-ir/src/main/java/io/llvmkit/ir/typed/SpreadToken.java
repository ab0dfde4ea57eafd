package io.llvmkit.ir.typed;

import io.llvmkit.ir.typed.Types.Spread;

/** A struct that a signature passes field by field. */
final class SpreadToken<S> extends TypeToken<Spread<S>> {
    SpreadToken(StructToken<S> struct) {
        super(struct.type(), () -> struct);
    }
}
