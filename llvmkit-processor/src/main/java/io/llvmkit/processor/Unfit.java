package io.llvmkit.processor;

/** Says why a record or a component cannot be part of a struct. */
final class Unfit extends Exception {
    final String reason;

    Unfit(String reason) {
        super(reason);
        this.reason = reason;
    }
}
