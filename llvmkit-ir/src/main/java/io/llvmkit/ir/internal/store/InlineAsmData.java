package io.llvmkit.ir.internal.store;

/**
 * The content of an inline assembly value.
 *
 * @param functionType the type with which it is called
 * @param assembly the string id of its text
 * @param constraints the string id of its constraints
 * @param flags the union of the constants below, which are also those of bitcode
 */
public record InlineAsmData(int functionType, int assembly, int constraints, int flags) {
    public static final int SIDE_EFFECT = 1;
    public static final int ALIGN_STACK = 2;
    public static final int INTEL_DIALECT = 4;
    public static final int UNWIND = 8;

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
