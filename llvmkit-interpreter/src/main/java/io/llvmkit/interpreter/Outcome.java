package io.llvmkit.interpreter;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.util.List;

/** How a call of the {@link Interpreter} ended. */
public sealed interface Outcome {
    /** Returns what the function returned, and throws {@link LlvmkitException} with the cause if it did not return. */
    default GuestValue value() {
        throw new LlvmkitException(
                this instanceof Failure failure
                        ? failure.diagnostic()
                        : Diagnostic.error("no-result", null, "the function did not return: " + this));
    }

    /**
     * The function returned.
     *
     * @param value the result, which may be poison, and has the type {@code void} if there is none
     */
    record Returned(GuestValue value) implements Outcome {}

    /**
     * The program called {@code exit}, or returned from {@link Interpreter#runMain main}.
     *
     * @param status what it gave, not yet reduced to a byte
     */
    record Exited(int status) implements Outcome {}

    /**
     * An exception left the function.
     *
     * @param exception the address of the thrown object
     */
    record Unwound(long exception) implements Outcome {}

    /** The run was stopped at an instruction. */
    sealed interface Failure extends Outcome {
        /** Returns the cause, with a note for each of the innermost calls. Its rule is stable. */
        Diagnostic diagnostic();

        /** Returns the instruction, and then the calls that led to it: the innermost thousand. */
        List<StackEntry> stack();
    }

    /** The program did something that has no meaning. */
    record UndefinedBehavior(Diagnostic diagnostic, List<StackEntry> stack) implements Failure {}

    /** The program called {@code abort} or {@code llvm.trap}, or failed an assertion. */
    record Aborted(Diagnostic diagnostic, List<StackEntry> stack) implements Failure {}

    /** The program reached the limit on steps, memory or call depth. The rule says which. */
    record OutOfFuel(Diagnostic diagnostic, List<StackEntry> stack) implements Failure {}

    /** The program needs something that the interpreter lacks, which the message names. */
    record Unsupported(Diagnostic diagnostic, List<StackEntry> stack) implements Failure {}
}
