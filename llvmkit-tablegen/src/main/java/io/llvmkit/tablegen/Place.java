package io.llvmkit.tablegen;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.Source;

/** A position in a source file. */
record Place(Source source, int offset) {
    TableGenException error(String message) {
        return new TableGenException(diagnostic(message), false);
    }

    /** An error for an expression that is well formed but has no value, which some fields tolerate. */
    TableGenException unresolved(String message) {
        return new TableGenException(diagnostic(message), true);
    }

    private Diagnostic diagnostic(String message) {
        return Diagnostic.error("tablegen", source.span(offset, offset), message);
    }
}
