package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import java.util.Optional;

/** An array of {@code i8} numbers that are not all zero: {@code c"text\00"}. */
public final class BytesConstant extends Constant {
    BytesConstant(ModuleStore store, int ref) {
        super(store, ref);
    }

    /** Returns a copy of the bytes. */
    public byte[] bytes() {
        return store.strings().bytes(pool().bytesOf(original));
    }

    /** Returns all the bytes as a string, a zero at the end included. */
    public String text() {
        return store.strings().text(pool().bytesOf(original));
    }

    /** Returns the text without its last byte, if that is the only zero. */
    public Optional<String> cString() {
        String text = text();
        int end = text.length() - 1;
        return text.indexOf(0) == end ? Optional.of(text.substring(0, end)) : Optional.empty();
    }
}
