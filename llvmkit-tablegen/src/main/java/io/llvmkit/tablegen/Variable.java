package io.llvmkit.tablegen;

/** One declaration of a local variable or template argument. Declarations compare by identity. */
final class Variable {
    final String name;

    /** Whether the value derives from {@code NAME}, so that a record named after it gets no further prefix. */
    final boolean holdsName;

    Variable(String name, boolean holdsName) {
        this.name = name;
        this.holdsName = holdsName;
    }
}
