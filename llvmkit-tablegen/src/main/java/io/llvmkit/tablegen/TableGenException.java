package io.llvmkit.tablegen;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;

/** A fault in TableGen source. Its diagnostic has the file, line and column. */
public final class TableGenException extends LlvmkitException {
    private static final long serialVersionUID = 1L;

    private final boolean unresolved;

    TableGenException(Diagnostic diagnostic, boolean unresolved) {
        super(diagnostic);
        this.unresolved = unresolved;
    }

    boolean isUnresolved() {
        return unresolved;
    }

    /** Returns this error with a note on what was being done, at another place. */
    TableGenException during(String activity, Place place) {
        var span = place.source().span(place.offset(), place.offset());
        return new TableGenException(diagnostic().withNote(span, activity), unresolved);
    }
}
