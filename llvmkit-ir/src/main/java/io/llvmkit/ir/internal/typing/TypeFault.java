package io.llvmkit.ir.internal.typing;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;

/** A broken typing rule. It has no place yet: whoever asked for the check knows that. */
public final class TypeFault extends LlvmkitException {
    /** The {@link #operand} of a fault that lies with the operation as a whole. */
    public static final int WHOLE = -1;

    private final int operand;

    TypeFault(String rule, int operand, String message) {
        super(Diagnostic.error(rule, null, message));
        this.operand = operand;
    }

    /** Returns the index of the operand at fault, or {@link #WHOLE}. */
    public int operand() {
        return operand;
    }
}
