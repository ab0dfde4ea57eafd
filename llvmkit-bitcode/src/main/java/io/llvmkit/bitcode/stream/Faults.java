package io.llvmkit.bitcode.stream;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;

/** The refusals of input. They have no place yet: whoever drives the stream adds the source and the bit offset. */
public final class Faults {
    /** The rule that input breaks if it may be sound, but is too new or too old. */
    public static final String UNSUPPORTED = "bitcode-unsupported";

    private Faults() {}

    public static LlvmkitException corrupt(String cause) {
        return fault("bitcode-corrupt", cause);
    }

    public static LlvmkitException truncated(String cause) {
        return fault("bitcode-truncated", cause);
    }

    public static LlvmkitException unsupported(String cause) {
        return fault(UNSUPPORTED, cause);
    }

    /** Refuses a code, kind or flag that a newer producer may have given a meaning. */
    public static LlvmkitException unknown(String what, long number) {
        return unsupported(what + " " + Long.toUnsignedString(number) + " is unknown");
    }

    /** Refuses a reference to an entry that a table does not have. */
    public static LlvmkitException missing(String what, long index) {
        return corrupt("there is no " + what + " " + Long.toUnsignedString(index));
    }

    private static LlvmkitException fault(String rule, String cause) {
        return new LlvmkitException(Diagnostic.error(rule, null, cause));
    }
}
