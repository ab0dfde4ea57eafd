package io.llvmkit.interpreter;

/** One decoded operation that does not jump. Its registers and everything else about it are bound in. */
@FunctionalInterface
interface Action {
    void run(long[] words, boolean[] poison);
}
