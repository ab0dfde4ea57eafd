/** Runs a module on the JVM: start at {@link io.llvmkit.interpreter.Interpreter}. */
@NullMarked
package io.llvmkit.interpreter;

import org.jspecify.annotations.NullMarked;
