package io.llvmkit.interpreter;

/** Carries an exit or a guest's exception through Java frames. */
final class Escape extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Outcome outcome;

    Escape(Outcome outcome) {
        super(null, null, false, false);
        this.outcome = outcome;
    }
}
